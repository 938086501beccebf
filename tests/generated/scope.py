"""The variables of a clause being generated, and terms made from them.

Each variable has a sort, which says what it will probably hold. Following the sorts keeps most
goals from failing or raising, and breaking them now and then reaches the paths that do.
"""

from itertools import count

INT, KEY, LIST, TREE, TERM = SORTS = "int", "key", "list", "tree", "term"

# Constants that Python's dictionaries, or a careless index, would confuse.
KEYS = ["a", "b", "c", "a", "b", "0", "1", "2", "1.0", "0.0", "-0.0", "[]", "'[]'", '"a"', "true"]
KEYS += ["'1'", "1r2", "0.5", "f", "100000000000000000000"]
SHAPES = [("f", 1), ("f", 2), ("g", 1), ("g", 2), ("h", 3), ("-", 2), ("'[|]'", 2)]


class Scope:
    def __init__(self, random, numbers=None, known=()):
        self.random = random
        self._numbers = numbers or count(1)
        self.known = list(known)  # (name, sort)

    def branch(self):
        return Scope(self.random, self._numbers, self.known)

    def chance(self, probability):
        return self.random.random() < probability

    def pick(self, *options):
        return self.random.choice(options)

    def fresh(self):
        return f"V{next(self._numbers)}"

    def learn(self, name, sort):
        self.known.append((name, sort))
        return name

    def new(self, sort):
        return self.learn(self.fresh(), sort)

    def variable(self, sort=TERM):
        """A known variable of this sort, most often a recent one; or None."""
        names = [name for name, own in self.known if sort in (own, TERM)]
        return self.random.choice(names[-3:] if self.chance(0.5) else names) if names else None

    def value(self, sort, depth=2):
        """A term to pass in."""
        if self.chance(0.01):
            sort = TERM
        if self.chance(0.7) and (name := self.variable(sort)):
            return name
        if sort == TERM and self.chance(0.2):
            return self.new(TERM)
        return self._built(sort, depth, self.value)

    def pattern(self, sort, depth=2, general=0.7):
        """A term to match against, which may repeat a variable."""
        if self.chance(general):
            if self.chance(0.12) and (name := self.variable(sort)):
                return name
            return "_" if self.chance(0.08) else self.new(sort)
        return self._built(sort, depth, self.pattern)

    def _built(self, sort, depth, part):
        if sort == INT:
            return str(self.pick(0, 0, 1, 1, 2, 2, 3, 4, 5, -1))
        if sort == KEY:
            return self.random.choice(KEYS if self.chance(0.6) else KEYS[:2])
        if sort == LIST:
            return self._list(depth, part)
        if sort == TREE:
            if depth <= 0 or self.chance(0.3):
                return "leaf"
            return f"node({part(TREE, depth - 1)}, {part(INT)}, {part(TREE, depth - 1)})"
        if depth <= 0 or self.chance(0.4):
            return self._built(self.pick(INT, KEY, KEY, LIST), 0, part)
        name, arity = self.random.choice(SHAPES)
        return f"{name}({', '.join(part(TERM, depth - 1) for _ in range(arity))})"

    def _list(self, depth, part):
        matching = part == self.pattern
        size = self.pick(0, 1, 1, 2) if matching else self.pick(0, 1, 2, 3, 3, 4)
        items = ", ".join(part(INT) for _ in range(size))
        if size and depth > 0 and (matching or self.variable(LIST)) and self.chance(0.8):
            return f"[{items}|{part(LIST, depth - 1)}]"
        return f"[{items}]"

    def expression(self, depth=2):
        if depth <= 0 or self.chance(0.3):
            return self.value(INT)
        left, right = self.expression(depth - 1), self.expression(depth - 1)
        if self.chance(0.2):
            return self.pick(f"min({left}, {right})", f"max({left}, {right})", f"abs({left})")
        if self.chance(0.2):
            divisor = right if self.chance(0.2) else self.pick(2, 3, -2)
            return f"({left} {self.pick('//', 'mod', 'rem', 'div', '/')} {divisor})"
        return f"({left} {self.pick('+', '+', '-', '*')} {right})"
