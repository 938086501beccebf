"""Which predicates the table of `benchmarks.scaling` forgets, going by their names."""

# mypy: allow-untyped-calls

from pylog.syntax import Reader
from tests.catalogue import public_predicates, subterms

# Sections of the reference that the table need not cover.
EXEMPT_SECTIONS = {
    # These take no list or text that can be long.
    "Arithmetic", "Clause inspection", "Debugger", "Flags", "Modules", "Reflection",
    "Stream properties", "Streams", "System", "Type tests", "apply_macros", "attributes", "ctypes",
    "date", "debug", "dialect", "error", "quintus", "record",
    # These only call goals, or load files as load_files/2 does.
    "Control", "Determinism", "Limits", "Loading", "Tabling", "depth_limit", "plunit", "profiling",
    "statistics", "time",
    # These spend their time in the operating system or in Python code.
    "Files", "filesex", "janus",
    # The cost of these is their propagation, which the constraint benchmarks time.
    "clp/bounds", "clpfd",
    # SWI-Prolog has no such libraries to compare with.
    "planning", "search", "uncertainty",
}  # fmt: skip

# Declarations that take a list as dynamic/1 does, and predicates that take nothing long.
EXEMPT_NAMES = frozenset(
    """
    det meta_predicate module_transparent non_terminal public thread_local volatile

    C abolish alpha_to_lower argv_usage arithmetic_function at_end_of_stream at_initialization
    attvar blank call_cleanup char_code char_conversion char_type cli_debug_opt_help
    cli_debug_opt_meta cli_debug_opt_type cli_parse_debug_options code_type concurrent_and
    concurrent_forall convert_time csym current_char_conversion current_flag current_key
    current_module current_op date_time_stamp del_attr del_attrs empty_assoc empty_heap eol eos
    export_list feature fileerrors first_solution flag freeze get get0 get_attr get_attrs get_byte
    get_flag get_single_char getrand hash ht_is_hashtable index is_control_goal is_lambda
    lambda_calls lazy_list_character_count lazy_list_location lock_predicate maybe mkdisj
    nb_current nl nonblank optional ord_empty peek_byte peek_char pi_head print_message put
    put_byte put_code random random_between random_perm2 rb_empty rb_new reconsult reset_gensym
    same_term set_base_module set_feature set_flag setrand setup_and_call_cleanup singleton_heap
    size_nb_set stamp_date_time syntax_error thread_self unknown unlock_predicate var_number white
    with_mutex xdigit
    """.split()  # noqa: SIM905
)


def forgotten(table: str) -> list[str]:
    """The predicates that are neither named in the table's text nor exempt."""
    entries = iter(Reader(table).read, None)
    accounted = EXEMPT_NAMES | {name for entry in entries for name, _ in subterms(entry.term)}
    return [
        each.indicator
        for each in public_predicates()
        if each.arity and each.name not in accounted and each.section not in EXEMPT_SECTIONS
    ]
