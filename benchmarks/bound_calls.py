"""Time tabled calls that reach a small part of a chain of a million edges."""

from time import process_time

from pylog import Engine

EDGES = 1_000_000
RULES = """
:- table left/2, right/2.
left(X, Z) :- edge(X, Z).
left(X, Z) :- left(X, Y), edge(Y, Z).
right(X, Z) :- edge(X, Z).
right(X, Z) :- edge(X, Y), right(Y, Z).
"""


def report(engine: Engine, goal: str, expected: int) -> None:
    start = process_time()
    count = sum(1 for _ in engine.rows(goal))
    print(f"| `{goal}` | {count:,} | {(process_time() - start) * 1e3:.1f} |")
    if count != expected:
        raise SystemExit(f"{goal} should have {expected} answers")
    engine.once("abolish_all_tables")


def main() -> None:
    engine = Engine()
    engine.add_facts("edge", ((node, node + 1) for node in range(EDGES)))
    engine.consult_text(RULES)
    print("| Goal | Answers | ms |", "| --- | ---: | ---: |", sep="\n")
    report(engine, "edge(1, X)", 1)  # these two build the indexes, which then persist
    report(engine, "edge(X, 1)", 1)
    for reach in (10, 100_000):
        for name in ("left", "right"):
            report(engine, f"{name}({EDGES - reach}, X)", reach)
            report(engine, f"{name}(X, {reach})", reach)


if __name__ == "__main__":
    main()
