"""The words of one length, held in memory."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from itertools import chain, groupby
from operator import itemgetter

from ladderdb.vocabulary import rarity


class Lexicon:
    """Columns of words in code-point order, so that a word's number is also its rank in a tie.

    ``members[i]`` is the number of a word in bucket ``buckets[i]``; both ascend, bucket first.
    """

    def __init__(
        self,
        words: Sequence[str],
        levels: Sequence[int],
        tiers: Sequence[int],
        buckets: Sequence[int],
        members: Sequence[int],
    ) -> None:
        self.words = words
        self.levels = levels
        self.tiers = tiers
        self.buckets = buckets
        self.members = members

    @cached_property
    def numbers(self) -> dict[str, int]:
        return dict(zip(self.words, range(len(self.words)), strict=True))

    @cached_property
    def rarities(self) -> list[int]:
        return list(map(rarity, self.levels, self.tiers))


class MemoryGraph:
    """A lexicon as a graph to search, with rungs up to a given tier."""

    def __init__(self, lexicon: Lexicon, tier: int) -> None:
        words, tiers = lexicon.words, lexicon.tiers
        self._rarities = dict(zip(words, lexicon.rarities, strict=True))
        self._buckets: dict[str, list[frozenset[str]]] = {word: [] for word in words}
        for _, rows in groupby(zip(lexicon.buckets, lexicon.members, strict=True), itemgetter(0)):
            members = [member for _, member in rows]
            rungs = frozenset([words[member] for member in members if tiers[member] <= tier])
            for member in members:
                self._buckets[words[member]].append(rungs)

    def expand(self, frontier: Collection[str]) -> set[str]:
        buckets = set(chain.from_iterable(map(self._buckets.__getitem__, frontier)))
        return set().union(*buckets)

    def rarities(self, rungs: Collection[str]) -> Mapping[str, int]:
        return {rung: self._rarities[rung] for rung in rungs}
