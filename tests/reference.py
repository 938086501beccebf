"""Write docs/predicates.md: `python -m tests.reference`."""

from collections import defaultdict

from pylog.engine.loader.libraries import NOT_AUTOLOADED
from tests.catalogue import built_ins, library_exports
from tests.shell import ROOT

PAGE = ROOT / "docs" / "predicates.md"
MOST_USAGES = 3  # in one row; more are listed as Name/Arity

INTRODUCTION = """\
# Predicates

Every built-in and library predicate. They behave as in SWI-Prolog 9.2.9, apart from the listed
[differences](differences.md). `python -m tests.reference` writes this page from the sources.

| Mark | Meaning |
| --- | --- |
| `+`, `-`, `?` | An input, an output, or either. A word in lower case names the type |
| `:` | A goal or a name, which is looked up in the caller's module |
| `@` | A term that is inspected and never bound |
| `//` | A grammar rule |
| † | It can reach the host, and a [safe engine](safety.md) refuses when it tries |

A library loads when one of its predicates is first called, unless its section says otherwise.
"""


def grouped(predicates, key):
    groups = defaultdict(list)
    for predicate in predicates:
        groups[key(predicate)].append(predicate)
    return groups


def row(predicates):
    """The predicates that share one text."""
    if len(predicates) <= MOST_USAGES:
        names = "<br>".join(f"`{each.usage}`" for each in predicates)
    else:
        names = ", ".join(
            f"`{name}/{','.join(str(each.arity) for each in family)}`"
            for name, family in grouped(predicates, lambda each: each.name).items()
        )
    cells = names + " †" * predicates[0].reaches_host, predicates[0].text
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |\n"


def table(predicates):
    public = sorted(each for each in predicates if not each.is_internal)
    rows = grouped(public, lambda each: (each.text, each.reaches_host)).values()
    return "| Predicate | Meaning |\n| --- | --- |\n" + "".join(map(row, rows))


def sections(predicates):
    public = [each for each in predicates if not each.is_internal]
    return sorted(grouped(public, lambda each: each.section).items())


def page():
    parts = [INTRODUCTION, "## Built-ins\n"]
    for subject, predicates in sections(built_ins()):
        parts += f"### {subject}\n", table(predicates)
    parts.append("## Libraries\n")
    for library, predicates in sections(library_exports()):
        parts.append(f"### library({library})\n")
        if f"{library}.pl".startswith(NOT_AUTOLOADED):
            parts.append(f"Load it with `:- use_module(library({library})).`\n")
        parts.append(table(predicates))
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
