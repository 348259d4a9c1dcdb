"""Give each place in a set a puzzle of the difficulty that the place calls for."""

from collections import deque
from math import inf

from ladderdb.puzzles.difficulty import WEEK
from ladderdb.puzzles.orders import Order
from ladderdb.puzzles.results import Puzzle


class Lineup:
    """Puzzles arrive in any order, and each waits until the next place is one of its kind."""

    def __init__(self, order: Order) -> None:
        self.placed: list[Puzzle] = []
        self.most_waiting = inf  # of each difficulty
        self._order = order
        # A queue for each difficulty that is called for. If any will do, its key is None.
        self._queues: dict[str | None, deque[Puzzle]] = {
            order.difficulty_at(place): deque() for place in range(len(WEEK))
        }

    @property
    def is_full(self) -> bool:
        return len(self.placed) == self._order.count

    def wants(self, puzzle: Puzzle) -> bool:
        queue = self._queues.get(self._kind_of(puzzle))
        return queue is not None and len(queue) < self.most_waiting

    def offer(self, puzzle: Puzzle) -> None:
        """Keep a puzzle if it is wanted, and fill as many places as can now be filled."""
        if not self.wants(puzzle):
            return
        self._queues[self._kind_of(puzzle)].append(puzzle)
        while not self.is_full:
            queue = self._queues[self._order.difficulty_at(len(self.placed))]
            if not queue:
                break
            self.placed.append(queue.popleft())

    def _kind_of(self, puzzle: Puzzle) -> str | None:
        return puzzle.difficulty if self._order.difficulty else None
