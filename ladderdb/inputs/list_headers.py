"""What the first rows of a word list look like: its header, its data, or neither."""

import re
from collections.abc import Sequence

from ladderdb.inputs.columns import EVERY_COLUMN, WORD_LABELS, column, is_loose
from ladderdb.inputs.entries import entry_rule, headword, is_run, mostly_words
from ladderdb.inputs.headings import Looks, is_set_apart, most, stands_out
from ladderdb.inputs.rows import MOST_COLUMNS, Cells, Row, is_number
from ladderdb.inputs.source import Source
from ladderdb.words.alphabet import is_word

_LABELS = WORD_LABELS | {"definition", "meaning", "description", "clue", "translation", "pos", "id"}
_LABELS |= {"frequency", "freq", "count", "score", "rank", "length", "category", "spelling"}
_LABELS |= {"english", "french", "german", "spanish", "italian", "front", "back", "sentence"}
_LABELS |= {"note", "notes"}
_PLACEHOLDERS = {"n/a", "#n/a", "na", "nan", "null", "none", "-", "–", "?"}
_CODE = re.compile(r"\w*[_\d]\w*")  # a name such as 4_letters or col1


def judge(source: Source, wanted: Sequence[str], row: Row, below: Sequence[Row]) -> Looks:
    """``wanted`` is what --column was given."""
    undelimited = all(len(other.cells) == 1 for other in [row, *below])
    if undelimited and EVERY_COLUMN in wanted:
        return Looks.SURELY_DATA
    top, *body = (other.text.split() if undelimited else other.cells for other in [row, *below])
    labels = {cell.lower().rstrip(":") for cell in top if cell}

    wanted_names = {name.lower() for name in wanted if not name.isdigit()} - {EVERY_COLUMN}
    if labels & wanted_names:
        return Looks.HEADER
    if len(labels) > 1:
        if labels <= _LABELS:
            return Looks.HEADER
        if looks := _as_other_labels(top, body, labels, undelimited):
            return looks
    elif labels <= WORD_LABELS and _is_unlike_the_entries(source, row, below):
        return Looks.HEADER
    return Looks.DATA if _could_be_an_entry(row, below, undelimited) else Looks.OTHER


def _as_other_labels(
    top: Cells, body: list[Cells], labels: set[str], undelimited: bool
) -> Looks | None:
    """Whether a row of several cells is a header, though not all its names are known ones."""
    columns = [(cell, column(body, at)) for at, cell in enumerate(top[:MOST_COLUMNS]) if cell]
    # A row is data if any of its cells belongs in the column under it.
    if labels & _PLACEHOLDERS:
        return None
    if any(is_number(cell) or (cell in under and cell not in _LABELS) for cell, under in columns):
        return None

    brief = all(cell.count(" ") < 3 for cell in top)  # unlike "word,a unit of speech"
    if not undelimited and labels & WORD_LABELS and brief and not is_loose([top, *body]):
        return Looks.HEADER
    if any(_is_full_of_numbers(under, len(body)) for _, under in columns):
        return Looks.LABELS
    if undelimited:
        return None
    code_above_words = any(_CODE.fullmatch(cell) and mostly_words(under) for cell, under in columns)
    capitals_above_lower_case = all(
        not cell.islower() and most([other.islower() for other in under]) for cell, under in columns
    )
    return Looks.LABELS if code_above_words or capitals_above_lower_case else None


def _is_full_of_numbers(cells: Cells, rows: int) -> bool:
    return len(cells) > rows / 2 and most([is_number(cell) for cell in cells])


def _could_be_an_entry(row: Row, below: Sequence[Row], undelimited: bool) -> bool:
    has_a_word_cell = not undelimited and any(is_word(headword(cell)) for cell in row.cells)
    if has_a_word_cell and (row.text[-1].isdigit() or not stands_out(row, below)):
        return True
    entry_of = entry_rule([other.text for other in below])
    return is_word(entry_of(row.text)) or is_run(row.text)


def _is_unlike_the_entries(source: Source, row: Row, below: Sequence[Row]) -> bool:
    """It takes more than its spelling to make "word" a header, as it is a fine first entry."""
    if source.suffix in (".csv", ".tsv", ".xlsx"):
        return True
    if stands_out(row, below) or is_set_apart(row, below):
        return True
    entries = [other.text for other in below]
    sizes = set(map(len, entries))
    other_size = len(entries) > 1 and len(sizes) == 1 and len(row.text) not in sizes
    out_of_order = len(entries) > 9 and entries == sorted(entries) and row.text > entries[0]
    return other_size or out_of_order
