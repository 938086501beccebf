"""The error for a task or a plan that cannot be read, or that a planner cannot take."""

from __future__ import annotations

from pylog.api.toolkit_errors import ToolkitError


class PlanningError(ToolkitError):
    """A fault in a domain, a problem or a plan."""

    name = "planning_error"
