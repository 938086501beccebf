"""Write SWI-Prolog's results into case files: `python -m tests.record [FILE...]`."""

import re
import sys
from functools import partial

from pylog.swi.sessions import swi_session
from pylog.swi.worker import SwiUnavailable
from tests.casefile import CaseFile, case_files

# Outcomes that are more often a slip in the case than its point.
SUSPICIOUS = re.compile(r"the goal has|timed out|crashed|existence_error\(procedure")


def record(path):
    file = CaseFile(path)
    outcomes = file.run(partial(swi_session, bridge="swipl"))
    path.write_text(file.text_with(outcomes), encoding="utf-8")
    print(f"{path.name}: {len(outcomes)} cases")
    for case, outcome in zip(CaseFile(path).cases, outcomes, strict=True):
        if SUSPICIOUS.match(outcome.error or ""):
            print(f"{path.name}:{case.line}: is this meant? {outcome.error}")


if __name__ == "__main__":
    try:
        for path in case_files(sys.argv[1:]):
            record(path)
    except (OSError, SwiUnavailable) as problem:
        sys.exit(str(problem))
