"""Run case files on pylog: `python -m tests.check [--tier TIER] [FILE...]`."""

import argparse
import sys
from functools import partial

from pylog.swi.sessions import pylog_session
from tests.casefile import CaseFile, case_files


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", help="paths or subject names; by default, all")
    parser.add_argument("--tier", choices=["auto", "stored", "general", "direct"])
    parser.add_argument("--quiet", action="store_true", help="only count the differences")
    options = parser.parse_args()
    status = 0
    for path in case_files(options.files):
        file = CaseFile(path)
        differences = file.differences(partial(pylog_session, tier=options.tier))
        if not options.quiet:
            print(*(f"{difference}\n\n" for difference in differences), sep="", end="")
        print(f"{path.name}: {len(differences)} of {len(file.cases)} cases differ")
        status |= bool(differences)
    return status


if __name__ == "__main__":
    try:
        sys.exit(main())
    except OSError as problem:
        sys.exit(str(problem))
