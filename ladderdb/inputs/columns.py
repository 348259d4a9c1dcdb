"""The header of a list, and the columns that its words are in."""

from collections.abc import Sequence
from math import sqrt

from ladderdb.errors import UnclearLayoutError
from ladderdb.inputs.cells import Cells, Row, column, is_number, mostly
from ladderdb.inputs.entries import headword, mostly_words
from ladderdb.inputs.source import Source
from ladderdb.inputs.table import stands_out
from ladderdb.reporting import listed, quoted

EVERY_COLUMN = "all"
WORD_LABELS = {"word", "words", "wordlist", "term", "terms", "lemma", "headword", "entry", "token"}
WORD_LABELS |= {"mot", "mots", "wort", "wörter", "palabra", "parola", "слово"}
_LABELS = WORD_LABELS | {"definition", "meaning", "clue", "translation", "frequency", "count"}
_LABELS |= {"english", "french", "german", "spanish", "italian", "front", "back", "rank", "score"}
_MOST_COLUMNS = 100  # that are looked at
_MOST_TAGS = 20


def is_header(source: Source, wanted: Sequence[str], row: Row, below: Sequence[Row]) -> bool:
    """Return whether a row of a list names its columns."""
    is_spaced = all(len(other.cells) == 1 for other in [row, *below])
    top, *body = (other.text.split() if is_spaced else other.cells for other in [row, *below])
    labels = {cell.lower().rstrip(":") for cell in top if cell}
    if labels & {name.lower() for name in wanted if not name.isdigit()} - {EVERY_COLUMN}:
        return True
    if len(labels) == 1:  # "word" is also a fine first entry
        is_a_table = source.suffix in (".csv", ".tsv", ".xlsx")
        return labels <= WORD_LABELS and (is_a_table or stands_out(row, below))
    if labels <= _LABELS:
        return True
    if any(is_number(cell) or cell.count(" ") > 2 or cell in ("n/a", "-") for cell in top):
        return False
    columns = {cell: column(body, at) for at, cell in enumerate(top[:_MOST_COLUMNS]) if cell}
    # A row is data if one of its cells belongs in its column, and a title if it is above a header.
    is_data = any(_belongs_in(cell, under) for cell, under in columns.items())
    next_rows = [{cell.lower() for cell in cells if cell} for cells in body[:5] if any(cells[1:])]
    if not body or is_data or any(cells <= _LABELS for cells in next_rows):
        return False
    full_columns = [under for under in columns.values() if len(under) > len(body) / 2]
    if any(mostly(map(is_number, under)) for under in full_columns):
        return not is_spaced or len(top) == len(body[0])
    is_styled = stands_out(row, below) and not any(map(str.islower, top))
    return not is_spaced and (is_styled or bool(labels & WORD_LABELS))


def _belongs_in(cell: str, cells_below: Cells) -> bool:
    allowed_repeats = 1 if cell in _LABELS else 0  # a label such as "word" may be an entry too
    return cells_below.count(cell) > allowed_repeats


def _has_variety(entries: Cells) -> bool:
    """Return whether entries vary as words do, and as a few tags such as "noun" do not."""
    enough = min(sqrt(len(entries)), _MOST_TAGS)
    return len(set(entries)) >= enough


def column_name(header: Cells, position: int) -> str:
    """Return what a user would give to choose a column: its label, or else its number."""
    return header[position] if position < len(header) and header[position] else str(position + 1)


def shown(name: str) -> str:
    """Return a column's name as a message has it."""
    return name if name.isdecimal() else quoted(name, 30)


def width_of(rows: Sequence[Cells]) -> int:
    return min(max(map(len, rows), default=0), _MOST_COLUMNS)


def named_column(
    source: Source, header: Cells, rows: Sequence[Cells], name: str, option: str
) -> int:
    """Return the column with this label, or this number from 1."""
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
    """Return the column headed "word" or the like, or else the only one that holds words."""
    wordy = _wordy_columns(rows)
    named = [at for at, label in enumerate(header) if label.lower() in WORD_LABELS]
    if len(named) == 1 and (named[0] in wordy or not wordy):
        return named[0]
    if len(wordy) < 2:
        return wordy[0] if wordy else 0
    choices = [f"{at + 1} ({quoted(column([header, *rows], at)[0], 20)})" for at in wordy[:8]]
    raise unclear(source, f"{source.name} has words in columns {listed(choices)}.")


def unclear(source: Source, fault: str) -> UnclearLayoutError:
    advice = "Save it with one word a line."
    if "--column" in source.applicable_options:
        advice = (
            "Say where the words are with --column: a name or number (1 is the start of each "
            f"line), or {EVERY_COLUMN} for every word."
        )
    return UnclearLayoutError(f"{fault} {advice}")


def _wordy_columns(rows: Sequence[Cells]) -> list[int]:
    """Return the columns that hold words, and not a few tags over and over."""
    wordy: list[int] = []
    for position in range(width_of(rows)):
        cells = column(rows, position)
        # In the first such column, a word may have its definition in the same cell.
        entries = cells if wordy else list(map(headword, cells))
        if mostly_words(entries) and _has_variety(entries):
            wordy.append(position)
        if wordy and sum(cell.count(" ") > (position in wordy) for cell in cells) > len(cells) / 2:
            break  # a definition's own commas make what look like further columns
    return wordy
