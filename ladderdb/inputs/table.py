"""The one model of a file: perhaps a title, perhaps a header, and then rows of cells."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from ladderdb.errors import InputFileError
from ladderdb.inputs.account import Account
from ladderdb.inputs.headings import Judge, find_heading, most
from ladderdb.inputs.rows import (
    NO_DELIMITER,
    Cells,
    Dialect,
    Row,
    cells_in,
    delimiter_of,
    rows_in,
    sheet_rows,
    width_of,
    words_in,
)
from ladderdb.inputs.source import Source
from ladderdb.reporting import listed, quoted

_SAMPLED = 2**17  # characters
_LINES_TO_SHOW_A_DELIMITER = 200
_DOCUMENT = re.compile(r"(?i)\s*(<(!doctype|html|\?xml)|\{\\rtf|%PDF-)")


class Piece(NamedTuple):
    """Some of a table's data: whole lines of text from line ``first``, or else rows of cells.

    A reader may take a short cut through the text. Otherwise ``Table.rows`` makes rows of it.
    """

    first: int
    text: str
    rows: Sequence[Row] = ()


class Table(ABC):
    """A file with its title and header set aside. ``sample`` is its first rows of data."""

    labels: Cells
    sample: list[Row]
    dialect: Dialect
    has_columns: bool  # if not, each row is one cell
    _width = 0  # the number of columns, if rows are to be split at spaces

    @abstractmethod
    def pieces(self) -> Iterator[Piece]:
        """The data, as it arrives."""

    @abstractmethod
    def _rows(self, piece: Piece) -> list[Row]: ...

    def rows(self, piece: Piece) -> list[Row]:
        rows = self._rows(piece)
        return list(map(self._split, rows)) if self._width else rows

    def filled_rows(self) -> Iterator[Row]:
        """All the rows of data that are not blank."""
        for piece in self.pieces():
            yield from (row for row in self.rows(piece) if row.cells)

    def split_at_spaces(self) -> None:
        """Make columns in a table that has none. The last may hold a phrase."""
        widths = sorted(len(row.text.split()) for row in self.sample) or [1]
        self._width = widths[len(widths) // 2]  # the median
        self.has_columns = self._width > 1
        self.labels = self.labels[0].split(None, self._width - 1) if self.labels else []
        self.sample = list(map(self._split, self.sample))

    def _split(self, row: Row) -> Row:
        return Row(row.line, row.text.split(None, self._width - 1))


def open_table(source: Source, judge: Judge, sample: int = 30, verbatim: bool = False) -> Table:
    """``judge`` says what this kind of file's data looks like, going by a ``sample`` of rows."""
    dialect = Dialect(verbatim=verbatim)
    if source.sheet is not None:
        return _SheetTable(source, source.sheet, judge, sample, dialect)
    return _TextTable(source, judge, sample, dialect)


class _TextTable(Table):
    def __init__(self, source: Source, judge: Judge, sample: int, dialect: Dialect) -> None:
        if _DOCUMENT.match(source.head):
            raise InputFileError(f"{source.name} is a web page or document. Save it as CSV.")
        self.dialect = dialect
        self._source = source

        text = ""
        for chunk in source.chunks:  # more than once only if a pipe's first lines hold no data
            text += chunk
            dialect.delimiter = delimiter_of(text)
            dialect.width = width_of(text[:_SAMPLED], dialect.delimiter)
            self.has_columns = dialect.delimiter != NO_DELIMITER
            dialect.joins_lines = self.has_columns or not source.is_list
            rows = rows_in(text[:_SAMPLED], 1, dialect, iter(()), Account())
            first_rows = list(islice((row for row in rows if row.cells), sample))
            size, header = find_heading(first_rows, judge)
            if len(first_rows) > size or len(text) > _SAMPLED:
                break
        heading, self.sample = first_rows[:size], first_rows[size:]
        self.labels = header.cells if header else []
        _set_aside(source, heading, header)

        self._line = 1  # the number of the next line to be handed on
        if heading:
            self._line = heading[-1].line + heading[-1].text.count("\n") + 1
        self._unread = text.split("\n", self._line - 1)[-1]
        above_the_data = text.removesuffix(self._unread)
        list(rows_in(above_the_data, 1, dialect, iter(()), source.account))  # for its comments
        # A quoted cell may run on into text that has not arrived. In a pipe without a header, that
        # is not waited for, as a program at the other end may itself be waiting for an answer.
        self._more = iter(()) if source.live and not header else source.chunks
        self._has_noted_a_join = False

    def pieces(self) -> Iterator[Piece]:
        for text in chain([self._unread], self._source.chunks):
            first = self._line
            self._line += text.count("\n")
            yield Piece(first, text)

    def _rows(self, piece: Piece) -> list[Row]:
        account = self._source.account
        *rows, next_row = rows_in(piece.text, piece.first, self.dialect, self._more, account)
        self._line = max(self._line, next_row.line)
        if '"' in piece.text and not self._has_noted_a_join:
            self._note_first_join(rows)
        return rows

    def _note_first_join(self, rows: list[Row]) -> None:
        """Two stray quotes can look just like one cell of several lines."""
        for row in rows:
            if further_lines := "".join(row.cells).count("\n"):
                lines = f"{row.line:,} to {row.line + further_lines:,}"
                self._source.note(
                    f"Read lines {lines} of {self._source.name} as one row, as quotes join them."
                )
                self._has_noted_a_join = True
                return


class _SheetTable(Table):
    def __init__(
        self, source: Source, rows: list[Row], judge: Judge, sample: int, dialect: Dialect
    ) -> None:
        self.dialect = dialect
        self._account = source.account
        filled = {at for row in rows for at, cell in enumerate(row.cells) if cell}
        self.has_columns = len(filled) > 1
        if not self.has_columns:
            rows = self._lines_in(rows)

        tidy_rows = (row for row in sheet_rows(rows, dialect, Account()) if row.cells)
        first_rows = list(islice(tidy_rows, sample))
        size, header = find_heading(first_rows, judge)
        heading, self.sample = first_rows[:size], first_rows[size:]
        self.labels = header.cells if header else []
        _set_aside(source, heading, header)

        end_of_heading = heading[-1].line if heading else 0
        self._data = [row for row in rows if row.line > end_of_heading]
        above_the_data = rows[: len(rows) - len(self._data)]
        list(sheet_rows(above_the_data, dialect, self._account))  # for its comments

    def _lines_in(self, rows: list[Row]) -> list[Row]:
        """One column, wherever it is, is a list of lines. A CSV that was opened unsplit is one."""
        lines = [row.text for row in rows[:_LINES_TO_SHOW_A_DELIMITER] if row.cells]
        delimiter = delimiter_of("".join(f"{line}\n" for line in lines))
        if not most([delimiter in line for line in lines]):
            return [Row(row.line, row.filled) for row in rows]
        self.has_columns, self.dialect.delimiter = True, delimiter
        return [Row(row.line, cells_in(row.text, self.dialect)) for row in rows]

    def pieces(self) -> Iterator[Piece]:
        yield Piece(1, "", self._data)

    def _rows(self, piece: Piece) -> list[Row]:
        return list(sheet_rows(piece.rows, self.dialect, self._account))


class ReadyTable(Table):
    """Rows that need no parsing and have no title, such as those of a JSON file."""

    def __init__(self, labels: Cells, rows: list[Cells], sample: int) -> None:
        self._data = [Row(number, cells) for number, cells in enumerate(rows, 1)]
        self.labels, self.sample = labels, self._data[:sample]
        self.dialect, self.has_columns = Dialect(), True

    def pieces(self) -> Iterator[Piece]:
        yield Piece(1, "", self._data)

    def _rows(self, piece: Piece) -> list[Row]:
        return list(piece.rows)


def _set_aside(source: Source, heading: list[Row], header: Row | None) -> None:
    source.account.titles += len(heading)
    if header and {"word", "start", "ladder"}.intersection(words_in(header.text.lower())):
        heading = heading[:-1]  # such a usual header needs no mention
    if heading:
        skipped = listed([quoted(row.text, 50) for row in heading])
        source.note(f"Took {skipped} for the title or header of {source.name}.")
