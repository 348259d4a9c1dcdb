"""Make the set of puzzles that an order asks for."""

from dataclasses import replace
from datetime import timedelta

from ladderdb.puzzles.orders import Order
from ladderdb.puzzles.results import PuzzleSet
from ladderdb.puzzles.setter import Setter
from ladderdb.puzzles.shortfall import describe_shortfall
from ladderdb.puzzles.supply import Supply
from ladderdb.puzzles.vetting import vet
from ladderdb.storage.reader import Reader


def make_puzzles(reader: Reader, order: Order, report_vetting: bool = False) -> PuzzleSet:
    """With ``report_vetting``, the set has the verdict on two fixed ends, if they were vetted."""
    words = order.rules.scope.name
    vetting = None
    if len(order.fixed) == 2 and order.policy.vets_fixed_ends:
        vetting = vet(Setter(reader, order.rules, order.cluebook), *order.fixed)
        if report_vetting and not vetting.fair:
            return PuzzleSet((), order.seed, words, vetting.message, vetting)

    supply = Supply(reader, order, order.deadline(), vetting)
    puzzles = supply.take()
    shortfall = describe_shortfall(supply, puzzles)
    if order.first_day:
        puzzles = [
            replace(puzzle, day=order.first_day + timedelta(days=place))
            for place, puzzle in enumerate(puzzles)
        ]
    reported = vetting if report_vetting else None
    return PuzzleSet(tuple(puzzles), order.seed, words, shortfall, reported)
