"""Tables and figures, and the marked regions of a page that hold them."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path


def figure(value: float) -> str:
    """About three significant digits, and no exponent."""
    return f"{value:,.{2 if value < 10 else 1 if value < 100 else 0}f}"


def table(heading: Sequence[str], rows: Iterable[Sequence[str | float]]) -> str:
    """A table whose columns are aligned to the right if they begin with a number."""
    body = [[cell if isinstance(cell, str) else figure(cell) for cell in row] for row in rows]
    rule = [
        "---:" if n and any(row[n].lstrip("> ")[:1].isdigit() for row in body) else "---"
        for n in range(len(heading))
    ]
    return "\n".join(f"| {' | '.join(row)} |" for row in (heading, rule, *body))


def rewrite(root: Path, name: str, text: str) -> None:
    """Replace what stands between `<!-- report:NAME -->` and `<!-- /report -->`, on any page."""
    opening, closing = f"<!-- report:{name} -->", "<!-- /report -->"
    region = re.compile(f"{re.escape(opening)}.*?{closing}", re.DOTALL)
    for page in root / "README.md", *root.glob("docs/*.md"):
        old = page.read_text(encoding="utf-8")
        new, count = region.subn(lambda _: f"{opening}\n\n{text}\n\n{closing}", old)
        if count:
            page.write_text(new, encoding="utf-8")
            return
    raise LookupError(f"no page has a region from {opening} to {closing}")
