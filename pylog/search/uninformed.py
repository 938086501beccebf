"""Searches that know nothing of where the goal is. Each ends on a finite graph, cycles or not."""

from __future__ import annotations

from collections import deque

from pylog.search.paths import GoalTest, Parents, Path, State, Successors, path_to


def breadth_first(start: State, successors: Successors, is_goal: GoalTest) -> Path | None:
    """A path with the fewest steps."""
    parents: Parents = {start: None}
    if is_goal(start):
        return path_to(start, parents)
    frontier = deque([start])
    while frontier:
        state = frontier.popleft()
        for step, child, cost in successors(state):
            if child not in parents:
                parents[child] = state, step, cost
                if is_goal(child):
                    return path_to(child, parents)
                frontier.append(child)
    return None


def depth_first(start: State, successors: Successors, is_goal: GoalTest) -> Path | None:
    """The leftmost path. No state is expanded twice."""
    parents: Parents = {start: None}
    if is_goal(start):
        return path_to(start, parents)
    branch = [(start, iter(successors(start)))]
    while branch:
        state, moves = branch[-1]
        for step, child, cost in moves:
            if child not in parents:
                parents[child] = state, step, cost
                if is_goal(child):
                    return path_to(child, parents)
                branch.append((child, iter(successors(child))))
                break
        else:
            branch.pop()
    return None


def iterative_deepening(start: State, successors: Successors, is_goal: GoalTest) -> Path | None:
    """A path with the fewest steps, in memory that is proportional to its length."""
    if is_goal(start):
        return path_to(start, {start: None})
    limit, cut_off = 0, True
    while cut_off:
        limit += 1
        path, cut_off = _depth_limited(start, successors, is_goal, limit)
        if path:
            return path
    return None


def _depth_limited(
    start: State, successors: Successors, is_goal: GoalTest, limit: int
) -> tuple[Path | None, bool]:
    """A path of exactly `limit` steps, and whether any branch was that long."""
    parents: Parents = {start: None}  # of the states on the branch alone
    branch = [(start, iter(successors(start)))]
    cut_off = False
    while branch:
        state, moves = branch[-1]
        for step, child, cost in moves:
            if child in parents:
                continue
            if len(branch) < limit:
                parents[child] = state, step, cost
                branch.append((child, iter(successors(child))))
                break
            cut_off = True
            if is_goal(child):
                parents[child] = state, step, cost
                return path_to(child, parents), cut_off
        else:
            del parents[branch.pop()[0]]
    return None, cut_off
