"""The table way of solving pairs: words to numbers, through a distance table, and back to text."""

from collections.abc import Sequence
from itertools import repeat

import numpy as np

from ladderdb.batch.distance_table import DistanceTable, Found, fits
from ladderdb.graph.lexicon import Lexicon
from ladderdb.graph.network import Ints, Network, within
from ladderdb.words.rules import Rules
from ladderdb.words.vocabulary import ADULTS


class TableWay:
    """Solves pairs of one lexicon by one set of rules.

    It finds a plainest ladder only where that is all familiar, and so the shortest such.
    """

    def __init__(self, lexicon: Lexicon, rules: Rules) -> None:
        scope, self._plain = rules.scope, rules.plain
        scope = scope._replace(audience=min(scope.audience, ADULTS)) if rules.plain else scope
        self._lexicon = lexicon
        self._network = Network.of(lexicon)
        self.possible = fits(self._network)
        self._rungs = within(lexicon.graded, scope)
        self._components = self._network.among(self._rungs).components()
        # Rarer words only slow the flood down, so they are left out until one is an end.
        self._tabled = self._rungs.copy()
        self._table: DistanceTable | None = None
        self._spellings = _spellings(lexicon.words)

    @property
    def bytes_used(self) -> int:
        return self._table.bytes_used if self._table else 0

    def solve(
        self, starts: Sequence[str], ends: Sequence[str]
    ) -> tuple[list[str], list[int], list[int]]:
        """Comma-joined ladders or "", then the positions of unknown words, and of pairs left."""
        first, last = self._numbers(starts), self._numbers(ends)
        known = (first >= 0) & (last >= 0)
        outside = ~(self._rungs[first] & self._rungs[last])
        hopeful = known & (outside | (self._components[first] == self._components[last]))
        same = np.flatnonzero(known & (first == last))
        results = [Found(same, first[same, None])]
        pairs = np.flatnonzero(hopeful & (first != last))
        if len(pairs):
            first, last = first[pairs], last[pairs]
            table = self._table_for(np.concatenate([first, last]))
            results += (Found(pairs[at], ladders) for at, ladders in table.solve(first, last))
        left = known & self._plain
        for found in results:
            left[found.pairs] = False
        unknown, unsolved = (np.flatnonzero(flags).tolist() for flags in (~known, left))
        return self._spell(results, len(starts)), unknown, unsolved

    def _table_for(self, words: Ints) -> DistanceTable:
        if not self._tabled[words].all():
            # A second newcomer brings in all the rest, so that a long file rebuilds at most once.
            self._tabled[words if self._table is None else slice(None)] = True
            self._table = None
        if self._table is None:
            network = self._network.among(self._tabled)
            rarities = np.array(self._lexicon.graded.rarities(self._plain))
            self._table = DistanceTable(network, self._rungs, rarities)
        return self._table

    def _numbers(self, words: Sequence[str]) -> Ints:
        numbers = map(self._lexicon.numbers.get, words, repeat(-1))
        return np.fromiter(numbers, dtype=np.intp, count=len(words))

    def _spell(self, results: list[Found], count: int) -> list[str]:
        """Each pair's ladder as text, made in one piece and then split."""
        sizes = np.ones(count, dtype=np.intp)
        for pairs, ladders in results:
            sizes[pairs] = ladders.shape[1]
        stops = np.cumsum(sizes)
        words = np.full(stops[-1], -1, dtype=np.int32)
        for pairs, ladders in results:
            words[stops[pairs, None] + np.arange(-ladders.shape[1], 0)] = ladders
        text = self._spellings.take(words, axis=0)
        text[stops - 1, -1] = ord("\n")
        return text.tobytes().replace(b"\0", b"").decode().split("\n")[:-1]


def _spellings(words: Sequence[str]) -> np.typing.NDArray[np.uint8]:
    """A row of UTF-8 for each word, padded with zeros and ending in a comma; then an empty one."""
    padded = np.array("\n".join([*words, ""]).encode().split(b"\n"))
    commas = np.full((len(padded), 1), ord(","), dtype=np.uint8)
    return np.hstack([padded.view(np.uint8).reshape(len(padded), -1), commas])
