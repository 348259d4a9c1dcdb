"""Read a file of ladders: one a line, a word a line, or one column of a table."""

import re
from collections.abc import Container, Iterator, Sequence

from ladderdb.errors import InputFileError
from ladderdb.inputs.pairs import end_columns
from ladderdb.inputs.rows import Row, words_in
from ladderdb.inputs.source import MAX_LINE, Source
from ladderdb.inputs.table import Looks, Table
from ladderdb.words.moves import Moves, Pair

_NAMES = ("ladder", "chain", "answer", "solution")
# The lines with which solve ends, and the JSON lines that batch writes.
_SUMMARY = re.compile(r"[\d,]+ steps? \([\d,]+ words?\)\.|Unfamiliar: |Plainer, in |marks a word")
_REMARK = re.compile(
    r"(?i)^\d+,? (?!steps?$)|(^|[\s,:(=-]{1,9})(no (ladder|solution|path)|\d+( steps?)?)\W*$"
)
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

    def judge(row: Row, below: Sequence[Row]) -> Looks:
        words = _answer(row._replace(cells=[row.text.lower()]), []) or [""]
        answers = (words[0], words[-1]) in asked
        if answers or row.text[0] == "{" or any(map(moves.step, words, words[1:])):
            return Looks.SURELY_DATA
        listing = words[1:] or (below and words_in(below[0].text)[1:])
        if listing and (_column(row.cells) is not None or end_columns(row.cells, moves)):
            return Looks.HEADER
        return Looks.DATA if any(map(moves.could_join, [words[-1], *words], words)) else Looks.OTHER

    def joined(rows: list[Written]) -> list[Written]:
        apart = all((word, word) in asked for _, (word,) in rows)
        return rows if apart else [(rows[0][0], [word for _, (word,) in rows])]

    table = Table(source, judge)
    held: list[Written] = []  # rows of one word, until it is known what they are
    across = False
    for first, text in table.pieces():
        run: list[Written] = []
        text = _JSON_LINE.sub(_ladder_in, text) if "{" in text else text
        for row in table.rows(first, text, bool(_column(table.labels))):
            words = _answer(row, table.labels)
            across = bool(words) and (across or len(words) > 1 or " " in words[0])
            if words and not across:
                held.append((row.line, words))
            else:
                run += [*held, (row.line, words)] if words else joined(held)
                held = []
        if len(held) > MAX_LINE // 4:
            raise InputFileError(f"The ladder at line {held[0][0]:,} of {source.name} is too long.")
        yield run
    yield joined(held)


def _ladder_in(line: re.Match[str]) -> str:
    return "" if line[1] == "null" else line[3] or f"{line[1]} {line[2]}"


def _column(labels: list[str]) -> int | None:
    names = [label.lower().removeprefix("word ") for label in labels]
    return next((names.index(name) for name in _NAMES if name in names), None)


def _answer(row: Row, labels: list[str]) -> list[str]:
    if (column := _column(labels)) is None and all(map(str.isalpha, row.cells)):
        return row.cells
    if column is None:
        return [] if _SUMMARY.match(row.text) else words_in(_REMARK.sub("", row.text))
    # Unquoted commas spill a ladder out of the last column.
    cells = row.cells[column : column + 1 if any(labels[column + 1 :]) else None]
    # A row with no answer must not go unseen.
    return words_in(" ".join(cells)) or ["(no answer)"] * bool(row.cells)
