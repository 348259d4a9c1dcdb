"""Choose where the words of a list are. Every kind of list has this one choice.

1. In the columns that were asked for.
2. In every cell, if the rows are simply words, one after another.
3. In the column headed "word", or the like.
4. In the only column that holds words. If there are several, the file is refused.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from ladderdb.errors import UnclearLayoutError
from ladderdb.inputs.entries import are_glossed, headword, mostly_words, phrases_in, unlabelled
from ladderdb.inputs.rows import MOST_COLUMNS, Cells
from ladderdb.inputs.source import Source
from ladderdb.reporting import listed, quoted

EVERY_COLUMN = "all"
WORD_LABELS = {"word", "words", "wordlist", "term", "terms", "lemma", "headword", "entry", "token"}
WORD_LABELS |= {"mot", "mots", "wort", "wörter", "palabra", "parola", "слово"}

SAMPLE_ROWS = 2000  # that are looked at, to choose
_WIDEST_RECORD = 4  # a row of more words than this is taken for a run of entries
_DISTINCT_IN_A_LIST = 0.9  # the share of its cells that differ, where tags would repeat
_DISTINCT_IN_A_COLUMN_OF_TERMS = 0.7


@dataclass
class Wanted:
    """What --column was given.

    If it is ``shared`` by several files, one that lacks such a column of words makes its own
    choice, and ``faults`` keeps what would have been its error.
    """

    names: Sequence[str] = ()
    shared: bool = False
    faults: list[UnclearLayoutError] = field(default_factory=list)


def column(rows: Sequence[Cells], position: int) -> list[str]:
    """The cells of a column that are not empty."""
    return [row[position] for row in rows if position < len(row) and row[position]]


def column_name(header: Cells, position: int) -> str:
    """What a user would give to choose a column: its label, or else its number."""
    return header[position] if position < len(header) and header[position] else str(position + 1)


def shown(name: str) -> str:
    """A column's name as a message has it."""
    return name if name.isdecimal() else quoted(name, 30)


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
    return len(set(cells)) >= _DISTINCT_IN_A_LIST * len(cells)


def wanted_columns(
    source: Source, header: Cells, rows: Sequence[Cells], wanted: Wanted
) -> list[int]:
    """The columns that were asked for, if any."""
    try:
        found = [named_column(source, header, rows, name, "--column") for name in wanted.names]
        for position in found if wanted.shared else ():
            if not mostly_words([headword(cell) for cell in column(rows, position)]):
                raise UnclearLayoutError(f"Column {position + 1} of {source.name} is not of words.")
    except UnclearLayoutError as fault:
        if not wanted.shared:
            raise
        wanted.faults.append(fault)
        return []
    return found


def named_column(
    source: Source, header: Cells, rows: Sequence[Cells], name: str, option: str
) -> int:
    """The column with this label, or this number from 1."""
    width = max(map(len, [header, *rows]))
    labels = [label.lower() for label in header]
    numbers = [str(at + 1) for at in range(width)]
    for names in (labels, numbers):
        if name.lower() in names:
            return names.index(name.lower())
    examples = "".join(f", {quoted(label, 20)}" for label in header[:12] if label)
    advice = f"Give {option} 1 to {width}{examples}."
    raise UnclearLayoutError(f"{source.name} has no column {quoted(name)}. {advice}")


def word_column(source: Source, header: Cells, rows: Sequence[Cells]) -> int:
    """Where the words are, if nobody has said."""
    wordy = _wordy_columns(header, rows)
    named = [at for at, label in enumerate(header) if _names_words(label.lower(), rows, at)]
    if len(named) == 1:
        if len(wordy) > 1:
            label = quoted(header[named[0]])
            source.note(f"Read the column {label} of {source.name}{source.see('--column')}.")
        return named[0]
    if len(wordy) < 2:
        return wordy[0] if wordy else 0

    choices = [f"{at + 1} ({quoted(column([header, *rows], at)[0], 20)})" for at in wordy[:8]]
    advice = "Save it with one word a line."
    if "--column" in source.options:
        advice = (
            f"Choose with --column NUMBER or NAME, or take every one with --column {EVERY_COLUMN}."
        )
    raise UnclearLayoutError(f"{source.name} has words in columns {listed(choices)}. {advice}")


def _wordy_columns(header: Cells, rows: Sequence[Cells]) -> list[int]:
    """The columns that hold words, up to any that holds definitions."""
    widths = set(map(len, rows))
    wordy: list[int] = []
    for position in range(min(max(widths, default=0), MOST_COLUMNS)):
        cells = column(rows, position)
        # In the first such column, a word may have its definition in the same cell.
        if mostly_words(cells if wordy else [headword(cell) for cell in cells]):
            wordy.append(position)
        is_prose = sum(bool(re.search(r"[^:] +\D", cell)) for cell in cells) > len(cells) / 2
        # A definition's own commas make what look like further columns, and those are ignored.
        may_spill = is_prose and (len(widths) > 1 or position in wordy)
        if may_spill and (wordy or not header):
            break
    return wordy


def _names_words(label: str, rows: Sequence[Cells], position: int) -> bool:
    if label == "term":  # a school's column of that name says autumn and spring, over and over
        return len(set(column(rows, position))) > _DISTINCT_IN_A_COLUMN_OF_TERMS * len(rows)
    return label in WORD_LABELS
