"""Find the entries in the rows of a word list: every word of every row, or those of one column.

Without a delimiter, whole lines are the one column. A word followed by its definition,
pronunciation or score is that word.
"""

import re
from collections.abc import Callable, Iterable, Sequence

from ladderdb.errors import UnclearLayoutError
from ladderdb.inputs.entries import (
    are_glossed,
    entry_rule,
    headword,
    is_run,
    mostly_words,
    phrases_in,
    unlabelled,
)
from ladderdb.inputs.rows import Cells, is_number, unquoted, words_in
from ladderdb.inputs.source import Source
from ladderdb.inputs.table import most
from ladderdb.reporting import listed, quoted

EVERY_COLUMN = "all"
WORD_LABELS = {"word", "words", "wordlist", "term", "terms", "lemma", "headword", "entry", "token"}
WORD_LABELS |= {"mot", "mots", "wort", "wörter", "palabra", "parola", "слово"}
# How much of a table is looked at, to choose its layout.
SAMPLE_ROWS = 2000
MOST_COLUMNS = 1000
_WIDEST_RECORD = 4  # a row of more words than this is taken for a run of entries

Layout = Callable[[Cells], list[str]]
"""Gives a row's entries, some of which may turn out not to be words."""


def column(rows: Sequence[Cells], position: int) -> list[str]:
    """The cells of a column that are not empty."""
    return [row[position] for row in rows if position < len(row) and row[position]]


def is_loose(rows: Sequence[Cells]) -> bool:
    """Whether rows are simply words, one after another, and not records."""
    if all(len(row) == 1 for row in rows):
        lines = [unlabelled(row[0]) for row in rows]
        return len(phrases_in(lines)) >= len(rows) / 2 and not are_glossed(lines)
    filled = [list(filter(None, row)) for row in rows]
    widths = set(map(len, filled))
    shaped_like_records = len(rows) > 1 and len(widths) == 1 and max(widths) <= _WIDEST_RECORD
    if shaped_like_records or not all(map(mostly_words, filled)):
        return False
    cells = [cell for row in filled for cell in row]
    return len(set(cells)) >= 0.9 * len(cells)  # the tags in a record's columns would repeat


def choose_layout(
    source: Source, header: Cells, rows: Sequence[Cells], wanted: Sequence[str]
) -> Layout:
    """Going by a sample of the rows, and by what --column was given."""
    undelimited = all(len(row) == 1 for row in rows)
    if EVERY_COLUMN in wanted:
        return _every_word if undelimited else _every_cell
    if not wanted and len(header) < 2 and is_loose(rows):
        if undelimited and len(rows) > 1:
            source.note(f"Read every word on every line of {source.name} (see --column).")
        return _every_word if undelimited else _every_cell

    columns = choose_columns(source, header, rows, wanted)
    entry_of = entry_rule([cell for at in columns for cell in column(rows, at)], bool(wanted))
    if undelimited and not wanted and most([len(row[0].split()) > 2 for row in rows]):
        source.note(f"Read one word from each line of {source.name} (see --column).")
    only_first_word = undelimited and bool(wanted)  # which is what --column 1 means there

    def entries_in(cell: str) -> list[str]:
        if not only_first_word and not cell.isalpha() and is_run(cell):
            return words_in(cell)
        return [entry_of(cell)]

    return lambda row: [word for at in columns if at < len(row) for word in entries_in(row[at])]


def _every_word(row: Cells) -> list[str]:
    return _tidied(word for line in row for word in unlabelled(line).split())


def _every_cell(row: Cells) -> list[str]:
    return _tidied(cell.split(": ")[-1] for cell in row)  # without a label such as "Week 1: "


def _tidied(entries: Iterable[str]) -> list[str]:
    return [unquoted(entry.rstrip(",;")) for entry in entries if not is_number(entry)]


def choose_columns(
    source: Source, header: Cells, rows: Sequence[Cells], wanted: Sequence[str]
) -> list[int]:
    """The wanted columns, or else the one headed "word", or else the only one that holds words."""
    width = max(map(len, [header, *rows]))
    if wanted:
        return [_wanted_column(source, header, width, name.lower()) for name in wanted]
    wordy = _wordy_columns(header, rows, width)
    named = [at for at, label in enumerate(header) if _names_words(label.lower(), rows, at)]
    if len(named) == 1:
        if len(wordy) > 1:
            label = quoted(header[named[0]])
            source.note(f"Read the column {label} of {source.name} (see --column).")
        return named
    if len(wordy) < 2:
        return wordy or [0]
    choices = [f"{at + 1} ({quoted(column([header, *rows], at)[0], 20)})" for at in wordy[:8]]
    raise UnclearLayoutError(
        f"{source.name} has words in columns {listed(choices)}. Choose with --column NUMBER or "
        f"NAME, or take every one with --column {EVERY_COLUMN}."
    )


def _wanted_column(source: Source, header: Cells, width: int, name: str) -> int:
    labels = [label.lower() for label in header]
    numbers = [str(at + 1) for at in range(width)]
    for names in (labels, numbers):
        if name in names:
            return names.index(name)
    examples = "".join(f", {quoted(label, 20)}" for label in header[:12] if label)
    advice = f"Give --column 1 to {width}{examples}."
    raise UnclearLayoutError(f"{source.name} has no column {quoted(name)}. {advice}")


def _wordy_columns(header: Cells, rows: Sequence[Cells], width: int) -> list[int]:
    """The columns that hold words, up to any that holds definitions."""
    ragged = len(set(map(len, rows))) > 1
    wordy: list[int] = []
    for position in range(min(width, MOST_COLUMNS)):
        cells = column(rows, position)
        # In the first such column, a word may have its definition in the same cell.
        if mostly_words(cells if wordy else [headword(cell) for cell in cells]):
            wordy.append(position)
        is_prose = sum(bool(re.search(r"[^:] +\D", cell)) for cell in cells) > len(cells) / 2
        # A definition's own commas make what look like further columns, and those are ignored.
        may_spill = is_prose and (ragged or position in wordy)
        if may_spill and (wordy or not header):
            break
    return wordy


def _names_words(label: str, rows: Sequence[Cells], position: int) -> bool:
    if label == "term":  # a school's column of that name says autumn and spring, over and over
        return len(set(column(rows, position))) > 0.7 * len(rows)
    return label in WORD_LABELS
