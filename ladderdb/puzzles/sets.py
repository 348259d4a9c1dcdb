"""Make the set that an order asks for, say why if it falls short, and vet a setter's own pair."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from ladderdb.errors import QueryError
from ladderdb.graph.ladders import Ladders
from ladderdb.puzzles.answers import AnswerChooser
from ladderdb.puzzles.budget import Budget
from ladderdb.puzzles.generator import Generator
from ladderdb.puzzles.options import FEWEST_STEPS
from ladderdb.puzzles.orders import ANY_STEPS, DEFAULT_LENGTH, Ends, Order, days_from
from ladderdb.puzzles.own_ladders import each_puzzle, own_puzzle
from ladderdb.puzzles.results import Puzzle, PuzzleSet, Vetting
from ladderdb.puzzles.setter import Setter
from ladderdb.reporting import counted, listed
from ladderdb.solve.lookup import look_up, wider_than
from ladderdb.solve.query import Query
from ladderdb.storage.reader import Reader
from ladderdb.words.moves import Ladder
from ladderdb.words.vocabulary import SCOPES

_ADVICE_WORK = 2
# To try another length, the whole set must be made again, so that is done only for small sets.
_MOST_TO_REMAKE = 500


def make_puzzles(reader: Reader, order: Order, seconds: float | None = None) -> PuzzleSet:
    if order.ladders:
        setter = Setter(reader, order.rules, order.cluebook)
        own = each_puzzle(order.ladders, lambda given: own_puzzle(setter, given, order.note))
        puzzles, shortfall = sifted(order, own)
    else:
        puzzles, shortfall = _generated(reader, order, Budget.for_puzzles(order.count, seconds))
    return PuzzleSet(
        tuple(puzzles), order.seed, order.rules.scope.name, shortfall, language=reader.language
    )


def sifted(order: Order, own: Sequence[Puzzle]) -> tuple[list[Puzzle], str | None]:
    """The puzzles of the order's ladders that pass its filters, and a sentence for each other."""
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
    days = _days_of(order)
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
    sentence = _how_many_exist(order, len(found))
    if generator.gave_up:
        sentence = f"{share}, and a long search found no more."
    if advice := list(_advice(reader, order, budget, found)):
        sentence += f" Try {listed(advice, 'or')}."
    return dated, sentence


def _days_of(order: Order) -> Sequence[date | None]:
    return days_from(order.first_day, order.count) if order.first_day else [None] * order.count


def _how_many_exist(order: Order, found: int) -> str:
    among = " among the related pairs" if order.related else ""
    if not found:
        return f"No such puzzle exists{among}."
    exist = f"Only {counted(found, 'such puzzle exists', 'such puzzles exist')}"
    return f"{exist}, of the {order.count:,} asked for{among}."


def _advice(reader: Reader, order: Order, budget: Budget, found: Sequence[Puzzle]) -> Iterator[str]:
    """The changes to the order that give more puzzles. Each is tried, so that it is true."""
    days = _days_of(order)[: len(found) + 1]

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


def vet_ends(reader: Reader, order: Order) -> Vetting:
    """The verdict on an order's two fixed ends, in its words and by its moves."""
    setter = Setter(reader, order.rules, order.cluebook)
    start, end = order.fixed
    own, everything = setter.rules.scope, SCOPES["all"]
    query = Query(reader, start, end, setter.rules)
    scopes = [own, *wider_than(reader, own)]
    found = {scope.name: query.search(scope) for scope in scopes}
    answer, clean = found[own.name], found[scopes[-1].name]
    found["all"] = query.search(everything)
    par = {name: len(ladders.best) - 1 if ladders else None for name, ladders in found.items()}
    pars, fewest = tuple(par.items()), par["all"]

    beaten = False
    if setter.blocked_among(query.stops):
        fault = "one of its ends is a blocked word"
    elif fewest is None:
        fault = "there is no ladder at all"
    elif fewest < FEWEST_STEPS:
        fault = "it has no rungs to find"
    elif not isinstance(answer, Ladders):
        fault = f"there is no ladder of {own.phrase}"
    elif fewest < answer.steps:
        beaten = True
        is_clean = clean is not None and len(clean.best) - 1 == fewest
        cheat = "rarer words need" if is_clean else "a blocked word makes it"
        fault = f"{own.phrase} need {answer.steps} steps, but {cheat} only {fewest}"
    else:
        message = f"Fair: {own.phrase} need {counted(fewest, 'step')}, and no words do it in fewer."
        puzzle = setter.puzzle(AnswerChooser(setter, order).best(answer), answer, fair=True)
        return Vetting(query.start, query.end, pars, puzzle, None, message)

    shortcut = None
    if clean and (not answer or len(clean.best) < len(answer.best)):
        shortcut = clean.best
    return Vetting(query.start, query.end, pars, None, shortcut, f"Not fair: {fault}.", beaten)
