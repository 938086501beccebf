"""The four ports of a goal (call, exit, redo and fail), as the stored tier passes them.

While a machine has an observer, the linker hands out probes in place of links. A probe runs
its goal just as the link would, but inside a `Box`: a continuation notices the exit, a
choicepoint the failure, and a cleanup an exception. Compiled code is left as it is, unused.

Library code gets no boxes, so a library goal is a leaf; the user's goals that it calls get theirs.
"""

from __future__ import annotations

from collections.abc import Generator, Sequence

from pylog.engine.body import FAIL, NOT, Call, Cut, If, Node
from pylog.engine.clauses import Clause
from pylog.engine.database import Definition
from pylog.engine.declarations import MACRO, Builtin
from pylog.engine.interpreter import Values, try_clauses
from pylog.engine.links import Code, Link
from pylog.engine.machine import Cleanup, Frame, Machine, catching, fail
from pylog.engine.modules import Procedure, qualify
from pylog.engine.observing.probes import Probes, is_users_module
from pylog.engine.world import World
from pylog.terms import Term, Undo, copy_term, undo

# The kinds of box. The first three are goals that a user would name.
CLAUSES = "clauses"  # a user's predicate
LEAF = "leaf"  # a built-in or library predicate
OPAQUE = "opaque"  # a tabled predicate, inside which nothing is watched
QUERY = "query"
BODY = "body"  # call/N
CONDITION = "condition"  # of an if-then-else
GUARD = "guard"  # a condition with no else
NEGATION = "negation"

GOALS = (CLAUSES, LEAF, OPAQUE)


class Box:
    """One call of a goal.

    `site` is the node that made the call, if that is in the user's code. `depth` counts the
    boxes, from this one outwards, whose kind is in `GOALS`.
    """

    __slots__ = (
        "args", "candidates", "clause", "definition", "depth", "goal", "height", "k", "kind",
        "link", "mark", "notes", "outside", "parent", "site",
    )  # fmt: skip
    link: Link
    args: tuple[Term, ...]
    candidates: Term  # the clauses that are still to be tried
    height: int  # of its choicepoint
    mark: int
    notes: Term  # the observer's own
    k: Frame

    def __init__(self, kind: str, goal: Term, parent: Box | None, site: Node | None = None) -> None:
        self.kind, self.goal, self.parent, self.site = kind, goal, parent, site
        self.depth: int = (parent.depth if parent else 0) + (kind in GOALS)
        self.definition: Definition | None = None
        self.clause: Clause | None = None  # the one that is running
        self.outside = False  # whether it has exited, and not been entered again

    @property
    def is_macro(self) -> bool:
        return type(self.definition) is Builtin and self.definition.kind is MACRO

    # A box is also the iterator of its clauses, so that it knows which one runs.

    def __iter__(self) -> Box:
        return self

    def __next__(self) -> Clause:
        clause: Clause = next(self.candidates)
        self.clause = clause
        return clause

    def __length_hint__(self) -> int:
        return self.candidates.__length_hint__()  # type: ignore[no-any-return]


class Observer:
    """Subclasses override the events. At a port, they may return a frame to go on with instead."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.probes = Probes(world.linker)
        self.shapes: dict[Term, Code] = {}  # the linker's own may be compiled
        self.current: Box | None = None
        self._beyond: Box | None = None  # what is current once the outermost box is left
        self._site: Node | None = None
        self._entering: If | None = None

    # Events

    def on_call(self, box: Box) -> Frame:
        return None

    def on_exit(self, box: Box) -> Frame:
        return None

    def on_redo(self, box: Box) -> Frame:
        """A choicepoint that was made directly inside the box is about to be taken."""
        return None

    def on_fail(self, box: Box) -> Frame:
        return None

    def on_exception(self, box: Box, ball: Term) -> None:
        """An exception is leaving the box."""

    def on_else(self, box: Box) -> None:
        """A condition or a negated goal has failed, and the other branch is about to run."""

    def on_cut(self, node: Cut) -> None:
        """A cut, in any code, is about to run."""

    def on_collect(self, box: Box) -> None:
        """A leaf such as `findall/3` has used a solution, and is about to fail back into it."""

    # State

    @property
    def m(self) -> Machine:
        return self.world.machine

    def set(self, name: str, value: Term) -> None:
        """Change an attribute until backtracking restores it."""
        state = self.__dict__
        self.world.machine.trail.append(Undo(state, name, state[name]))
        state[name] = value

    def watch(self, goal: Term, k: Frame) -> Frame:
        """Call a goal as the first step of the running query, and observe until the query ends."""
        m = self.m

        def attach(observer: Observer | None) -> None:
            m.observer = observer
            self.world.linker.follow_observer()

        self.current = self._beyond = Box(OPAQUE, goal, None)  # late cleanup handlers run there
        m.cleanups.append(Cleanup(0, lambda _: attach(None)))
        attach(self)
        return self._call(Box(QUERY, goal, None), k)

    def run_clauses(self, link: Link, goal: Term) -> Generator[None, None, None]:
        """Yield at each success of a predicate's clauses, past any table, inside another query."""
        m, linker = self.m, self.world.linker
        box = Box(CLAUSES, goal, None)
        box.link, box.definition = link, link.resolve()
        box.args = tuple(goal[1:]) if type(goal) is list else ()
        self.current = self._beyond = Box(OPAQUE, goal, None)
        outer, mark, base = m.observer, len(m.trail), m.open()
        frame: Frame = (lambda _: self._call(box, None),)
        try:
            m.observer = self
            linker.follow_observer()
            while m.run(frame, base):
                yield
                frame = False
        finally:
            m.observer = outer
            linker.follow_observer()
            m.cut(base)
            undo(m.trail, mark)

    # What the stored tier reports

    def reach(self, node: Node, values: Values) -> None:
        """The interpreter is about to run this node."""
        if self._entering is not None:  # by now, the choicepoint of its other branch is there
            choice, self._entering = self._entering, None
            self._open_condition(choice, values)
        box = self.current
        if type(node) is Call:
            self._site = node
        elif type(node) is If:
            self._entering = node if self._is_users_code(node.source[0]) else None
        elif type(node) is Cut:
            if box and type(box.site) is If and box.site.commit is node:
                self.on_exit(box)
                self._leave(box)
            else:
                self.on_cut(node)

    def enter(self, link: Link, args: tuple[Term, ...], k: Frame) -> Frame:
        """Call a goal, in a box unless it is a step of library code."""
        parent, site, self._site = self.current, self._site, None
        if parent and parent.kind is OPAQUE:
            return link.entry(*args, k)
        definition = link.resolve()
        kind = self._kind_of(link, definition)
        by_user = self._is_users_code(link.module)
        if not by_user and kind is not CLAUSES and kind is not BODY and kind is not OPAQUE:
            self._note_collection(link)
            return self._run_leaf(link, args, k)
        goal = [link.functor, *args] if args else link.functor.name
        box = Box(kind, goal, parent, site if by_user else None)
        box.link, box.args, box.definition = link, args, definition
        return self._call(box, k)

    def _is_users_code(self, module: str) -> bool:
        box = self.current
        hidden = box is not None and (box.kind is OPAQUE or box.is_macro)
        return not hidden and is_users_module(self.world, module)

    def _kind_of(self, link: Link, definition: Definition | None) -> str:
        if type(definition) is not Procedure:
            is_call = definition and definition.module == "system" and link.functor.name == "call"
            return BODY if is_call else LEAF
        if "tabled" in definition.properties:
            return OPAQUE
        return CLAUSES if is_users_module(self.world, definition.module) else LEAF

    def _note_collection(self, link: Link) -> None:
        box = self.current
        # Outside a macro, `system:fail` is the end of a negation or a guard of the user's.
        fails = box and link.functor.name == "fail" and (box.is_macro or link.module != FAIL[1])
        if fails and box and box.kind is LEAF:
            self.on_collect(box)

    # Running a goal without its compiled code

    def _run(self, box: Box, k: Frame) -> Frame:
        if box.kind is CLAUSES:
            return self._run_clauses(box, k)
        if box.kind is LEAF:
            return self._run_leaf(box.link, box.args, k)
        return self.m.call(box.goal, k) if box.kind is QUERY else box.link.entry(*box.args, k)

    def _run_leaf(self, link: Link, args: Sequence[Term], k: Frame) -> Frame:
        procedure = link.definition
        if type(procedure) is not Procedure:
            return link.entry(*args, k)
        return link.linker.code(procedure).interpret(*_qualified(link, procedure, args), k)

    def _run_clauses(self, box: Box, k: Frame) -> Frame:
        m, link, procedure = self.m, box.link, box.definition
        assert type(procedure) is Procedure
        link.linker.tick()
        args = box.args = _qualified(link, procedure, box.args)
        box.candidates = procedure.store.select(args)
        return try_clauses((try_clauses, len(m.trail), m, box, args, k))

    # Boxes

    def _call(self, box: Box, k: Frame) -> Frame:
        box.k = k
        self._open(box)
        instead = self.on_call(box)
        return self._run(box, (self._exit, box, k)) if instead is None else instead

    def _open(self, box: Box) -> None:
        m = self.m
        box.height, box.mark = len(m.choices), len(m.trail)
        m.cleanups.append(Cleanup(box.height, lambda reason: self._unwind(box, reason)))
        m.choices.append((self._fail, box.mark, box))
        self.set("current", box)

    def _leave(self, box: Box) -> None:
        self.set("current", box.parent or self._beyond)

    def _open_condition(self, node: If, values: Values) -> None:
        _, (_, condition, then), otherwise = node.source
        goal = copy_term(condition, values)
        kind = NEGATION if then is FAIL else GUARD if otherwise is FAIL else CONDITION
        box = Box(kind, goal if kind is GUARD else [NOT, goal], self.current, node)
        self._open(box)
        self.on_call(box)

    def _exit(self, frame: Frame) -> Frame:
        _, box, k = frame
        m = self.m
        if (waking := m.after_waking(frame)) is not frame:  # a woken goal may still refuse
            return waking
        if (instead := self.on_exit(box)) is not None:
            return instead
        box.outside = True
        top = m.choices[-1]
        if top[0] == self._fail and top[2] is box:
            m.choices.pop()
            m.cleanups.pop()
        elif len(m.choices) > box.height and top[0] != self._backtrack:
            m.choices.append((self._backtrack, len(m.trail)))
        self._leave(box)
        return k

    def _fail(self, frame: Frame) -> Frame:
        box = frame[2]
        self.m.cleanups.pop()
        instead = self.on_fail(box)
        if box.kind is QUERY:  # nothing is left to cut, so its cleanup would never run
            self.m.cleanups.pop().action("fail")
        return self._backtrack(frame) if instead is None else instead

    def _backtrack(self, frame: Frame) -> Frame:
        """Take the next choicepoint as the machine would, to see which goal it belongs to."""
        m = self.m
        choice = m.choices.pop()
        undo(m.trail, choice[1])
        if len(frame) > 2 and frame[2].kind in (CONDITION, NEGATION):
            self.on_else(frame[2])
        if choice[0] is fail or choice[0] is catching:
            return (self._backtrack,)
        if self.current is None or choice[0] in (self._fail, self._backtrack):
            return choice
        instead = self.on_redo(self.current)
        return choice if instead is None else instead

    def _unwind(self, box: Box, reason: Term) -> None:
        if type(reason) is list and box is self.current:
            self.on_exception(box, reason[1])
            self._leave(box)

    # What a debugger can do at a port

    def retry(self, box: Box) -> Frame:
        """Start the goal again. Only its bindings are taken back."""
        self.m.cut(box.height)
        undo(self.m.trail, box.mark)
        box.outside = False
        return (lambda _: self._call(box, box.k), box.k)

    def give_up(self, box: Box) -> Frame:
        """Make the goal fail."""
        self.m.cut(box.height + 1)
        return False


def _qualified(link: Link, procedure: Procedure, args: Sequence[Term]) -> tuple[Term, ...]:
    if not (meta := procedure.meta):
        return tuple(args)
    return tuple([qualify(link.module, a) if i in meta else a for i, a in enumerate(args)])
