"""`pylog parse SENTENCE`: logical forms and parse trees, from English or from a user's grammar."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from itertools import islice
from time import monotonic
from typing import Any

from pylog.api import Engine, PrologError
from pylog.api.conversion import to_text
from pylog.api.values import Term, Variable
from pylog.cli.command import (
    CommandError,
    add_draw_option,
    diagnose,
    halt_is_an_error,
    limits_left,
    load_engine,
    positive_integer,
    print_json,
)
from pylog.nlp import (
    NOTATIONS,
    Discourse,
    English,
    Grammar,
    Parse,
    ParseError,
    Parses,
    Tree,
    notation,
)
from pylog.nlp.english import sentences
from pylog.nlp.grammar import MAX_WORDS, is_nltk_file


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "sentence",
        nargs="?",
        metavar="SENTENCE",
        help="or several, in English; or - for each line of standard input",
    )
    add(
        "--grammar",
        metavar="FILE",
        help="a DCG, or NLTK's .cfg, .pcfg or .fcfg, not English",
    )
    add("--start", metavar="NT", help="the grammar's start; by default, the first rule's head")
    add("--lexicon", metavar="FILE", help="more words for English; or more Prolog for a DCG")
    add("--all", action="store_true", help="every reading and tree, and not just the first")
    add("--limit", type=positive_integer, metavar="N", help="the first N readings and trees")
    add("--tree", action="store_true", help="show the parse tree")
    add("--count", action="store_true", help="show the number of parse trees")
    add("--notation", choices=NOTATIONS, default="prolog", help="how to write a reading")
    add_draw_option(parser, "the first tree")
    add("--generate", type=positive_integer, metavar="N", help="print N sentences of --grammar")
    add(
        "--max-words",
        type=positive_integer,
        metavar="N",
        help=f"the longest sentence for --grammar; by default, {MAX_WORDS}",
    )


@halt_is_an_error("the grammar called halt")
def run(arguments: Namespace) -> bool:
    _check_options(arguments)
    engine = load_engine(arguments, ())
    if arguments.grammar is None:
        parser: English | Grammar = English(engine, arguments.lexicon)
    else:
        parser = _grammar(engine, arguments)
        if arguments.generate:
            return _generate(parser, arguments)
    if arguments.sentence == "-":
        return _parse_lines(parser, arguments)
    if isinstance(parser, English) and len(parts := sentences(arguments.sentence)) > 1:
        discourse = parser.discourse()
        return all([_parse(discourse, part, arguments) for part in parts])  # noqa: C419
    return _parse(parser, arguments.sentence, arguments)


def _check_options(arguments: Namespace) -> None:
    if arguments.grammar is None and arguments.generate is not None:
        raise CommandError(
            "--generate needs --grammar FILE: the English grammar only parses, "
            "since its vocabulary is open and it has no list of words to choose from"
        )
    for option in "start", "max_words":
        if arguments.grammar is None and getattr(arguments, option) is not None:
            raise CommandError(f"--{option.replace('_', '-')} needs --grammar")
    if (arguments.sentence is None) == (arguments.generate is None):
        raise CommandError("give either a sentence or --generate N")
    if arguments.draw is not None and arguments.sentence in (None, "-"):
        raise CommandError("--draw needs one sentence")


def _grammar(engine: Engine, arguments: Namespace) -> Grammar:
    if arguments.lexicon is not None:
        if is_nltk_file(arguments.grammar):
            raise CommandError("--lexicon is for English or a DCG, not for NLTK's grammars")
        engine.consult(arguments.lexicon)
    max_words = arguments.max_words or MAX_WORDS
    return Grammar(arguments.grammar, engine, start=arguments.start, max_words=max_words)


def _generate(grammar: Grammar, arguments: Namespace) -> bool:
    found = False
    for sentence in _in_time(islice(grammar.generate(), arguments.generate), arguments):
        print_json({"sentence": sentence}) if arguments.format == "json" else print(sentence)
        found = True
    return found


def _parse_lines(parser: English | Grammar, arguments: Namespace) -> bool:
    """Each line is parsed on its own, and has a result, whatever became of those before it."""
    found, faults = True, 0
    for line in sys.stdin:
        if sentence := line.removeprefix("\ufeff").strip():
            try:
                found &= _parse(parser, sentence, arguments)
            except (PrologError, CommandError) as fault:
                faults += 1
                _print_failure(sentence, fault, arguments)
            sys.stdout.flush()
            _check_time(arguments)
    if faults:
        raise CommandError(f"there was an error in {faults} of the sentences")
    return found


def _parse(parser: English | Discourse | Grammar, sentence: str, arguments: Namespace) -> bool:
    try:
        parse = parser.parse(sentence, limits=limits_left(arguments))
    except ParseError as failure:
        _print_failure(sentence, failure, arguments)
        return False
    if isinstance(parse, Parses) and parse.is_cyclic:
        diagnose("warning", "a phrase can contain itself: the parses where one does are left out")
    if arguments.draw is not None:
        parse.draw(arguments.draw)
    limit = arguments.limit or (None if arguments.all else 1)
    readings = _in_time(islice(_readings(parse, arguments.notation), limit), arguments)
    trees = _in_time(islice(parse.each_tree(), limit), arguments)
    if arguments.format == "json":
        result = {"sentence": sentence, "count": parse.count, "readings": list(readings)}
        print_json(result | ({"trees": list(map(str, trees))} if arguments.tree else {}))
    else:
        _print_text(parse.count, readings, trees, arguments)
    return True


def _print_text(
    count: int, readings: Iterable[str], trees: Iterable[Tree], arguments: Namespace
) -> None:
    """A parse that has no reading is shown as its tree. In a batch, a tree has one line."""
    if arguments.count:
        print(count)
        if not (arguments.all or arguments.limit or arguments.tree):
            return
    has_readings = False
    for reading in readings:
        print(reading)
        has_readings = True
    for tree in trees if arguments.tree or not has_readings else ():
        print(tree if arguments.sentence == "-" else tree.pretty())


def _print_failure(sentence: str, fault: Exception, arguments: Namespace) -> None:
    result: dict[str, Any] = {"sentence": sentence, "error": str(fault)}
    if isinstance(fault, ParseError):
        result |= {name: getattr(fault, name) for name in ("word", "column", "expected", "clash")}
    if arguments.format == "json":
        print_json(result | ({"count": 0} if arguments.count and "word" in result else {}))
        return
    if arguments.count and isinstance(fault, ParseError):
        print(0)
    elif arguments.sentence == "-":
        print("no parse")
    diagnose("error", fault)


def _readings(parse: Parse | Parses, name: str) -> Iterator[str]:
    if isinstance(parse, Parse):
        return (notation(reading, name) for reading in parse.each_reading())
    if name == "prolog":
        return map(to_text, parse.each_reading())
    if name == "logic" and parse.has_formulas:
        return parse.each_formula()
    return (_formula(reading, name) for reading in parse.each_reading())


def _formula(reading: Any, name: str) -> str:
    """A user's grammar may build any term."""
    parts = [reading]
    for part in parts:
        if isinstance(part, Term):
            parts += part.args
        elif type(part) not in (str, int, float, Variable):
            raise CommandError(f"only --notation prolog can show the reading {to_text(reading)}")
    try:
        return notation(reading, name)
    except RecursionError:
        raise CommandError("only --notation prolog can show so deep a reading") from None


def _in_time(items: Iterable[Any], arguments: Namespace) -> Iterator[Any]:
    """The engine limits the search for each item. This limits a listing as a whole."""
    for item in items:
        yield item
        _check_time(arguments)


def _check_time(arguments: Namespace) -> None:
    if arguments.timeout and monotonic() - arguments.started > arguments.timeout:
        raise CommandError(f"the command passed its limit of {arguments.timeout:g} seconds")
