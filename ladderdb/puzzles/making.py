"""Make the set of puzzles that an order asks for."""

from dataclasses import replace
from datetime import timedelta

from ladderdb.puzzles.orders import Order
from ladderdb.puzzles.own_ladders import own_puzzles
from ladderdb.puzzles.results import Puzzle, PuzzleSet
from ladderdb.puzzles.setter import Setter
from ladderdb.puzzles.shortfall import describe_shortfall
from ladderdb.puzzles.supply import Supply
from ladderdb.puzzles.vetting import vet
from ladderdb.storage.reader import Reader


def make_puzzles(reader: Reader, order: Order, report_vetting: bool = False) -> PuzzleSet:
    """With ``report_vetting``, the set has the verdict on two fixed ends, if they were vetted."""
    words, detailed = order.rules.scope.name, order.policy.prints_details
    if order.ladders:
        own = own_puzzles(
            Setter(reader, order.rules, order.cluebook), order.ladders, order.accepted
        )
        puzzles, shortfall = leaving_out_objections(order, own)
        return PuzzleSet(_dated(puzzles, order), order.seed, words, shortfall, None, detailed)

    vetting = None
    if len(order.fixed) == 2 and order.policy.vets_fixed_ends:
        vetting = vet(Setter(reader, order.rules, order.cluebook), *order.fixed)
        if report_vetting and not vetting.fair:
            return PuzzleSet((), order.seed, words, vetting.message, vetting, detailed)

    supply = Supply(reader, order, order.budget(), vetting)
    puzzles = supply.take()
    shortfall = describe_shortfall(supply, puzzles)
    reported = vetting if report_vetting else None
    return PuzzleSet(_dated(puzzles, order), order.seed, words, shortfall, reported, detailed)


def leaving_out_objections(order: Order, puzzles: list[Puzzle]) -> tuple[list[Puzzle], str | None]:
    """The setter's own ladders, and a sentence for each that the other options leave out."""
    kept, refusals = [], []
    for given, puzzle in zip(order.ladders or (), puzzles, strict=True):
        if objection := order.objection_to_finished(puzzle):
            refusals.append(f"{given.where} is left out. {objection}")
        else:
            kept.append(puzzle)
    return kept, "\n".join(refusals) or None


def _dated(puzzles: list[Puzzle], order: Order) -> tuple[Puzzle, ...]:
    if not order.first_day:
        return tuple(puzzles)
    return tuple(
        replace(puzzle, day=order.first_day + timedelta(days=place))
        for place, puzzle in enumerate(puzzles)
    )
