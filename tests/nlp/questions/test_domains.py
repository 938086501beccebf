"""Everyday questions about small knowledge bases, with answers worked out from the data.

Each folder of domains/ has data files, and questions.txt with lines of `question | a; b; c`.
The questions of with_lexicon.txt need its lexicon.pl.
"""

import random

import pytest

from pylog import Engine, Limits, PrologError
from pylog.nlp import LexiconError, QuestionError, Questions
from tests.nlp.questions.test_questions import EXAMPLES, about, about_tables, grammar
from tests.shell import ROOT

DOMAINS = ROOT / "tests" / "nlp" / "questions" / "domains"
LEXICON = DOMAINS / "university" / "lexicon.pl"


def domain(name, lexicon=None):
    engine = Engine()
    for path in sorted((DOMAINS / name).iterdir()):
        if path.suffix == ".csv":
            engine.load(path)
        elif path.suffix == ".pl" and path.name != LEXICON.name:
            engine.consult(path)
    return Questions(engine, lexicon, grammar=grammar())


def answered(questions, question):
    try:
        reply = questions.ask(question)
    except QuestionError:
        return {"error"}
    if reply.groups or isinstance(reply.answer, str):
        return set(str(reply).splitlines())
    return {f"{each:g}" if isinstance(each, float) else str(each) for each in reply.answer}


@pytest.mark.parametrize(
    ("name", "lexicon"),
    [
        *((path.name, None) for path in sorted(DOMAINS.iterdir())),
        *((path.parent.name, path) for path in sorted(DOMAINS.glob("*/lexicon.pl"))),
    ],
)
def test_everyday_questions(name, lexicon):
    questions = domain(name, lexicon)
    files = sorted((DOMAINS / name).glob("*.txt" if lexicon else "questions.txt"))
    lines = [line for file in files for line in file.read_text().splitlines()]
    cases = dict(line.split(" | ") for line in lines)
    found = {question: answered(questions, question) for question in cases}
    assert found == {question: set(answer.split("; ")) for question, answer in cases.items()}


@pytest.mark.parametrize(
    ("name", "question", "cause"),
    [
        ("flights", "Which flights are in London?", '"origin" or "destination"'),
        ("shop", "Where does Smith live?", '"dana smith" or "emil smith"'),
        ("shop", "Who lives in York?", 'no name "york"'),
        ("shop", "Who sold the Monitor?", 'no word "sell"'),
        ("shop", "How many orders were placed last year?", "give a date"),
        ("shop", "List 2 products.", "which 2"),
        ("shop", "What is the average number of orders per customer?", "average of counts"),
        ("kings", "Who is the youngest prince?", 'how "young"'),
        ("kings", "Who is older, Iago or Maredudd?", 'how "old"'),
        ("music", "When was Mozart born?", 'born has nothing like "mozart".*lexicon'),
        ("music", "How many composers were born after 1700?", 'nothing like "composer"'),
        ("music", "Was Mozart born before Amy?", 'nothing like "mozart"'),
        ("music", "Who plays in Aurora?", 'nothing like "aurora"'),
        ("people", "List the capitals.", "argument 1 of capital.*comment"),
        ("library", "How old is Jane Austen?", 'how "old"'),
    ],
)
def test_nothing_doubtful_is_guessed(name, question, cause):
    with pytest.raises(QuestionError, match=cause):
        domain(name).ask(question)


def test_an_empty_answer_stands_if_the_name_is_of_the_right_kind():
    myths = domain("myths")
    assert myths.ask("What is the symbol of Apollo?").answer == []
    assert myths.ask("Did Medusa kill Perseus?").answer == "no"


def test_an_amount_in_another_currency_is_refused():
    with pytest.raises(QuestionError, match="in euros, not dollars"):
        about("price_eur(tea, 3).").ask("What has a price eur above $2?")


def test_a_unit_that_the_data_lacks_is_assumed_aloud_or_given_by_a_lexicon(tmp_path):
    question, facts = "What is higher than 3000 feet?", "height(ben, 1345). height(tor, 621)."
    reply = about(facts).ask(question)
    assert reply.query.warnings == ('the data gives no unit, so "foot" was assumed',)
    (tmp_path / "words.pl").write_text("unit(height, metres).")
    hills = about(facts, tmp_path / "words.pl")
    reply = hills.ask(question)
    assert (reply.answer, reply.query.warnings) == (["ben"], ())
    with pytest.raises(QuestionError, match="not like"):
        hills.ask("What is higher than 3 hours?")


def test_a_column_that_a_cell_spoils_is_named():
    facts = "height(ben, 1345). height(tor, tbc). height(law, 187)."
    with pytest.raises(QuestionError, match='not a column of numbers: it has "tbc"'):
        about(facts).ask("What is the highest?")


def test_a_question_may_offer_its_answers():
    staff = about_tables(EXAMPLES / "employees.csv")
    cases = {
        "Who earns less, Bob or Dee?": {"Bob"},
        "Who has a higher salary: Bob, Gus or Dee?": {"Dee"},
        "Which department has more employees, sales or support?": {"sales", "support"},
        "Which of Bob and Dee is younger?": {"Bob"},
        "Is Bob or Dee older?": {"Dee"},
        "Is Bob or Dee remote?": {"yes"},
        "Who lives in York, Bob or Dee?": {"Dee"},
        "Who is the oldest, Bob, Cy or Lee?": {"Ann Lee"},
        "Who is older, Bob or Zed?": {"error"},
    }
    assert {question: answered(staff, question) for question in cases} == cases
    assert len(staff.ask("Who lives in York, Bath or Leeds?").answer) == 8


def test_grouping_by_month_does_not_read_the_table_for_each(tmp_path):
    days = [f"{n},{1900 + n // 12}-{n % 12 + 1:02}-01" for n in range(600)]
    (tmp_path / "sales.csv").write_text("\n".join(["id,date", *days]))
    sales = about_tables(tmp_path / "sales.csv")
    reply = sales.ask("How many sales were there in each month?", limits=Limits(inferences=100_000))
    assert (len(reply.groups), reply.answer) == (600, [1])


def test_a_reply_is_true_if_it_has_an_answer_and_prints_as_the_command_does():
    shop = domain("shop")
    grouped = shop.ask("How many orders does each premium customer have?")
    assert (grouped.answer, grouped.groups) == ([2, 3], {"Alice Moreau": [2], "Chen Wei": [3]})
    assert str(grouped) == "Alice Moreau: 2\nChen Wei: 3"
    assert shop.ask("Is Ben premium?") and not shop.ask("Which products cost more than 900?")


def test_limits_are_for_one_call():
    shop = domain("shop")
    with pytest.raises(PrologError, match="limit"):
        shop.ask("Who has the most orders?", limits=Limits(inferences=2))
    assert shop.ask("Who has the most orders?").answer == ["Chen Wei"]


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("scale([heavy], [light], wieght).", 'no word "wieght" .did you mean "weight"'),
        ("synonym(mass, heft).", 'no word "heft"'),
        ("unit(weight, smidgen).", "not one of the units"),
        ("noun(heft, [W:numbr, X], weight(X, W)).", 'type "numbr".*did you mean "number"'),
        ("noun(nut, X:nut, weight(X, _)). verb(fall, X:nutt, weight(X, _)).", 'type "nutt"'),
        ("noun(nut, X, weight(X)).", "no predicate weight/1 .it has weight/2"),
        ("adjective(airy, X, (weight(X, _), \\+ solid(X))).", "no predicate solid/1"),
    ],
)
def test_a_lexicon_that_builds_on_nothing_is_refused(tmp_path, entry, cause):
    (tmp_path / "words.pl").write_text(f"\n{entry}")
    with pytest.raises(LexiconError, match=f"words.pl:2.*{cause}"):
        about("weight(nut, 12).", tmp_path / "words.pl")


def test_a_damaged_lexicon_is_read_or_refused(tmp_path):
    pick, text, refused = random.Random(0), LEXICON.read_text(), 0
    for _ in range(12):
        at = pick.randrange(len(text))
        damaged = text[:at] + pick.choice(["", "[]", "X", "1"]) + text[at + pick.randrange(9) :]
        (tmp_path / "words.pl").write_text(damaged)
        try:
            domain("university", tmp_path / "words.pl")
        except PrologError as fault:
            refused += 1
            assert "words.pl" in str(fault)
    assert refused
