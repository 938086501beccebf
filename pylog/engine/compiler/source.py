"""Python source as a tree, with the labelled jumps that Python lacks."""

from __future__ import annotations

from pylog.terms import Term

MAX_NESTED_GUARDS = 4


class Label:
    """Where a jump goes. `statement` does it from directly inside the loop that it names."""

    def __init__(self, statement: str, flag: str = "") -> None:
        self.statement = statement
        self.flag = flag  # the variable that carries a jump through inner loops; none for a return
        self.uses = 0


class Line:
    def __init__(self, text: str, culprit: Term) -> None:
        self.text, self.culprit = text, culprit


class Jump:
    """Goes to the label, unless there is a condition and it holds."""

    def __init__(self, label: Label, unless: str | None, culprit: Term) -> None:
        self.label, self.unless, self.culprit = label, unless, culprit


class Block:
    """Statements under a header such as `if x:`. With no header, a place to fill in later."""

    def __init__(self, header: str = "", label: Label | None = None, culprit: Term = None) -> None:
        self.header, self.label, self.culprit = header, label, culprit
        self.items: list[Line | Jump | Block] = []

    def add(self, text: str, culprit: Term = None) -> None:
        self.items.append(Line(text, culprit))

    def jump(self, label: Label, unless: str | None = None, culprit: Term = None) -> None:
        label.uses += 1
        self.items.append(Jump(label, unless, culprit))

    def nest(self, header: str = "", label: Label | None = None, culprit: Term = None) -> Block:
        block = Block(header, label, culprit)
        self.items.append(block)
        return block

    def endless_loop(self, label: Label) -> tuple[Block, Block]:
        """A loop that counts its turns as calls, and the place for what is done on refuelling."""
        refuelling = self.nest("while True:", Label(""))
        turn = refuelling.nest("for _ in fuel:", label)
        refuelling.add("if next(fuel, True): refuel()")
        return turn, refuelling

    def flattened(self) -> list[Line | Jump | Block]:
        items: list[Line | Jump | Block] = []
        for item in self.items:
            items += item.flattened() if isinstance(item, Block) and not item.header else [item]
        return items


class Listing:
    """The text of a tree, and for each line the built-in to blame if it raises."""

    def __init__(self, root: Block) -> None:
        self.lines: list[str] = []
        self.culprits: list[Term] = []
        self._items([root], "", None)

    def _add(self, indent: str, text: str, culprit: Term = None) -> None:
        self.lines.append(indent + text)
        self.culprits.append(culprit)

    def _items(self, items: list[Line | Jump | Block], indent: str, loop: Label | None) -> Term:
        """Write the items; return the labels beyond `loop` that they jump to, as an ordered set."""
        leaving: dict[Label, None] = {}
        for item in items:
            if isinstance(item, Line):
                self._add(indent, item.text, item.culprit)
            elif isinstance(item, Jump):
                statement = item.label.statement
                if item.label.flag and item.label is not loop:
                    statement = f"{item.label.flag} = True; break"
                    leaving[item.label] = None
                test = f"if not ({item.unless}): " if item.unless else ""
                self._add(indent, test + statement, item.culprit)
            elif item.label is None:
                leaving |= self._suite(item, indent, loop)
            elif _only_guards_leave(item):
                leaving |= self._guards_as_ifs(item, indent, loop)
            else:
                leaving |= self._loop(item, indent, loop)
        return leaving

    def _suite(self, block: Block, indent: str, loop: Label | None) -> Term:
        self._add(indent, block.header, block.culprit)
        start = len(self.lines)
        leaving = self._items(block.flattened(), indent + "    ", loop)
        if len(self.lines) == start:
            self._add(indent, "    pass")
        return leaving

    def _loop(self, block: Block, indent: str, outer: Label | None) -> Term:
        start = len(self.lines)
        leaving = self._suite(block, indent, block.label)
        for label in leaving:
            statement = label.statement
            self._add(indent, f"if {label.flag}: {statement if label is outer else 'break'}")
        if outer is not None and outer in leaving:
            del leaving[outer]
            self.lines.insert(start, f"{indent}{outer.flag} = False")
            self.culprits.insert(start, None)
        return leaving

    def _guards_as_ifs(self, block: Block, indent: str, loop: Label | None) -> Term:
        """Write a one-pass loop without the loop, so that jumps through it need no flag."""
        root = inside = Block()
        for item in block.flattened():
            if not isinstance(item, Jump) or item.label is not block.label:
                inside.items.append(item)
            elif item.unless:
                inside = inside.nest(f"if {item.unless}:", culprit=item.culprit)
        return self._items(root.flattened(), indent, loop)


def _only_guards_leave(block: Block) -> bool:
    label = block.label
    assert label is not None
    if label.statement != "break" or label.uses > MAX_NESTED_GUARDS:
        return False
    items = block.flattened()
    jumps = [item for item in items if isinstance(item, Jump) and item.label is label]
    return len(jumps) == label.uses and all(jump.unless or jump is items[-1] for jump in jumps)
