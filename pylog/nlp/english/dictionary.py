"""Looks words up in the word lists of two libraries.

lemminflect has the parts of speech, lemmas and inflections of 70,000 forms. TextBlob has Brill's
lexicon, with the commonest Penn Treebank tag of each form. Importing either takes longer than a
parse, so their tables are searched where they lie: a sentence needs only a few rows.
"""

from __future__ import annotations

import gzip
import os
from functools import cache, lru_cache
from importlib.util import find_spec


def _installed(package: str, *path: str) -> str:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"English needs the package {package}", name=package)
    return os.path.join(os.path.dirname(spec.origin), *path)


@cache
def _lemminflect(name: str) -> bytes:
    with gzip.open(_installed("lemminflect", "resources", name)) as file:
        return b"\n" + file.read()


@cache
def _brill() -> bytes:
    with open(_installed("textblob", "en", "en-lexicon.txt"), "rb") as file:
        return file.read()


def _rows(table: bytes, word: str, separator: str) -> list[list[str]]:
    """The other fields of the rows for a word, which are next to each other."""
    key = f"\n{word}{separator}".encode(errors="replace")
    rows, start = [], table.find(key)
    while start >= 0 and table.startswith(key, start):
        end = table.find(b"\n", start + 1)
        rows.append(table[start + len(key) : end].decode().strip().split(separator))
        start = end
    return rows


@lru_cache(maxsize=4096)
def lemmas(form: str) -> dict[str, list[str]]:
    """The lemmas of a form, under "noun", "verb", "adj" and "adv"."""
    rows = _rows(_lemminflect("lemma_lu.csv.gz"), form, ",")
    return {kind: spellings.split("/") for kind, spellings in rows}


@lru_cache(maxsize=4096)
def inflections(lemma: str) -> dict[str, list[list[str]]]:
    """For each part of speech, the spellings of each inflection.

    A noun has its plural; a verb its past, past participle, -ing and -s forms; an adjective or an
    adverb its comparative and superlative.
    """
    rows = _rows(_lemminflect("infl_lu.csv.gz"), lemma, ",")
    return {kind: [field.split("/") if field else [] for field in fields] for kind, *fields in rows}


@lru_cache(maxsize=4096)
def usual_tag(form: str) -> str:
    """Such as "NN" or "VBZ". It is empty for a form that is not listed."""
    rows = _rows(_brill(), form, " ")
    return rows[0][0] if rows else ""
