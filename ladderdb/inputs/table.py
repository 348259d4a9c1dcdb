"""A table: perhaps a title, perhaps a header, and then rows of cells, as ``csv`` reads them."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ladderdb.inputs.cells import Cells, Row, case_of, mostly, tidied, words_in
from ladderdb.inputs.source import Source
from ladderdb.reporting import listed, quoted
from ladderdb.words.alphabet import trim

SAMPLE_ROWS = 2000  # that are looked at, to see how a table is laid out
NO_DELIMITER = "\x1f"
_DELIMITERS = "\t;,|"
_SAMPLED_CHARACTERS = 2**17
# "#,From,To" and "#1 pet,dog" are rows. The last is an underline, as in a Markdown table.
_COMMENT = re.compile(r'\s*("?#(?!"?[,;\t]|\d)|//|```|"?sep=|[\s|:]*+[-=]{3}[-=|:\s]*$)')
# A delimiter does not count inside quotes or a number.
_NOT_PARTED = re.compile(r'"(?:[^"\t]|"")*+"|(?<= )\d+(,\d{3})+\b|\b\d+(,\d{3})+(?= )')
_TOTALS = ("Total", "Totals", "Grand Total", "TOTAL")
TITLE_WORDS = {"words", "list", "wordlist", "dictionary", "vocabulary", "spelling", "spellings"}
TITLE_WORDS |= {"pairs", "ladders", "homework"}
_MOST_TITLE_ROWS = 10
_MOST_TITLE_WORDS = 6
_ROWS_COMPARED = 200


class RowTests(NamedTuple):
    """What the rows of a kind of file look like. Each test is given a row, and those below it."""

    is_header: Callable[[Row, Sequence[Row]], bool]
    is_data: Callable[[Row, Sequence[Row]], bool]


class Table:
    """A table, to be read once. ``header`` is its column names, and ``sample`` its first rows.

    Cells are tidied unless they are to be ``verbatim``. Where the first may be any text,
    ``skips_hash_rows`` can be turned off, so that a row may begin with #.
    """

    def __init__(self, source: Source, tests: RowTests, verbatim: bool = False) -> None:
        source.require_plain_text()
        self._source, self._verbatim = source, verbatim
        self.skips_hash_rows = True
        self._has_noted_a_join = False
        text = ""
        for chunk in source.chunks:  # more than once only if the first lines hold no data
            text += chunk
            start = text[:_SAMPLED_CHARACTERS]
            self.delimiter = source.delimiter or _delimiter_of(start)
            parsed = self._parsed(start.split("\n")[:-1] or [start], 1, iter(()))
            rows = list(islice((row for row in parsed if row.cells), SAMPLE_ROWS))
            size, header = _heading(rows, tests)
            if len(rows) > size or len(text) > _SAMPLED_CHARACTERS:
                break
        self.header: Cells = list(map(tidied, header.cells)) if header else []
        self.sample = rows[size:]
        self.has_columns = self.delimiter != NO_DELIMITER

        source.stats.titles += size
        if titles := [quoted(row.text, 50) for row in rows[:size] if row is not header]:
            source.note(f"Took {listed(titles)} for the title of {source.name}.")
        self._line = 1  # the number of the next line to be handed on
        if size:
            self._line = rows[size - 1].line + "".join(rows[size - 1].cells).count("\n") + 1
        *above, self._unread = text.split("\n", self._line - 1)
        source.stats.comments += sum(bool(_COMMENT.match(line)) for line in above)
        # A quoted cell may run on into text that has not arrived. In a pipe without a header, that
        # is not waited for, as a program at the other end may itself be waiting for an answer.
        self._more = iter(()) if source.live and not header else source.chunks

    def pieces(self) -> Iterator[tuple[int, str]]:
        """Yield (line number, text) for each chunk of whole lines, unparsed. See ``rows_in``."""
        text: str | None = self._unread
        while text is not None:
            first = self._line
            self._line += text.count("\n")
            yield first, text
            text = next(self._source.chunks, None)

    def rows(self) -> Iterator[Row]:
        for first, text in self.pieces():
            yield from self.rows_in(first, text)

    def rows_in(self, first: int, text: str) -> list[Row]:
        """Parse one chunk from ``pieces``, whose first line has the number ``first``."""
        lines, stats = text.split("\n")[:-1], self._source.stats
        parsed = list(self._parsed(lines, first, self._more))
        self._line = max(self._line, first + len(lines))
        rows = [row for row in parsed if row.cells]
        stats.comments += len(parsed) - len(rows)
        if self.header and rows and self._is_of_totals(rows[-1]):
            stats.skipped.add("of totals", [rows.pop().text])
        if '"' in text and not self._has_noted_a_join:
            self._note_first_join(rows)
        return rows

    def _parsed(self, lines: list[str], first: int, more: Iterator[str]) -> Iterator[Row]:
        """Yield the rows of lines.

        A comment has no cells. A quoted cell may take ``more`` lines.
        """
        at = 0
        while at < len(lines):
            line, number, taken = lines[at], first + at, 1
            if line.replace(self.delimiter, "").isalnum():  # as most are, and it is far faster
                yield Row(number, line.split(self.delimiter))
            elif _COMMENT.match(line) and (
                self.skips_hash_rows or "#" not in line[:2] or self.delimiter not in line
            ):
                yield Row(number, [])
            else:
                cells = line.split(self.delimiter)
                if '"' in line:
                    cells, taken = self._with_quotes(lines, at, more) or (cells, 1)
                if not self._verbatim:
                    cells = [cell if cell.isalnum() else tidied(cell) for cell in cells]
                if any(map(trim, cells)):
                    yield Row(number, cells)
            at += taken

    def _with_quotes(
        self, lines: list[str], at: int, more: Iterator[str]
    ) -> tuple[Cells, int] | None:
        """Return a row's cells and its number of lines, or None if it is not valid CSV."""

        def following() -> Iterator[str]:
            place = at
            while place < len(lines):
                yield lines[place] + "\n"
                place += 1
                if self.delimiter == NO_DELIMITER:
                    return
                if place == len(lines):
                    lines.extend(next(more, "").split("\n")[:-1])

        # People type a space before a quoted cell. Any other space belongs to its cell.
        spaced = f'{self.delimiter} "' in lines[at]
        reader = csv.reader(
            following(), delimiter=self.delimiter, skipinitialspace=spaced, strict=True
        )
        try:
            cells = next(reader)
        except csv.Error:
            return None
        # Most tabbed files have no quoting, so a quote in them does not swallow the rows below.
        if self.delimiter == "\t" and any("\t" in cell and "\n" in cell for cell in cells):
            return None
        return cells, reader.line_num

    def _is_of_totals(self, row: Row) -> bool:
        return self.has_columns and row.filled[0] in _TOTALS and not self.sample[0].text.isupper()

    def _note_first_join(self, rows: list[Row]) -> None:
        """Tell of the first row that quotes have joined, as two stray ones would look the same."""
        for row in rows:
            if not self._source.delimiter and (further := "".join(row.cells).count("\n")):
                lines = f"lines {row.line:,} to {row.line + further:,} of {self._source.name}"
                self._source.note(f"Read {lines} as one row, as quotes join them.")
                self._has_noted_a_join = True
                return


def _delimiter_of(text: str) -> str:
    """Return the tab, semicolon, comma or bar that parts at least half of the first lines."""
    lines = [line for line in text[:20_000].split("\n") if line and not _COMMENT.match(line)]
    bare = _NOT_PARTED.sub("x", "\n".join(lines))
    lines = list(filter(None, map(str.strip, bare.split("\n"))))
    counts = {mark: sum(mark in line for line in lines) for mark in _DELIMITERS}
    common = [mark for mark in _DELIMITERS if counts[mark] >= max(counts.values()) * 0.9]

    # If several are on nearly every line, a tab wins, and otherwise the one that comes first. The
    # later ones are inside a definition or a decimal.
    example = next((line for line in reversed(lines) if all(mark in line for mark in common)), "")
    best = "\t" if "\t" in common else min(common, key=example.find)
    return best if lines and counts[best] * 2 >= len(lines) else NO_DELIMITER


def _heading(rows: Sequence[Row], tests: RowTests) -> tuple[int, Row | None]:
    """Return how many rows the title and header take up, and the header.

    Whatever is above a header is the title. Without one, a title is a first row that is unlike the
    rest, and a row that could be data needs two signs of that.
    """
    size = 0
    for place, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        below = rows[place + 1 : place + _ROWS_COMPARED]
        is_data = tests.is_data(row, below)
        if tests.is_header(row, below):
            return place + 1, row
        if size == place and _is_title(row, below, is_data):
            size += 1
        elif is_data and not stands_out(row, below) and (place or len(row.filled) > 1):
            break
    return size, None


def stands_out(row: Row, below: Sequence[Row]) -> bool:
    """Return whether a row's letter case differs from that of most rows below it."""
    cases = [case_of(other.text) for other in below]
    for usual in ("lower", "upper"):
        if mostly(case == usual for case in cases):
            return case_of(row.text) != usual
    return False


def _is_title(row: Row, below: Sequence[Row], is_data: bool) -> bool:
    words = words_in(row.text.lower())
    if len(row.filled) > 1 and (is_data or len(words) == len(row.filled)):
        return False
    names_a_list = len(words) <= _MOST_TITLE_WORDS and not TITLE_WORDS.isdisjoint(words)
    has_a_gap_below = len(below) > 1 and below[0].line - row.line > below[1].line - below[0].line
    if is_data:
        return stands_out(row, below) and (names_a_list or (has_a_gap_below and len(words) == 1))
    return stands_out(row, below) or names_a_list or has_a_gap_below or row.text.endswith(":")
