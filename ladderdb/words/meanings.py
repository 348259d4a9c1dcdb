"""What English words mean, and which are inflections. scripts/make_meanings.py makes the data.

It has a line for each word, in order, and after the word a cell for each meaning: a part of speech
and a gloss, or a part, the name of an inflection and the word that it is made from.
"""

from bisect import bisect_left
from functools import cache
from typing import NamedTuple

from ladderdb.words import builtin

_MOST = 3
_FORMS = {"past": "past form", "ing": "-ing form", "present": "present form"}


class Inflection(NamedTuple):
    """A word as a form of another: geese is the ``plural`` of the noun goose."""

    part: str
    form: str
    lemma: str


@cache
def _lines() -> list[bytes]:
    return builtin.unpacked("meanings.tsv.gz").splitlines()


def _meanings(word: str) -> list[list[str]]:
    lines, key = _lines(), word.encode() + b"\t"
    at = bisect_left(lines, key)
    if at == len(lines) or not lines[at].startswith(key):
        return []
    return [cell.split("|") for cell in lines[at].decode().split("\t")[1:]]


def inflections(word: str) -> list[Inflection]:
    """Return the ways of reading a word as a form of another, likeliest first."""
    return [Inflection(*meaning) for meaning in _meanings(word) if len(meaning) == 3]


def definitions(word: str) -> tuple[str, ...]:
    return tuple(_spelt_out(*meaning) for meaning in _meanings(word)[:_MOST])


def _spelt_out(part: str, text: str, lemma: str = "") -> str:
    if not lemma:
        return text
    inflection = f"{_FORMS.get(text, text)} of {lemma}"
    for meaning in _meanings(lemma):
        if len(meaning) == 2 and meaning[0] == part:
            return f"{inflection}, {meaning[1]}"
    return inflection
