"""Time consulting large texts: on SWI-Prolog, and on pylog through its API and its command line."""

import argparse
import json
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.processes import MeasurementError, last_line, output_of
from benchmarks.startup import PYLOG

FACTS = 200_000
RULE_LINES = 5_000
ROUTES = ("swi", "api", "command")
RULES = """\
% Group #: a little of everything that programs contain.
walk_#([], Sum, Sum).
walk_#([item(Key, Weight)|Items], Sum0, Sum) :-
    (   Weight > #, \\+ memberchk(Key, [a, b, 'C d'])
    ->  Sum1 is Sum0 + Weight*2 - (Weight mod 7)
    ;   Sum1 = Sum0
    ),
    walk_#(Items, Sum1, Sum).

insert_#(nil, X, t(nil, X, nil)) :- !.
insert_#(t(L0, Y, R), X, t(L, Y, R)) :- X @< Y, !, insert_#(L0, X, L).
insert_#(t(L, Y, R0), X, t(L, Y, R)) :- insert_#(R0, X, R).
/* Reports a total. */
report_#(Items, Text) :-
    catch(walk_#(Items, 0, Sum), error(Kind, _), (print_message(error, Kind), fail)),
    findall(K-W, member(item(K, W), Items), Pairs),
    format(string(Text), "~w: ~2f~n", [Pairs, Sum]).
digits_#([D|Ds]) --> [D], { D >= 0'0, D =< 0'9 }, !, digits_#(Ds).
digits_#([]) --> "end", [].
:- dynamic seen_#/2.
"""
TIMED_CONSULT = (
    "statistics(process_cputime, A), consult('{path}'), statistics(process_cputime, B),"
    " ({check} -> T is B - A, print(T), nl ; halt(1))"
)
THROUGH_API = """
import sys, time
from pylog import Engine
kb, start = Engine(), time.process_time()
kb.consult(sys.argv[1])
print(time.process_time() - start)
sys.exit(not kb.holds(sys.argv[2]))
"""


@dataclass(frozen=True)
class Text:
    """`piece(n)` is one of `pieces` parts of a file, and `check` must hold once it is loaded."""

    description: str
    piece: Callable[[int], str]
    pieces: int
    check: str
    rounds: int = 2


def plain_fact(n: int) -> str:
    return f"item(k{n}, {n}, group{n % 1000}).\n"


def varied_fact(n: int) -> str:
    comment = "  % checked" * (n % 5 == 0) + "\n/* next hundred */" * (n % 100 == 99)
    name = f"O''Hara {n}" if n % 50 == 0 else f"Name {n}"
    return f"item('{name}', {-n}, \"note {n % 997}\", [t{n % 7}, {n % 13}, {n / 4}]).{comment}\n"


def rules(n: int) -> str:
    return RULES.replace("#", str(n))


GROUPS = RULE_LINES // RULES.count("\n")
TEXTS = {
    "facts": Text(
        f"{FACTS:,} facts of atoms and integers", plain_fact, FACTS,
        f"predicate_property(item(_, _, _), number_of_clauses({FACTS})), item(k7, 7, group7)",
    ),
    "varied_facts": Text(
        f"{FACTS:,} facts with quotes, strings, lists and comments", varied_fact, FACTS,
        f"predicate_property(item(_, _, _, _), number_of_clauses({FACTS})),"
        " item('O''Hara 50', -50, \"note 50\", [t1, 11, 12.5])",
    ),
    "rules": Text(
        f"{RULE_LINES:,} lines of rules", rules, GROUPS,
        f"walk_{GROUPS - 1}([item(z, 700)], 0, 1400)", rounds=5,
    ),
}  # fmt: skip


def times_of(name: str) -> dict[str, float]:
    """The best CPU seconds of the consult alone, by route. Each is in a fresh process."""
    text = TEXTS[name]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"{name}.pl")
        path.write_text("".join(map(text.piece, range(text.pieces))), encoding="utf-8")
        goal = ["-g", TIMED_CONSULT.format(path=path.as_posix(), check=text.check), "-t", "halt"]
        api = [sys.executable, "-c", THROUGH_API, str(path), text.check]
        commands = ["swipl", *goal], api, [PYLOG[0], *goal]
        rounds = [
            [float(last_line(output_of(command, timeout=120))) for command in commands]
            for _ in range(text.rounds)
        ]
    return dict(zip(ROUTES, map(min, zip(*rounds, strict=True)), strict=True))


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.loading", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(TEXTS))
    parser.add_argument("--json", action="store_true", help="print one object a text, in seconds")
    options = parser.parse_args(arguments)
    if unknown := [name for name in options.names if name not in TEXTS]:
        parser.error(f"no text is called {unknown[0]}")
    for name in options.names or TEXTS:
        try:
            times = times_of(name)
        except MeasurementError as fault:
            print(f"{name} failed: {fault}", file=sys.stderr)
            return 1
        row = "  ".join(f"{r} {s:.3f} s ({s / times['swi']:.2f})" for r, s in times.items())
        print(
            json.dumps({"name": name, **times}) if options.json else f"{name:14}{row}", flush=True
        )
    return 0


if __name__ == "__main__":
    sys.exit(main())
