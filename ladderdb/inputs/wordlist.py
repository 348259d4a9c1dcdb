"""Read a word list.

An entry is a piece of text where a word is expected. It may turn out not to be one, as in "10th".
Entries are taken from the first of these that applies:

1. the columns that the user named with --column;
2. every cell, if the rows hold nothing but words;
3. the one column that ``columns.word_column`` finds.

In a file with no delimiter, spaces may separate the columns.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import filterfalse

from ladderdb.inputs.cells import Cells, Row, is_number, mostly, tidied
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
from ladderdb.inputs.read_stats import NO_WORD, Tally
from ladderdb.inputs.source import Source
from ladderdb.inputs.table import SAMPLE_ROWS, TITLE_WORDS, RowTests, Table
from ladderdb.reporting import counted
from ladderdb.words.alphabet import MAX_LETTERS, trim

# A number after a word or before it, in the text of a row.
_SCORE = re.compile(r"[\s=]\d[\d.,]*(,|$)|^\d+[, ]")
_SKIPS_ALLOWED = 3  # skipped entries may exceed the words by this many
# Room for a licence at the top. More comment lines than this suggest that the file was misread.
_COMMENTS_ALLOWED = 1000


def read_word_list(source: Source, named_columns: Sequence[str] = ()) -> Counter[str]:
    """Return how often each word is listed, in its original letter case.

    Skipped entries, comments and headers are counted in ``source.stats``.
    """
    counts: Counter[str] = Counter()
    with source:
        for entries in _entries(source, named_columns):
            counts.update(words_among(entries, source.stats.skipped))
    if not named_columns:
        require_mostly_words(source, counts.total())
    return counts


def words_among(entries: list[str], skipped: Tally) -> list[str]:
    """Return the entries that are words, and add the others to ``skipped``."""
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


def _entries(source: Source, named_columns: Sequence[str]) -> Iterator[list[str]]:
    affixes = affix_file(source)
    is_text = not is_json(source)
    if is_text and is_hunspell(source):
        return stems(source, affixes)
    listing = Listing(source, named_columns)
    # If most rows have a number, build suggests --frequencies. It does not for JSON, where
    # {"cat": 1} is just a way to write a set.
    if is_text:
        source.stats.has_numbers = mostly(_SCORE.search(row.text) for row in listing.sample)
    return listing.entries()


def require_mostly_words(source: Source, kept: int) -> None:
    """Refuse a list in which most entries were skipped, as its layout was probably misread."""
    skipped = source.stats.skipped.counts.total()
    left_out = skipped + max(source.stats.comments - _COMMENTS_ALLOWED, 0)
    if kept + _SKIPS_ALLOWED < left_out or (left_out and not kept):
        entries = counted(kept + left_out, "entry", "entries")
        fault = f"Only {kept:,} of the {entries} in {source.name} could be read."
        if not kept:
            fault = f"There are no usable words among the {entries} in {source.name}."
        raise unclear(source, fault)


class Listing:
    """A word list whose columns have been chosen. Read it once, by ``records`` or ``entries``."""

    def __init__(self, source: Source, named_columns: Sequence[str] = ()) -> None:
        self._source = source
        self._table: Table | None = None
        self._columns: list[int] | None = [0]  # None for all of them
        self._space_separated_columns = 0  # how many, or 0 if spaces are no delimiter
        self._words_are_upper_case = False  # as in "CAT a small pet"
        if is_json(source):
            self.header, self._json_rows, names = json_table(source, named_columns)
            self.sample, self.has_columns = self._json_rows[:SAMPLE_ROWS], True
            if self.header:
                self._choose_columns(names)
            return
        # With --column all, no row is taken for a title.
        is_data = (lambda *_: True) if EVERY_COLUMN in named_columns else _is_data_row
        table = Table(source, RowTests(partial(is_header, source, named_columns), is_data))
        self._table, self.has_columns = table, table.has_columns
        self.header, self.sample = table.header, table.sample
        self._choose_columns(named_columns)
        # A row that begins with # is a comment, unless the header shows that the first column
        # holds something other than the words, such as an id.
        reads_first_column = self._columns is None or 0 in self._columns
        table.skips_hash_rows = not self.header or reads_first_column

    def records(self) -> Iterator[tuple[Row, list[str]]]:
        """Return each row that has an entry, and its entries."""
        return self._records_in(self._table.rows() if self._table else self._json_rows)

    def entries(self) -> Iterator[list[str]]:
        """Yield lists of entries. It is faster than ``records``, but does not keep their order."""
        if not self._table:
            yield [entry for _, entries in self.records() for entry in entries]
            return
        for first_line_number, text in self._table.pieces():
            if not self.has_columns and not self._space_separated_columns:
                # Most lines of most lists are one bare word, and those need no parsing.
                lines = text.split("\n")
                yield list(filter(str.isalpha, lines))
                text = "\n".join(filterfalse(str.isalpha, lines))
            records = self._records_in(self._table.rows_in(first_line_number, text))
            yield [entry for _, entries in records for entry in entries]

    def _records_in(self, rows: Iterable[Row]) -> Iterator[tuple[Row, list[str]]]:
        for row in rows:
            cells = self._cells_of(row) if self._space_separated_columns else row.cells
            entries: list[str] = []
            for at in self._columns or range(len(cells)):
                cell = cells[at] if at < len(cells) else ""
                entries += [cell] if cell.isalpha() else self._entries_in(cell)
            if entries:
                yield row, entries
            else:
                self._source.stats.skipped.add(NO_WORD, [row.text])

    def _cells_of(self, row: Row) -> Cells:
        if self._space_separated_columns:
            return row.text.split(None, self._space_separated_columns - 1)
        return row.cells

    def _entries_in(self, cell: str) -> list[str]:
        """Return the entries in one cell, without any label, definition or number."""
        if self._columns is None:
            lines = [_after_label(line) for line in cell.split("\n")]
            parts = lines if self.has_columns else " ".join(lines).split()
            return [tidied(part.rstrip(",;")) for part in parts if part and not is_number(part)]
        entries = []
        for line in filter(None, map(tidied, cell.split("\n"))):
            several = [part.strip() for part in line.rstrip(",").split(",")]
            if all(map(str.isalpha, several)):
                entries += several
            else:
                entries.append(
                    (self._words_are_upper_case and capitalised_word(line)) or headword(line)
                )
        return entries

    def _choose_columns(self, named_columns: Sequence[str]) -> None:
        source, see = self._source, self._source.see("--column")
        rows = [row.cells for row in self.sample]
        if not self.has_columns:
            rows = [_after_label(row.text).split() for row in self.sample]
        may_be_all_words = not named_columns and len(self.header) <= 1
        if EVERY_COLUMN in named_columns or (may_be_all_words and are_only_words(rows)):
            self._columns = None
            if len(rows) > 1 and not named_columns:
                source.note(f"Read every word on every line of {source.name}{see}.")
            return
        if not self.has_columns:
            self._try_spaces_as_delimiter(named_columns)
        header = self._cells_of(Row(0, self.header))
        rows = list(map(self._cells_of, self.sample))
        if named_columns and (self.has_columns or self._space_separated_columns):
            self._columns = [
                named_column(source, header, rows, n, "--column") for n in named_columns
            ]
        else:
            self._columns = [word_column(source, header, rows)]
        if any(len(row.filled) > 1 for row in self.sample):
            source.stats.columns = tuple(column_name(header, at) for at in self._columns)

    def _try_spaces_as_delimiter(self, named_columns: Sequence[str]) -> None:
        """Treat spaces as the delimiter, if most lines are like "cat noun" or "12 cat".

        Lines like "cat - a pet", "cat 12" or "CAT a pet" need no delimiter, as ``headword`` and
        ``capitalised_word`` can cut off what follows the word.
        """
        lines = [row.text for row in self.sample]
        self._words_are_upper_case = mostly(capitalised_word(line) for line in lines)
        need_splitting = [line for line in lines if " " in line]
        if not named_columns:
            if self._words_are_upper_case:
                return
            need_splitting = list(filter(_has_no_clear_headword, need_splitting))
        if len(need_splitting) <= len(lines) / 2:
            return
        field_counts = sorted(len(line.split()) for line in lines)
        median = self._space_separated_columns = field_counts[len(field_counts) // 2]
        if not named_columns and not mostly(count == median for count in field_counts):
            raise unclear(self._source, f"Most lines of {self._source.name} have several words.")


def _has_no_clear_headword(line: str) -> bool:
    return " " in headword(line) or line[0].isdigit()


def _after_label(line: str) -> str:
    """Return a line without any label, such as "Week 1: "."""
    return line.rpartition(": ")[2]


def _is_data_row(row: Row, below: Sequence[Row]) -> bool:
    """Return whether a row at the top of a file looks like data, rather than a title."""
    has_a_word = any(
        not reason_to_skip(capitalised_word(cell) or headword(cell)) for cell in row.filled
    )
    if has_a_word:
        # "Spellings, week 3" is a title if the rows below have only one cell.
        is_title = len(row.filled) > 1 and mostly(len(other.filled) == 1 for other in below[:9])
        return not is_title
    words = row.text.lower().split()
    if len(words) == 1:
        return True  # an entry that will be skipped, such as "10th"
    # A phrase is a title if it ends as "My word list" does, or if single words follow it.
    single_words_follow = mostly(" " not in headword(other.text) for other in below)
    return words[-1] not in TITLE_WORDS and not single_words_follow
