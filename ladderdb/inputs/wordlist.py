"""Read a word list. Each row has entries, and an entry may turn out not to be a word.

The words are in the columns that were asked for; or in every cell, if the rows are simply words one
after another; or else in the one column that ``columns.word_column`` finds. In a file with no
delimiter, spaces make the columns.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import filterfalse

from ladderdb.inputs.account import NO_WORD, Tally
from ladderdb.inputs.cells import Cells, Row, is_number, most, tidied
from ladderdb.inputs.columns import (
    EVERY_COLUMN,
    column_name,
    is_header,
    named_column,
    unclear,
    word_column,
)
from ladderdb.inputs.entries import (
    are_only_words,
    capitalised_word,
    headword,
    reason_to_skip,
    spellings,
)
from ladderdb.inputs.hunspell import affix_file, is_hunspell, stems
from ladderdb.inputs.json_lists import is_json, json_table
from ladderdb.inputs.source import Source
from ladderdb.inputs.table import SAMPLE_ROWS, TITLE_WORDS, Kind, Table
from ladderdb.reporting import counted
from ladderdb.words.alphabet import MAX_LETTERS, trim

# A number after a word or before it, in the text of a row.
_SCORE = re.compile(r"[\s=]\d[\d.,]*(,|$)|^\d+[, ]")
_FEW = 3
_LONGEST_COMMENT = 1000  # lines


def read_word_list(source: Source, wanted: Sequence[str] = ()) -> Counter[str]:
    """Return how often each word is listed, as it is written.

    The source accounts for all the rest.
    """
    counts: Counter[str] = Counter()
    with source:
        for entries in _entries(source, wanted):
            counts.update(words_among(entries, source.account.skipped))
    if not wanted:
        require_most_of_it(source, counts.total())
    return counts


def words_among(entries: list[str], skipped: Tally) -> list[str]:
    """Return the entries that are words. The others are counted."""
    if all(map(str.isalpha, entries)) and max(map(len, entries), default=0) <= MAX_LETTERS:
        return entries
    words = []
    for entry in map(trim, entries):
        if entry.isalpha() and len(entry) <= MAX_LETTERS:
            words.append(entry)
        elif reason := reason_to_skip(entry):
            skipped.add(reason, [entry])
        else:
            words += spellings(entry)
    return words


def _entries(source: Source, wanted: Sequence[str]) -> Iterator[list[str]]:
    affixes = affix_file(source)
    if not is_json(source) and is_hunspell(source):
        return stems(source, affixes)
    listing = Listing(source, wanted)
    if not is_json(source):  # in which a 1 beside each word is the usual way to write a set
        source.account.has_numbers = most([bool(_SCORE.search(row.text)) for row in listing.sample])
    return listing.entries()


def require_most_of_it(source: Source, kept: int) -> None:
    """Refuse a list of which only a small part was read, as it cannot have been understood."""
    skipped = source.account.skipped.counts.total()
    # A list may have a long licence in its comments.
    left_out = skipped + max(source.account.comments - _LONGEST_COMMENT, 0)
    if kept + _FEW < left_out or (left_out and not kept):
        entries = counted(kept + left_out, "entry", "entries")
        fault = f"Only {kept:,} of the {entries} in {source.name} could be read."
        if not kept:
            fault = f"There are no usable words among the {entries} in {source.name}."
        raise unclear(source, fault)


class Listing:
    """A list's entries, to be read once, by ``records`` or by ``entries``."""

    def __init__(self, source: Source, wanted: Sequence[str] = ()) -> None:
        self._source = source
        self._table: Table | None = None
        self._columns: list[int] | None = [0]  # None for all of them
        self._spaced_width = 0  # the number of columns, where spaces make them
        self._has_capitals = False  # for the words, and not for their meanings
        if is_json(source):
            self.labels, self._json_rows, names = json_table(source, wanted)
            self.sample, self.has_columns = self._json_rows[:SAMPLE_ROWS], True
            if self.labels:
                self._choose_columns(names)
            return
        is_data = _is_an_entry if EVERY_COLUMN not in wanted else lambda *_: True
        table = Table(source, Kind(partial(is_header, source, wanted), is_data))
        self._table, self.has_columns = table, table.has_columns
        self.labels, self.sample = table.labels, table.sample
        self._choose_columns(wanted)
        table.has_comments = not self.labels or 0 in (self._columns or [0])

    def records(self) -> Iterator[tuple[Row, list[str]]]:
        """Return each row that has an entry, and its entries."""
        return self._records_in(self._table.rows() if self._table else self._json_rows)

    def entries(self) -> Iterator[list[str]]:
        """Yield the entries, many at a time and not quite in order.

        It is faster than ``records``.
        """
        if not self._table:
            yield [entry for _, entries in self.records() for entry in entries]
            return
        for first, text in self._table.pieces():
            if not self.has_columns and not self._spaced_width:
                # Most lines of most lists are one bare word, and those need no parsing.
                lines = text.split("\n")
                yield list(filter(str.isalpha, lines))
                text = "\n".join(filterfalse(str.isalpha, lines))
            records = self._records_in(self._table.rows_in(first, text))
            yield [entry for _, entries in records for entry in entries]

    def _records_in(self, rows: Iterable[Row]) -> Iterator[tuple[Row, list[str]]]:
        for row in rows:
            cells = self._cells_of(row) if self._spaced_width else row.cells
            entries: list[str] = []
            for at in self._columns or range(len(cells)):
                cell = cells[at] if at < len(cells) else ""
                entries += [cell] if cell.isalpha() else self._entries_in(cell)
            if entries:
                yield row, entries
            else:
                self._source.account.skipped.add(NO_WORD, [row.text])

    def _cells_of(self, row: Row) -> Cells:
        if self._spaced_width:
            return row.text.split(None, self._spaced_width - 1)
        return row.cells

    def _entries_in(self, cell: str) -> list[str]:
        if self._columns is None:
            lines = [line.rpartition(": ")[2] for line in cell.split("\n")]  # after "Week 1: "
            parts = lines if self.has_columns else " ".join(lines).split()
            return [tidied(part.rstrip(",;")) for part in parts if part and not is_number(part)]
        entries = []
        for line in filter(None, map(tidied, cell.split("\n"))):
            several = [part.strip() for part in line.rstrip(",").split(",")]
            if all(map(str.isalpha, several)):
                entries += several
            else:
                entries.append((self._has_capitals and capitalised_word(line)) or headword(line))
        return entries

    def _choose_columns(self, wanted: Sequence[str]) -> None:
        source, see = self._source, self._source.see("--column")
        rows = [row.cells for row in self.sample]
        if not self.has_columns:
            rows = [row.text.rpartition(": ")[2].split() for row in self.sample]
        if EVERY_COLUMN in wanted or (not wanted and not self.labels[1:] and are_only_words(rows)):
            self._columns = None
            if len(rows) > 1 and not wanted:
                source.note(f"Read every word on every line of {source.name}{see}.")
            return
        if not self.has_columns:
            self._part_at_spaces(wanted)
        header = self._cells_of(Row(0, self.labels))
        rows = list(map(self._cells_of, self.sample))
        if wanted and (self.has_columns or self._spaced_width):
            self._columns = [named_column(source, header, rows, n, "--column") for n in wanted]
        else:
            self._columns = [word_column(source, header, rows)]
        if any(len(row.filled) > 1 for row in self.sample):
            source.account.columns = tuple(column_name(header, at) for at in self._columns)

    def _part_at_spaces(self, wanted: Sequence[str]) -> None:
        """Let spaces make columns, unless most lines begin with a word and a clear end to it."""
        lines = [row.text for row in self.sample]
        self._has_capitals = most([bool(capitalised_word(line)) for line in lines])
        spaced = [line for line in lines if " " in line]
        if not wanted:
            spaced = [line for line in spaced if " " in headword(line) or line[0].isdigit()]
        if len(spaced) <= len(lines) / 2 or (self._has_capitals and not wanted):
            return
        widths = sorted(len(line.split()) for line in lines)
        self._spaced_width = widths[len(widths) // 2]
        if not wanted and not most([width == self._spaced_width for width in widths]):
            raise unclear(self._source, f"Most lines of {self._source.name} have several words.")


def _is_an_entry(row: Row, below: Sequence[Row]) -> bool:
    """Return whether a row has a word of its own, or is a run of words as the rows below are."""
    if any(not reason_to_skip(capitalised_word(cell) or headword(cell)) for cell in row.filled):
        return len(row.filled) == 1 or not most([len(other.filled) == 1 for other in below[:9]])
    *before, last = row.text.lower().split()
    is_a_phrase_among_words = most([" " not in headword(other.text) for other in below])
    return not before or not (last in TITLE_WORDS or is_a_phrase_among_words)
