"""The error for a problem or a proof that cannot be accepted."""

from __future__ import annotations

from pylog.api.toolkit_errors import ToolkitError


class ProverError(ToolkitError):
    """A fault in a formula, a problem or a proof."""

    name = "prover_error"


class InvalidProof(ProverError):
    """A step does not follow from its parents, or the proof ends without a contradiction."""
