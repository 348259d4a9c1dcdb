"""A set of equally short ladders, and the tie rule that puts them in order.

They are held as layers, so that 2**50 of them take little room.
Layers are linked through the graph's buckets, never word to word, so that a bucket of thousands of
words costs its size and not its size squared.

In a tie, the lowest total cost of the rungs wins: that is the fewest offensive ones, then the
fewest unfamiliar, and then the commonest. After that comes code-point order, word by word. Whatever
orders ladders uses ``rank``, except the tables of ``batch/``, which do the same on arrays.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import TypeVar

from ladderdb import allowance
from ladderdb.errors import IndexFileError
from ladderdb.words.moves import Bucket, Ladder
from ladderdb.words.vocabulary import UNFAMILIAR_PENALTY

Rank = tuple[int, Ladder]
"""The total cost, and the words. The lowest rank is the best."""
Buckets = Callable[[Collection[str]], Iterable[Bucket]]
T = TypeVar("T")

_FALSE_LINK = "The index is damaged (it links words that are not neighbours)."
_REMEMBERED_WORDS = 128  # a listing keeps coming back to the same few, near the end


def rank(words: Ladder, costs: Mapping[str, int], to_come: int = 0) -> Rank:
    """Return the rank of a ladder, or of a stretch of one with the cost ``to_come`` after it.

    Ladders that begin alike rank as their remainders do, so the best can be put together a word at
    a time. The ends are not in ``costs``, and cost nothing.
    """
    for word in words:
        to_come += costs.get(word, 0)
    return to_come, words


class Ladders:
    """Every ladder that takes one word from each layer. Each word lies on at least one.

    With ``only_plainest``, just those whose penalties add up least.
    """

    def __init__(
        self,
        layers: Sequence[Collection[str]],
        costs: Mapping[str, int],
        buckets: Buckets,
        only_plainest: bool = False,
    ) -> None:
        self.layers = layers
        self.costs = costs
        self.only_plainest = only_plainest
        self.steps = len(layers) - 1
        (self.start,), (self.end,) = layers[0], layers[-1]
        self._buckets = buckets

    @property
    def rungs(self) -> list[str]:
        """The rungs of all of them."""
        return [word for layer in self.layers[1:-1] for word in layer]

    @property
    def is_single(self) -> bool:
        """Whether there is just one, which is far quicker to tell than ``count``."""
        return all(len(layer) == 1 for layer in self.layers)

    @cached_property
    def best(self) -> Ladder:
        ladder = [self.start]
        for layer in self.layers[1:]:
            if self._best_ways:
                _, (word,) = self._best_ways[ladder[-1]]
            else:
                word = self._first_after(ladder[-1], layer)
            ladder.append(word)
        return tuple(ladder)

    @cached_property
    def count(self) -> int:
        return self._from_the_end(1, enter=lambda _, ways: ways, merge=sum)[self.start]

    def first_steps(self) -> list[str]:
        """Return the words that can follow the start, in the order of their best ladders."""
        return self._in_order(word for bucket in self._links.get(self.start, ()) for word in bucket)

    def __iter__(self) -> Iterator[Ladder]:
        """Return all of them, best first, in memory that does not grow as they are listed."""
        costs = {word: rank((word,), self.costs)[0] for layer in self.layers for word in layer}
        # For each word, every total cost that the rest of a ladder can have after it.
        totals = self._from_the_end(
            {0},
            enter=lambda word, sums: {costs[word] + total for total in sums},
            merge=lambda sets: set().union(*sets),
        )

        @lru_cache(maxsize=_REMEMBERED_WORDS)
        def ways_on(word: str, total: int) -> list[Rank]:
            """Return the next words of the ladders that have this total from the word on, worst
            first.
            """
            left = total - costs[word]
            ways = [
                rank((rung,), self.costs, rest)
                for bucket in self._links[word]
                for rung in bucket
                if (rest := left - costs[rung]) in totals[rung]
            ]
            return sorted(ways, reverse=True)

        # A depth-first search for each total in turn. Its stack has the best way on at the top.
        for beginning in sorted(rank((self.start,), self.costs, t) for t in totals[self.start]):
            allowance.check()
            stack = [beginning]
            while stack:
                total, ladder = stack.pop()
                if len(ladder) > self.steps:
                    yield ladder
                    continue
                for left, rung in ways_on(ladder[-1], total):
                    stack.append((left, ladder + rung))

    def _in_order(self, words: Iterable[str]) -> list[str]:
        """Return words of one layer, in the order of their best ways on."""
        ways = self._best_ways
        ranks = [rank((word,), self.costs, ways[word][0] if ways else 0) for word in words]
        return [word for _, (word,) in sorted(ranks)]

    def _first_after(self, word: str, layer: Collection[str]) -> str:
        """Return the best word of a layer that is a step from this one."""
        for other in self._in_order(layer):
            if self._buckets((word, other)):
                return other
        raise IndexFileError(_FALSE_LINK)

    @cached_property
    def _best_ways(self) -> dict[str, Rank] | None:
        """The rank of each word's best way on: the cost still to come, and the next word.

        It is None if looking ahead cannot help, as no layer has words of different costs.
        """
        if all(len({self.costs.get(word) for word in layer}) == 1 for layer in self.layers):
            return None
        arrived = rank((), self.costs)
        return self._from_the_end(
            arrived, enter=lambda word, way: rank((word,), self.costs, way[0]), merge=min
        )

    @cached_property
    def _links(self) -> dict[str, list[Bucket]]:
        """Each word's buckets of words in the next layer. They are in the order of the layers."""
        depths = {word: depth for depth, layer in enumerate(self.layers) for word in layer}
        links: dict[str, list[Bucket]] = {word: [] for word in depths}
        for bucket in self._buckets(depths):
            layers: dict[int, list[str]] = {}
            for word in bucket:
                layers.setdefault(depths[word], []).append(word)
            for word in bucket:
                if ahead := layers.get(depths[word] + 1):
                    links[word].append(ahead)
        del links[self.end]
        if not all(links.values()):
            raise IndexFileError(_FALSE_LINK)
        return self._cheapest(links) if self.only_plainest else links

    def _cheapest(self, links: dict[str, list[Bucket]]) -> dict[str, list[Bucket]]:
        """Return the same links, less those that lead on to higher penalties than need be."""
        from_here = {self.end: 0}
        cheapest: dict[int, tuple[int, Bucket]] = {}  # by bucket, so each is looked at once
        narrowed = {}
        for word, buckets in reversed(links.items()):
            for bucket in buckets:
                if id(bucket) not in cheapest:
                    lowest = min(from_here[other] for other in bucket)
                    cheapest[id(bucket)] = lowest, [w for w in bucket if from_here[w] == lowest]
            ways = [cheapest[id(bucket)] for bucket in buckets]
            least = min(total for total, _ in ways)
            from_here[word] = least + self.costs.get(word, 0) // UNFAMILIAR_PENALTY
            narrowed[word] = [words for total, words in ways if total == least]
        return {word: narrowed[word] for word in links}

    def _from_the_end(
        self, last: T, enter: Callable[[str, T], T], merge: Callable[[list[T]], T]
    ) -> dict[str, T]:
        """Work out a value for each word, from the end backwards. The end's value is ``last``.

        ``enter`` gives the value of going on by one next word, from that word and its own value.
        ``merge`` makes one value of several such. Each bucket is merged only once.
        """
        values = {self.end: last}
        merged: dict[int, T] = {}
        for word, buckets in reversed(self._links.items()):
            allowance.check()
            for bucket in buckets:
                if id(bucket) not in merged:
                    merged[id(bucket)] = merge([enter(w, values[w]) for w in bucket])
            values[word] = merge([merged[id(bucket)] for bucket in buckets])
        return values
