"""Generated programs have the same answers here, by general tabling, by brute force and on SWI."""

import io
import os
from itertools import product

from hypothesis import Phase, given, settings

from pylog import Engine
from pylog.swi import compare
from tests.engine.datalog.programs import Goal, programs

EXAMPLES = int(os.environ.get("PYLOG_DATALOG_EXAMPLES", "20"))
SHOW = """
show(Goal) :-
    catch(findall(Goal, Goal, Found), error(_, _), Found = [raised]),
    numbervars(Found, 0, _, [singletons(true)]), msort(Found, Sorted),
    forall(member(Answer, Sorted), (writeq(Answer), write(' '))), nl.
"""


def seeded(count):
    return settings(max_examples=count, derandomize=True, deadline=None, phases=[Phase.generate])


def calls(program):
    """Each mode of each tabled predicate. The most general is last, lest it answer the others."""
    for name in program.tabled:
        arity = program.arities[name]
        for args in product((*program.domain[:2], "_"), repeat=arity):
            yield Goal(name, args)


def script(program):
    return ", ".join(f"show({call})" for call in calls(program))


def answers(program, datalog):
    engine = Engine(stdout=(output := io.StringIO()))
    engine.consult_text(f":- set_prolog_flag(datalog, {datalog}).\n{program}{SHOW}")
    engine.once(script(program))
    return [sorted(line.split()) for line in output.getvalue().splitlines()]


def by_brute_force(program):
    model = program.model()
    return [
        sorted(
            str(Goal(call.name, r)) for r in model[call.name] if call.holds({}, {call.name: {r}})
        )
        for call in calls(program)
    ]


def test_sets_general_tabling_and_brute_force_agree(outcomes):
    @seeded(EXAMPLES)
    @given(programs())
    def check(program):
        expected = by_brute_force(program)
        assert answers(program, "true") == expected, str(program)
        assert answers(program, "false") == expected, str(program)

    check()
    assert None not in outcomes, "every one of these programs is safe"
    assert sum(map(bool, outcomes)) > len(outcomes) / 10, "too few calls succeed to check anything"


def test_unsafe_programs_keep_their_answers_and_errors(outcomes):
    @seeded(EXAMPLES)
    @given(programs(careless=True))
    def check(program):
        assert answers(program, "true") == answers(program, "false"), str(program)

    check()
    assert None in outcomes
    assert any(outcomes)


def test_swi_agrees(swipl):
    @seeded(EXAMPLES // 4)
    @given(programs())
    def check(program):
        result = compare(goal=script(program), text=f"{program}{SHOW}", bridge=swipl)
        assert result.agree, f"{program}\n{result}"

    check()
