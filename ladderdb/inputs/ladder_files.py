"""Read a file of ladders: one a line, a word a line, or one column of a table."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ladderdb.errors import InputFileError
from ladderdb.inputs.pairs import end_columns
from ladderdb.inputs.rows import Row, words_in
from ladderdb.inputs.source import MAX_LINE, Source
from ladderdb.inputs.table import Looks, Table
from ladderdb.words.moves import CLASSIC, Moves

_NAMES = ("ladder", "chain", "answer", "solution")
_SUMMARY = re.compile(r"[\d,]+ steps? \([\d,]+ words?\)\.")  # as solve ends

Written = tuple[int, list[str]]
"""A ladder's first line number, and its words as typed."""


def read_ladders(source: Source, moves: Moves = CLASSIC) -> Iterator[list[Written]]:
    """The ladders, in runs as they arrive.

    Between blank lines, rows that all have one word are one ladder. Otherwise each row is one.
    """

    def judge(row: Row, below: Sequence[Row]) -> Looks:
        words = words_in(row.text)
        joined = [moves.could_join(*pair) for pair in pairwise([*words[-1:], *words])]
        if len(words) == 1:
            listing = bool(below) and len(words_in(below[0].text)) > 1
            return Looks.HEADER if listing and _column(row.cells) == 0 else Looks.DATA
        steps = any(moves.step(a.lower(), b.lower()) for a, b in pairwise(words))
        if not steps and (_column(row.cells) is not None or end_columns(row.cells, moves)):
            return Looks.HEADER
        return Looks.DATA if steps or any(joined) else Looks.OTHER

    table = Table(source, judge)
    held: list[Written] = []  # rows of one word, until it is known what they are
    across = False
    for piece in table.pieces():
        run: list[Written] = []
        for row in table.rows(*piece):
            words = [] if _SUMMARY.match(row.text) else _answer(row, table.labels)
            across = bool(words) and (across or len(words) > 1 or len(row.filled) > 1)
            if not words:
                run += _joined(held)
            elif across:
                run += [*held, (row.line, words)]
            else:
                held.append((row.line, words))
                continue
            held = []
        if len(held) > MAX_LINE // 4:
            raise InputFileError(f"The ladder at line {held[0][0]:,} of {source.name} is too long.")
        yield run
    yield _joined(held)


def _joined(rows: list[Written]) -> list[Written]:
    return [(rows[0][0], [word for _, (word,) in rows])] if rows else []


def _column(labels: list[str]) -> int | None:
    names = [label.lower().removeprefix("word ") for label in labels]
    return next((names.index(name) for name in _NAMES if name in names), None)


def _answer(row: Row, labels: list[str]) -> list[str]:
    if (column := _column(labels)) is None:
        return words_in(row.text)
    # Unquoted commas spill a ladder out of the last column.
    cells = row.cells[column : column + 1 if any(labels[column + 1 :]) else None]
    # A row with no answer is marked as it stands, so that it does not go unseen.
    return words_in(" ".join(cells)) or [row.text] * bool(row.cells)
