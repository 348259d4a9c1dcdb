"""The words of one length, held in memory."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from ladderdb.words.moves import Bucket
from ladderdb.words.vocabulary import rarity


class Groups(NamedTuple):
    """Lists of numbers, laid end to end: list n is ``items[starts[n] : starts[n + 1]]``."""

    starts: Sequence[int]
    items: Sequence[int]


class Lexicon:
    """Columns of words in code-point order, so that a word's number is also its rank in a tie."""

    def __init__(
        self,
        words: Sequence[str],
        levels: bytes,
        tiers: bytes,
        bucket_words: Groups,
        word_buckets: Groups,
    ) -> None:
        self.words = words
        self.levels = levels
        self.tiers = tiers
        self.bucket_words = bucket_words
        self.word_buckets = word_buckets

    @cached_property
    def numbers(self) -> dict[str, int]:
        return dict(zip(self.words, range(len(self.words)), strict=True))


class MemoryGraph:
    """A lexicon as a graph to search, with rungs up to a given tier."""

    def __init__(self, lexicon: Lexicon, tier: int) -> None:
        self._lexicon = lexicon
        # Flat lists, sliced as needed: a container for each bucket would take longer to make
        # than a hundred searches take to run.
        rungs = [
            word if t <= tier else "" for word, t in zip(lexicon.words, lexicon.tiers, strict=True)
        ]
        self._rungs = [rungs[number] for number in lexicon.bucket_words.items]
        self._buckets = list(lexicon.word_buckets.items)

    def expand(self, frontier: Collection[str]) -> set[str]:
        buckets: list[int] = []
        starts, items = self._lexicon.word_buckets.starts, self._buckets
        for number in map(self._lexicon.numbers.__getitem__, frontier):
            buckets += items[starts[number] : starts[number + 1]]
        starts, rungs = self._lexicon.bucket_words.starts, self._rungs
        near: list[str] = []
        for bucket in set(buckets):
            near += rungs[starts[bucket] : starts[bucket + 1]]
        found = set(near)
        found.discard("")
        return found

    def buckets(self, words: Collection[str]) -> Sequence[Bucket]:
        found: dict[int, list[str]] = {}
        numbers, starts = self._lexicon.numbers, self._lexicon.word_buckets.starts
        for word in words:
            number = numbers[word]
            for bucket in self._buckets[starts[number] : starts[number + 1]]:
                found.setdefault(bucket, []).append(word)
        return [bucket for bucket in found.values() if len(bucket) > 1]

    def rarities(self, rungs: Collection[str]) -> Mapping[str, int]:
        numbers, levels, tiers = self._lexicon.numbers, self._lexicon.levels, self._lexicon.tiers
        return {rung: rarity(levels[numbers[rung]], tiers[numbers[rung]]) for rung in rungs}
