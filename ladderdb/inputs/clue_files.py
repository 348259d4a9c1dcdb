"""Read a file of clues: a word on each row, and then its clue, which is kept as it is written."""

import re
from collections.abc import Iterable, Iterator, Sequence

from ladderdb.errors import InputFileError
from ladderdb.inputs.cells import (
    Cells,
    Row,
    column_named,
    is_number,
    mostly,
    require_readable,
    tidied,
)
from ladderdb.inputs.columns import WORD_LABELS
from ladderdb.inputs.entries import reason_to_skip, spellings
from ladderdb.inputs.json_lists import is_json, json_table
from ladderdb.inputs.source import Source
from ladderdb.inputs.table import RowTests, Table
from ladderdb.reporting import counted, quoted
from ladderdb.words.alphabet import trim

_CLUE_LABELS = ("clue", "clues", "hint", "definition", "meaning", "description")
# On a line without columns, what may stand between a word and its clue.
_SIGN = re.compile(r"\s*[:,;=\t—]\s*|\s+[-–]\s+")
_SIGN_OR_SPACE = re.compile(rf"{_SIGN.pattern}|\s+")


def read_clues(source: Source) -> dict[str, str]:
    clues: dict[str, str] = {}
    unclued = []
    for line, (word, clue) in _words_and_clues(source):
        require_readable(word + clue, source.where(line))
        if reason_to_skip(word):
            raise InputFileError(
                f"{source.where(line)} begins {quoted(word)}, which is not a word."
            )
        if clue := trim(clue).replace("\n", " "):
            clues |= dict.fromkeys(spellings(word), clue)
        else:
            unclued.append(word)
    if unclued and not clues:
        raise InputFileError(f"{source.name} has no clues. Write word,clue on each line.")
    if unclued:
        words = counted(len(unclued), "word")
        source.note(f"{source.name} has {words} with no clue, such as {quoted(unclued[0])}.")
    return clues


def _words_and_clues(source: Source) -> Iterator[Row]:
    if is_json(source):
        labels, rows, _ = json_table(source, ())
        return _from_columns(rows, *_columns(labels, rows))
    table = Table(source, RowTests(_is_header, _is_data), verbatim=True)
    word_at, clue_at = _columns(table.header, table.sample)
    table.skips_hash_rows = word_at == 0
    are_words = [not reason_to_skip(tidied(row.cell(word_at))) for row in table.sample]
    if not table.has_columns or sum(are_words) < len(are_words) / 2:
        return _from_lines(table)

    # Without a header, a clue that was typed without quotes has been cut at its own commas.
    further = [row.cell(clue_at + 1) for row in table.sample]
    are_even = len({len(row.cells) for row in table.sample}) == 1
    are_columns = are_even and all(cell[:1].isalnum() and cell[0] != "0" for cell in further)
    if table.header:
        are_columns = any(table.header[clue_at + 1 :])
    if table.delimiter in ",;" and not are_columns:
        return _from_columns(table.rows(), word_at, clue_at, table.delimiter)
    if any(further) and not table.header:
        source.note(f"Read the clues in {source.name} from column {clue_at + 1}, and no further.")
    return _from_columns(table.rows(), word_at, clue_at)


def _columns(labels: Cells, sample: Sequence[Row]) -> tuple[int, int]:
    """Return where the words are, and where the clues."""
    names = [label.lower() for label in labels]
    word_at = column_named(names, sorted(WORD_LABELS, reverse=True))
    if word_at is None:
        first_cells = [row.cells[0] for row in sample]
        is_numbered = mostly(is_number(cell) or not cell for cell in first_cells)
        word_at = 1 if is_numbered else 0
    clue_at = column_named(names, _CLUE_LABELS)
    return word_at, word_at + 1 if clue_at is None else clue_at


def _from_columns(
    rows: Iterable[Row], word_at: int, clue_at: int, joiner: str = ""
) -> Iterator[Row]:
    """Yield each word and its clue. With a ``joiner``, an unquoted clue runs to the row's end."""
    for row in rows:
        clue = row.cell(clue_at)
        if joiner and joiner not in clue:
            clue = joiner.join(row.cells[clue_at:]).rstrip(joiner)
        yield Row(row.line, [tidied(row.cell(word_at)), clue])


def _from_lines(table: Table) -> Iterator[Row]:
    """Yield each word and its clue, parted by a space unless most lines have a sign for that."""
    lines = [tidied(table.delimiter.join(row.cells)) for row in table.sample]
    signed = [line for line in lines if " " not in _SIGN.split(line)[0]]
    parting = _SIGN if len(signed) > len(lines) / 2 else _SIGN_OR_SPACE
    for row in table.rows():
        word, *clue = parting.split(tidied(table.delimiter.join(row.cells)), maxsplit=1)
        yield Row(row.line, [tidied(word), "".join(clue)])


def _is_header(row: Row, _below: Sequence[Row]) -> bool:
    cells = row.filled if len(row.cells) > 1 else _SIGN_OR_SPACE.split(row.text)
    labels = [tidied(cell).lower() for cell in cells]
    is_all_labels = len(row.cells) > 1 or len(labels) == 2
    has_words = not WORD_LABELS.isdisjoint(labels)
    return is_all_labels and has_words and any(label in _CLUE_LABELS for label in labels)


def _is_data(row: Row, below: Sequence[Row]) -> bool:
    has_a_sign = [bool(_SIGN.search(other.text)) for other in (row, *below)]
    return " " in row.text and (has_a_sign[0] or not mostly(has_a_sign[1:]))
