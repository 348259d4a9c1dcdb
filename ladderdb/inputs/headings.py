"""Tell a file's title and header from its data.

    header    a row above the data that names its columns
    title     any other row above the data that is not written like data

A row that could be data is data, unless its capitals and one more sign both mark it out.
"""

import re
from collections.abc import Callable, Sequence
from enum import Enum, auto
from itertools import pairwise

from ladderdb.inputs.rows import Row, words_in

_MOST_TITLE_ROWS = 10
_MOST_TITLE_WORDS = 6
_ROWS_COMPARED = 200  # with a row that may be a title or header
_MOST = 0.75  # of some rows, for them to show what is usual
_TITLE_WORDS = {"words", "list", "wordlist", "dictionary", "vocabulary", "spelling", "spellings"}
_TITLE_WORDS |= {"pairs", "ladder", "ladders", "homework"}


class Looks(Enum):
    """What a kind of file makes of one of its first rows."""

    DATA = auto()
    SURELY_DATA = auto()  # as the user has said so
    HEADER = auto()  # by names that are documented or were asked for
    LABELS = auto()  # a header in other words, unless a surer one follows
    OTHER = auto()


Judge = Callable[[Row, Sequence[Row]], Looks]  # is given a row, and those below it so far


class Case(Enum):
    LOWER = auto()
    UPPER = auto()
    MIXED = auto()
    NONE = auto()  # it has no letters, or they are of a script without capitals


def case_of(text: str) -> Case:
    """How the first word of a text is written."""
    match = re.search(r"[^\W\d_]+", text)
    word = match[0] if match else ""
    if word == word.lower():
        return Case.NONE if word == word.upper() else Case.LOWER
    return Case.UPPER if word == word.upper() else Case.MIXED


def most(flags: Sequence[bool]) -> bool:
    """Whether there are any, and at least three in four are true."""
    return len(flags) > 0 and sum(flags) >= _MOST * len(flags)


def stands_out(row: Row, below: Sequence[Row]) -> bool:
    """Whether the rows below are mostly in lower case or in capitals, and this row is not."""
    cases = [case_of(other.text) for other in below]
    for usual in (Case.LOWER, Case.UPPER):
        if most([case is usual for case in cases]):
            return case_of(row.text) is not usual
    return False


def is_set_apart(row: Row, below: Sequence[Row]) -> bool:
    """Whether a gap or an underline follows a row, where the next few have none."""
    gaps = [lower.line - upper.line > 1 for upper, lower in pairwise([row, *below[:4]])]
    return bool(gaps) and gaps[0] and not any(gaps[1:])


def find_heading(rows: list[Row], judge: Judge) -> tuple[int, Row | None]:
    """How many rows the title and header take up, and the header."""
    size, header = 0, None
    for position, row in enumerate(rows[: _MOST_TITLE_ROWS + 1]):
        below = rows[position + 1 : position + _ROWS_COMPARED]
        looks = judge(row, below)
        if looks is Looks.HEADER:
            return position + 1, row
        if looks is Looks.SURELY_DATA:
            break
        only_heading_above = size == position
        if looks is Looks.LABELS:
            size, header = position + 1, row
        elif only_heading_above and _is_title(row, below, could_be_data=looks is Looks.DATA):
            size += 1
        elif looks is Looks.DATA and not stands_out(row, below):
            may_be_above_a_header = position == 0 and len(row.filled) == 1
            if not may_be_above_a_header:
                break
    return size, header


def _is_title(row: Row, below: Sequence[Row], could_be_data: bool) -> bool:
    words = words_in(row.text.lower())
    named, styled, apart = names_a_list(words), stands_out(row, below), is_set_apart(row, below)
    if len(row.filled) > 1:
        has_a_phrase = any(" " in cell for cell in row.cells)
        return not could_be_data and has_a_phrase and (styled or named)

    # It is one phrase, where the rows below are each a single word or several cells.
    prose = len(words) > 1 and most([len(r.filled) > 1 or " " not in r.text for r in below])
    if could_be_data:
        return styled and (apart if len(words) == 1 else named or prose)
    announces = row.text.endswith(":") or (apart and len(words) > 1) or (prose and len(words) > 2)
    return styled or named or announces


def names_a_list(words: list[str]) -> bool:
    """As "spelling list" does. Words all of one length may be a ladder, as "list lost" is."""
    if len(words) > _MOST_TITLE_WORDS or _TITLE_WORDS.isdisjoint(words):
        return False
    return len(words) == 1 or len(set(map(len, words))) > 1 or words == ["word", "list"]
