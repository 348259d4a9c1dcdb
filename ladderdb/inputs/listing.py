"""A list of any kind as rows, each with its entries. An entry may turn out not to be a word."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import filterfalse

from ladderdb.inputs.account import NO_WORD
from ladderdb.inputs.columns import (
    EVERY_COLUMN,
    SAMPLE_ROWS,
    Wanted,
    column,
    column_name,
    is_loose,
    wanted_columns,
    word_column,
)
from ladderdb.inputs.entries import entry_rule, is_run, unlabelled, without_stray_quote
from ladderdb.inputs.headings import most
from ladderdb.inputs.json_lists import is_json, json_table
from ladderdb.inputs.list_headers import judge
from ladderdb.inputs.rows import Cells, Row, is_number, unquoted, words_in
from ladderdb.inputs.source import Source
from ladderdb.inputs.table import Piece, Table, open_table
from ladderdb.reporting import listed, quoted

Record = tuple[Row, list[str]]
"""A row and its entries, of which there is at least one."""

# A few words and a colon, such as "Challenge words:".
_SECTION_HEADING = re.compile(r"[^\s:]+( [^\s:]+){0,3}:")


class Listing:
    """To be read once, by ``records`` or by ``entries``."""

    def __init__(self, source: Source, wanted: Wanted | None = None) -> None:
        wanted = wanted or Wanted()
        self._source = source
        self._headings: list[str] = []  # the first few between its sections
        self._entries_in: Callable[[Cells], list[str]]
        if is_json(source):
            self.table, names = json_table(source, wanted.names)
            wanted = Wanted(names, wanted.shared, wanted.faults)
            if not self.table.labels:  # it has said where its words are
                self._entries_in = lambda cells: list(filter(None, cells[:1]))
                self._colon_marks_a_heading = False
                return
        else:
            self.table = open_table(source, partial(judge, source, wanted.names), SAMPLE_ROWS)
        self._entries_in = _layout(source, self.table, wanted)
        sample = self.table.sample
        self._colon_marks_a_heading = sum(row.text[-1:] == ":" for row in sample) < len(sample) / 2

    def records(self) -> Iterator[Record]:
        for piece in self.table.pieces():
            yield from self._records_in(piece)
        self._note_headings()

    def entries(self) -> Iterator[list[str]]:
        """Many at a time, and not quite in order. This is far faster than ``records``."""
        for piece in self.table.pieces():
            if piece.text and not self.table.has_columns:
                # Most lines of most lists are one bare word, and those need no parsing.
                lines = piece.text.split("\n")
                yield list(filter(str.isalpha, lines))
                piece = Piece(piece.first, "\n".join(filterfalse(str.isalpha, lines)))
            yield [entry for _, entries in self._records_in(piece) for entry in entries]
        self._note_headings()

    def _records_in(self, piece: Piece) -> Iterator[Record]:
        account = self._source.account
        for row in self.table.rows(piece):
            if not row.cells:
                continue
            if row.cells[0][-1:] == ":" and self._is_heading(row):
                account.titles += 1
                self._headings = [*self._headings, row.text][:3]
            elif entries := self._entries_in(row.cells):
                yield row, entries
            else:
                account.skipped.add(NO_WORD, [row.text])

    def _is_heading(self, row: Row) -> bool:
        if len(row.filled) > 1 or not _SECTION_HEADING.fullmatch(row.text):
            return False
        return " " in row.text or self._colon_marks_a_heading

    def _note_headings(self) -> None:
        if self._headings:
            headings = listed([quoted(heading, 50) for heading in self._headings])
            self._source.note(f"Took {headings} for headings in {self._source.name}.")


def _layout(source: Source, table: Table, wanted: Wanted) -> Callable[[Cells], list[str]]:
    """How a row gives its entries. Without columns, whole lines are the one column."""
    if EVERY_COLUMN in wanted.names:
        return _every_cell if table.has_columns else _every_word
    if not table.has_columns and set(wanted.names) - {"1"}:
        table.split_at_spaces()
    header, rows = table.labels, [row.cells for row in table.sample]
    see_column = source.see("--column")

    columns = wanted_columns(source, header, rows, wanted)
    is_chosen = bool(columns)
    if not is_chosen and len(header) < 2 and is_loose(rows):
        if len(rows) > 1:
            source.note(f"Read every word on every line of {source.name}{see_column}.")
        return _every_cell if table.has_columns else _every_word
    columns = columns or [word_column(source, header, rows)]
    if any(len(row.filled) > 1 for row in table.sample):
        source.account.columns = tuple(column_name(header, at) for at in columns)
    elif not is_chosen and most([len(row.text.split()) > 2 for row in table.sample]):
        source.note(f"Read one word from each line of {source.name}{see_column}.")
    table.dialect.literal = bool(header) and 0 not in columns

    entry_of = entry_rule([cell for at in columns for cell in column(rows, at)], is_chosen)
    only_first_word = is_chosen and not table.has_columns  # which is what --column 1 means there

    def entries_in(cell: str) -> list[str]:
        if cell.isalpha():
            return [cell]
        if "\n" in cell:
            return [entry for line in cell.split("\n") for entry in entries_in(line.strip())]
        if not only_first_word and is_run(cell):
            return words_in(cell)
        entry = entry_of(cell) or cell
        return [entry] if entry else []

    return lambda row: [entry for at in columns if at < len(row) for entry in entries_in(row[at])]


def _every_word(row: Cells) -> list[str]:
    return _tidied(word for line in row for word in unlabelled(line).split())


def _every_cell(row: Cells) -> list[str]:
    lines = (line for cell in row for line in cell.split("\n"))
    return _tidied(line.split(": ")[-1] for line in lines)  # without a label such as "Week 1: "


def _tidied(entries: Iterable[str]) -> list[str]:
    tidy = (unquoted(entry.rstrip(",;")) for entry in entries if not is_number(entry))
    return list(filter(None, map(without_stray_quote, tidy)))
