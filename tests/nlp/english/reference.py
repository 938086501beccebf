"""Reads the files of sentences, and compares forms whatever the order of their conjuncts."""

from pathlib import Path

from pylog import Engine, Term, Variable

HERE = Path(__file__).parent


def examples(name):
    """Each text of a file, with its expected form."""
    engine = Engine()
    lines = (HERE / name).read_text(encoding="utf-8").splitlines()
    pairs = [line.split(" => ") for line in lines if line and not line.startswith("#")]
    return [(text, engine.once("term_to_atom(T, Text)", Text=form).T) for text, form in pairs]


def canonical(form, bound=()):
    """Text in which a variable is named for the depth of its binder, and conjuncts are sorted."""
    match form:
        case Term("and", _):
            return f"and({','.join(sorted(canonical(part, bound) for part in conjuncts(form)))})"
        case Term(name, parts):
            new = [part for part in parts if isinstance(part, Variable) and part not in bound]
            return f"{name}({','.join(canonical(part, (*bound, *new)) for part in parts)})"
        case Variable():
            return f"V{bound.index(form)}"
    return repr(form)


def conjuncts(form):
    if isinstance(form, Term) and form.name == "and":
        return [conjunct for part in form.args for conjunct in conjuncts(part)]
    return [form]
