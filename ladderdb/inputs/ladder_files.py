"""Read a file of ladders: one a line, a word a line, or one column of a table."""

import re
from collections.abc import Container, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from ladderdb.errors import InputFileError
from ladderdb.inputs.headings import Looks
from ladderdb.inputs.ladder_lines import NO_LADDER_ALONE, Line, read_line
from ladderdb.inputs.pairs import end_columns
from ladderdb.inputs.rows import Row, column_named, words_in
from ladderdb.inputs.source import MAX_LINE, Source
from ladderdb.inputs.table import Table, open_table
from ladderdb.words.moves import Moves, Pair

NO_ANSWER = "(no answer)"  # stands in for the words, so that an empty answer is not overlooked
_MOST_RUNGS = MAX_LINE // 4  # of a ladder that has a word a line
_NONE_IN_A_WORD = NO_LADDER_ALONE | {"impossible", "unreachable", "unsolvable"}
_NAMES = ("ladder", "chain", "answer", "solution")
# A line that batch --format jsonl writes. The groups are its start, end and ladder.
_JSON_LINE = re.compile(
    r'(?m)^\{.{0,20}"start": (\S+), "end": (\S+), .{,60}"ladder": (?:null|(\[.*?])).*'
)


class Written(NamedTuple):
    """An answer's first line number, and its words as typed.

    If it ``says_none``, that there is no ladder, ``pair`` is the pair that it or its heading names.
    Without one, it speaks of whichever pair has its turn.
    """

    line: int
    words: list[str]
    says_none: bool = False
    pair: Pair | None = None


def read_ladders(
    source: Source, moves: Moves, asked: Container[Pair] = ()
) -> Iterator[list[Written]]:
    """The ladders, in runs as they arrive. Whatever answers a pair that was ``asked`` is a ladder.

    Between blank lines, rows that all have one word are one ladder. Otherwise each row is one.
    """
    table = open_table(source, partial(_judge, moves, asked))
    column = ladder_column(table.labels)
    table.dialect.literal = column not in (None, 0)
    answers = _Answers(asked)
    for piece in table.pieces():
        if "{" in piece.text:
            piece = piece._replace(text=_JSON_LINE.sub(_ladder_in, piece.text))
        for row in table.rows(piece):
            if column is None or not row.cells:
                answers.add(row.line, _line_of(row, moves, asked))
            else:
                answers.add(row.line, _line_in_column(row, table, column, moves, asked))
        if len(answers.held) > _MOST_RUNGS:
            line = answers.held[0].line
            raise InputFileError(f"The ladder at line {line:,} of {source.name} is too long.")
        yield answers.take()
    answers.finish()
    yield answers.take()


class _Answers:
    """Makes answers of lines. It takes the lines around one to know what it is."""

    def __init__(self, asked: Container[Pair]) -> None:
        self.held: list[Written] = []  # rows of one word, until it is known what they are
        self._asked = asked
        self._ready: list[Written] = []
        self._across = False  # whether a ladder on one line has come since the last blank line
        self._heading: tuple[int, Pair] | None = None  # which still waits for its answer

    def add(self, number: int, line: Line) -> None:
        words = line.words
        if line.says_none:
            self._end_column()
            self._say_none(number, words, line.pair)
        elif not words:
            self._end_column()
            self._across = False
            if line.pair:
                self._end_heading()
                self._heading = number, line.pair
        elif self._across or len(words) > 1 or " " in words[0]:
            if self.held:
                self._each_alone()
            self._answer(Written(number, words))
            self._across = True
        else:
            self.held.append(Written(number, words))

    def finish(self) -> None:
        self._end_column()
        self._end_heading()

    def take(self) -> list[Written]:
        ready, self._ready = self._ready, []
        return ready

    def _answer(self, answer: Written) -> None:
        if len(answer.words) == 1 and answer.words[0].lower() in _NONE_IN_A_WORD:
            self._say_none(answer.line, answer.words, None)
        else:
            self._ready.append(answer)
            self._heading = None

    def _say_none(self, number: int, words: list[str], pair: Pair | None) -> None:
        if self._heading and pair in (None, self._heading[1]):
            pair, self._heading = self._heading[1], None
        self._end_heading()
        self._ready.append(Written(number, list(pair or words), True, pair))

    def _end_heading(self) -> None:
        if self._heading:
            number, (start, end) = self._heading
            self._ready.append(Written(number, [start, NO_ANSWER, end]))
            self._heading = None

    def _end_column(self) -> None:
        """The held rows are one ladder, unless each of them is an answer by itself."""
        words = [answer.words[0] for answer in self.held]
        if all((word, word) in self._asked or word.lower() in _NONE_IN_A_WORD for word in words):
            self._each_alone()
        else:
            self._answer(Written(self.held[0].line, words))
            self.held = []

    def _each_alone(self) -> None:
        for answer in self.held:
            self._answer(answer)
        self.held = []


def _judge(moves: Moves, asked: Container[Pair], row: Row, below: Sequence[Row]) -> Looks:
    text = row.text.lower()
    line = read_line(text, moves, asked)
    words = line.words or words_in(text) or [""]
    names_a_pair = line.pair is not None and (line.pair in asked or moves.could_join(*line.pair))
    answers_a_pair = (words[0], words[-1]) in asked or line.says_none or text in _NONE_IN_A_WORD
    has_a_step = any(moves.step(before, after) for before, after in pairwise(words))
    if names_a_pair or answers_a_pair or has_a_step or text.startswith("{"):
        return Looks.SURELY_DATA
    # "ladder" alone, above other single words, is the first word of a ladder.
    is_a_table = len(words) > 1 or (len(below) > 0 and len(words_in(below[0].text)) > 1)
    if is_a_table and (ladder_column(row.cells) is not None or end_columns(row.cells, moves)):
        return Looks.HEADER
    # It could be a wrong answer if its ends, or any two words in a row, are of lengths that suit.
    pairs = [(words[-1], words[0]), *pairwise(words)]
    return Looks.DATA if any(moves.could_join(*pair) for pair in pairs) else Looks.OTHER


def _ladder_in(line: re.Match[str]) -> str:
    start, end, ladder = line.groups()
    if start == "null":  # the line that it answers was not a pair
        return ""
    return ladder or f"{start} {end}"


def ladder_column(labels: list[str]) -> int | None:
    return column_named([label.lower().removeprefix("word ") for label in labels], _NAMES)


def _line_of(row: Row, moves: Moves, asked: Container[Pair]) -> Line:
    if all(map(str.isalpha, row.cells)):
        return Line(row.cells)
    return read_line(row.text, moves, asked)


def _line_in_column(
    row: Row, table: Table, column: int, moves: Moves, asked: Container[Pair]
) -> Line:
    text = row.cell(column)
    if not any(table.labels[column + 1 :]):  # unquoted commas spill a ladder out of the last column
        text = " ".join(row.cells[column:])
    line = read_line(text, moves, asked)
    if not line.says_none:
        return Line(line.words or words_in(text) or [NO_ANSWER])
    if not line.pair and (ends := end_columns(table.labels, moves)):
        return line._replace(pair=(row.cell(ends[0]), row.cell(ends[1])))
    return line
