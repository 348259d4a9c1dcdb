"""Words held in memory: those of one length, or with moves between lengths, all of them."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property
from itertools import chain
from operator import add, sub
from typing import NamedTuple, TypeVar

from ladderdb import cpu_limit
from ladderdb.words.moves import Bucket, Rules
from ladderdb.words.vocabulary import BLOCKED_PENALTY, Scope, penalty

K = TypeVar("K")
V = TypeVar("V")

_LARGEST_LISTED = 64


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
        # Taken as two huge integers, the flags of every word are ANDed at once, without NumPy.
        by_tier = int.from_bytes(_flag_up_to(scope.tier, self.tiers))
        by_audience = int.from_bytes(_flag_up_to(scope.audience, self.audiences))
        flags = (by_tier & by_audience).to_bytes(len(self.words))
        if scope.barred:
            flags = bytes(
                flag and word not in scope.barred
                for word, flag in zip(self.words, flags, strict=True)
            )
        return flags


def _flag_up_to(highest: int, grades: bytes) -> bytes:
    """1 for each grade that is at most the highest, and 0 for the others."""
    return grades.translate(bytes(grade <= highest for grade in range(256)))


class Lexicon:
    """Words and their buckets. A word's number is its place, and so also its rank in a tie."""

    def __init__(
        self,
        graded: Graded,
        bucket_words: Groups,
        word_buckets: Groups,
        offensive_among: Callable[[Collection[str]], frozenset[str]],
    ) -> None:
        self._offensive_among = offensive_among
        self.graded = graded
        self.words = graded.words
        self.bucket_words = bucket_words
        self.word_buckets = word_buckets

    @cached_property
    def numbers(self) -> dict[str, int]:
        return dict(zip(self.words, range(len(self.words)), strict=True))

    @cached_property
    def costs(self) -> list[int]:
        """What each word costs as a rung. An offensive one costs as if it were blocked."""
        _, levels, tiers, _, audiences = self.graded
        # Taken as huge integers, the two grades make one byte for every word at once.
        kinds = (int.from_bytes(tiers) * 4 + int.from_bytes(audiences)).to_bytes(len(tiers))
        penalties = [penalty(*divmod(kind, 4)) for kind in range(16)]
        costs = list(map(add, levels, map(penalties.__getitem__, kinds)))
        for word in self._offensive_among(self.words):
            costs[self.numbers[word]] = levels[self.numbers[word]] + BLOCKED_PENALTY
        return costs


class _Memo(dict[K, V]):
    """Works a value out when it is first wanted, and after that is as fast as any dict."""

    def __init__(self, make: Callable[[K], V]) -> None:
        self._make = make

    def __missing__(self, key: K) -> V:
        self[key] = value = self._make(key)
        return value


class MemoryGraph:
    """A lexicon as a graph to search. It unpacks only the parts that searches reach."""

    def __init__(self, lexicon: Lexicon, rules: Rules) -> None:
        self._lexicon = lexicon
        words, numbers, inside = lexicon.words, lexicon.numbers, lexicon.graded.inside(rules.scope)
        word_starts, buckets = lexicon.word_buckets
        bucket_starts, members = lexicon.bucket_words

        def buckets_of(word: str) -> tuple[int, ...]:
            number = numbers[word]
            return tuple(buckets[word_starts[number] : word_starts[number + 1]])

        def rungs_in(bucket: int) -> tuple[str, ...]:
            some = members[bucket_starts[bucket] : bucket_starts[bucket + 1]]
            return tuple([words[number] for number in some if inside[number]])

        def next_to(word: str) -> tuple[str, ...]:
            return sum(map(self._rungs_in, buckets_of(word)), ())

        self._buckets_of = _Memo(buckets_of).__getitem__
        self._rungs_in = _Memo(rungs_in).__getitem__
        # Lists of neighbours are twice as fast, but a bucket costs its size squared in them.
        largest_bucket = max(map(sub, bucket_starts[1:], bucket_starts), default=0)
        self._next_to = _Memo(next_to).__getitem__ if largest_bucket <= _LARGEST_LISTED else None

    def expand(self, frontier: Collection[str]) -> set[str]:
        cpu_limit.check()
        if self._next_to:
            return set().union(*map(self._next_to, frontier))
        buckets = set(chain.from_iterable(map(self._buckets_of, frontier)))
        return set(chain.from_iterable(map(self._rungs_in, buckets)))

    def expand_by_penalty(self, frontier: Collection[str]) -> Mapping[int, set[str]]:
        near = self.expand(frontier)
        return {penalty: near & words for penalty, words in self._by_penalty.items()}

    def buckets(self, words: Collection[str]) -> Sequence[Bucket]:
        found: dict[int, list[str]] = {}
        for word in words:
            for bucket in self._buckets_of(word):
                found.setdefault(bucket, []).append(word)
        return [bucket for bucket in found.values() if len(bucket) > 1]

    def costs(self, rungs: Collection[str]) -> Mapping[str, int]:
        numbers, costs = self._lexicon.numbers, self._lexicon.costs
        return {rung: costs[numbers[rung]] for rung in rungs}

    @cached_property
    def _by_penalty(self) -> dict[int, set[str]]:
        found: dict[int, set[str]] = {}
        lexicon = self._lexicon
        for word, each, level in zip(
            lexicon.words, lexicon.costs, lexicon.graded.levels, strict=True
        ):
            found.setdefault(each - level, set()).add(word)
        return found
