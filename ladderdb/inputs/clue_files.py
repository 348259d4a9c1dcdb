"""Read a file of clues: a word on each row, and then its clue, which is kept as it is written."""

import re
from collections.abc import Callable, Sequence

from ladderdb.errors import InputFileError
from ladderdb.inputs.columns import SAMPLE_ROWS, WORD_LABELS, column_name, shown, word_column
from ladderdb.inputs.entries import reason_to_skip, spellings
from ladderdb.inputs.headings import Looks
from ladderdb.inputs.json_lists import is_json, json_table
from ladderdb.inputs.rows import Cells, Row, column_named, is_number, tidied
from ladderdb.inputs.source import Source
from ladderdb.inputs.table import Table, open_table
from ladderdb.reporting import counted, quoted
from ladderdb.words.alphabet import trim

_CLUE_LABELS = ("clue", "clues", "hint", "definition", "meaning", "description")
# On a line without columns, what may stand between a word and its clue.
_SIGN = re.compile(r"\s*[:,;=\t—]\s*|\s+[-–]\s+")
_SIGN_OR_SPACE = re.compile(rf"{_SIGN.pattern}|\s+")

Split = Callable[[Cells], tuple[str, str]]
"""Gives a row's word and its clue."""


def read_clues(source: Source) -> dict[str, str]:
    if is_json(source):
        table, _ = json_table(source, ())
    else:
        table = open_table(source, _judge, SAMPLE_ROWS, verbatim=True)
    split = _by_columns(source, table) or _by_lines(table)
    clues: dict[str, str] = {}
    unclued = []
    for row in table.filled_rows():
        word, clue = split(row.cells)
        if reason_to_skip(word):
            raise InputFileError(
                f"Line {row.line:,} of {source.name} is not a word and its clue: "
                f"{quoted(_line(table, row.cells))}."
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


def _judge(row: Row, _below: Sequence[Row]) -> Looks:
    cells = row.cells if len(row.cells) > 1 else _SIGN_OR_SPACE.split(row.text)
    labels = {tidied(cell).lower() for cell in cells}
    is_all_labels = len(row.cells) > 1 or len(labels) == 2
    if is_all_labels and labels & WORD_LABELS and labels.intersection(_CLUE_LABELS):
        return Looks.HEADER
    filled = [tidied(cell) for cell in cells if trim(cell)]
    return Looks.DATA if len(filled) > 1 and not reason_to_skip(filled[0]) else Looks.OTHER


def _by_columns(source: Source, table: Table) -> Split | None:
    """None if the words have no column to themselves, as in "cot: a bed, for a baby"."""
    header = list(map(tidied, table.labels))
    rows = [list(map(tidied, row.cells)) for row in table.sample]
    word_at = 0
    if header:
        word_at = word_column(source, header, rows)
    elif all(is_number(row[0]) or not row[0] for row in rows):
        word_at = 1
    words = [row[word_at] for row in rows if word_at < len(row)]
    not_words = sum(bool(reason_to_skip(word)) for word in words)
    if not table.has_columns or not_words > len(words) / 2:
        return None
    clue_at = column_named([label.lower() for label in header], _CLUE_LABELS)
    if clue_at is None:
        clue_at = word_at + 1
    table.dialect.literal = word_at > 0

    # A clue that was typed without quotes has been cut at its own commas.
    delimiter = table.dialect.delimiter
    runs_on = delimiter in ",;" and not _has_further_columns(table, clue_at)
    if not runs_on and not header and any(any(row[clue_at + 1 :]) for row in rows):
        name = shown(column_name(header, clue_at))
        source.note(f"Read the clues in {source.name} from column {name}, and no further.")

    def split(cells: Cells) -> tuple[str, str]:
        row = Row(0, cells)
        clue = row.cell(clue_at)
        was_quoted = delimiter in clue
        if runs_on and not was_quoted:
            clue = delimiter.join(cells[clue_at:]).rstrip(delimiter)
            clue = re.sub(r'^ +"([^"]*)" *$', r"\1", clue)  # CSV's quotes, typed after a space
        return tidied(row.cell(word_at)), clue

    return split


def _has_further_columns(table: Table, clue_at: int) -> bool:
    """Without a header, it takes rows of one width, whose delimiters are not punctuation."""
    if table.labels:
        return any(table.labels[clue_at + 1 :])
    rows = [row.cells for row in table.sample]
    if len(rows) < 2 or len(set(map(len, rows))) > 1:
        return False
    texts = [table.dialect.delimiter.join(cells[clue_at:]) for cells in rows]
    is_punctuated = [bool(re.search(r"[,;] |\d,\d", text)) for text in texts]
    return not all(is_punctuated)


def _by_lines(table: Table) -> Split:
    """A space parts a word from its clue, unless most of the lines have a sign for that."""
    lines = [tidied(_line(table, row.cells)) for row in table.sample]
    signed = [line for line in lines if " " not in _SIGN.split(line)[0]]
    parting = _SIGN if len(signed) > len(lines) / 2 else _SIGN_OR_SPACE

    def split(cells: Cells) -> tuple[str, str]:
        word, *clue = parting.split(tidied(_line(table, cells)), maxsplit=1)
        return tidied(word), "".join(clue)

    return split


def _line(table: Table, cells: Cells) -> str:
    delimiter = table.dialect.delimiter
    return (delimiter if delimiter.isprintable() else "\t").join(cells)
