"""The one generator of puzzles: pairs, then answers, then filters, then days.

A pair with no fresh answer waits until those with one have run out, and a pair with no varied
answer waits until last: see ``answers.py``. A pair with only padded answers is never set.

The sequence of puzzles never depends on how many are wanted, so a larger set begins with the
smaller one.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain
from typing import Literal

from ladderdb.cpu_limit import OutOfTime
from ladderdb.errors import QueryError
from ladderdb.graph.ladders import Ladders
from ladderdb.puzzles import ends
from ladderdb.puzzles.answers import AnswerChooser
from ladderdb.puzzles.budget import Budget, CutShort, Fruitless
from ladderdb.puzzles.maker import PuzzleMaker
from ladderdb.puzzles.orders import Ends, Order
from ladderdb.puzzles.places import Places
from ladderdb.puzzles.results import Puzzle
from ladderdb.reporting import quoted
from ladderdb.storage.reader import Reader
from ladderdb.words.moves import Ladder, Pair

# When this many dealt pairs in a row have filled no place, its difficulty is scarce.
_PAIRS_UNTIL_SCARCE = 300
# When this many have not, the fresh answers have run out.
_PAIRS_UNTIL_STALE = 500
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
        self._maker = PuzzleMaker(reader, order.rules, order.cluebook)
        self._answers = AnswerChooser(self._maker, order)
        self._is_dealing = False
        self._set_size = len(earlier)
        self._idle_pairs = 0  # that have been dealt since a place was last filled
        self._used_pairs: set[Ends] = set()
        for answer in earlier:
            self._use(answer)

    def take(
        self,
        wanted: Sequence[str | None],
        related_first: bool = False,
        if_scarce: Literal["search on", "take the nearest", "stop"] = "search on",
    ) -> list[Puzzle]:
        """Return a puzzle of each ``wanted`` difficulty in turn, while there are any."""
        places = Places(wanted, ramps=self._order.difficulty == "week")
        try:
            for puzzle in self._puzzles(related_first):
                self._idle_pairs += self._is_dealing
                if puzzle:
                    self._offer(puzzle, places)
                is_scarce = self._idle_pairs > _PAIRS_UNTIL_SCARCE
                if is_scarce and if_scarce == "take the nearest":
                    places.stop_waiting()
                if places.is_full or (is_scarce and if_scarce == "stop"):
                    break
                if len(self._earlier) + len(places.filled) > self._set_size:
                    self._set_size, self._idle_pairs = len(self._earlier) + len(places.filled), 0
                    self._budget.found_a_puzzle()
        except (CutShort, OutOfTime):
            self.was_cut_short = True
        except Fruitless:
            self.gave_up = True
        while if_scarce == "take the nearest" and places.stop_waiting():
            pass
        return places.filled

    def _offer(self, puzzle: Puzzle, places: Places) -> None:
        queue = places.queue_for(puzzle)
        if queue is not None and not (self._is_dealing and len(queue) >= _MOST_DEALT_WAITING):
            self._use(puzzle.ladder)
            queue.append(puzzle)
            places.fill()

    def _puzzles(self, related_first: bool) -> Iterator[Puzzle | None]:
        """Yield each pair's puzzle, or None for one that is held back or fails the filters."""
        maker, order, budget = self._maker, self._order, self._budget
        if order.own_pairs is not None:
            yield from self._own(order.own_pairs)
            return
        if order.related or related_first:
            yield from self._fresh_first(ends.related_pairs(maker, order, budget))
        if not order.related:
            self._is_dealing = True
            used = [*order.exclude, *((answer[0], answer[-1]) for answer in self._earlier)]
            yield from self._fresh_first(ends.dealt_pairs(maker, order, budget, used))

    def _own(self, pairs: Iterable[Pair]) -> Iterator[Puzzle]:
        """Yield the puzzles of the caller's pairs, in their order, fresh or not."""
        for start, end in pairs:
            try:
                ladders = ends.own_pair(self._maker, (start, end))
                puzzle = self._maker.puzzle(self._answers.best(ladders), ladders)
                objection = self._objection_to(puzzle)
            except QueryError as error:
                objection = str(error)
            if objection:
                self.refusals.append(f"{quoted(start, 30)} to {quoted(end, 30)}: {objection}")
            else:
                yield puzzle

    def _fresh_first(self, pairs: Iterator[Ladders]) -> Iterator[Puzzle | None]:
        not_fresh: list[Pair] = []
        for ladders in pairs:
            answer = self._answers.fresh(ladders, self._set_size)
            if not answer:
                not_fresh.append((ladders.start, ladders.end))
            yield self._filtered(answer, ladders)
            if self._idle_pairs > _PAIRS_UNTIL_STALE:
                break

        not_varied: list[Pair] = []
        self._idle_pairs = 0
        for ladders in chain(self._searched_again(not_fresh), pairs):
            answer = self._answers.unpadded(ladders, self._set_size)
            if not answer:
                not_varied.append((ladders.start, ladders.end))
            yield self._filtered(answer, ladders)
            if self._idle_pairs > _PAIRS_UNTIL_STALE + len(not_fresh):
                break

        for ladders in chain(self._searched_again(not_varied), pairs):
            answer = self._answers.unpadded(ladders, self._set_size)
            yield self._filtered(answer or self._answers.unpadded(ladders), ladders)

    def _searched_again(self, pairs: list[Pair]) -> Iterator[Ladders]:
        for start, end in pairs:
            self._budget.require_time()
            if ladders := self._maker.ladders(start, end):
                yield ladders

    def _filtered(self, answer: Ladder | None, ladders: Ladders) -> Puzzle | None:
        """Return the puzzle with this answer, unless there is an objection to it."""
        if not answer:
            return None
        puzzle = self._maker.puzzle(answer, ladders, fair=self._is_dealing)
        return None if self._objection_to(puzzle) else puzzle

    def _objection_to(self, puzzle: Puzzle) -> str | None:
        if self._used_pairs & self._order.forms_of(puzzle.start, puzzle.end):
            return "It is in the set already."
        return self._order.objection_to(puzzle)

    def _use(self, answer: Ladder) -> None:
        self._used_pairs |= self._order.forms_of(answer[0], answer[-1])
        self._answers.record(answer)
