"""What a search for puzzles may spend.

Work is counted, and not timed, so that a request gives the same puzzles on a busy machine as on an
idle one. Its unit is about a second's worth. A caller may set a time limit as well. That can cut a
set short, but nothing is ever chosen by it.
"""

import time

from ladderdb import cpu_limit

# When this much work has found no puzzle, there are taken to be no more.
_MOST_FRUITLESS_WORK = 10


class CutShort(Exception):
    """Stops a search that might have found more. The puzzles found so far still stand."""


class Fruitless(Exception):
    """Stops a search that has long found nothing. It does so however many puzzles are wanted."""


class Budget:
    def __init__(self, work: float, seconds: float | None = None) -> None:
        self._work_left = work
        self._fruitless_work = 0.0
        self._deadline = None if seconds is None else time.monotonic() + seconds

    @classmethod
    def for_puzzles(cls, count: int, seconds: float | None = None) -> "Budget":
        """Return a budget that only a search of a huge index would use up."""
        return cls(20 + count / 50, seconds)

    @property
    def is_timed(self) -> bool:
        return self._deadline is not None

    def spend(self, work: float) -> None:
        """Call this before the work, which cannot be interrupted."""
        self.require_time(work)
        self._work_left -= work
        self._fruitless_work += work
        if self._fruitless_work > _MOST_FRUITLESS_WORK:
            raise Fruitless
        if self._work_left < 0:
            raise CutShort

    def require_time(self, seconds: float = 0) -> None:
        cpu_limit.check(seconds)
        if self._deadline is not None and time.monotonic() + seconds > self._deadline:
            raise CutShort

    def found_a_puzzle(self) -> None:
        self._fruitless_work = 0

    def for_advice(self, work: float) -> "Budget":
        """Return a new budget of work, with the same time limit."""
        budget = Budget(work)
        budget._deadline = self._deadline
        return budget
