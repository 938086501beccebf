"""`pylog test FILE...`: run plunit tests."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from contextlib import closing

from pylog.api import Answer, Engine
from pylog.cli.command import diagnose, halt_is_an_error, load_engine, print_json

RESULTS = "plunit:reported(Unit, Name, Status, Expected, Got, File, Line, Kind, Text)"
JSON_FIELDS = ("Unit", "Name", "Status", "Expected", "Got", "File", "Line")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="Prolog files with tests")


def run(arguments: Namespace) -> bool:
    engine = load_engine(arguments, [])
    engine.holds("use_module(library(plunit)), plunit:defer_runs")
    with halt_is_an_error("the program called halt before the tests were done"):
        for file in arguments.files:
            engine.consult(file)
        statuses = _run_tests(engine, arguments.format == "json")
    if not statuses:
        diagnose("warning", "the files have no tests")
    elif arguments.format == "text":
        for answer in engine.query("plunit:summary(Statuses, Text)", Statuses=statuses):
            print(answer["Text"])
    return bool(statuses) and "failed" not in statuses


def _run_tests(engine: Engine, as_json: bool) -> list[str]:
    statuses = []
    with closing(engine.query(RESULTS)) as results:
        for result in results:
            _show(result, as_json)
            statuses.append(result["Status"])
    return statuses


def _show(result: Answer, as_json: bool) -> None:
    if result["Kind"] == "warning":
        diagnose("warning", result["Text"])
    elif result["Text"] and not as_json:
        print(result["Text"])
    if as_json:
        fields = {name.lower(): result[name] for name in JSON_FIELDS}
        print_json(fields | {"name": str(result["Name"])})
