"""The one generator of puzzles: pairs, then answers, then filters, then days.

A pair often has several shortest ladders, and one must be its answer. A *stretch* is three words in
a row of an answer. An answer is *fresh* if it shares no stretch with an earlier one, and has no
rung that is only just familiar or lacks its clue. A pair with no fresh answer waits until last.

The sequence of puzzles never depends on how many are wanted, so a larger set begins with the
smaller one.
"""

from collections import deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice

from ladderdb.allowance import OutOfTime
from ladderdb.errors import QueryError
from ladderdb.graph.ladders import Ladders
from ladderdb.puzzles import ends
from ladderdb.puzzles.budget import Budget, CutShort, Fruitless
from ladderdb.puzzles.orders import Ends, Order
from ladderdb.puzzles.results import Puzzle
from ladderdb.puzzles.setter import DIFFICULTIES, Setter
from ladderdb.reporting import quoted
from ladderdb.storage.reader import Reader
from ladderdb.words.moves import Ladder, Pair
from ladderdb.words.vocabulary import ADULTS, FAMILIAR_FROM

_STRETCH = 3
_ANSWERS_TRIED = 20
_SURELY_FAMILIAR_FROM = FAMILIAR_FROM + 2
# When this many dealt pairs in a row have filled no place, the fresh ones have run out.
_MOST_PAIRS_WITHOUT_A_PLACE = 500
# At most this many dealt puzzles of one difficulty wait. More would only use up stretches.
_MOST_DEALT_WAITING = 14


class Generator:
    """One attempt to meet an order. It repeats no pair of the ``earlier`` answers."""

    def __init__(
        self, reader: Reader, order: Order, budget: Budget, earlier: Collection[Ladder] = ()
    ) -> None:
        self.was_cut_short = False
        self.gave_up = False  # as its search had long found nothing
        self.refusals: list[str] = []  # a sentence for each own pair that gave no puzzle
        self._order = order
        self._budget = budget
        self._earlier = earlier
        self._setter = Setter(reader, order.rules, order.cluebook)
        self._is_dealing = False
        self._placed: list[Puzzle] = []
        self._used_pairs: set[Ends] = set()
        self._used_stretches: set[Ladder] = set()
        for answer in earlier:
            self._use(answer)

    def take(self, places: Sequence[str | None], related_first: bool = False) -> list[Puzzle]:
        """A puzzle for each place, while there are any. A place is a difficulty, or None."""
        waiting: dict[str | None, deque[Puzzle]] = {kind: deque() for kind in set(places)}
        if self._order.difficulty == "week":  # whichever days of it are wanted
            waiting = {kind: deque() for kind in DIFFICULTIES}
        placed = self._placed
        try:
            for puzzle in self._puzzles(related_first):
                queue = waiting.get(puzzle.difficulty if self._order.difficulty else None)
                if queue is None or (self._is_dealing and len(queue) >= _MOST_DEALT_WAITING):
                    continue
                self._use(puzzle.ladder)
                queue.append(puzzle)
                while next_in_line := waiting[places[len(placed)]]:
                    placed.append(next_in_line.popleft())
                    self._budget.found_a_puzzle()
                    if len(placed) == len(places):
                        return placed
        except (CutShort, OutOfTime):
            self.was_cut_short = True
        except Fruitless:
            self.gave_up = True
        return placed

    def _puzzles(self, related_first: bool) -> Iterator[Puzzle]:
        """The puzzles that pass the filters, from wherever the order has its pairs."""
        setter, order, budget = self._setter, self._order, self._budget
        if order.own_pairs is not None:
            yield from self._own(order.own_pairs)
            return
        if order.related or related_first:
            yield from self._fresh_first(ends.related_pairs(setter, order, budget))
        if not order.related:
            self._is_dealing = True
            used = [*order.exclude, *((answer[0], answer[-1]) for answer in self._earlier)]
            yield from self._fresh_first(ends.dealt_pairs(setter, order, budget, used))

    def _own(self, pairs: Iterable[Pair]) -> Iterator[Puzzle]:
        """The puzzles of the caller's pairs, in their order, whether they are fresh or not."""
        for start, end in pairs:
            try:
                ladders = ends.own_pair(self._setter, (start, end))
                puzzle = self._setter.puzzle(self._best_answer(ladders), ladders)
                objection = self._objection_to(puzzle)
            except QueryError as error:
                objection = str(error)
            if objection:
                self.refusals.append(f"{quoted(start, 30)} to {quoted(end, 30)}: {objection}")
            else:
                yield puzzle

    def _fresh_first(self, pairs: Iterator[Ladders]) -> Iterator[Puzzle]:
        held_back: list[Pair] = []
        placed, pairs_without_a_place = 0, 0
        for ladders in pairs:
            if answer := self._fresh_answer(ladders):
                yield from self._filtered(answer, ladders)
            else:
                held_back.append((ladders.start, ladders.end))
            pairs_without_a_place += 1
            if len(self._placed) > placed:
                placed, pairs_without_a_place = len(self._placed), 0
            if self._is_dealing and pairs_without_a_place > _MOST_PAIRS_WITHOUT_A_PLACE:
                break
        searched_again = (self._setter.ladders(start, end) for start, end in held_back)
        for ladders in chain(filter(None, searched_again), pairs):
            self._budget.require_time()
            yield from self._filtered(self._answers(ladders).best, ladders)

    def _filtered(self, answer: Ladder, ladders: Ladders) -> Iterator[Puzzle]:
        """The puzzle with this answer, unless there is an objection to it."""
        puzzle = self._setter.puzzle(answer, ladders, fair=self._is_dealing)
        if not self._objection_to(puzzle):
            yield puzzle

    def _objection_to(self, puzzle: Puzzle) -> str | None:
        if self._used_pairs & self._order.forms_of(puzzle.start, puzzle.end):
            return "It is in the set already."
        return self._order.objection_to(puzzle)

    def _use(self, answer: Ladder) -> None:
        self._used_pairs |= self._order.forms_of(answer[0], answer[-1])
        self._used_stretches |= self._stretches_of(answer)

    def _answers(self, ladders: Ladders) -> Ladders:
        """Those of a pair's shortest ladders that have no word to avoid, if there are any."""
        if self._order.avoid.isdisjoint(ladders.rungs):
            return ladders
        others = self._setter.ladders(ladders.start, ladders.end, avoid=self._order.avoid)
        return others if others and others.steps == ladders.steps else ladders

    def _best_answer(self, ladders: Ladders) -> Ladder:
        return self._fresh_answer(ladders) or self._answers(ladders).best

    def _fresh_answer(self, ladders: Ladders) -> Ladder | None:
        weak = self._weak_rungs(ladders)
        for answer in islice(self._answers(ladders), _ANSWERS_TRIED):
            is_new = self._used_stretches.isdisjoint(self._stretches_of(answer))
            if is_new and weak.isdisjoint(answer):
                return answer
        return None

    def _stretches_of(self, answer: Ladder) -> set[Ladder]:
        """Its stretches, each the same backwards. Those with a fixed end have to repeat."""
        stretches = set()
        for first in range(len(answer) - _STRETCH + 1):
            stretch = answer[first : first + _STRETCH]
            if not any(word in stretch for word in self._order.fixed):
                stretches.add(min(stretch, stretch[::-1]))
        return stretches

    def _weak_rungs(self, ladders: Ladders) -> set[str]:
        """The rungs that pass for familiar, but are only just so or have no clue."""
        reader, cluebook = self._setter.reader, self._order.cluebook
        if not reader.has_builtin_grades:  # of English words, those that people know have clues
            return {rung for rung in ladders.rungs if cluebook.english and not cluebook.get(rung)}
        return {
            rung
            for rung, entry in reader.entries(ladders.rungs).items()
            if entry.audience == ADULTS
            and (entry.familiarity < _SURELY_FAMILIAR_FROM or not cluebook.get(rung))
        }
