"""`library(search)`: a program's predicates, as the functions that `pylog.search` calls."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import closing

from pylog import search
from pylog.builtins.options import option_values
from pylog.engine.arithmetic.impure import generator
from pylog.engine.checks import must_be_count, must_be_integer, must_be_number
from pylog.engine.declarations import STATE, builtin
from pylog.engine.machine import Machine
from pylog.search.paths import DEAD_END, Move
from pylog.terms import Term, compound, copy_term, deref, make_list, new_var
from pylog.terms.errors import domain_error
from pylog.terms.variant import variant_key

_UNINFORMED = {
    "breadth_first": search.breadth_first,
    "depth_first": search.depth_first,
    "iterative_deepening": search.iterative_deepening,
}
_INFORMED: dict[str, Callable[..., search.Path | None]] = {
    "best_first": search.best_first,
    "a_star": search.a_star,
}


class _State(tuple[Term, ...]):
    """A term's variant key, with the term."""

    term: Term


def _state(term: Term) -> _State:
    state = _State(variant_key(term))
    state.term = copy_term(term)
    return state


class _Space:
    def __init__(self, m: Machine, move: Term, estimate: Term, goal: Term = None) -> None:
        self.m, self.move, self.estimator, self.goal = m, move, estimate, goal

    def successors(self, state: _State) -> list[Move]:
        self.m.poll()
        after, cost = new_var(), new_var()
        moves: list[Move] = []
        with closing(
            self.m.solutions(compound("call", self.move, state.term, after, cost))
        ) as each:
            for _ in each:
                if not (value := must_be_number(deref(cost))) >= 0:
                    raise domain_error("not_less_than_zero", value)
                moves.append((None, _state(after), value))
        return moves

    def is_goal(self, state: _State) -> bool:
        with closing(self.m.solutions(compound("call", self.goal, state.term))) as each:
            return any(True for _ in each)

    def estimate(self, state: _State) -> Term:
        """A state whose estimate fails is a dead end."""
        value = new_var()
        with closing(self.m.solutions(compound("call", self.estimator, state.term, value))) as each:
            return next((must_be_number(deref(value)) for _ in each), DEAD_END)


@builtin("find_path(+atom, :term, :term, +term, :term, -term, -term)", STATE, module="search")
def find_path(
    m: Machine, algorithm: str, move: Term, estimate: Term, start: Term, goal: Term
) -> tuple[Term, Term] | None:
    """The states on the path that an algorithm finds, and its cost."""
    space = _Space(m, move, estimate, goal)
    problem = _state(start), space.successors, space.is_goal
    if algorithm in _UNINFORMED:
        path = _UNINFORMED[algorithm](*problem)
    elif algorithm in _INFORMED:
        path = _INFORMED[algorithm](*problem, space.estimate)
    else:
        raise domain_error("search_algorithm", algorithm)
    return path and (make_list([state.term for state in path.states]), path.cost)


@builtin("climb(:term, :term, +term, -term)", STATE, module="search")
def climb(m: Machine, move: Term, estimate: Term, start: Term) -> Term:
    """The state at which hill climbing stops."""
    space = _Space(m, move, estimate)
    path = search.hill_climbing(_state(start), space.successors, lambda _: False, space.estimate)
    return path.states[-1].term


@builtin("anneal(:term, :term, +term, -term, +term)", STATE, module="search")
def anneal(m: Machine, move: Term, estimate: Term, start: Term, options: Term) -> Term:
    """The best state that simulated annealing meets."""
    from random import Random

    space, values = _Space(m, move, estimate), option_values(options)
    temperature = must_be_number(values.get("temperature", 1))
    if not temperature > 0:
        raise domain_error("positive_number", temperature)
    target = must_be_number(values.get("target", -DEAD_END))
    path = search.simulated_annealing(
        _state(start),
        space.successors,
        lambda state: space.estimate(state) <= target,
        space.estimate,
        Random(must_be_integer(values["seed"])) if "seed" in values else generator(m),
        must_be_count(values.get("steps", 10_000)),
        temperature,
    )
    return path.states[-1].term
