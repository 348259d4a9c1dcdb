"""Say why a set has too few puzzles. Advice is tried out first, so that it is always true."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ladderdb.errors import QueryError
from ladderdb.puzzles.orders import ANY_STEPS, DEFAULT_LENGTH, Order, ends_of
from ladderdb.puzzles.policies import CURRENT
from ladderdb.puzzles.results import Puzzle
from ladderdb.puzzles.supply import Supply
from ladderdb.reporting import counted, listed

_ADVICE_WORK = 2
# To try another length, the whole set must be made again, so that is done only for small sets.
_MOST_TO_REMAKE = 500


def describe_shortfall(supply: Supply, found: Sequence[Puzzle]) -> str | None:
    order = supply.order
    if supply.refusals:
        return "\n".join(f"Left out {refusal}" for refusal in supply.refusals)
    share = f"Found {len(found):,} of {counted(order.count, 'puzzle')}"
    if supply.was_cut_short:
        limit = "work" if order.seconds is None else "time"
        return f"{share} in the {limit} allowed."
    if len(found) == order.count:
        return None
    sentence = _how_many_exist(order, len(found))
    if supply.gave_up:
        sentence = f"{share}, and a long search found no more."
    if advice := list(_advice(supply, found)):
        sentence += f" Try {listed(advice, 'or')}."
    return sentence


def _how_many_exist(order: Order, found: int) -> str:
    among = " among the related pairs" if order.related else ""
    if not found:
        return f"No such puzzle exists{among}."
    exist = f"Only {counted(found, 'such puzzle exists', 'such puzzles exist')}"
    return f"{exist}, of the {order.count:,} asked for{among}."


def _advice(supply: Supply, found: Sequence[Puzzle]) -> Iterator[str]:
    """The changes to the order that do give more puzzles."""
    for change, trial in _trials(supply, found):
        try:
            budget = supply.budget.for_advice(_ADVICE_WORK)
            puzzles = Supply(supply.reader, trial, budget, supply.vetting).take()
        except QueryError:
            continue
        if len(puzzles) == trial.count:
            yield change


def _trials(supply: Supply, found: Sequence[Puzzle]) -> Iterator[tuple[str, Order]]:
    """Each change worth trying, with an order that can be met only if the change helps."""
    order = supply.order

    # These changes keep the puzzles that were found, so it is enough to find one more.
    taken = frozenset(map(ends_of, found))
    one_more = replace(
        order, count=1, excluded=order.excluded | taken, difficulty=order.difficulty_at(len(found))
    )
    if order.steps != ANY_STEPS:
        yield "a wider range of --steps", replace(one_more, steps=ANY_STEPS)
    if order.unique:
        yield "leaving out --unique", replace(one_more, unique=False)
    if order.excluded - taken:
        yield "a shorter --exclude list", replace(one_more, excluded=taken)
    if order.avoid:
        yield "leaving out --avoid", replace(one_more, avoid=frozenset())
    if order.fair:
        yield "leaving out --fair", replace(one_more, fair=False)
    if order.difficulty:
        yield "leaving out --difficulty", replace(one_more, difficulty=None)

    # These give other puzzles altogether, so the new set must be larger than the old.
    larger = replace(order, count=len(found) + 1)
    wider = order.rules.scope.wider()
    if wider and not supply.vetting:
        rules = order.rules.within(wider[0])
        yield f"--words {wider[0].name}", replace(larger, rules=rules, policy=CURRENT)
    if not order.fixed and order.pairs is None and len(found) < _MOST_TO_REMAKE:
        length = 5 if order.length in (None, DEFAULT_LENGTH) else DEFAULT_LENGTH
        yield f"--length {length}", replace(larger, length=length)
