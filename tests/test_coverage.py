"""pylog provides what public programs call, and recorded cases call all that pylog provides."""

import re

import pytest

from pylog import Engine
from pylog.engine.out_of_scope import LIBRARY, why_left_out
from tests.case_coverage import calls_of_cases, failing_calls
from tests.catalogue import public_predicates
from tests.shell import ROOT, run

# What no case can call, by the test that does.
TESTED_ELSEWHERE = {
    # SWI-Prolog has no library(ilp).
    "tests/ilp/test_library.py": (
        "induce/3 induce/4 theta_subsumes/2 lgg/3 reduced_clause/2 "
        "modeh/2 modeb/2 mode/2 determination/2 set/2"
    ),
    "tests/ilp/test_readers.py": (
        "aleph/0 aleph_read_all/0 aleph_set/2 begin_bg/0 end_bg/0 "
        "begin_in_pos/0 end_in_pos/0 begin_in_neg/0 end_in_neg/0 "
        "commutative/1 lazy_evaluate/1 symmetric/1"
    ),
    # SWI-Prolog has no such libraries.
    "tests/planning/test_prolog.py": (
        "plan/3 plan/4 htn_plan/3 pddl_plan/3 pddl_plan/4 validate_plan/4 why_no_plan/3"
    ),
    "tests/neural/test_predicates.py": (
        "neural_train/4 neural_train/5 neural_predict/3 neural_distribution/3 "
        "neural_predicate/2 neural_predicate/3 neural_save/2 neural_load/2"
    ),
    "tests/nlp/test_entailment.py": "text_answer/3 text_answer/4",
    "tests/prover/test_library.py": "entails/2 proof_status/3 proof_status/4 verdict/3 verdict/4",
    "tests/search/test_search.py": (
        "a_star/6 best_first/5 breadth_first/4 depth_first/4 hill_climbing/4 "
        "iterative_deepening/4 simulated_annealing/5"
    ),
    "tests/uncertainty/test_programs.py": "prob/2 prob/3 one_of/3 degree/2 very/1 fairly/1",
    "tests/uncertainty/peers.py": (
        "subquery/2 subquery/3 all/3 all_or_none/3 select_uniform/4 select_weighted/4 "
        "select_weighted/5"
    ),
    "tests/uncertainty/test_networks.py": (
        "load_bif/1 posterior/3 posterior/4 d_separated/3 best_strategy/3 value_of_information/4"
    ),
    "tests/uncertainty/test_dempster_shafer.py": (
        "mass_belief/3 mass_plausibility/3 combine_masses/3"
    ),
    "tests/uncertainty/test_fuzzy.py": (
        "membership/3 alpha_cut/3 quantified/3 quantified/4 fuzzy_control/2 fuzzy_control/3"
    ),
    "tests/knowledge/test_library.py": (
        "add_rule/1 remove_rule/1 run_rules/0 run_rules/1 stop_rules/0 conflict_set/2 assume/1 "
        "withdraw/1 believed/1 rests_on/2 explain_belief/1 belief_set/1 resolve_contradictions/0 "
        "nogood/1 kind_of/2 slot_conflict/3 certainty/2 how/1 tell_answer/2 forget_answers/0 "
        "combine_certainty/3"
    ),
    "tests/knowledge/test_worked_examples.py": "repair/1 has_part/2 slot_value/3 missing_slot/2",
    # They end the session that runs the cases.
    "tests/cli/test_script.py": "halt/0 abort/0",
    # What they print is pylog's own.
    "tests/engine/compiler/test_optimisations.py": "compiled_listing/1 profile/1 profile/2",
    "tests/cli/test_libraries.py": (
        "check/0 list_undefined/0 tty_clear/0 cd/1 ls/0 ls/1 pwd/0 help/0 help/1 apropos/1"
    ),
    # It would run every unit that the file has loaded.
    "tests/cli/test_test.py": "run_tests/0",
    # SWI-Prolog has no library(nlp).
    "tests/nlp/test_grammar.py": (
        "chart_phrase/2 chart_phrase/3 chart_count/3 chart_failure/3 grammar_sentence/2 "
        "english_reading/2"
    ),
    "tests/nlp/questions/test_questions.py": "english_answer/2 english_answer/3 english_goal/3",
    # SWI-Prolog has them only inside a Python process.
    "tests/api/test_py_call.py": (
        "py_call/1 py_call/2 py_call/3 py_iter/2 py_iter/3 py_setattr/3 py_is_object/1"
    ),
}

# Given nonsense, these raise an error in a safe pylog. SWI-Prolog fails, succeeds, loops or
# raises another, so there is no common result to record.
STRICTER = r"""
    #<=>/2 #=>/2 #<=/2 #\/2
    in_set/2 empty_interval/2 fdset_complement/2 fdset_eq/2 fdset_intersection/3 fdset_interval/3
    fdset_max/2 fdset_min/2 fdset_parts/4 fdset_size/2 fdset_subset/2 fdset_subtract/3
    fdset_to_list/2 fdset_to_range/2 fdset_union/3
    argv_options/3 at_initialization/1 atom_to_chars/2 compose/3 debug/3 initialization/1
    is_endfile/1 is_newline/1 lazy_list_character_count/3 lazy_list_location/3 list_debug_topics/1
    merge_set/3 most_general_goal/2 ord_intersection/4 ord_memberchk/2 ord_symdiff/3 ord_union/4
    peek_byte/1 prolog_to_os_filename/2 random_subseq/3 reachable/3 record/1 swritef/2 swritef/3
    atom_to_stem_list/2 constraint/3 constraint/4 db_sync/1 db_sync_all/1 maximize/3 minimize/3
    transitive_closure/2 writef/1 writef/2 xinteger/3
"""

# Asking for a property of a predicate loads its library.
IS_DEFINED = "functor(Head, Name, Arity), predicate_property(user:Head, defined)"


@pytest.fixture
def used(corpora):
    rows = (corpora / "prolog" / "predicates-by-use.tsv").read_text().splitlines()[1:]
    return [row.split("\t")[0] for row in rows]


def defined_in_swi(indicators):
    """Reads `Name/Arity` from each line, and writes back those that exist."""
    goal = f"""
        repeat, read_line_to_string(user_input, Line),
        (   Line == end_of_file
        ->  !
        ;   once((sub_atom(Line, Before, 1, After, /), sub_atom(Line, _, After, 0, Digits),
                  atom_number(Digits, Arity))),
            sub_atom(Line, 0, Before, _, Name), {IS_DEFINED}, writeln(Line), fail
        )"""
    done = run(["swipl", "-g", "prompt(_, '')", "-g", goal, "-t", "halt"], "\n".join(indicators))
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def test_predicates(used, swipl):
    indicators = [each.replace("'", "") for each in used if not each.startswith("library(")]
    expected = [each.rpartition("/") for each in defined_in_swi(indicators)]
    assert len(expected) > len(indicators) / 2
    engine = Engine()
    missing = [
        f"{name}/{arity}"
        for name, _, arity in expected
        if not (why_left_out(name) or engine.holds(IS_DEFINED, Name=name, Arity=int(arity)))
    ]
    assert missing == []


def test_libraries(used):
    names = {match[1] for each in used if (match := re.fullmatch(r"library\((.*)\)", each))}
    wanted = [name for name in sorted(names) if not why_left_out(name, LIBRARY)]
    assert wanted
    for name in wanted:
        assert Engine().consult_text(f":- use_module(library({name})).") == []


@pytest.fixture(scope="module")
def calls():
    return list(calls_of_cases())


def left_out(names):
    excused = " ".join(TESTED_ELSEWHERE.values()).split()
    return [
        each
        for each in public_predicates()
        if (each.name, each.arity) not in names and each.indicator not in excused
    ]


def test_every_predicate_has_a_case(calls):
    called = set().union(*[names for names, _ in calls])
    assert [each.indicator for each in left_out(called)] == []


def test_every_predicate_that_can_raise_has_an_error_case(calls):
    called = set().union(*[names for names, has_error in calls if has_error])
    goals = {each.indicator: goal for each, goal in failing_calls(left_out(called))}
    assert [goal for indicator, goal in goals.items() if indicator not in STRICTER.split()] == []


@pytest.mark.parametrize(("test", "indicators"), TESTED_ELSEWHERE.items())
def test_the_rest_are_tested_elsewhere(test, indicators):
    source = (ROOT / test).read_text(encoding="utf-8")
    assert [each for each in indicators.split() if each.partition("/")[0] not in source] == []
