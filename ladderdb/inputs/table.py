"""The one model of a file: perhaps a title, perhaps a header, and then rows of data.

    comment   is gone before this point: see ``rows``
    header    a row above the data that names its columns
    title     any other row above the data that is not written like data

A row that could be data is data, unless its capitals and one more sign both mark it out.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from itertools import chain, islice, pairwise

from ladderdb.errors import InputFileError
from ladderdb.inputs.rows import Row, delimiter_of, rows_in, words_in
from ladderdb.inputs.source import Source
from ladderdb.reporting import listed, quoted

_MOST_TITLE_ROWS = 10
_MOST_TITLE_WORDS = 6
_ROWS_COMPARED = 200  # with a row that may be a title or header
_SAMPLED = 2**17  # characters
_DOCUMENT = re.compile(r"(?i)\s*(<(!doctype|html|\?xml)|\{\\rtf)")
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


class Table:
    """A file with its title and header set aside. ``sample`` is its first rows of data."""

    def __init__(self, source: Source, judge: Judge, sample: int = 30) -> None:
        if _DOCUMENT.match(source.head):
            raise InputFileError(f"{source.name} is a web page or document. Save it as CSV.")
        self._chunks = source.chunks
        self._width = 0  # the number of columns, if rows are to be split at spaces

        text = ""
        for chunk in self._chunks:  # more than once only if a pipe's first lines hold no data
            text += chunk
            self.delimiter = delimiter_of(text)
            rows = rows_in(text[:_SAMPLED], 1, self.delimiter, iter(()))
            first_rows = list(islice((row for row in rows if row.cells), sample))
            size, header = _heading(first_rows, judge)
            if len(first_rows) > size or len(text) > _SAMPLED:
                break
        heading, self.sample = first_rows[:size], first_rows[size:]
        self.labels = header.cells if header else []
        _note_heading(source, heading, header)

        self._line = 1  # the number of the next line to be handed on
        if heading:
            self._line = heading[-1].line + heading[-1].text.count("\n") + 1
        self._unread = text.split("\n", self._line - 1)[-1]
        # A quoted cell may run on into text that has not arrived. In a pipe without a header, that
        # is not waited for, as a program at the other end may itself be waiting for an answer.
        self._more = iter(()) if source.live and not header else self._chunks

    def split_at_spaces(self) -> None:
        """Make columns of a file without a delimiter. The last may hold a phrase."""
        widths = sorted(len(row.text.split()) for row in self.sample) or [1]
        self._width = widths[len(widths) // 2]  # the median
        self.labels = self.labels[0].split(None, self._width - 1) if self.labels else []
        self.sample = list(map(self._split, self.sample))

    def pieces(self) -> Iterator[tuple[int, str]]:
        """The data as it arrives: a line number, and whole lines to give to ``rows``."""
        for text in chain([self._unread], self._chunks):
            first = self._line
            self._line += text.count("\n")
            yield first, text

    def rows(self, first: int, text: str, literal: bool = False) -> list[Row]:
        """Be ``literal`` if the data is not in the first column, where a # may then be text."""
        *rows, next_row = rows_in(text, first, self.delimiter, self._more, literal)
        self._line = next_row.line
        return list(map(self._split, rows)) if self._width else rows

    def filled_rows(self) -> Iterator[Row]:
        """All the rows of data that are not blank."""
        for first, text in self.pieces():
            yield from (row for row in self.rows(first, text) if row.cells)

    def _split(self, row: Row) -> Row:
        return Row(row.line, row.text.split(None, self._width - 1))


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
    return len(flags) > 0 and sum(flags) >= 0.75 * len(flags)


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


def _heading(rows: list[Row], judge: Judge) -> tuple[int, Row | None]:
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
    named, styled, apart = _names_a_list(words), stands_out(row, below), is_set_apart(row, below)
    if len(row.filled) > 1:
        has_a_phrase = any(" " in cell for cell in row.cells)
        return not could_be_data and has_a_phrase and (styled or named)

    # It is one phrase, where the rows below are each a single word or several cells.
    prose = len(words) > 1 and most([len(r.filled) > 1 or " " not in r.text for r in below])
    if could_be_data:
        return styled and (apart if len(words) == 1 else named or prose)
    announces = row.text.endswith(":") or (apart and len(words) > 1) or (prose and len(words) > 2)
    return styled or named or announces


def _names_a_list(words: list[str]) -> bool:
    """As "spelling list" does. Words all of one length may be a ladder, as "list lost" is."""
    if len(words) > _MOST_TITLE_WORDS or _TITLE_WORDS.isdisjoint(words):
        return False
    return len(words) == 1 or len(set(map(len, words))) > 1 or words == ["word", "list"]


def _note_heading(source: Source, heading: list[Row], header: Row | None) -> None:
    if header and {"word", "start"}.intersection(words_in(header.text.lower())):
        heading = heading[:-1]  # such a usual header needs no mention
    if heading:
        skipped = listed([quoted(row.text, 50) for row in heading])
        source.note(f"Took {skipped} for the title or header of {source.name}.")
