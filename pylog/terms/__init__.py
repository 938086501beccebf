"""Terms and the operations on them that need no engine."""

from pylog.terms.copy import copy_term
from pylog.terms.lists import list_items, make_list, split_list
from pylog.terms.order import compare
from pylog.terms.types import (
    COLON,
    COMMA,
    CONS,
    CURLY,
    EQUALS,
    IF_THEN,
    NECK,
    NIL,
    NUMBER_TYPES,
    PAIR,
    SEMICOLON,
    SLASH,
    SOFT_IF_THEN,
    Blob,
    Functor,
    Nil,
    String,
    Term,
    Var,
    atom,
    compound,
    deref,
    functor,
    indicator,
    is_compound,
    new_var,
    serial_of,
)
from pylog.terms.unify import Trail, Undo, undo, unifiable, unify
from pylog.terms.walk import is_cyclic, is_ground, term_variables

__all__ = [
    "COLON", "COMMA", "CONS", "CURLY", "EQUALS", "IF_THEN", "NECK", "NIL", "NUMBER_TYPES", "PAIR",
    "SEMICOLON", "SLASH", "SOFT_IF_THEN", "Blob", "Functor", "Nil", "String", "Term", "Trail",
    "Undo", "Var", "atom", "compare", "compound", "copy_term", "deref", "functor", "indicator",
    "is_compound", "is_cyclic", "is_ground", "list_items", "make_list", "new_var", "serial_of",
    "split_list", "term_variables", "undo", "unifiable", "unify",
]  # fmt: skip
