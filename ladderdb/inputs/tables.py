"""Find the words in a word list that is a table: which row is a header, which column to read."""

import csv
import re
from collections import Counter
from collections.abc import Sequence

from ladderdb.errors import UnclearLayoutError
from ladderdb.inputs.rows import MOST_TITLE_LINES, unquoted
from ladderdb.inputs.source import Source
from ladderdb.reporting import listed, quoted
from ladderdb.words.alphabet import is_word

EVERY_COLUMN = "all"
WORD_LABELS = {"word", "words", "wordlist", "term", "terms", "lemma", "headword", "entry", "token"}
WORD_LABELS |= {"mot", "mots", "wort", "wörter", "palabra", "parola", "слово"}
_OTHER_LABELS = {"definition", "meaning", "frequency", "freq", "count", "rank", "length", "pos"}
_OTHER_LABELS |= {"id", "translation", "description", "category", "english", "french", "german"}
_OTHER_LABELS |= {"spanish", "italian"}
_PLACEHOLDERS = {"n/a", "#n/a", "na", "nan", "null", "none", "-", "–", "?"}
_NUMBER = re.compile(r"[-+(]?\d[\d.,]*(e[-+]?\d+)?[%.:)]?", re.IGNORECASE)
_SAMPLE_ROWS = 2000
MOST_COLUMNS = 1000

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
    wordy = _word_columns(sampled, width)
    if EVERY_COLUMN in wanted or (not wanted and not header and _is_loose(sampled)):
        cells = (cell.rpartition(": ")[2] for row in rows for cell in row)  # "Animals: cat, dog"
        return [cell for cell in cells if cell and not is_number(cell)]
    if wanted:
        columns = [_find_column(source, header, width, name) for name in wanted]
    else:
        columns = [i for i in wordy if i < len(header) and header[i].lower() in WORD_LABELS]
        # A school's "Term" column says autumn and spring, over and over.
        columns = [i for i in columns if len(set(_column(sampled, i))) > 0.7 * len(sampled)]
        columns = columns if len(columns) == 1 else wordy
        if len(columns) == 1 < len(wordy):
            label = quoted(header[columns[0]])
            source.note(f"Read the column {label} of {source.name} (see --column).")
        if len(columns) > 1:
            choices = [
                f"{i + 1} ({quoted(_column([header, *sampled], i)[0], 20)})" for i in wordy[:8]
            ]
            raise UnclearLayoutError(
                f"{source.name} has words in columns {listed(choices)}. Choose with --column "
                f"NUMBER or NAME, or take every one with --column {EVERY_COLUMN}."
            )
    return [cell for i in columns or [0] for cell in _column(rows, i)]


def _column(rows: Sequence[Row], position: int) -> list[str]:
    return [row[position] for row in rows if position < len(row) and row[position]]


def _word_columns(rows: list[Row], width: int) -> list[int]:
    ragged = len(set(map(len, rows))) > 1
    found = []
    for position in range(min(width, MOST_COLUMNS)):
        cells = _column(rows, position)
        if mostly_words(cells):
            found.append(position)
        elif found and ragged and sum(" " in cell for cell in cells) * 2 > len(cells):
            break  # a definition, whose own commas make what look like more columns
    return found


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
    if len(rows) == 1:
        only_labels = set(map(str.lower, rows[0])) <= WORD_LABELS | _OTHER_LABELS
        return (rows[0], []) if only_labels else ([], rows)
    usual = Counter(map(_shape, rows[1:][sample(rows)])).most_common(1)[0][0]
    titles, header = 0, None
    for position, row in enumerate(rows[: min(MOST_TITLE_LINES, len(rows) - 1)]):
        shape = _shape(row)
        alone = len(shape) == 1 < len(usual)
        body = rows[position + 1 :][sample(rows)]
        if not alone and (names & set(map(str.lower, row)) or _is_header(row, body)):
            # "Created,today" above the real header passes for one too, so keep looking.
            titles, header = position, position
            if (names | WORD_LABELS) & set(map(str.lower, row)):
                break
        elif shape == usual or shape == usual[:1]:
            break
        elif alone and titles == position and header is None:
            titles += 1
    for row in rows[:titles]:
        source.note(f"Skipped a title line in {source.name}: {quoted(' '.join(row).strip())}.")
    if header is not None and not (names | WORD_LABELS) & set(map(str.lower, rows[header])):
        source.note(f"Took {quoted(', '.join(rows[header]))} for a header in {source.name}.")
    return ([], rows[titles:]) if header is None else (rows[header], rows[header + 1 :])


def _shape(row: Row) -> tuple[str, ...]:
    """What kind of thing each filled cell is."""
    kinds = (("number", is_number), ("lower", str.islower), ("upper", str.isupper))
    return tuple(
        next((kind for kind, test in kinds if test(cell)), "mixed") for cell in row if cell
    )


def _is_header(row: Row, body: list[Row]) -> bool:
    columns = [(cell, _column(body, i)) for i, cell in enumerate(row[:MOST_COLUMNS]) if cell]
    labels = {cell.lower() for cell, _ in columns}
    known = WORD_LABELS | _OTHER_LABELS
    if any(is_number(cell) or (cell in below and cell not in known) for cell, below in columns):
        return False
    if labels & _PLACEHOLDERS:  # "cat,n/a" is a word whose number is missing
        return False
    if len(labels) > 1 and labels <= known:
        return True
    if labels & WORD_LABELS and len(labels) > 1:
        # "word,ward,cord" is data; "word,clue" above rows of two words each is a header.
        return not _is_loose([row, *body]) or bool(labels & _OTHER_LABELS)
    for cell, below in columns:
        if sum(map(is_number, below)) * 2 > len(below):
            return True
        if mostly_words(below) and re.fullmatch(r"\w*[_\d]\w*", cell):
            return True
        if cell.lower() in _OTHER_LABELS and below and not mostly_words(below):
            return True
    return all(
        below and cell != cell.lower() and all(other == other.lower() for other in below)
        for cell, below in columns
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
    raise UnclearLayoutError(
        f"{source.name} has no column {quoted(name)}. "
        f"Give --column a number from 1 to {width}{named}."
    )
