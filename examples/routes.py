"""Prolog inside a Python program: the quickest way between two stations.

python examples/routes.py harbour museum
"""

import sys

from pylog import Engine, Limits

RULES = """
route(From, To, Minutes, Stops) :-
    walk(From, To, [From], Visited, 0, Minutes),
    reverse(Visited, Stops).

walk(To, To, Visited, Visited, Minutes, Minutes).
walk(From, To, Visited0, Visited, Minutes0, Minutes) :-
    From \\== To,
    ( link(From, Next, Leg) ; link(Next, From, Leg) ),
    \\+ memberchk(Next, Visited0),
    Minutes1 is Minutes0 + Leg,
    walk(Next, To, [Next|Visited0], Visited, Minutes1, Minutes).
"""

LINKS = [
    ("harbour", "market", 4),
    ("harbour", "St Mary's", 9),
    ("market", "St Mary's", 3),
    ("market", "park", 10),
    ("St Mary's", "museum", 5),
    ("park", "museum", 2),
]


def main(start: str, end: str) -> str:
    kb = Engine(limits=Limits(seconds=5))
    kb.consult_text(RULES)
    kb.add_facts("link", LINKS)
    routes = kb.query("route(From, To, Minutes, Stops)", From=start, To=end)
    best = min(routes, key=lambda route: route.Minutes, default=None)
    if best is None:
        return f"There is no way from {start} to {end}."
    return f"{best.Minutes} minutes: {' > '.join(best.Stops)}"


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit("usage: routes.py FROM TO")
    print(main(*sys.argv[1:]))
