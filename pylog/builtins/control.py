"""Control: calling goals, exceptions and cleanup."""

from __future__ import annotations

from itertools import repeat as forever

from pylog.engine.body import CALL, CONNECTIVES, NOT
from pylog.engine.checks import must_be_callable
from pylog.engine.database import add_arguments
from pylog.engine.declarations import PURE, STATE, builtin, control, macro, nondeterministic
from pylog.engine.machine import Cleanup, Frame, Machine, catching
from pylog.engine.modules import strip_module
from pylog.terms import (
    COLON,
    COMMA,
    IF_THEN,
    SEMICOLON,
    Blob,
    Functor,
    Term,
    compound,
    copy_term,
    list_items,
    make_list,
    new_var,
    undo,
)
from pylog.terms.errors import Thrown, error_with_message, resource_error

MAX_EXTRA_ARGUMENTS = 11


@builtin("true", PURE, iso=True)
@builtin("!", PURE, iso=True)
@builtin("otherwise", PURE)
def true(m: Machine) -> bool:
    """Succeed."""
    return True


@builtin("fail", PURE, iso=True)
@builtin("false", PURE, iso=True)
def fail(m: Machine) -> bool:
    """Fail."""
    return False


@nondeterministic("repeat", PURE, iso=True)
def repeat(m: Machine) -> Term:
    """Succeed again on every retry."""
    return forever(True, 1 << 62)


def _declare_connective(connective: Functor) -> None:
    """Bodies never call these, but programs may ask about them, and must not redefine them."""

    def connect(*goals: Term) -> Term:
        """A control construct."""
        return [connective, *goals]

    macro(f"{connective.name}({', '.join([':goal'] * connective.arity)})", iso=True)(connect)


for _connective in CONNECTIVES:
    _declare_connective(_connective)


def call(m: Machine, closure: Term, *rest: Term) -> Frame:
    """Call a goal with any further arguments added. A cut inside it is local."""
    if len(rest) == 1:
        return m.call(closure, rest[0])
    module, goal = strip_module(closure)
    return m.call([COLON, module, add_arguments(goal, rest[:-1])], rest[-1])


for _count in range(MAX_EXTRA_ARGUMENTS + 1):
    control(f"call(:goal{', +term' * _count})", PURE, iso=_count < 8)(call)


@control("apply(:goal, +term)", PURE)
def apply(m: Machine, closure: Term, extra: Term, k: Frame) -> Frame:
    """Call a goal with the members of a list as further arguments."""
    return call(m, closure, *list_items(extra), k)


@macro("not(:goal)")
def not_(goal: Term) -> Term:
    """Succeed if the goal has no solution."""
    return [NOT, [CALL, goal]]


@macro("once(:goal)", iso=True)
def once(goal: Term) -> Term:
    """The goal's first solution."""
    return [IF_THEN, [CALL, goal], "true"]


@macro("ignore(:goal)")
def ignore(goal: Term) -> Term:
    """The goal's first solution, or success if it has none."""
    return [SEMICOLON, [IF_THEN, [CALL, goal], "true"], "true"]


@macro("forall(:goal, :goal)")
def forall(condition: Term, action: Term) -> Term:
    """Succeed if the action succeeds for every solution of the condition."""
    return [NOT, [COMMA, [CALL, condition], [NOT, [CALL, action]]]]


@macro("findall(+term, :goal, -term)", iso=True)
def findall(template: Term, goal: Term, results: Term) -> Term:
    """List a copy of the template for each solution of the goal."""
    bag = new_var()
    collect = [COMMA, [CALL, goal], [COMMA, compound("$add_to_bag", bag, template), "fail"]]
    finish = compound("$bag_list", bag, results)
    return [COMMA, compound("$new_bag", bag), [SEMICOLON, collect, finish]]


class Bag(Blob):
    """Results that outlive backtracking. Filling one is pure, as a replay makes its own."""

    __slots__ = ("items",)
    kind = "bag"

    def __init__(self) -> None:
        self.items: list[Term] = []


class _Emptied(list[Term]):
    """What a bag holds once it is listed. Only a suspended tabled call can come back to it."""

    def append(self, item: Term) -> None:
        formal = compound("permission_error", "collect", "incomplete_table", item)
        raise error_with_message(formal, "a tabled predicate collects its own answers")


_EMPTIED = _Emptied()


@builtin("$new_bag(-term)", PURE, iso=True)
def new_bag(m: Machine) -> Bag:
    return Bag()


@builtin("$add_to_bag(+term, +term)", PURE, iso=True)
def add_to_bag(m: Machine, bag: Term, item: Term) -> bool:
    if type(bag) is not Bag:
        return False
    if type(item) is not int and type(item) is not str:
        item = m.copy(item) if m.world.linker.watching else copy_term(item)  # spares a call
    bag.items.append(item)
    return True


@builtin("$bag_list(+term, -term)", PURE, iso=True)
def bag_list(m: Machine, bag: Term) -> Term:
    if type(bag) is not Bag:
        return None
    items, bag.items = bag.items, _EMPTIED
    return make_list(items)


@builtin("$watch_bindings", STATE)
def watch_bindings(m: Machine) -> bool:
    m.world.linker.watch_bindings()
    return True


@builtin("throw(+nonvar)", PURE, iso=True)
def throw(m: Machine, ball: Term) -> bool:
    """Raise an exception."""
    thrown = Thrown(ball)
    thrown.complete = True
    raise thrown


@control("catch(:goal, +term, :goal)", PURE, iso=True)
@control("catch_with_backtrace(:goal, +term, :goal)", PURE)
def catch(m: Machine, goal: Term, catcher: Term, recovery: Term, k: Frame) -> Frame:
    """Call the goal; if it raises a term that unifies with the catcher, call the recovery."""
    return m.call(goal, enter_catch(m, catcher, recovery, k))


def enter_catch(m: Machine, catcher: Term, recovery: Term, k: Frame) -> Frame:
    """Start catching. Returns the frame that stops, and goes on with `k`."""
    choicepoint = (catching, len(m.trail), new_var(), catcher, recovery, k)
    m.choices.append(choicepoint)
    return (leave_catch, m, choicepoint, k)


def leave_catch(frame: Frame) -> Frame:
    _, m, choicepoint, k = frame
    if (waking := m.after_waking(frame)) is not frame:
        return waking
    exit_catch(m, choicepoint)
    return k


def exit_catch(m: Machine, choicepoint: Frame) -> None:
    if m.choices[-1] is choicepoint:
        m.choices.pop()
    else:
        m.unify(choicepoint[2], "exited")


@control("setup_call_catcher_cleanup(:goal, :goal, +term, :goal)", PURE)
def setup_call_catcher_cleanup(
    m: Machine, setup: Term, goal: Term, catcher: Term, cleanup: Term, k: Frame
) -> Frame:
    """As `setup_call_cleanup/3`, but clean up only if the catcher unifies with the reason."""
    if setup != "true" and not m.once(setup):
        return False
    must_be_callable(strip_module(cleanup)[1])

    exited = new_var()  # bound while execution is outside the goal

    def clean_up(reason: Term) -> None:
        if m.budget.passed:
            m.check_limits()  # no handler starts once their common allowance is spent
        if type(reason) is list and exited.ref is not None:
            reason = compound("external_exception", reason[1])
        mark = len(m.trail)
        try:
            if not (m.unify(catcher, reason) and m.once(cleanup)):
                undo(m.trail, mark)
        except RecursionError:  # handlers that raise inside handlers nest on Python's stack
            raise resource_error("memory") from None

    choicepoint = (_clean_up_after_failure, len(m.trail), m, exited)
    m.cleanups.append(Cleanup(len(m.choices), clean_up))
    m.choices.append(choicepoint)
    return m.call(goal, (_clean_up_after_exit, m, choicepoint, k))


def _clean_up_after_failure(frame: Frame) -> Frame:
    frame[2].clean_up("fail")
    return False


def _clean_up_after_exit(frame: Frame) -> Frame:
    _, m, choicepoint, k = frame
    if (waking := m.after_waking(frame)) is not frame:
        return waking
    if m.choices[-1] is choicepoint:
        m.choices.pop()
        m.clean_up("exit")
    else:
        m.unify(choicepoint[3], "exited")
    return k


@control("setup_call_cleanup(:goal, :goal, :goal)", PURE)
def setup_call_cleanup(m: Machine, setup: Term, goal: Term, cleanup: Term, k: Frame) -> Frame:
    """Run the setup once, call the goal, and clean up when it is done, fails, raises or is cut."""
    return setup_call_catcher_cleanup(m, setup, goal, new_var(), cleanup, k)


@control("call_cleanup(:goal, :goal)", PURE)
def call_cleanup(m: Machine, goal: Term, cleanup: Term, k: Frame) -> Frame:
    """As `setup_call_cleanup/3`, with no setup."""
    return setup_call_cleanup(m, "true", goal, cleanup, k)
