"""A teacher's own ladders. They may have spelling words, and steps that keep part of a word."""

from collections.abc import Container
from itertools import pairwise

from ladderdb.errors import QueryError
from ladderdb.inputs.puzzle_files import GivenLadder
from ladderdb.puzzles.orders import Order
from ladderdb.puzzles.own_ladders import as_given, each_puzzle, own_puzzle
from ladderdb.puzzles.results import Puzzle
from ladderdb.puzzles.setter import Setter
from ladderdb.reporting import quoted
from ladderdb.solve.lookup import require_letters
from ladderdb.storage.reader import Reader
from ladderdb.words.moves import Ladder
from ladderdb.worksheets.composing import as_puzzle
from ladderdb.worksheets.keeping import kept_part


def given_puzzles(
    reader: Reader, order: Order, week: Container[str], keeps_parts: bool
) -> list[Puzzle]:
    setter = Setter(reader, order.rules, order.cluebook)

    def make(given: GivenLadder) -> Puzzle:
        ladder = tuple(given.words)
        require_letters(ladder)
        if setter.are_indexed(ladder) and all(setter.rules.moves.steps(ladder)[1:]):
            return own_puzzle(setter, given, order.note)
        _check(setter, ladder, week, keeps_parts)
        return as_given(as_puzzle(setter, ladder), given, order.note)

    return each_puzzle(order.ladders or (), make)


def _check(setter: Setter, ladder: Ladder, week: Container[str], keeps_parts: bool) -> None:
    for before, after in pairwise(ladder):
        fault = setter.rules.moves.fault(before, after)
        if fault and not (keeps_parts and kept_part(before, after)):
            more = " On a sheet it may keep the first or last three letters." if keeps_parts else ""
            raise QueryError(fault + more)
    entries = setter.reader.entries(ladder)
    for word in ladder:
        if word not in entries and word not in week:
            raise QueryError(f"{quoted(word)} is not in {setter.reader.name}.")
        if ladder.count(word) > 1:
            raise QueryError(f"{word} is used twice.")
    setter.require_settable(ladder)
