"""Find the words in a word list that is a table: which row is a header, which column to read."""

import csv
import re
from collections import Counter
from collections.abc import Sequence

from ladderdb.errors import InputFileError
from ladderdb.reporting import listed, quoted
from ladderdb.text.alphabet import is_word
from ladderdb.text.rows import unquoted
from ladderdb.text.source import Source

EVERY_COLUMN = "all"
WORD_LABELS = {"word", "words", "wordlist", "term", "terms", "lemma", "headword", "entry", "token"}
WORD_LABELS |= {"mot", "mots", "wort", "wörter", "palabra", "parola", "слово"}
_OTHER_LABELS = {"definition", "meaning", "frequency", "freq", "count", "rank", "length", "pos"}
_OTHER_LABELS |= {"id", "translation", "description", "category"}
_NUMBER = re.compile(r"[-+(]?\d[\d.,]*(e[-+]?\d+)?[%.:)]?", re.IGNORECASE)
_SAMPLE_ROWS = 2000

Row = list[str]


def sample(items: Sequence[str] | Sequence[Row]) -> slice:
    """A slice that spreads a bounded number of items over the whole sequence."""
    return slice(None, None, len(items) // _SAMPLE_ROWS + 1)


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def mostly_words(cells: Sequence[str]) -> bool:
    """Whether a column holds words, allowing for entries such as "a's" and "x-ray"."""
    filled = [cell for cell in cells if cell]
    return sum(is_word(re.sub("['’.-]", "", cell)) for cell in filled) * 2 > len(filled)


def split_rows(lines: list[str], delimiter: str) -> list[Row]:
    try:
        rows = list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:  # not CSV after all: a stray quote must not swallow the lines below it
        rows = [line.split(delimiter) for line in lines]
    cleaned = ([cell if cell.isalnum() else unquoted(cell) for cell in row] for row in rows)
    return [row for row in cleaned if any(row)]


def read_table(source: Source, rows: list[Row], wanted: Sequence[str]) -> list[str]:
    """The cells of the wanted columns, or else of the only column that holds words."""
    header, rows = _split_header(source, rows, wanted)
    sampled = rows[sample(rows)]
    width = max(map(len, [header, *sampled]))
    wordy = [i for i in range(min(width, 1000)) if _is_word_column(sampled, i)]
    if EVERY_COLUMN in wanted or (not wanted and not header and _is_loose(sampled)):
        return [cell for row in rows for cell in row if cell and not is_number(cell)]
    if wanted:
        columns = [_find_column(source, header, width, name) for name in wanted]
    else:
        columns = [i for i, label in enumerate(header) if label.lower() in WORD_LABELS]
        columns = columns if len(columns) == 1 else wordy
        if len(columns) > 1:
            choices = [
                f"{i + 1} ({quoted(_column([header, *sampled], i)[0], 20)})" for i in wordy[:8]
            ]
            raise InputFileError(
                f"{source.name} has words in columns {listed(choices)}. Choose with --column "
                f"NUMBER or NAME, or take every one with --column {EVERY_COLUMN}."
            )
    return [cell for i in columns or [0] for cell in _column(rows, i)]


def _column(rows: Sequence[Row], position: int) -> list[str]:
    return [row[position] for row in rows if position < len(row) and row[position]]


def _is_word_column(rows: list[Row], position: int) -> bool:
    # Commas inside a definition make stray columns that only a few rows reach.
    cells = _column(rows, position)
    return len(cells) * 3 >= len(rows) and mostly_words(cells)


def _is_loose(rows: list[Row]) -> bool:
    """Whether the rows are simply words with commas between them, not records."""
    if not all(mostly_words(row) for row in rows):
        return False
    counts = [len(list(filter(None, row))) for row in rows]
    cells = [cell for row in rows for cell in row if cell]
    ragged_or_wide = len(rows) == 1 or len(set(counts)) > 1 or counts[0] > 4
    return ragged_or_wide and len(set(cells)) >= 0.9 * len(cells)


def _split_header(source: Source, rows: list[Row], wanted: Sequence[str]) -> tuple[Row, list[Row]]:
    """The header, if any, and the rows below it. Title rows above it are dropped."""
    names = {name.lower() for name in wanted if name != EVERY_COLUMN and not name.isdecimal()}
    body = rows[1:][sample(rows)]
    usual = Counter(len(list(filter(None, row))) for row in body).most_common(1)
    for position, row in enumerate(rows[: min(10, len(rows) - 1)]):
        filled = list(filter(None, row))
        cells = {cell.lower() for cell in filled}
        alone = len(filled) == 1 and usual[0][0] > 1
        if not alone and (names & cells or _is_header(row, body)):
            return row, rows[position + 1 :]
        # A title fills one cell; "Created,2024-01-01" and the like only come above a header.
        labelled_below = any(
            WORD_LABELS & set(map(str.lower, r)) and _is_header(r, body)
            for r in rows[position + 1 : min(10, len(rows) - 1)]
        )
        if not (labelled_below or (alone and not (is_word(filled[0]) and filled[0].islower()))):
            return [], rows[position:]
        source.note(f"Skipped a title line in {source.name}: {quoted(' '.join(filled))}.")
    return [], rows[min(10, max(len(rows) - 1, 0)) :]


def _is_header(row: Row, body: list[Row]) -> bool:
    labels = {cell.lower() for cell in row if cell}
    if any(map(is_number, labels)):
        return False
    if labels & WORD_LABELS and len(labels) > 1 and row[0].lower() not in _column(body[1:], 0):
        # "word,ward,cord" is data; "word,clue" above rows of two words each is a header.
        return not _is_loose([row, *body]) or bool(labels & _OTHER_LABELS)
    for position, cell in enumerate(row[:1000]):
        below = _column(body, position)
        if not cell or not below:
            continue
        if sum(map(is_number, below)) * 2 > len(below):
            return True
        if mostly_words(below) and re.fullmatch(r"\w*[_\d]\w*", cell):
            return True
        if cell.lower() in _OTHER_LABELS and (len(labels) == 1 or not mostly_words(below)):
            return True
    shaped = [(cell, _column(body, i)) for i, cell in enumerate(row[:1000]) if cell]
    return all(
        below and cell != cell.lower() and all(other == other.lower() for other in below)
        for cell, below in shaped
    )


def _find_column(source: Source, header: Row, width: int, name: str) -> int:
    labels = [label.lower() for label in header]
    if name.lower() in labels:
        return labels.index(name.lower())
    if name.isdecimal() and len(name) < 9 and 1 <= int(name) <= width:
        return int(name) - 1
    named = (
        f" or one of {listed([quoted(h, 20) for h in header[:12] if h], 'or')}" if header else ""
    )
    raise InputFileError(
        f"{source.name} has no column {quoted(name)}. "
        f"Give --column a number from 1 to {width}{named}."
    )
