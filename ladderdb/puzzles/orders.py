"""Make fair puzzles to order."""

import os
import secrets
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import islice
from typing import Self

from ladderdb.arguments import number, plain_seed, whole_number
from ladderdb.errors import QueryError
from ladderdb.graph.lexicon import MemoryGraph
from ladderdb.graph.search import Graph, shortest_ladders
from ladderdb.inputs.pairs import read_all_pairs
from ladderdb.inputs.source import Source, StrPath
from ladderdb.puzzles.dealing import Dealer, Rules
from ladderdb.puzzles.ends import end_words
from ladderdb.puzzles.results import Puzzle, PuzzleSet, Vetting
from ladderdb.puzzles.vetting import answer_scope, vet
from ladderdb.reporting import counted, listed, quoted
from ladderdb.solve.lookup import look_up, require_length, spelt
from ladderdb.solve.stored_graph import StoredGraph
from ladderdb.storage.reader import Reader
from ladderdb.words.alphabet import letters
from ladderdb.words.rules import Rules as LadderRules
from ladderdb.words.vocabulary import BLOCKED

DEFAULT_LENGTH = 4
DEFAULT_STEPS = range(4, 7)
MAX_COUNT = 100_000
MAX_STEPS = 1000
_FEW = 20  # up to this many answers are found sooner through SQL than by loading a graph

Pair = tuple[str, str]
Steps = int | tuple[int, int] | range


@dataclass(frozen=True)
class Order:
    count: int
    length: int | None
    steps: Steps | None
    seed: int | None
    unique: bool
    start: str | None
    end: str | None
    first_day: date | None
    seconds: float | None
    vet: bool

    def checked(self) -> Self:
        """The same order in plain numbers, if it is one that could be met."""
        count = whole_number("The number of puzzles", self.count)
        if not 1 <= count <= MAX_COUNT:
            raise QueryError(f"The number of puzzles must be from 1 to {MAX_COUNT:,}.")
        steps = self.allowed_steps
        if not steps or steps[-1] > MAX_STEPS:
            raise QueryError(f"The steps must be a number or a range within 2-{MAX_STEPS}.")
        if self.first_day and not isinstance(self.first_day, date):
            raise QueryError(f"The first day must be a datetime.date, not {self.first_day!r}.")
        if self.first_day and self.first_day.toordinal() + count - 1 > date.max.toordinal():
            raise QueryError(f"The puzzles would run past {date.max}.")
        return replace(
            self,
            count=count,
            steps=steps,
            length=None if self.length is None else whole_number("The length", self.length),
            seconds=None if self.seconds is None else number("The time limit", self.seconds),
        )

    @property
    def allowed_steps(self) -> range:
        if self.steps is None:
            return range(2, MAX_STEPS + 1) if self.start and self.end else DEFAULT_STEPS
        steps = _as_range(self.steps)
        too_few = (1 - steps.start) // steps.step + 1  # one step leaves no rung to find
        return steps[max(too_few, 0) :]


def make_puzzles(
    reader: Reader, order: Order, exclude: StrPath | Iterable[Pair | StrPath]
) -> PuzzleSet:
    seed = secrets.randbelow(10**6) if order.seed is None else plain_seed(order.seed)
    words = answer_scope(reader).name
    fixed = spelt(reader, [word for word in (order.start, order.end) if word is not None])
    vetting = vet(reader, *fixed) if order.vet and len(fixed) == 2 else None
    if vetting and not vetting.fair:
        return PuzzleSet((), seed, words, vetting.message, vetting)

    order = order.checked()
    length = _length(reader, order, fixed)
    used = {frozenset(spelt(reader, pair)) for pair in _pairs_in(reader, exclude)}
    if len(fixed) == 2:
        puzzles, gave_up = _own(order, vetting or vet(reader, *fixed), used), False
    else:
        puzzles, gave_up = _dealt(reader, order, length, fixed, seed, used)

    if first_day := order.first_day:
        puzzles = [replace(p, day=first_day + timedelta(days=n)) for n, p in enumerate(puzzles)]
    shortfall = None
    if len(puzzles) < order.count:
        shortfall = _shortfall(order, len(puzzles), bool(used), gave_up)
    return PuzzleSet(tuple(puzzles), seed, words, shortfall, vetting)


def _pairs_in(reader: Reader, given: StrPath | Iterable[Pair | StrPath]) -> Iterator[Pair]:
    for item in [given] if isinstance(given, str | os.PathLike) else given:
        if isinstance(item, str | os.PathLike):
            with Source(item) as source:
                yield from read_all_pairs(source, reader.alphabet)
        else:
            yield item


def _own(order: Order, vetting: Vetting, used: set[frozenset[str]]) -> list[Puzzle]:
    """The setter's own pair, if it is fair and suits the rest of the order."""
    puzzle = vetting.puzzle
    if not puzzle or frozenset((puzzle.start, puzzle.end)) in used:
        return []
    suits = puzzle.steps in order.allowed_steps and not (order.unique and puzzle.count > 1)
    return [puzzle] if suits else []


def _dealt(
    reader: Reader,
    order: Order,
    length: int,
    fixed: list[str],
    seed: int,
    used: set[frozenset[str]],
) -> tuple[list[Puzzle], bool]:
    """Puzzles with at most one fixed end, and whether time ran out."""
    scope = answer_scope(reader)
    # Only a list of hundreds of thousands of words takes anything like this long.
    seconds = 10 + order.count / 100 if order.seconds is None else order.seconds
    rules = Rules(order.allowed_steps, order.unique, fixed[0] if fixed else None)
    dealer = Dealer(reader.lexicon(length), scope, rules, seed, seconds)
    dealt = islice(dealer.deal(end_words(reader, length, scope), used), order.count)
    pairs = [(b, a) if order.end is not None else (a, b) for a, b in dealt]

    graph: Graph = StoredGraph(reader, LadderRules(scope))
    if len(pairs) > _FEW:
        graph = MemoryGraph(reader.lexicon(length), LadderRules(scope))
    puzzles = []
    for pair in pairs:
        ladders = shortest_ladders(graph, *pair)
        assert ladders
        puzzles.append(Puzzle(ladders.best, ladders.count))
    return puzzles, dealer.gave_up


def _as_range(steps: Steps) -> range:
    if isinstance(steps, range):
        return steps if steps.step > 0 else steps[::-1]
    bounds = list(steps) if isinstance(steps, Iterable) else [steps, steps]
    if len(bounds) != 2 or isinstance(steps, str):
        raise QueryError(f"The steps must be a number, a range or (fewest, most), not {steps!r}.")
    fewest, most = (whole_number("A number of steps", bound) for bound in bounds)
    return range(fewest, most + 1)


def _length(reader: Reader, order: Order, fixed: list[str]) -> int:
    length = DEFAULT_LENGTH if order.length is None else order.length
    for word, entry in look_up(reader, fixed).items():
        length = len(letters(word))
        if entry.tier == BLOCKED:
            raise QueryError(f"{quoted(word)} is a blocked word, so it cannot be in a puzzle.")
        if order.length not in (None, length):
            raise QueryError(f"{quoted(word)} has {counted(length, 'letter')}, not {order.length}.")
    require_length(reader, length)
    return length


def _shortfall(order: Order, found: int, excluding: bool, gave_up: bool) -> str:
    ideas = {
        "a wider range of --steps": True,
        "leaving out --unique": order.unique,
        "another --length": order.start is None and order.end is None,
        "another fixed word": order.start is not None or order.end is not None,
        "a shorter --exclude list": excluding,
    }
    exist = f"Only {counted(found, 'such puzzle exists', 'such puzzles exist')}"
    exist = f"{exist}, of the {order.count:,} asked for" if found else "No such puzzle exists"
    if gave_up:
        exist = f"Found {found:,} of {counted(order.count, 'puzzle')} in the time allowed"
    return f"{exist}. Try {listed([idea for idea, helps in ideas.items() if helps], 'or')}."
