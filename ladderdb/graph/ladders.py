"""A set of equally short ladders, held as layers so that 2**50 of them take little room.

Layers are linked through the graph's buckets, never word to word, so that a bucket of thousands of
words costs its size and not its size squared.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import TypeVar

from ladderdb.graph.ties import Ladder, Rank, rank
from ladderdb.words.moves import Bucket

Buckets = Callable[[Collection[str]], Iterable[Bucket]]
T = TypeVar("T")

_REMEMBERED_WORDS = 128  # a listing keeps coming back to the same few, near the end


class Ladders:
    """Every ladder that takes one word from each layer. Each word lies on at least one."""

    def __init__(
        self, layers: Sequence[Collection[str]], rarities: Mapping[str, int], buckets: Buckets
    ) -> None:
        self.layers = layers
        self.rarities = rarities
        self.steps = len(layers) - 1
        (self.start,), (self.end,) = layers[0], layers[-1]
        self._buckets = buckets

    @cached_property
    def best(self) -> Ladder:
        ladder, ways = [self.start], self._best_ways
        for step in range(self.steps):
            _, following = ways[ladder[-1]] if ways else min(self._choices(step, ladder[-1]))
            ladder += following
        return tuple(ladder)

    @cached_property
    def count(self) -> int:
        return self._from_the_end(1, lambda _, ways: ways, sum)[self.start]

    def first_steps(self) -> list[str]:
        """The words that can follow the start, in the order of their best ladders."""
        choices = self._choices(0, self.start) if self.steps else []
        return [word for _, (word,) in sorted(choices)]

    def __iter__(self) -> Iterator[Ladder]:
        """All of them, best first, in memory that does not grow as they are listed."""
        rarities = self.rarities
        totals = self._from_the_end(
            {0},
            lambda word, sums: {rank((word,), rarities, total)[0] for total in sums},
            lambda sets: set().union(*sets),
        )

        @lru_cache(maxsize=_REMEMBERED_WORDS)
        def ways_on(step: int, word: str, total: int) -> list[Rank]:
            """The next words of the ladders that have this total from the word on, worst first."""
            left = total - rarities.get(word, 0)
            ways = [
                rank((rung,), rarities, rest)
                for bucket in self._links[step][word]
                for rung in bucket
                if (rest := left - rarities.get(rung, 0)) in totals[rung]
            ]
            return sorted(ways, reverse=True)

        for beginning in sorted(rank((self.start,), rarities, t) for t in totals[self.start]):
            stack = [beginning]
            while stack:
                total, ladder = stack.pop()
                if len(ladder) > self.steps:
                    yield ladder
                    continue
                for left, rung in ways_on(len(ladder) - 1, ladder[-1], total):
                    stack.append((left, ladder + rung))

    def _choices(self, step: int, word: str) -> list[Rank]:
        """Each word that can follow this one, ranked as its best ladder is."""
        following = self.layers[step + 1]
        if len(following) > 1 and len(self.layers[step]) > 1:
            shared = (bucket for bucket in self._buckets([word, *following]) if word in bucket)
            following = [other for bucket in shared for other in bucket if other != word]
        ways = self._best_ways
        return [rank((w,), self.rarities, ways[w][0] if ways else 0) for w in following]

    @cached_property
    def _best_ways(self) -> dict[str, Rank] | None:
        """The rank of each word's best way on: the rarity still to come, and the next word.

        None where all rungs are equally rare, as in a plain list, and looking ahead cannot help.
        """
        if len(set(self.rarities.values())) <= 1:
            return None
        arrived = rank((), self.rarities)
        return self._from_the_end(arrived, lambda w, way: rank((w,), self.rarities, way[0]), min)

    @cached_property
    def _links(self) -> list[dict[str, list[Bucket]]]:
        """For each step, each word's buckets of words in the next layer."""
        return [self._link(layer, following) for layer, following in pairwise(self.layers)]

    def _link(self, layer: Collection[str], following: Collection[str]) -> dict[str, list[Bucket]]:
        if len(layer) == 1 or len(following) == 1:  # every ladder passes through a lone word
            everything: list[Bucket] = [list(following)]
            return dict.fromkeys(layer, everything)
        links: dict[str, list[Bucket]] = {word: [] for word in layer}
        for bucket in self._buckets([*layer, *following]):
            if ahead := [word for word in bucket if word not in links]:
                for word in bucket:
                    if word in links:
                        links[word].append(ahead)
        return links

    def _from_the_end(
        self, last: T, enter: Callable[[str, T], T], merge: Callable[[list[T]], T]
    ) -> dict[str, T]:
        """A value for each word, merged from those of entering each word that can follow it."""
        values = {self.end: last}
        for step in reversed(self._links):
            merged: dict[int, T] = {}
            for word, buckets in step.items():
                for bucket in buckets:
                    if id(bucket) not in merged:
                        merged[id(bucket)] = merge([enter(w, values[w]) for w in bucket])
                values[word] = merge([merged[id(bucket)] for bucket in buckets])
        return values
