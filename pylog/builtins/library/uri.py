"""The parts of URIs, and their escapes."""

from __future__ import annotations

import re
from urllib.parse import quote, unquote, urljoin

from pylog.builtins.options import choice, encoded
from pylog.engine.declarations import PURE, builtin
from pylog.engine.machine import Machine
from pylog.terms import Term, Var, atom, deref, functor, is_compound, new_var
from pylog.terms.errors import domain_error, instantiation_error
from pylog.terms.text import text_of

_COMPONENTS = functor("uri_components", 5)
_PARTS = re.compile(r"(?:([^:/?#]+):)?(?://([^/?#]*))?([^?#]*)(?:\?([^#]*))?(?:#(.*))?", re.S)
_FORMS = ("{}:", "//{}", "{}", "?{}", "#{}")
_UNESCAPED = {
    "query_value": "!$'()*,@/?",
    "fragment": "!$&'()*+,;=:@/?",
    "path": "!$&'()*+,;=@/",
    "segment": "!$&'()*+,;=@",
}


@builtin("uri_components(+term, +term)", PURE, module="uri")
def uri_components(m: Machine, uri: Term, parts: Term) -> bool:
    """A URI and `uri_components(Scheme, Authority, Path, Query, Fragment)`, in which a missing
    part is unbound."""
    if type(uri) is not Var:
        found = _PARTS.fullmatch(text_of(uri))
        assert found  # every text matches
        texts = [new_var() if part is None else atom(part) for part in found.groups()]
        return m.unify(parts, [_COMPONENTS, *texts])
    if not is_compound(parts, _COMPONENTS):
        raise instantiation_error()
    given = zip(_FORMS, map(deref, parts[1:]), strict=True)
    text = "".join(form.format(text_of(part)) for form, part in given if type(part) is not Var)
    return m.unify(uri, atom(text))


@builtin("uri_encoded(+term, +term, +term)", PURE, module="uri")
def uri_encoded(m: Machine, component: Term, value: Term, escaped: Term) -> bool:
    """A text, and its form as a `query_value`, `fragment`, `path` or `segment` of a URI."""
    unescaped = _UNESCAPED[choice(component, "uri_component", _UNESCAPED)]
    if type(value) is not Var:
        return m.unify(escaped, atom(quote(encoded(text_of(value), "utf8"), unescaped)))
    text = text_of(escaped)
    return m.unify(value, atom(unquote(text if "+" in unescaped else text.replace("+", " "))))


@builtin("uri_resolve(+text, +text, -term)", PURE, module="uri")
def uri_resolve(m: Machine, relative: str, base: str) -> str:
    """The URI that a relative one stands for, given a base."""
    try:
        return atom(urljoin(base, relative))
    except ValueError:
        raise domain_error("uri", atom(relative)) from None
