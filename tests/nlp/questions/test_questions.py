"""Questions about facts, tables and lexicons. The answers were worked out from the data by hand."""

import sqlite3
from contextlib import closing
from functools import cache

import pytest

from benchmarks.asking import GEOQUERY, agrees, geography, problems
from pylog import Engine, LimitExceeded, Limits, PrologError
from pylog.nlp import English, LexiconError, ParseError, QuestionError, Questions
from tests.shell import ROOT

EXAMPLES = ROOT / "examples" / "questions"
PETS = """
own(caroline, mia). own(bob, rex). own(bob, tib). own(bob, kit).
dog(rex). cat(mia). cat(tib). cat(kit). black(tib). person(caroline). person(bob). person(al).
likes(al, caroline). lives_in(al, paris). lives_in(bob, rome). gave(al, rex, bob).
capital(france, paris). capital(italy, rome). age(al, 30). age(bob, 40). taller(al, bob).
parent(al, bob). parent(bob, caroline). born(al, 1990). born(bob, 1980).
grandparent(X, Z) :- parent(X, Y), parent(Y, Z).
"""
SHOP = {
    "customers": "id,name,country\n10,Ann,France\n11,Bob,Peru\n12,Ann,Peru\n13,Di,Peru\n",
    "orders": "order_id,customer_id,product,Unit Price (EUR),quantity\n"
    "1,10,tea,2.5,4\n2,10,coffee,4,1\n3,11,tea,2.5,4\n4,12,cake,3,\n",
    "refunds": "region,reason,amount\n"
    "north,damage,5\nnorth,damage,5\nsouth,damage,7\nsouth,delay,2\n",
}


@cache
def grammar():
    return Engine()


def about(text, lexicon=None):
    engine = Engine()
    engine.consult_text(text)
    return Questions(engine, lexicon, grammar=grammar())


def about_tables(*paths):
    engine = Engine()
    for path in paths:
        engine.load(path)
    return Questions(engine, grammar=grammar())


@pytest.fixture(scope="module")
def pets():
    return about(PETS)


@pytest.fixture(scope="module")
def staff():
    return about_tables(EXAMPLES / "employees.csv")


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shop")
    for name, text in SHOP.items():
        (folder / f"{name}.csv").write_text(text)
    return about_tables(*folder.iterdir())


@pytest.fixture(scope="module")
def planets():
    return about((EXAMPLES / "planets.pl").read_text(), EXAMPLES / "lexicon.pl")


def each(cases):
    return pytest.mark.parametrize(("question", "expected"), cases.items())


@each({
    "What does Caroline own?": ["mia"],
    "What does Al own?": [],
    "Does Mia own Caroline?": "no",
    "Bob owns a black cat.": "yes",
    "Who does not own a dog?": ["al", "caroline"],
    "Which people own no cats?": ["al"],
    "Who owns the most cats?": ["bob"],
    "Who owns every dog?": ["bob"],
    "Who has a dog?": ["bob"],
    "Who is the owner of Rex?": ["bob"],
    "How many cats does Bob own?": [2],
    "Who likes someone who owns a cat?": ["al"],
    "Who lives in the capital of Italy?": ["bob"],
    "Where does Al live?": ["paris"],
    "How old is Bob?": [40],
    "Who is taller than Bob?": ["al"],
    "Who gave Rex to Bob?": ["al"],
    "Who is the parent of Al?": [],
    "Is Al a grandparent of Caroline?": "yes",
    "When was Bob born?": [1980],
    "Who was born after 1985?": ["al"],
    "Can you tell me who owns Mia?": ["caroline"],
    "Are most cats black?": "no",
})  # fmt: skip
def test_words_from_predicates(pets, question, expected):
    assert pets.ask(question).answer == expected


@each({
    "Who works in sales?": ["Fay", "Gus"],
    "WHAT IS ANN LEE'S SALARY?": [98000],
    "Who earns over 80000?": ["Ann Lee", "Fay"],
    "Who earns the least?": ["Cy"],
    "Who has the highest salary in sales?": ["Fay"],
    "Who in sales lives in Bath?": ["Gus"],
    "Which employee has the second highest salary?": ["Fay"],
    "Who are the 2 oldest employees?": ["Ann Lee", "Hal"],
    "What is the average age of the engineers?": [32],
    "What is the total salary of the employees in York?": [121000],
    "Which department has the highest average salary?": ["engineering"],
    "Which city has the fewest employees?": ["Bath", "York"],
    "Which departments have no engineers?": ["sales", "support"],
    "Which departments have more than 2 employees?": ["engineering"],
    "Which employees have no manager?": ["Ann Lee", "Dee", "Fay"],
    "Which employees are older than their managers?": ["Hal"],
    "Which employees have a salary higher than that of Dee?": ["Ann Lee", "Fay"],
    "Which employees have a salary between 45000 and 60000?": ["Gus", "Hal"],
    "Which employees in Leeds or York earn less than 60000?": ["Cy", "Hal"],
    "Who is the manager of the manager of Hal?": ["Ann Lee"],
    "Who does Fay manage?": ["Gus"],
    "How many remote employees are in Bath?": [2],
    "How many departments are there?": [3],
    "How many employees does each department have?": [2, 4],
    "Is every director older than 40?": "yes",
    "List the names of the employees in York.": ["Cy", "Dee"],
})  # fmt: skip
def test_words_from_headers(staff, question, expected):
    assert staff.ask(question).answer == expected


@each({
    "Which customers have no orders?": ["Di"],
    "How many customers are there?": [4],
    "Which customer has the most orders?": ["Ann"],
    "What is the total quantity of the orders of customers in Peru?": [4],
    "What is the total quantity of tea?": [8],
    "Which products have a unit price of more than 2?": ["cake", "coffee", "tea"],
    "Which products have a price of less than 3?": ["tea"],
    "Which product is the cheapest?": ["tea"],
    "What is the product of order 3?": ["tea"],
    "Which orders have no quantity?": [4],
    "How many refunds are there?": [4],
    "How many refunds are not for delay?": [3],
    "How many refunds are in the north or for damage?": [3],
    "Which regions have no refunds for delay?": ["north"],
    "What is the total amount of the refunds for damage?": [17],
})  # fmt: skip
def test_joins_gaps_and_repeated_rows(shop, question, expected):
    assert shop.ask(question).answer == expected


@each({
    "Which planet has the most moons?": ["jupiter"],
    "Which planets have no moons?": ["mercury", "venus"],
    "What is the largest moon of the second largest planet?": ["titan"],
    "Which moons are bigger than Mercury?": ["ganymede", "titan"],
    "Who discovered the moons that orbit the red planet?": ["hall"],
    "Which rocky planet is the most distant?": ["mars"],
    "Which gas giant has the largest moon?": ["jupiter"],
    "Which astronomers discovered a moon that orbits a planet that Titan orbits?":
        ["cassini", "herschel", "huygens"],
    "Of the rocky planets, which has the greatest number of moons?": ["mars"],
    "Which planet has the most moons orbiting it?": ["jupiter"],
    "Which planets' radius is larger than that of Uranus?": ["jupiter", "saturn"],
    "moons of mars": ["deimos", "phobos"],
    "number of moons that orbit saturn": [3],
    "Which planet's radius is 3390?": ["mars"],
})  # fmt: skip
def test_words_from_a_lexicon(planets, question, expected):
    assert planets.ask(question).answer == expected


@each({
    "What is the radious of Mars?": 'no word "radious" (did you mean "radius"?)',
    "Who discovered Pluto?": 'no name "pluto"',
    "Which planets orbit Io?": '"orbit" does not relate "planet" to "io" (moon)',
    "How big is Galileo?": 'nothing says how "big" "galileo" (person) is',
    "Which planets have many moons?": "too vague",
    "Who discovered it?": 'not clear who or what "it" is',
    "What is Mars?": "not clear what is asked for",
    "Orbit Mars!": "an order",
    "What is the radius and distance of Mars?": "one at a time",
})  # fmt: skip
def test_a_question_that_is_not_understood_says_why(planets, question, expected):
    with pytest.raises(QuestionError) as caught:
        planets.ask(question)
    assert expected in str(caught.value)


def test_a_question_that_is_not_english(pets):
    with pytest.raises(ParseError, match="column 14"):
        pets.ask("Who owns the of?")


@each({
    "What is Bob's age?": "employees('Bob', _, _, _, _, Answer, _, _)",
    "Which departments have an employee older than 55?":
        "employees(_, Answer, _, _, _, A, _, _), A>55",
    "Which employees are not in sales?": r"employees(Answer, A, _, _, _, _, _, _), A\=sales",
    "How many engineers live in Bath?":
        "aggregate_all(count, employees(_, _, engineer, _, 'Bath', _, _, _), Answer)",
})  # fmt: skip
def test_a_row_is_read_once(staff, question, expected):
    assert str(staff.translate(question)) == expected


def test_the_most_selective_goal_comes_first():
    chain = "".join(f"town(t{n}). adjoins(t{n}, t{n + 1}).\n" for n in range(500))
    towns = about(chain)
    towns.engine.limits = Limits(inferences=100)
    assert towns.ask("Which towns adjoin a town that adjoins a town that adjoins t9?").answer == [
        "t6"
    ]


def test_facts_are_read_when_asked_and_limits_hold():
    questions = about("dog(rex). cat(mia). hungry(X) :- hungry(X), dog(X).")
    questions.engine.add_fact("dog", "fido")
    assert questions.ask("List the dogs.").answer == ["fido", "rex"]
    questions.engine.limits = Limits(inferences=1000)
    with pytest.raises(LimitExceeded):
        questions.ask("Is Rex hungry?")


def test_an_sql_table():
    engine = Engine()
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.execute("CREATE TABLE books(title, pages)")
        connection.execute("INSERT INTO books VALUES ('War and Peace', 1225), ('The Hobbit', 310)")
        engine.attach(connection, "books")
        books = Questions(engine, grammar=grammar())
        assert books.ask("Which book has the most pages?").answer == ["War and Peace"]
        assert books.ask("How many pages does The Hobbit have?").answer == [310]


def test_why(pets):
    [proof] = pets.why(pets.ask("Who is a grandparent of Caroline?"))
    assert "parent(bob, caroline)" in str(proof)
    [reason] = pets.why(pets.ask("What does Al own?"))
    assert "own(al" in str(reason)


def test_a_lexicon_may_use_short_entries_with_any_line_ending(tmp_path):
    lines = ["verb(keep, own, [person, pet]).", "synonym(hound, dog).", "name(bobby, bob, person)."]
    (tmp_path / "words.pl").write_bytes(("\ufeff" + "\r\n".join(lines)).encode())
    assert about(PETS, tmp_path / "words.pl").ask("Which hounds does Bobby keep?").answer == ["rex"]


def test_every_fault_of_a_lexicon_has_its_line(tmp_path):
    lines = [
        "noun(pet, X:pet, pet(X)).",
        "nown(a, b).",
        "verb(keep, [X, Y], dog(X)).",
        "noun(1, X, dog(X)).",
    ]
    (tmp_path / "words.pl").write_text("\n".join(lines))
    with pytest.raises(LexiconError, match="no predicate pet/1") as caught:
        about(PETS, tmp_path / "words.pl")
    assert [fault.line for fault in caught.value.faults] == [1, 2, 3, 4]


def test_the_library():
    engine = Engine()
    engine.consult_text(":- use_module(library(nlp)).\n" + PETS)
    assert engine.once("english_answer('Who owns Mia?', Answer)").Answer == ["caroline"]
    owned = "english_goal('What does Bob own?', Pet, _Goal), call(_Goal)"
    assert list(engine.rows(owned)) == [("rex",), ("tib",), ("kit",)]
    assert engine.holds(
        "catch(english_answer('Who sings?', _), error(language_error(question, _), _), true)"
    )
    with pytest.raises(PrologError, match="permission"):
        engine.once("english_answer('Who sings?', File, _)", File=str(EXAMPLES / "lexicon.pl"))


def test_the_library_with_a_lexicon():
    engine = Engine(trusted=True)
    engine.consult(EXAMPLES / "planets.pl")
    goal = "use_module(library(nlp)), english_answer('Who discovered Io?', File, Answer)"
    assert engine.once(goal, File=str(EXAMPLES / "lexicon.pl")).Answer == ["galileo"]
    assert not engine.holds("current_predicate(discovered/2)")


@pytest.mark.skipif(not GEOQUERY.exists(), reason="PYLOG_CORPORA has no nlp/geoquery")
def test_a_sample_of_geoquery():
    questions, right = geography(), 0
    sample = problems(0, 450)[::10]
    for case in sample:
        try:
            right += agrees(questions.ask(case["question"]).answer, case["answer"])
        except (ParseError, QuestionError):
            continue
    assert right >= 0.93 * len(sample)


def test_the_grammar_alone_can_read_a_lexicon():
    english = English(grammar(), EXAMPLES / "lexicon.pl")
    assert "gas_giant(A)" in str(english.parse("Which gas giant is big?").best)
