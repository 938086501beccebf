"""A generated program, and the smaller programs that it shrinks to."""

from dataclasses import dataclass, replace

OWN = "§"  # ends each predicate's name, so that many programs can share one engine


class Goal:
    """Prolog text with a `{}` for each part, a goal or a term, that shrinking may simplify."""

    def __init__(self, template, *parts):
        self.template, self.parts = template, parts

    def __str__(self):
        return self.template.format(*self.parts) if self.parts else self.template

    def smaller(self):
        if self.template != "true":
            yield TRUE
        yield from self.parts
        for i, part in enumerate(self.parts):
            for other in part.smaller():
                yield Goal(self.template, *self.parts[:i], other, *self.parts[i + 1 :])


TRUE = Goal("true")


def applied(name, *args):
    """The term `name(args...)`."""
    escaped = name.replace("{", "{{").replace("}", "}}")
    return Goal(f"{escaped}({', '.join(['{}'] * len(args))})", *args)


def conjunction(goals):
    if len(goals) < 2:
        return goals[0] if goals else TRUE
    return Goal("{}, {}", goals[0], conjunction(goals[1:]))


@dataclass(frozen=True)
class Clause:
    head: str  # empty for a directive
    body: Goal = TRUE

    def __str__(self):
        return (
            f"{self.head}." if self.body is TRUE and self.head else f"{self.head} :- {self.body}."
        )


@dataclass(frozen=True)
class Program:
    clauses: tuple[Clause, ...]
    queries: tuple[str, ...]
    prelude: str = ""  # clauses that keep the queries independent, and so are never shrunk

    def source(self, suffix=""):
        text = self.prelude + "".join(f"{clause}\n".lstrip() for clause in self.clauses)
        return text.replace(OWN, suffix)

    def __str__(self):
        return self.source() + "".join(f"?- {query}.\n" for query in self.queries).replace(OWN, "")

    def _with(self, start, end, *clauses):
        return replace(self, clauses=(*self.clauses[:start], *clauses, *self.clauses[end:]))

    def shrunk(self, still_fails):
        """A small program that fails as this one does."""
        program, before = self, None
        while str(program) != before:
            before = str(program)
            program = program._fewer_queries(still_fails)._fewer_clauses(still_fails)
            program = program._simpler_bodies(still_fails)
        return program

    def _fewer_queries(self, still_fails):
        program = self
        for query in self.queries:
            if still_fails(single := replace(self, queries=(query,))):
                return single
        for query in self.queries:
            others = tuple(other for other in program.queries if other != query)
            if still_fails(candidate := replace(program, queries=others)):
                program = candidate
        return program

    def _fewer_clauses(self, still_fails):
        program = self
        for size in (8, 3, 1):
            for start in reversed(range(0, len(program.clauses), size)):
                if still_fails(candidate := program._with(start, start + size)):
                    program = candidate
        return program

    def _simpler_bodies(self, still_fails):
        program, i = self, 0
        while i < len(program.clauses):
            head, body = program.clauses[i].head, program.clauses[i].body
            candidates = (program._with(i, i + 1, Clause(head, goal)) for goal in body.smaller())
            if found := next(filter(still_fails, candidates), None):
                program = found
            else:
                i += 1
        return program
