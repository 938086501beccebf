"""Compare generated programs across the tiers and SWI-Prolog, and shrink those that differ."""

import argparse
import secrets
import sys

from pylog.swi import SwiUnavailable
from tests.generated.bench import TIERS, Bench
from tests.generated.strategies import KINDS, generate

MIX = [*["control"] * 8, "coroutining", "arithmetic", "syntax"]


def parse_arguments():
    parser = argparse.ArgumentParser(prog="python -m tests.generated", description=__doc__)
    parser.add_argument("count", type=int, help="how many programs")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**9), help="of the first")
    parser.add_argument("--kind", choices=KINDS, help="by default, a mixture")
    parser.add_argument("--tier", choices=TIERS, action="append", help="by default, all")
    parser.add_argument("--stop", type=int, default=10, help="after this many differences")
    return parser.parse_args()


def main():
    options = parse_arguments()
    tried = failures = 0
    with Bench(options.tier or TIERS) as bench:
        while tried < options.count and failures < options.stop:
            seed = options.seed + tried
            kind = options.kind or MIX[seed % len(MIX)]
            program = generate(kind, seed)
            tried += 1
            if difference := bench.difference(program):
                failures += 1
                report = bench.report(program, difference)
                print(f"% --kind {kind} --seed {seed}\n{report}\n", flush=True)
    print(f"{failures} of {tried} programs differ, from seed {options.seed}")
    print("Queries:", ", ".join(f"{count} with {kind}" for kind, count in bench.tally.items()))
    return int(failures > 0)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except SwiUnavailable as problem:
        sys.exit(str(problem))
