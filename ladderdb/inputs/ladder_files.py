"""Read a file of ladders: one a line, a word a line, or one column of a table."""

import re
from collections.abc import Container, Iterator, Sequence
from functools import partial
from itertools import pairwise

from ladderdb.errors import InputFileError
from ladderdb.inputs.pairs import end_columns
from ladderdb.inputs.rows import Row, column_named, words_in
from ladderdb.inputs.source import MAX_LINE, Source
from ladderdb.inputs.table import Looks, Table
from ladderdb.words.moves import Moves, Pair

_MOST_RUNGS = MAX_LINE // 4  # of a ladder that has a word a line
_NAMES = ("ladder", "chain", "answer", "solution")
# The lines with which solve ends.
_SUMMARY = re.compile(r"[\d,]+ steps? \([\d,]+ words?\)\.|Unfamiliar: |Plainer, in |marks a word")
# A number before a ladder, or after it "3 steps" or "no ladder".
_REMARK = re.compile(
    r"(?i)^\d+,? (?!steps?$)|(^|[\s,:(=-]{1,9})(no (ladder|solution|path)|\d+( steps?)?)\W*$"
)
# A line that batch --format jsonl writes. The groups are its start, end and ladder.
_JSON_LINE = re.compile(
    r'(?m)^\{.{0,20}"start": (\S+), "end": (\S+), .{,60}"ladder": (?:null|(\[.*?])).*'
)

Written = tuple[int, list[str]]  # a ladder's first line number, and its words as typed


def read_ladders(
    source: Source, moves: Moves, asked: Container[Pair] = ()
) -> Iterator[list[Written]]:
    """The ladders, in runs as they arrive. Whatever answers a pair that was ``asked`` is a ladder.

    Between blank lines, rows that all have one word are one ladder. Otherwise each row is one.
    """
    table = Table(source, partial(_judge, moves, asked))
    column = _ladder_column(table.labels)
    held: list[Written] = []  # rows of one word, until it is known what they are
    across = False  # whether the rows since the last blank line have shown a ladder on one line
    for first, text in table.pieces():
        run: list[Written] = []
        if "{" in text:
            text = _JSON_LINE.sub(_ladder_in, text)
        for row in table.rows(first, text, literal=column not in (None, 0)):
            words = (
                _words_of(row) if column is None else _words_in_column(row, table.labels, column)
            )
            if not words:
                run += _joined(held, asked)
                held, across = [], False
            elif across or len(words) > 1 or " " in words[0]:
                run += [*held, (row.line, words)]
                held, across = [], True
            else:
                held.append((row.line, words))
        if len(held) > _MOST_RUNGS:
            raise InputFileError(f"The ladder at line {held[0][0]:,} of {source.name} is too long.")
        yield run
    yield _joined(held, asked)


def _judge(moves: Moves, asked: Container[Pair], row: Row, below: Sequence[Row]) -> Looks:
    words = _words_of(Row(row.line, [row.text.lower()])) or [""]
    answers_a_pair = (words[0], words[-1]) in asked
    has_a_step = any(moves.step(before, after) for before, after in pairwise(words))
    if answers_a_pair or has_a_step or row.text.startswith("{"):
        return Looks.SURELY_DATA
    # "ladder" alone, above other single words, is the first word of a ladder.
    is_a_table = len(words) > 1 or (len(below) > 0 and len(words_in(below[0].text)) > 1)
    if is_a_table and (_ladder_column(row.cells) is not None or end_columns(row.cells, moves)):
        return Looks.HEADER
    # It could be a wrong answer if its ends, or any two words in a row, are of lengths that suit.
    pairs = [(words[-1], words[0]), *pairwise(words)]
    return Looks.DATA if any(moves.could_join(*pair) for pair in pairs) else Looks.OTHER


def _joined(rows: list[Written], asked: Container[Pair]) -> list[Written]:
    """Rows of one word as one ladder, unless each answers a pair whose two ends are that word."""
    words = [word for _, (word,) in rows]
    if all((word, word) in asked for word in words):
        return rows
    first_line, _ = rows[0]
    return [(first_line, words)]


def _ladder_in(line: re.Match[str]) -> str:
    start, end, ladder = line.groups()
    if start == "null":  # the line that it answers was not a pair
        return ""
    return ladder or f"{start} {end}"


def _ladder_column(labels: list[str]) -> int | None:
    return column_named([label.lower().removeprefix("word ") for label in labels], _NAMES)


def _words_of(row: Row) -> list[str]:
    if all(map(str.isalpha, row.cells)):
        return row.cells
    if _SUMMARY.match(row.text):
        return []
    return words_in(_REMARK.sub("", row.text))


def _words_in_column(row: Row, labels: list[str], column: int) -> list[str]:
    if not row.cells:
        return []
    text = row.cell(column)
    if not any(labels[column + 1 :]):  # unquoted commas spill a ladder out of the last column
        text = " ".join(row.cells[column:])
    return words_in(text) or ["(no answer)"]  # so that an empty answer is not overlooked
