"""Read a file of clues: a word and its clue on each row, or in columns headed "word" and "clue"."""

from collections.abc import Sequence

from ladderdb.errors import InputFileError
from ladderdb.inputs.rows import NO_DELIMITER, Row, unquoted
from ladderdb.inputs.source import Source
from ladderdb.inputs.table import Looks, Table
from ladderdb.reporting import quoted
from ladderdb.words.alphabet import is_word


def read_clues(source: Source) -> dict[str, str]:
    table = Table(source, _judge)
    labels = [label.lower() for label in table.labels] or ["word", "clue"]
    word_column, clue_column = labels.index("word"), labels.index("clue")
    clues = {}
    for row in table.filled_rows():
        word = unquoted(row.cell(word_column))
        if table.delimiter == NO_DELIMITER or not is_word(word):
            raise InputFileError(
                f"Line {row.line:,} of {source.name} is not a word, a comma and a clue: "
                f"{quoted(row.text)}."
            )
        clue = row.cell(clue_column)
        if clue_column == len(labels) - 1:  # where its own commas look like further cells
            clue = ", ".join(filter(None, row.cells[clue_column:]))
        clues[word] = " ".join(clue.split())
    return clues


def _judge(row: Row, _below: Sequence[Row]) -> Looks:
    if {"word", "clue"} <= {cell.lower() for cell in row.cells}:
        return Looks.HEADER
    if len(row.filled) > 1 and is_word(row.filled[0]):
        return Looks.DATA
    return Looks.OTHER
