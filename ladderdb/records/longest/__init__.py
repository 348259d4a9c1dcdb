"""The longest ladder that can be found in a given time, and a bound on any longer one.

Joining the two ends through one extra node turns a ladder into a cycle through that node.
``block`` cuts the graph down to the words that such a cycle can use, ``tour`` lengthens a cycle
by local search, and ``program`` bounds it with an integer program, which ``bounder`` runs in a
process of its own.
"""

import math
import time
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from random import Random
from typing import Any

from ladderdb.arguments import number, whole_number
from ladderdb.errors import QueryError
from ladderdb.records.longest.block import JOINT, START, Block, find_block
from ladderdb.records.longest.bounder import Bounder
from ladderdb.records.longest.tour import Tour
from ladderdb.reporting import Progress
from ladderdb.solve.query import Query

_SOLO_SECONDS = 0.05  # many searches reach the block's size before a solver could even start
_SETBACK_CHANCE = 0.02


@dataclass(frozen=True)
class LongestLadder:
    """The longest ladder found, and a ``bound`` that none can exceed. Both are None with none."""

    start: str
    end: str
    ladder: tuple[str, ...] | None
    bound: int | None

    @property
    def steps(self) -> int | None:
        return len(self.ladder) - 1 if self.ladder else None

    @property
    def proven(self) -> bool:
        """Whether the ladder is known to be the longest."""
        return self.ladder is not None and self.steps == self.bound

    def to_json(self) -> dict[str, Any]:
        """Return the object that ``ladderdb longest --json`` prints."""
        return {
            "start": self.start,
            "end": self.end,
            "steps": self.steps,
            "bound": self.bound,
            "proven": self.proven,
            "ladder": list(self.ladder) if self.ladder else None,
        }


def longest(query: Query, seconds: float, seed: int, progress: Progress) -> LongestLadder:
    if not 0 <= number("The time limit", seconds) < math.inf:
        raise QueryError(f"The time limit must be a number of seconds, not {seconds}.")
    began = time.monotonic()
    shortest = query.solve().ladder
    if not shortest or len(shortest) == 1:
        return LongestLadder(query.start, query.end, shortest, 0 if shortest else None)
    lexicon = query.reader.lexicon(query.length)
    search = None
    with suppress(KeyboardInterrupt, TimeoutError):
        block = find_block(
            lexicon, query.rules.scope, shortest, lambda: time.monotonic() < began + seconds
        )
        search = _Search(block, shortest, seed, began, seconds)
        search.run(progress)
    if search is None:  # all that is known is that a ladder cannot use more words than exist
        return LongestLadder(query.start, query.end, shortest, len(lexicon.words) - 1)
    return LongestLadder(query.start, query.end, search.ladder(), _steps_in(search.bound))


def _steps_in(cycle_size: int) -> int:
    return cycle_size - 2  # the two edges at the joint are not steps


class _Search:
    """The search for a long cycle. A size counts its nodes: the ladder's words, and the joint."""

    def __init__(
        self, block: Block, ladder: tuple[str, ...], seed: int, began: float, seconds: float
    ) -> None:
        nodes = {word: node for node, word in enumerate(block.words)}
        self.best = [JOINT, *(nodes[word] for word in ladder)]
        self.bound = len(block.words)
        self._block = block
        self._random = Random(whole_number("The seed", seed))
        self._began = began
        self._seconds = seconds
        self._tour = self._tour_of(self.best)

    def ladder(self) -> tuple[str, ...]:
        nodes = self.best[1:]  # without the joint
        if nodes[0] != START:
            nodes.reverse()
        return tuple(self._block.words[node] for node in nodes)

    def run(self, progress: Progress) -> None:
        bounder, started = None, self._elapsed()
        waiting: list[int] = []
        with ExitStack() as stack:
            while len(self.best) < self.bound and self._has_time():
                if self._block.whole and not bounder and self._elapsed() > started + _SOLO_SECONDS:
                    bounder = Bounder(self._block.neighbours)
                    stack.callback(bounder.close)
                for bound, cycles in bounder.news() if bounder else ():
                    self.bound = bound
                    self._adopt(cycles)
                if not waiting:
                    waiting = self._tour.outsiders()
                    self._random.shuffle(waiting)
                if waiting:
                    self._try(waiting.pop())
                label = f"{_steps_in(len(self.best)):,} steps, at most {_steps_in(self.bound):,}"
                progress(label, self._elapsed() / self._seconds)

    def _try(self, node: int) -> None:
        # Now and then a word is given up, to get out of a corner that trading cannot leave.
        least = self._tour.size
        if self._tour.size >= len(self.best) and self._random.random() < _SETBACK_CHANCE:
            least -= 1
        if self._tour.absorb([node], least):
            self._keep()

    def _adopt(self, cycles: list[list[int]]) -> None:
        """Merge the program's cycles into one, and go on from there if that is an improvement."""
        main = next((cycle for cycle in cycles if JOINT in cycle), None)
        if main is None or sum(map(len, cycles)) <= len(self.best):
            return
        tour = self._tour_of(main)
        for cycle in cycles:
            tour.absorb(cycle, tour.size + 1)
        if tour.size >= self._tour.size:
            self._tour = tour
            self._keep()

    def _keep(self) -> None:
        if self._tour.size > len(self.best):
            self.best = self._tour.cycle()

    def _tour_of(self, cycle: list[int]) -> Tour:
        return Tour(self._block.neighbours, cycle, self._random, self._has_time)

    def _elapsed(self) -> float:
        return time.monotonic() - self._began

    def _has_time(self) -> bool:
        return self._elapsed() < self._seconds
