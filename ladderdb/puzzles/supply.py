"""Turn the pairs of a source into puzzles, until an order is met.

A pair often has several shortest ladders, and one must be its answer. A *stretch* is three words in
a row of an answer. An answer is *fresh* if it shares no stretch with an earlier one in the set, and
has no word that is only just familiar. A pair with no fresh answer is *stale*.

The sequence of puzzles never depends on how many are wanted, so a larger set begins with the
smaller one.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from ladderdb.allowance import OutOfTime
from ladderdb.errors import QueryError
from ladderdb.graph.ladders import Ladders
from ladderdb.puzzles import sources
from ladderdb.puzzles.budget import Budget, CutShort, Fruitless
from ladderdb.puzzles.lineup import Lineup
from ladderdb.puzzles.orders import Ends, Order
from ladderdb.puzzles.results import Puzzle, Vetting
from ladderdb.puzzles.setter import Setter
from ladderdb.reporting import quoted
from ladderdb.storage.reader import Reader
from ladderdb.words.moves import Ladder, Pair
from ladderdb.words.vocabulary import ADULTS, FAMILIAR_FROM

_STRETCH = 3
_ANSWERS_TRIED = 20
_SURELY_FAMILIAR_FROM = FAMILIAR_FROM + 2
# After this many stale pairs in a row, the fresh ones are taken to have run out.
_MOST_STALE_IN_A_ROW = 500
# At most this many dealt puzzles of one difficulty wait for a place. Any more are dropped, as they
# would only use up stretches.
_MOST_DEALT_WAITING = 14


class Supply:
    """One attempt to meet an order. ``vetting`` is the verdict on its two fixed ends, if any."""

    def __init__(
        self, reader: Reader, order: Order, budget: Budget, vetting: Vetting | None = None
    ) -> None:
        self.reader = reader
        self.order = order
        self.budget = budget
        self.vetting = vetting
        self.was_cut_short = False
        self.gave_up = False  # as its search had long found nothing
        self.refusals: list[str] = []  # a sentence for each own pair that gave no puzzle
        self._setter = Setter(reader, order.rules, order.cluebook)
        self._lineup = Lineup(order)
        self._used_stretches: set[Ladder] = set()

    def take(self, related_first: bool = False) -> list[Puzzle]:
        """As many puzzles as were ordered, or all that could be found."""
        try:
            for puzzle in self._candidates(related_first):
                placed = len(self._lineup.placed)
                if not self.order.objection_to_answer(puzzle):
                    self._lineup.offer(puzzle)
                if len(self._lineup.placed) > placed:
                    self.budget.found_a_puzzle()
                if self._lineup.is_full:
                    break
        except (CutShort, OutOfTime):
            self.was_cut_short = True
        except Fruitless:
            self.gave_up = True
        return self._lineup.placed

    def _candidates(self, related_first: bool) -> Iterator[Puzzle]:
        order = self.order
        if self.vetting:
            yield from self._vetted(self.vetting)
        elif order.own_pairs is not None:
            yield from self._own(order.own_pairs)
        elif order.related:
            yield from self._related()
        else:
            if related_first:
                yield from self._related()
            yield from self._dealt()

    def _vetted(self, vetting: Vetting) -> Iterator[Puzzle]:
        sources.check_fixed_ends(self._setter, self.order)
        if vetting.puzzle and not self.order.objection_to(vetting.puzzle):
            if self.order.avoid.isdisjoint(vetting.puzzle.ladder):
                yield vetting.puzzle
            elif ladders := self._setter.ladders(vetting.start, vetting.end):
                yield self._best_puzzle(ladders)

    def _own(self, pairs: Iterable[Pair]) -> Iterator[Puzzle]:
        """The caller's pairs keep their order, whether they are fresh or stale."""
        seen: set[Ends] = set()
        for start, end in pairs:
            name = f"{quoted(start, 30)} to {quoted(end, 30)}"
            if frozenset((start, end)) in seen:
                self.refusals.append(f"{name}: It is in the set already.")
                continue
            seen.add(frozenset((start, end)))
            try:
                ladders = sources.own_pair(self._setter, self.order, (start, end))
            except QueryError as error:
                self.refusals.append(f"{name}: {error}")
                continue
            puzzle = self._fresh_puzzle(ladders) or self._best_puzzle(ladders)
            if objection := self.order.objection_to_answer(puzzle):
                self.refusals.append(f"{name}: {objection}")
            else:
                yield puzzle

    def _related(self) -> Iterator[Puzzle]:
        return self._stale_last(sources.related_pairs(self._setter, self.order, self.budget))

    def _dealt(self) -> Iterator[Puzzle]:
        self._lineup.most_waiting = _MOST_DEALT_WAITING
        pairs = sources.dealt_pairs(self._setter, self.order, self.budget)
        if not self.order.policy.keeps_answers_fresh:
            return (self._best_puzzle(ladders, known_fair=True) for ladders in pairs)
        if self.order.fixed:  # there are few ways to reach one word, so they must be reused
            return self._stale_last(pairs, known_fair=True)
        return self._fresh_first(pairs)

    def _stale_last(self, pairs: Iterable[Ladders], known_fair: bool = False) -> Iterator[Puzzle]:
        """For a source that has few pairs: the fresh ones, and then the rest."""
        stale = []
        for ladders in pairs:
            if puzzle := self._fresh_puzzle(ladders, known_fair):
                yield puzzle
            else:
                stale.append(ladders)
        for ladders in stale:
            yield self._best_puzzle(ladders, known_fair)

    def _fresh_first(self, dealt: Iterator[Ladders]) -> Iterator[Puzzle]:
        """For the dealer, whose pairs are too many to go through before the first stale one."""
        stale: list[Pair] = []
        stale_in_a_row = 0
        for ladders in dealt:
            if puzzle := self._fresh_puzzle(ladders, known_fair=True):
                stale_in_a_row = 0
                yield puzzle
                continue
            stale.append((ladders.start, ladders.end))
            stale_in_a_row += 1
            if stale_in_a_row > _MOST_STALE_IN_A_ROW:
                break
        if self.order.repeats_stretches:
            held_back = filter(None, (self._setter.ladders(*pair) for pair in stale))
            for ladders in chain(held_back, dealt):
                self.budget.require_time()
                yield self._best_puzzle(ladders, known_fair=True)

    def _answers(self, ladders: Ladders) -> Ladders:
        """Those of a pair's shortest ladders that have no word to avoid, if there are any."""
        if self.order.avoid.isdisjoint(ladders.rungs):
            return ladders
        others = self._setter.ladders(ladders.start, ladders.end, avoid=self.order.avoid)
        return others if others and others.steps == ladders.steps else ladders

    def _best_puzzle(self, ladders: Ladders, known_fair: bool = False) -> Puzzle:
        return self._setter.puzzle(self._answers(ladders).best, ladders, known_fair)

    def _fresh_puzzle(self, ladders: Ladders, known_fair: bool = False) -> Puzzle | None:
        """The pair with its best fresh answer, or None if the pair is stale."""
        borderline = self._borderline_rungs(ladders)
        for answer in islice(self._answers(ladders), _ANSWERS_TRIED):
            stretches = self._stretches_of(answer)
            if self._used_stretches.isdisjoint(stretches) and borderline.isdisjoint(answer):
                puzzle = self._setter.puzzle(answer, ladders, known_fair)
                if self._lineup.wants(puzzle) and not self.order.objection_to_answer(puzzle):
                    self._used_stretches |= stretches
                return puzzle
        return None

    def _stretches_of(self, answer: Ladder) -> set[Ladder]:
        """A stretch is the same backwards. Those with a fixed end may repeat, and are left out."""
        stretches = set()
        for first in range(len(answer) - _STRETCH + 1):
            stretch = answer[first : first + _STRETCH]
            if not any(word in stretch for word in self.order.fixed):
                stretches.add(min(stretch, stretch[::-1]))
        return stretches

    def _borderline_rungs(self, ladders: Ladders) -> set[str]:
        """Those that only just count as familiar. Only the built-in grades are fine enough."""
        if not self.reader.has_builtin_grades:
            return set()
        return {
            rung
            for rung, entry in self.reader.entries(ladders.rungs).items()
            if entry.audience == ADULTS and entry.familiarity < _SURELY_FAMILIAR_FROM
        }
