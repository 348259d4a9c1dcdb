"""Choose which fair pairs become puzzles, and in what order.

Every choice comes from a hash of the seed and the words concerned, never from a random number
generator, whose sequences can change between versions. Puzzles are dealt in one endless order
that does not depend on how many are wanted.
"""

import hashlib
import time
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ladderdb.graph.lexicon import Lexicon
from ladderdb.graph.network import Ints, Network, within
from ladderdb.puzzles.fairness import FairPairs
from ladderdb.words.vocabulary import Scope

_BLOCK_STARTS = 256
_BLOCK_CELLS = 2**24
_WORDS_A_SECOND = 400_000  # that can be shuffled, or flooded from a block of starts


class Terms(NamedTuple):
    steps: range
    unique: bool
    fixed: str | None  # a word that every pair starts with


class Dealer:
    """Deals fair pairs in rounds, one for each start, so that words come round again slowly."""

    def __init__(
        self, lexicon: Lexicon, scope: Scope, terms: Terms, seed: int, deadline: float
    ) -> None:
        self._lexicon = lexicon
        self._terms = terms
        self._seed = seed
        self._fixed = None if terms.fixed is None else lexicon.numbers[terms.fixed]
        rungs = within(lexicon.graded, scope)
        self._fair = FairPairs(Network.of(lexicon), rungs, self._fixed)
        self._deadline = deadline
        self.gave_up = False
        self._uses = np.zeros(len(lexicon.words), dtype=np.int64)

    def deal(
        self, pools: Iterable[list[int]], used: Iterable[frozenset[str]]
    ) -> Iterator[tuple[str, str]]:
        """Every fair pair within each pool of ends in turn, bar those used."""
        words, numbers = self._lexicon.words, self._lexicon.numbers
        taken: dict[int, list[int]] = {}
        for pair in used:
            if len(pair) == 2 and pair <= numbers.keys():
                self._take(taken, *(numbers[word] for word in pair))
        for pool in pools:
            if self._is_late(len(pool) / _WORDS_A_SECOND):
                return
            hopeful = self._fair.with_room(pool, self._terms.steps[0])
            shuffled = sorted(hopeful, key=lambda word: self._hash(words[word]))
            for start, end in self._rounds(shuffled, taken):
                yield words[start], words[end]

    def _rounds(self, pool: list[int], taken: dict[int, list[int]]) -> Iterator[tuple[int, int]]:
        targets = np.array(pool, dtype=np.intp)
        column = {word: position for position, word in enumerate(pool)}

        @lru_cache(maxsize=4)
        def fair_steps(block: tuple[int, ...]) -> Ints:
            return self._fair.steps(np.array(block), targets, self._terms.steps, self._terms.unique)

        starts = pool if self._fixed is None else [self._fixed]
        stride = max(1, min(_BLOCK_STARTS, _BLOCK_CELLS // max(len(pool), 1)))
        turn = 0
        while starts:
            turn += 1
            alive = []
            for at in range(0, len(starts), stride):
                if self._is_late(len(self._lexicon.words) / _WORDS_A_SECOND):
                    return
                block = tuple(starts[at : at + stride])
                for start, steps in zip(block, fair_steps(block), strict=True):
                    if self._is_late():
                        return
                    steps[[column[word] for word in taken.get(start, ()) if word in column]] = 0
                    if not steps.any():
                        continue
                    alive.append(start)
                    # A word that has been an end this round does not also start in it.
                    if self._fixed is not None or self._uses[start] < turn:
                        end = self._partner(start, targets, steps)
                        self._take(taken, start, end)
                        yield start, end
            starts = alive
            if starts and self._fixed is None:
                turn = max(turn, int(self._uses[starts].min()))

    def _is_late(self, needed: float = 0) -> bool:
        """Work that cannot be interrupted is not begun without the seconds that it needs."""
        self.gave_up |= time.monotonic() + needed > self._deadline
        return self.gave_up

    def _partner(self, start: int, targets: Ints, steps: Ints) -> int:
        """One of the least used fair ends, with each number of steps equally likely."""
        luck = self._hash(f"{self._lexicon.words[start]} {self._uses[start]}")
        fair = np.flatnonzero(steps)
        uses = self._uses[targets[fair]]
        fair = fair[uses == uses.min()]
        choices = np.flatnonzero(np.bincount(steps[fair]))
        luck, pick = divmod(luck, len(choices))
        fair = fair[steps[fair] == choices[pick]]
        return int(targets[fair[luck % len(fair)]])

    def _take(self, taken: dict[int, list[int]], first: int, second: int) -> None:
        taken.setdefault(first, []).append(second)
        taken.setdefault(second, []).append(first)
        self._uses[[first, second]] += 1

    def _hash(self, text: str) -> int:
        return int.from_bytes(hashlib.sha256(f"{self._seed} {text}".encode()).digest()[:8], "big")
