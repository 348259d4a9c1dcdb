"""A set of equally short ladders, held as layers so that 2**50 of them take little room.

The tie rule orders them: lowest total rarity of the rungs, then code-point order word by word.
Layers are linked through wildcard buckets, never word to word, so that a bucket of thousands of
words costs its size and not its size squared.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from typing import TypeVar

from ladderdb.words.alphabet import changes, patterns

Ladder = tuple[str, ...]
T = TypeVar("T")


class Ladders:
    """Every ladder that takes one word from each layer. Each word lies on at least one."""

    def __init__(self, layers: Sequence[Collection[str]], rarities: Mapping[str, int]) -> None:
        self.layers = layers
        self.rarities = rarities
        self.steps = len(layers) - 1
        (self.start,), (self.end,) = layers[0], layers[-1]

    @cached_property
    def best(self) -> Ladder:
        ladder = [self.start]
        if len(set(self.rarities.values())) <= 1:  # a plain list: order alone decides
            for layer in self.layers[1:]:
                ladder.append(next(w for w in sorted(layer) if len(changes(ladder[-1], w)) == 1))
            return tuple(ladder)
        for _ in range(self.steps):
            ladder.append(self._cheapest[ladder[-1]][1])
        return tuple(ladder)

    @cached_property
    def count(self) -> int:
        return self._from_the_end(1, lambda _, ways: ways, sum)[self.start]

    def first_steps(self) -> list[str]:
        """The words that can follow the start, in the order of their best ladders."""
        words = self.layers[1] if self.steps else ()
        return sorted(words, key=lambda w: (self._cheapest[w][0] + self.rarities.get(w, 0), w))

    def __iter__(self) -> Iterator[Ladder]:
        """All of them, best first, in memory that does not grow as they are listed."""
        rarity = self.rarities.get
        totals = self._from_the_end(
            {0},
            lambda word, sums: {total + rarity(word, 0) for total in sums},
            lambda sets: set().union(*sets),
        )
        for total in sorted(totals[self.start]):
            stack: list[tuple[Ladder, int]] = [((self.start,), total)]
            while stack:
                ladder, left = stack.pop()
                if len(ladder) > self.steps:
                    yield ladder
                    continue
                word = ladder[-1]
                following = [w for bucket in self._links[len(ladder) - 1][word] for w in bucket]
                for rung in sorted(following, reverse=True):
                    if (rest := left - rarity(rung, 0)) in totals[rung]:
                        stack.append(((*ladder, rung), rest))

    @cached_property
    def _cheapest(self) -> dict[str, tuple[int, str]]:
        """For each word, the least rarity still to come and the next word on that way."""
        rarity = self.rarities.get
        return self._from_the_end((0, ""), lambda w, way: (way[0] + rarity(w, 0), w), min)

    @cached_property
    def _links(self) -> list[dict[str, list[list[str]]]]:
        """For each step, each word's buckets of words in the next layer."""
        links = []
        named = [{word: patterns(word) for word in layer} for layer in self.layers]
        for layer, following in pairwise(named):
            buckets: dict[str, list[str]] = {}
            for word, names in following.items():
                for name in names:
                    buckets.setdefault(name, []).append(word)
            links.append({w: [buckets[n] for n in ns if n in buckets] for w, ns in layer.items()})
        return links

    def _from_the_end(
        self, last: T, enter: Callable[[str, T], T], merge: Callable[[list[T]], T]
    ) -> dict[str, T]:
        """A value for each word, merged from those of entering each word that can follow it."""
        values = {self.end: last}
        for step in reversed(self._links):
            merged: dict[int, T] = {}
            for buckets in step.values():
                for bucket in buckets:
                    if id(bucket) not in merged:
                        merged[id(bucket)] = merge([enter(w, values[w]) for w in bucket])
            values.update({w: merge([merged[id(b)] for b in bs]) for w, bs in step.items()})
        return values
