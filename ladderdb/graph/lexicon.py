"""Words held in memory: those of one length, or with moves between lengths, all of them."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from itertools import compress
from typing import NamedTuple

from ladderdb.words.moves import Bucket
from ladderdb.words.rules import Rules
from ladderdb.words.vocabulary import TOLLS, Scope, rarity, strangeness


class Groups(NamedTuple):
    """Lists of numbers, laid end to end: list n is ``items[starts[n] : starts[n + 1]]``."""

    starts: Sequence[int]
    items: Sequence[int]


class Graded(NamedTuple):
    """Distinct words in code-point order, with a byte each of every grade."""

    words: Sequence[str]
    levels: bytes
    tiers: bytes
    familiarities: bytes
    audiences: bytes

    def inside(self, scope: Scope) -> bytes:
        """For each word, 1 if it is in a vocabulary and 0 if not."""
        tiers, audiences = (
            int.from_bytes(grades.translate(bytes([1] * (top + 1)).ljust(256, b"\0")))
            for grades, top in ((self.tiers, scope.tier), (self.audiences, scope.audience))
        )
        return (tiers & audiences).to_bytes(len(self.words))

    def rarities(self, plain: bool) -> list[int]:
        """What each word costs in a tie."""
        if plain:
            return list(map(strangeness, self.familiarities))
        return list(map(rarity, self.levels, self.tiers))


class Lexicon:
    """Words and their buckets. A word's number is its place, and so also its rank in a tie."""

    def __init__(self, graded: Graded, bucket_words: Groups, word_buckets: Groups) -> None:
        self.graded = graded
        self.words = graded.words
        self.bucket_words = bucket_words
        self.word_buckets = word_buckets

    @cached_property
    def numbers(self) -> dict[str, int]:
        return dict(zip(self.words, range(len(self.words)), strict=True))


class MemoryGraph:
    """A lexicon as a graph to search."""

    def __init__(self, lexicon: Lexicon, rules: Rules) -> None:
        self._lexicon = lexicon
        self._plain = rules.plain
        # Flat lists, sliced as needed: a container for each bucket would take longer to make
        # than a hundred searches take to run.
        inside = lexicon.graded.inside(rules.scope)
        rungs = [word if kept else "" for word, kept in zip(lexicon.words, inside, strict=True)]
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

    def expand_by_toll(self, frontier: Collection[str]) -> Mapping[int, set[str]]:
        near = self.expand(frontier)
        return {toll: near & words for toll, words in self._by_toll.items()}

    def buckets(self, words: Collection[str]) -> Sequence[Bucket]:
        found: dict[int, list[str]] = {}
        numbers, starts = self._lexicon.numbers, self._lexicon.word_buckets.starts
        for word in words:
            number = numbers[word]
            for bucket in self._buckets[starts[number] : starts[number + 1]]:
                found.setdefault(bucket, []).append(word)
        return [bucket for bucket in found.values() if len(bucket) > 1]

    def rarities(self, rungs: Collection[str]) -> Mapping[str, int]:
        numbers, graded = self._lexicon.numbers, self._lexicon.graded
        if self._plain:
            return {rung: strangeness(graded.familiarities[numbers[rung]]) for rung in rungs}
        levels, tiers = graded.levels, graded.tiers
        return {rung: rarity(levels[numbers[rung]], tiers[numbers[rung]]) for rung in rungs}

    @cached_property
    def _by_toll(self) -> dict[int, set[str]]:
        words, tolls = self._lexicon.words, [TOLLS[a] for a in self._lexicon.graded.audiences]
        return {toll: set(compress(words, map(toll.__eq__, tolls))) for toll in set(tolls)}
