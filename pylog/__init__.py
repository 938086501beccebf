"""A Prolog in pure Python. `Engine` is the way in."""

from pylog.version import VERSION

__version__ = VERSION
__all__ = [
    "Answer", "Engine", "LimitExceeded", "Limits", "Message", "Opaque", "Prepared", "PrologError",
    "String", "Term", "ToolkitError", "Variable",
]  # fmt: skip


def load_ipython_extension(shell: object) -> None:
    """What `%load_ext pylog` calls."""
    from pylog.api.notebook import register

    register(shell)


TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.api import (
        Answer,
        Engine,
        LimitExceeded,
        Limits,
        Message,
        Opaque,
        Prepared,
        PrologError,
        String,
        Term,
        ToolkitError,
        Variable,
    )
else:

    def __getattr__(name):
        """Import the API on first use: the command line starts without it."""
        if name not in __all__:
            raise AttributeError(f"module 'pylog' has no attribute {name!r}")
        from pylog import api

        globals()[name] = value = getattr(api, name)
        return value

    def __dir__():
        return sorted({*globals(), *__all__})
