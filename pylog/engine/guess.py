"""The signal that the direct tier cannot finish a call."""


class WrongGuess(Exception):
    """The call was not deterministic and free of side effects after all.

    Nothing observable has happened yet, so the caller undoes the trail and calls again in the
    general tier.
    """
