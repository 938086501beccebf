import pytest

from pylog import Engine, PrologError


@pytest.mark.parametrize(
    ("goal", "subject"),
    [
        ("thread_create(true, _, [])", "threads"),
        ("set_prolog_flag(unknown, fail), thread_join(a, _)", "threads"),
        ("thread_send_message(main, hello)", "message queues"),
        ("alarm(1, true, _)", "alarms"),
        ("tty_size(_, _)", "terminal control"),
        ("qsave_program(out, [])", "saved states"),
        ("setting(port, integer, 80, 'The port')", "library(settings)"),
        ("use_module(library(broadcast))", "library(broadcast)"),
        ("use_foreign_library(foreign(odbc))", "foreign libraries"),
        ("get_dict(a, _, _)", "dicts"),
        ("use_module(library(dicts))", "dicts"),
    ],
)
def test_the_error_says_what_is_left_out(goal, subject):
    with pytest.raises(PrologError) as raised:
        Engine().once(goal)
    assert raised.value.term.args[0].name == "existence_error"
    assert f"pylog does not support {subject}" in str(raised.value)


def test_a_program_may_define_the_names():
    engine = Engine()
    engine.consult_text("setting(colour, red).")
    assert engine.holds("setting(colour, red)")
