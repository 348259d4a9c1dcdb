"""The one model of a file: perhaps a title, perhaps a header, and then rows of data.

    comment   is gone before this point: see ``rows``
    header    a row above the data that names its columns
    title     any other row above the data that is not written like data

A row that could be data is data, unless its capitals and one more sign both mark it out.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from itertools import chain, islice

from ladderdb.errors import InputFileError
from ladderdb.inputs.rows import Row, delimiter_of, rows_in, words_in
from ladderdb.inputs.source import Source
from ladderdb.reporting import listed, quoted

_MOST_TITLE_ROWS = 10
_SAMPLED = 2**17  # characters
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
        if re.match(r"(?i)\s*(<(!doctype|html|\?xml)|\{\\rtf)", source.head):
            raise InputFileError(f"{source.name} is a web page or document. Save it as CSV.")
        self._chunks, self._text, self._width = source.chunks, "", 0
        for chunk in self._chunks:  # more than once only if a pipe's first lines hold no data
            self._text += chunk
            self.delimiter = delimiter_of(self._text)
            rows = rows_in(self._text[:_SAMPLED], 1, self.delimiter, iter(()))
            filled = list(islice((row for row in rows if row.cells), sample))
            size, header = _heading(filled, judge)
            if filled[size:] or len(self._text) > _SAMPLED:
                break
        # The usual headers need no mention.
        usual = header and {"word", "start"}.intersection(words_in(header.text.lower()))
        if skipped := [quoted(row.text, 50) for row in filled[: size - bool(usual)]]:
            source.note(f"Took {listed(skipped)} for the title or header of {source.name}.")
        self.labels, self.sample = header.cells if header else [], filled[size:]
        self._line = filled[size - 1].line + 1 + filled[size - 1].text.count("\n") if size else 1
        # Without a header, a program at the other end of a pipe must not be kept waiting.
        self._more = self._chunks if header or not source.live else iter(())
        self._text = self._text.split("\n", self._line - 1)[-1]

    def split_at_spaces(self) -> None:
        """Make columns of a file without a delimiter. The last may hold a phrase."""
        widths = sorted(len(row.text.split()) for row in self.sample) or [1]
        self._width = widths[len(widths) // 2]
        self.labels = self.labels[0].split(None, self._width - 1) if self.labels else []
        self.sample = list(map(self._split, self.sample))

    def pieces(self) -> Iterator[tuple[int, str]]:
        """The data as it arrives: a line number, and whole lines to give to ``rows``."""
        for text in chain([self._text], self._chunks):
            first, self._line = self._line, self._line + text.count("\n")
            yield first, text

    def rows(self, first: int, text: str, literal: bool = False) -> list[Row]:
        """Be ``literal`` if the data is not in the first column, where a # may then be text."""
        *rows, (self._line, _) = rows_in(text, first, self.delimiter, self._more, literal)
        return list(map(self._split, rows)) if self._width else rows

    def filled_rows(self) -> Iterator[Row]:
        """All the rows of data that are not blank."""
        for first, text in self.pieces():
            yield from (row for row in self.rows(first, text) if row.cells)

    def _split(self, row: Row) -> Row:
        return Row(row.line, row.text.split(None, self._width - 1))


def case_of(text: str) -> tuple[bool, bool]:
    """How the first word is written: whether in lower case, and whether in capitals."""
    word = match[0] if (match := re.search(r"[^\W\d_]+", text)) else ""
    return word == word.lower(), word == word.upper()


def most(flags: Sequence[bool]) -> bool:
    return sum(flags) >= 0.75 * len(flags) > 0


def stands_out(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row's capitals are unlike those of the rows below."""
    case = case_of(row.text)
    return any(most([case_of(r.text) == c != case for r in below]) for c in ((1, 0), (0, 1)))


def is_set_apart(row: Row, below: Sequence[Row]) -> bool:
    """Whether a gap or an underline follows a row, where the next few have none."""
    gaps = [b.line - a.line > 1 for a, b in zip([row, *below], below[:4], strict=False)]
    return gaps[:1] == [True] and not any(gaps[1:])


def _heading(rows: list[Row], judge: Judge) -> tuple[int, Row | None]:
    """How many rows the title and header take up, and the header."""
    size, header = 0, None
    for position, row in enumerate(rows[: _MOST_TITLE_ROWS + 1]):
        below = rows[position + 1 : position + 200]
        looks = judge(row, below)
        if looks is Looks.HEADER:
            return position + 1, row
        if looks is Looks.SURELY_DATA:
            break
        if looks is Looks.LABELS:
            size, header = position + 1, row
        elif size == position and _is_title(row, below, looks is Looks.DATA):
            size += 1
        elif looks is Looks.DATA and not stands_out(row, below) and (row.filled[1:] or position):
            break
    return size, header


def _is_title(row: Row, below: Sequence[Row], could_be_data: bool) -> bool:
    words, alone = words_in(row.text.lower()), len(row.filled) == 1
    named = len(words) <= 6 and not _TITLE_WORDS.isdisjoint(words)
    named &= len(words) == 1 or len({*map(len, words)}) > 1 or words == ["word", "list"]
    styled, apart = stands_out(row, below), is_set_apart(row, below)
    # One phrase, above rows that are each a word or have cells.
    prose = alone and len(words) > 1 and most([len(r.filled) > (" " in r.text) for r in below])
    if could_be_data:
        return styled and alone and (apart if len(words) == 1 else named or prose)
    if not alone:
        return (styled or named) and any(" " in cell for cell in row.cells)
    announces = row.text.endswith(":") or (apart and len(words) > 1) or (prose and len(words) > 2)
    return styled or named or announces
