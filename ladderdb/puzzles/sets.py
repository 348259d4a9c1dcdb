"""Make the set of puzzles that an order asks for."""

from collections.abc import Sequence
from dataclasses import replace

from ladderdb.puzzles.budget import Budget
from ladderdb.puzzles.generator import Generator
from ladderdb.puzzles.maker import PuzzleMaker
from ladderdb.puzzles.orders import Ends, Order
from ladderdb.puzzles.own_ladders import each_puzzle, own_puzzle
from ladderdb.puzzles.results import Puzzle, PuzzleSet
from ladderdb.puzzles.shortfall import advice_for_more, days_of, how_many_exist
from ladderdb.reporting import counted, listed
from ladderdb.solve.lookup import look_up
from ladderdb.storage.reader import Reader


def make_puzzles(reader: Reader, order: Order, seconds: float | None = None) -> PuzzleSet:
    if order.ladders:
        maker = PuzzleMaker(reader, order.rules, order.cluebook)
        own = each_puzzle(order.ladders, lambda given: own_puzzle(maker, given, order.note))
        puzzles, shortfall = sifted(order, own)
    else:
        puzzles, shortfall = _generated(reader, order, Budget.for_puzzles(order.count, seconds))
    return PuzzleSet(
        tuple(puzzles), order.seed, order.rules.scope.name, shortfall, language=reader.language
    )


def sifted(order: Order, own: Sequence[Puzzle]) -> tuple[list[Puzzle], str | None]:
    """Return the puzzles of the order's ladders that pass its filters, and a sentence for each
    other.
    """
    kept, refusals = [], []
    seen: dict[Ends, str] = {}
    for given, puzzle in zip(order.ladders or (), own, strict=True):
        if objection := order.objection_to(puzzle):
            refusals.append(f"{given.where} is left out. {objection}")
            continue
        kept.append(puzzle)
        forms = order.forms_of(puzzle.start, puzzle.end)
        twins = [seen[form] for form in forms if form in seen]
        if twins and not given.is_published:
            order.note(f"{min(twins)} and {given.where} have the same pair.")
        seen |= dict.fromkeys(forms, given.where)
    return kept, "\n".join(refusals) or None


def _generated(reader: Reader, order: Order, budget: Budget) -> tuple[list[Puzzle], str | None]:
    look_up(reader, order.fixed, order.rules)
    days = days_of(order)
    generator = Generator(reader, order, budget)
    found = generator.take([order.difficulty_on(day) for day in days])
    dated = [replace(puzzle, day=day) for puzzle, day in zip(found, days, strict=False)]

    if generator.refusals:
        return dated, "\n".join(f"Left out {refusal}" for refusal in generator.refusals)
    if len(found) == order.count:
        return dated, None
    share = f"Found {len(found):,} of {counted(order.count, 'puzzle')}"
    if generator.was_cut_short:
        return dated, f"{share} in the {'time' if budget.is_timed else 'work'} allowed."
    sentence = how_many_exist(order, len(found))
    if generator.gave_up:
        sentence = f"{share}, and a long search found no more."
    if advice := list(advice_for_more(reader, order, budget, found)):
        sentence += f" Try {listed(advice, 'or')}."
    return dated, sentence
