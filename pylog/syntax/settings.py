"""The settings that decide how text is read."""

from __future__ import annotations

from pylog.syntax.operators import STANDARD_OPERATORS, OperatorTable
from pylog.terms import Term


class Syntax:
    """An operator table, and the Prolog flags that affect reading, under their own names."""

    __slots__ = (
        "back_quotes", "character_escapes", "double_quotes", "operators", "rational_syntax",
        "var_prefix",
    )  # fmt: skip

    def __init__(
        self,
        operators: OperatorTable = STANDARD_OPERATORS,
        double_quotes: str = "string",
        back_quotes: str = "codes",
        character_escapes: bool = True,
        var_prefix: bool = False,
        rational_syntax: str = "compatibility",
    ) -> None:
        self.operators = operators
        self.double_quotes = double_quotes
        self.back_quotes = back_quotes
        self.character_escapes = character_escapes
        self.var_prefix = var_prefix
        self.rational_syntax = rational_syntax

    def replace(self, **changes: Term) -> Syntax:
        """A copy with some settings changed."""
        settings = {name: getattr(self, name) for name in self.__slots__} | changes
        return Syntax(**settings)
