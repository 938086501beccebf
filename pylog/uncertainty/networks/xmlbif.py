"""Networks in XMLBIF 0.3, which may have decisions and utilities."""

from __future__ import annotations

from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from pylog.uncertainty.errors import ModelError, Place, unknown
from pylog.uncertainty.networks.nodes import (
    CHANCE,
    DECISION,
    UTILITY,
    Declaration,
    Row,
    numbers_in,
    situations,
)

_KINDS = {"nature": CHANCE, "chance": CHANCE, "decision": DECISION, "utility": UTILITY}


def xml_nodes(text: str, file: str | None) -> list[Declaration]:
    root, places = _parse(text, file)
    if root.tag != "BIF":
        raise ModelError("syntax", f"XMLBIF begins with <BIF>, not <{root.tag}>", places[root])
    nodes: dict[str, Declaration] = {}
    for element in root.iter("VARIABLE"):
        node = _variable(element, places[element])
        if nodes.setdefault(node.name, node) is not node:
            raise ModelError("malformed", f"{node.name} is declared twice", node.place)
    for element in [*root.iter("DEFINITION"), *root.iter("PROBABILITY")]:
        node = _defined(element, nodes, places[element])
        nodes[node.name] = node
    return list(nodes.values())


def _parse(text: str, file: str | None) -> tuple[Element, dict[Element, Place]]:
    """The tree, with its tags in capitals, and where each element starts."""
    parser, builder, places = expat.ParserCreate("utf-8"), TreeBuilder(), dict[Element, Place]()

    def start(tag: str, attributes: dict[str, str]) -> None:
        element = builder.start(tag.upper(), {k.upper(): v for k, v in attributes.items()})
        places[element] = file, parser.CurrentLineNumber, parser.CurrentColumnNumber + 1

    parser.StartElementHandler, parser.CharacterDataHandler = start, builder.data
    parser.EndElementHandler = lambda tag: builder.end(tag.upper())
    try:
        parser.Parse(text.encode(errors="surrogatepass"), True)
    except expat.ExpatError as fault:
        place = file, fault.lineno, fault.offset + 1
        raise ModelError("syntax", f"bad XML: {expat.ErrorString(fault.code)}", place) from None
    return builder.close(), places


def _texts(element: Element, tag: str) -> tuple[str, ...]:
    return tuple((child.text or "").strip() for child in element.findall(tag))


def _only(element: Element, tag: str, place: Place) -> str:
    if len(texts := _texts(element, tag)) != 1:
        raise ModelError("malformed", f"<{element.tag}> needs one <{tag}>", place)
    return texts[0]


def _variable(element: Element, place: Place) -> Declaration:
    if (word := element.get("TYPE", "nature").lower()) not in _KINDS:
        raise unknown("type", word, _KINDS, "XMLBIF", place)
    states = () if _KINDS[word] == UTILITY else _texts(element, "OUTCOME")
    return Declaration(_KINDS[word], _only(element, "NAME", place), states, (), (), place)


def _defined(element: Element, nodes: dict[str, Declaration], place: Place) -> Declaration:
    """In a table, the variable's own state changes fastest."""
    names = _only(element, "FOR", place), *_texts(element, "GIVEN")
    for name in names:
        if name not in nodes:
            raise unknown("variable", name, nodes, "the network", place)
    node, *parents = map(nodes.__getitem__, names)
    if node.rows or node.parents:
        raise ModelError("malformed", f"{node.name} has two tables", place)
    rows = []
    if node.kind != DECISION:
        values, width = numbers_in(_only(element, "TABLE", place), place), len(node.states) or 1
        for number, pattern in enumerate(situations(node, parents, len(values), place)):
            rows.append(Row(pattern, values[number * width : (number + 1) * width], place))
    return node._replace(parents=names[1:], rows=rows, place=place)
