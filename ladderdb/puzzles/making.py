"""Make puzzles to order, and give true advice when there are too few."""

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from ladderdb.errors import QueryError
from ladderdb.puzzles.cluebook import Cluebook
from ladderdb.puzzles.orders import ANY_STEPS, DEFAULT_LENGTH, Order
from ladderdb.puzzles.results import Puzzle, PuzzleSet, Vetting
from ladderdb.puzzles.setter import Setter
from ladderdb.puzzles.supply import Supply
from ladderdb.puzzles.vetting import vet
from ladderdb.reporting import counted, listed
from ladderdb.storage.reader import Reader

_ADVICE_SECONDS = 3


def make_puzzles(
    reader: Reader, order: Order, cluebook: Cluebook, vetted: bool = False
) -> PuzzleSet:
    setter = Setter(reader, order.rules(reader), cluebook)
    words, vetting = setter.rules.scope.name, None
    if order.pairs is not None and (order.related or order.fixed or order.difficulty):
        raise QueryError(
            "--pairs sets a whole file, so it takes no --related, --from, --to or --difficulty."
        )
    if len(order.fixed) == 2 and order.classic:
        vetting = vet(setter, *order.fixed)
        if vetted and not vetting.fair:
            return PuzzleSet((), order.seed, words, vetting.message, vetting)
    elif len(order.fixed) == 2:
        order = replace(order, pairs=((order.fixed[0], order.fixed[1]),), related=False)
    elif order.pairs is not None:
        order = replace(order, count=max(len(order.pairs), 1))

    order = order.checked()
    deadline = order.deadline()
    supply = Supply(setter, order, deadline)
    puzzles = _vetted(supply, order, vetting) if vetting else supply.take()
    if first_day := order.first_day:
        puzzles = [replace(p, day=first_day + timedelta(days=n)) for n, p in enumerate(puzzles)]
    shortfall = None
    if supply.refused:
        shortfall = "\n".join(f"Left out {refusal}" for refusal in supply.refused)
    elif supply.gave_up:
        shortfall = (
            f"Found {len(puzzles):,} of {counted(order.count, 'puzzle')} in the time allowed."
        )
    elif len(puzzles) < order.count:
        ideas = _ideas(
            setter, order, puzzles, vetting, min(deadline, time.monotonic() + _ADVICE_SECONDS)
        )
        shortfall = _too_few(order, len(puzzles), list(ideas))
    return PuzzleSet(tuple(puzzles), order.seed, words, shortfall, vetting if vetted else None)


def _vetted(supply: Supply, order: Order, vetting: Vetting) -> list[Puzzle]:
    """The setter's own pair, if it is fair and suits the rest of the order."""
    supply.end_lengths()
    puzzle = vetting.puzzle
    if not puzzle or frozenset((puzzle.start, puzzle.end)) in order.used:
        return []
    suits = puzzle.steps in order.allowed_steps and not (order.unique and puzzle.count > 1)
    return [puzzle] if suits else []


def _ideas(
    setter: Setter, order: Order, found: list[Puzzle], vetting: Vetting | None, deadline: float
) -> Iterator[str]:
    """The changes to an order that have been tried, and do give more puzzles."""
    reader, rules = setter.reader, setter.rules
    dealt = frozenset(frozenset((puzzle.start, puzzle.end)) for puzzle in found)
    difficulty = order.difficulty_on(len(found))
    one_more = replace(order, count=1, used=order.used | dealt, difficulty=difficulty)
    changes = {
        "a wider range of --steps": replace(one_more, steps=ANY_STEPS),
        "leaving out --unique": replace(one_more, unique=False),
        "a shorter --exclude list": replace(one_more, used=dealt),
    }
    if difficulty:
        changes["leaving out --difficulty"] = replace(
            one_more, difficulty=None, words=rules.scope.name
        )
    if not vetting:
        changes |= {
            f"--words {s.name}": replace(order, words=s.name, count=len(found) + 1)
            for s in rules.scope.wider()[:1]
        }
    if not order.fixed and order.pairs is None and len(found) < 500:
        others = [n for n in (4, 5, 3) if n != (order.length or DEFAULT_LENGTH)]
        changes[f"--length {others[0]}"] = replace(order, length=others[0], count=len(found) + 1)
    for idea, other in changes.items():
        if other != one_more and time.monotonic() < deadline:
            supply = Supply(Setter(reader, other.rules(reader), setter.cluebook), other, deadline)
            with suppress(QueryError):
                if (
                    len(_vetted(supply, other, vetting) if vetting else supply.take())
                    == other.count
                ):
                    yield idea


def _too_few(order: Order, found: int, ideas: list[str]) -> str:
    exist = f"Only {counted(found, 'such puzzle exists', 'such puzzles exist')}"
    if not order.classic and not order.related and not order.fixed:
        exist = f"Found only {counted(found, 'such puzzle')} with no stretch of rungs in common"
    exist = f"{exist}, of the {order.count:,} asked for" if found else "No such puzzle exists"
    exist += " among the related pairs" * order.related
    return f"{exist}. Try {listed(ideas, 'or')}." if ideas else f"{exist}."
