"""Explain why a set has fewer puzzles than were asked for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from ladderdb.errors import QueryError
from ladderdb.puzzles.budget import Budget
from ladderdb.puzzles.generator import Generator
from ladderdb.puzzles.orders import ANY_STEPS, DEFAULT_LENGTH, Order, days_from
from ladderdb.puzzles.results import Puzzle
from ladderdb.reporting import counted
from ladderdb.solve.lookup import wider_than
from ladderdb.storage.reader import Reader
from ladderdb.words.moves import Ladder

_ADVICE_WORK = 2
# To try another length, the whole set must be made again, so that is done only for small sets.
_MOST_TO_REMAKE = 500


def days_of(order: Order) -> Sequence[date | None]:
    return days_from(order.first_day, order.count) if order.first_day else [None] * order.count


def how_many_exist(order: Order, found: int) -> str:
    among = " among the related pairs" if order.related else ""
    if not found:
        return f"No such puzzle exists{among}."
    exist = f"Only {counted(found, 'such puzzle exists', 'such puzzles exist')}"
    return f"{exist}, of the {order.count:,} asked for{among}."


def advice_for_more(
    reader: Reader, order: Order, budget: Budget, found: Sequence[Puzzle]
) -> Iterator[str]:
    """Return the changes to the order that give more puzzles. Each is tried, so that it is true."""
    days = days_of(order)[: len(found) + 1]

    def fills(trial: Order, earlier: Sequence[Ladder]) -> bool:
        generator = Generator(reader, trial, budget.for_advice(_ADVICE_WORK), earlier)
        places = [trial.difficulty_on(day) for day in days[len(earlier) :]]
        try:
            return len(generator.take(places)) == len(places)
        except QueryError:
            return False

    # These changes keep the puzzles that were found, so it is enough to find one more.
    looser = {
        "a wider range of --steps": replace(order, steps=ANY_STEPS),
        "leaving out --unique": replace(order, unique=False),
        "a shorter --exclude list": replace(order, exclude=frozenset()),
        "leaving out --avoid": replace(order, avoid=frozenset()),
        "leaving out --fair": replace(order, fair=False),
        "leaving out --difficulty": replace(order, difficulty=None),
    }
    for change, trial in looser.items():
        if trial != order and fills(trial, [puzzle.ladder for puzzle in found]):
            yield change

    # These give other puzzles altogether, so the new set must be larger than the old.
    for wider in wider_than(reader, order.rules.scope)[:2]:
        if fills(replace(order, rules=order.rules.within(wider)), ()):
            yield f"--words {wider.name}"
            break
    if not order.fixed and order.pairs is None and len(found) < _MOST_TO_REMAKE:
        length = 5 if order.length in (None, DEFAULT_LENGTH) else DEFAULT_LENGTH
        if fills(replace(order, length=length), ()):
            yield f"--length {length}"
