"""CSV and TSV files: the delimiter, the header, and then the cells."""

from __future__ import annotations

import csv
import io
import re
from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from pylog.api.sources.columns import Types, declared_types, type_text
from pylog.api.sources.numerals import MARKS, is_numeral
from pylog.api.sources.relation import Relation, SourceError
from pylog.terms.checkpoint import checkpoint

DELIMITERS = ",;\t|"
SAMPLE_SIZE = 20_000  # characters that the delimiter is detected from
ROWS_UNCHECKED = 2000  # between looks at the limits
SAMPLE_ROWS = 50  # rows that the header is looked for in

Row = tuple[int, list[str]]  # the line that it starts on, and its cells
Notes = list[SourceError]

_EXCEL_HINT = re.compile(r'"?sep=(.)"?\n')
_YEAR = re.compile(r"(19|20)\d\d")
_TOTAL = re.compile(r"(grand )?totals?:?", re.IGNORECASE)


def read_delimited(
    text: str,
    usual_delimiter: str,
    types: Types | None,
    *,
    delimiter: str | None = None,
    decimal: str | None = None,
    quotes: bool = True,
    header: int | None = None,
    skip: int | None = None,
) -> Relation:
    _check_options(delimiter, decimal, header, skip)
    if (nul := text.find("\0", 0, SAMPLE_SIZE)) >= 0:
        advice = "if this is text at all, try `encoding='utf-16-le'`"
        raise SourceError(f"found a zero byte; {advice}", line=text.count("\n", 0, nul) + 1)
    hint = _EXCEL_HINT.match(text)
    skipped = skip or (1 if hint else 0)
    text = "".join(text.split("\n", min(skipped, len(text)))[skipped:])
    detected = not (delimiter or hint)
    delimiter = delimiter or (hint[1] if hint else _detect(text, usual_delimiter))
    rows, notes = _rows(text, delimiter, quotes, skipped), Notes()
    top = list(islice(rows, SAMPLE_ROWS))
    if not top:
        return Relation((), [])
    if skip is None and header != 0:
        top = _below_titles(top, notes)
    if detected:
        _check_delimiter(top, delimiter, text.split("\n", top[0][0])[top[0][0] - skipped - 1])
    if header is None:
        _check_header(*top[0])
    relation = _gather(top, rows, 1 if header is None else header, notes)
    usual_mark = None if delimiter == ";" else "."
    type_text(relation, declared_types(types, relation.names), decimal, usual_mark)
    return relation


def _check_options(
    delimiter: str | None, decimal: str | None, header: int | None, skip: int | None
) -> None:
    if decimal not in (None, *MARKS):
        raise SourceError(f"the decimal mark is '.' or ',', not {decimal!r}")
    if delimiter is not None and not (
        isinstance(delimiter, str) and len(delimiter) == 1 and delimiter not in '"\n\r'
    ):
        raise SourceError(f"the delimiter is one character, such as ';', not {delimiter!r}")
    if skip is not None and not (isinstance(skip, int) and skip >= 0):
        raise SourceError(f"cannot skip {skip!r} lines")
    if header is not None and not (isinstance(header, int) and 0 <= header < SAMPLE_ROWS):
        raise SourceError(f"a header cannot have {header!r} rows")


def _detect(text: str, usual: str) -> str:
    sample = text if len(text) < SAMPLE_SIZE else text[:SAMPLE_SIZE].rsplit("\n", 1)[0]
    first, _, rest = sample.strip().partition("\n")
    candidates = [delimiter for delimiter in DELIMITERS if delimiter in sample]
    if not any(delimiter in first for delimiter in candidates):
        if candidates == [","] and all(map(is_numeral, rest.split())):
            return ";"  # one column, with decimal commas
        if not any(delimiter in line for delimiter in candidates for line in rest.split("\n")[:9]):
            return usual
    if candidates == [usual] or (usual == "\t" and usual in first):
        return usual
    from clevercsv import Detector

    dialect = Detector().detect(sample, delimiters=candidates)
    return (dialect and dialect.delimiter) or usual


def _rows(text: str, delimiter: str, quotes: bool, lines_before: int) -> Iterator[Row]:
    """The rows that are not empty."""
    reader = csv.reader(
        io.StringIO(text),
        delimiter=delimiter,
        skipinitialspace=True,
        strict=True,
        quoting=csv.QUOTE_MINIMAL if quotes else csv.QUOTE_NONE,
    )
    line = next_look = lines_before + 1
    try:
        for cells in reader:
            if cells and (cells[0].strip() or "".join(cells).strip()):
                yield line, cells
            line = lines_before + reader.line_num + 1
            if line > next_look:
                next_look += ROWS_UNCHECKED
                checkpoint()
    except csv.Error as fault:
        advice = 'close the quoted cell and double any " in it, or give `quotes=False` if " is text'
        if "limit" in str(fault):
            advice += "; csv.field_size_limit() allows longer cells"
        raise SourceError(f"{fault}; {advice}", line=line) from None


def _extent(cells: list[str]) -> int:
    """How many cells there are, up to the last that is filled."""
    return max(position for position, cell in enumerate(cells, 1) if cell.strip())


def _below_titles(top: list[Row], notes: Notes) -> list[Row]:
    """Leave out the rows above the header: lone cells, and short rows that a gap sets apart."""
    extents = [_extent(cells) for _, cells in top]
    commonest = max(Counter(extents).items(), key=lambda pair: pair[::-1])[0]
    start = 0
    for position, (line, cells) in enumerate(top[:-1]):
        lone = extents[position] == 1 or (cells[0].startswith("#") and cells[0].strip() != "#")
        if extents[position] >= max(commonest, extents[position + 1]) and not (
            lone and max(extents[position:]) > extents[position]
        ):
            break
        if top[position + 1][0] > line + 1 or (lone and start == position):
            start = position + 1
    for line, cells in top[:start]:
        notes.append(
            SourceError(f"skipped {cells[0]!r} as a title; `skip=0` makes it the header", line=line)
        )
    return top[start:]


def _gather(top: list[Row], rest: Iterator[Row], header: int, notes: Notes) -> Relation:
    width = len(top[0][1])
    titles = top[0][1] if header and width > 1 else None
    body = top[header:]
    if titles and body and not "".join(body[0][1]).strip("-= "):
        notes.append(SourceError("skipped a row of dashes below the header", line=body.pop(0)[0]))
    cells: list[str] = []  # flat, which spares the collector a million lists
    lines = array("q")
    for line, row in chain(body, rest):
        if len(row) != width:
            row = _fitted(row, line, top[0], notes)
        if row == titles:
            notes.append(SourceError("skipped a repeat of the header", line=line))
        else:
            cells += row
            lines.append(line)
    if len(lines) > 1 and _TOTAL.fullmatch(cells[-width].strip()):
        notes.append(SourceError("loaded what looks like a row of totals", line=lines[-1]))
    names, columns = _named([cells[at::width] for at in range(width)], top[:header], notes)
    return Relation(names, columns, lines, notes)


def _named(
    columns: list[list[str]], header: list[Row], notes: Notes
) -> tuple[list[str], list[Sequence[str]]]:
    """The names and the columns, without those that have neither a heading nor a cell."""
    names: list[str] = []
    kept: list[Sequence[str]] = []
    for at, column in enumerate(columns):
        name = " ".join(" ".join(row[at] for _, row in header if at < len(row)).split())
        if header and not name:
            if not any(map(str.strip, column)):
                continue
            if at > 0:  # the first may be a frame's index
                text = f"column {at + 1} has no name; if this row is a title, see `skip=N`"
                notes.append(SourceError(text, line=header[0][0]))
        names.append(name or f"column{at + 1}")
        kept.append(column)
    return names, kept


def _check_delimiter(top: list[Row], delimiter: str, heading: str) -> None:
    """Refuse a file that splits as evenly at a second delimiter, as `a, b;c` over `x, y;1,5`."""
    for other in set(";\t").intersection(heading) - {delimiter}:
        counts = {"".join(cells).count(other) for _, cells in top}
        if len(top) > 1 and len(counts) == 1 and 0 not in counts and '"' not in heading:
            raise SourceError(
                f"{heading!r} may be divided at {delimiter!r} or at {other!r}; "
                f"say which, as in `delimiter={other!r}`",
                line=top[0][0],
            )


def _check_header(line: int, cells: Sequence[str]) -> None:
    """Numbers are seldom names, unless they are a run of years."""
    numerals = [text for cell in cells if is_numeral(text := cell.strip())]
    if numerals and not (len(numerals) > 1 and all(map(_YEAR.fullmatch, numerals))):
        raise SourceError(
            f"{numerals[0]!r} does not look like the name of a column; give `header=False` if "
            "this row is data, `header=True` if it has the names, or `skip=N` to pass over N lines",
            line=line,
        )


def _fitted(row: list[str], line: int, first: Row, notes: Notes) -> list[str]:
    """A row of the first one's width, if they differ only by empty cells at the end."""
    width, extent = len(first[1]), _extent(row)
    if extent > width or (len(row) == 1 and _extent(first[1]) > 1):
        raise SourceError(
            f"expected {width} cells, as on line {first[0]}, but found {len(row)}: "
            f"{row[min(width, extent - 1)]!r} does not fit; correct the row, or see `delimiter=C` "
            "and `skip=N`",
            line=line,
        )
    if len(row) < _extent(first[1]):
        notes.append(
            SourceError(
                f"only {len(row)} of {width} cells; the rest were taken as empty", line=line
            )
        )
    return [*row, *[""] * width][:width]
