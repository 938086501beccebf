"""GraphPlan (Blum and Furst): parallel plans with the fewest levels."""

from pylog.planning.graphplan.graph import PlanningGraph
from pylog.planning.graphplan.planner import GraphPlan

__all__ = ["GraphPlan", "PlanningGraph"]
