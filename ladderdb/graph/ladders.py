"""A set of equally short ladders, and the tie rule that puts them in order.

There can be astronomically many, so they are not listed but held as layers: layer n has every word
that is n steps along any of them. A word links to the next layer through its buckets (groups of
words that are all one step apart). Linking word to word would cost a bucket's size squared.

In a tie, the lowest total cost of the rungs wins. ``words/vocabulary.py`` defines that cost, which
penalises offensive, rude and unfamiliar words. After that comes code-point order, word by word.
``rank`` implements this rule. The tables in ``batch/`` implement it again, on NumPy arrays.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import TypeVar

from ladderdb import cpu_limit
from ladderdb.errors import IndexFileError
from ladderdb.words.moves import Bucket, Ladder
from ladderdb.words.vocabulary import penalty_of_cost

Rank = tuple[int, Ladder]
"""A sort key for a ladder or part of one: (cost, words). The lowest is the best."""
Buckets = Callable[[Collection[str]], Iterable[Bucket]]
T = TypeVar("T")

_FALSE_LINK = "The index is damaged (it links words that are not neighbours)."
_CACHED_SUCCESSORS = 128  # listing all ladders revisits the same few words near the end


def rank(words: Ladder, costs: Mapping[str, int], remaining_cost: int = 0) -> Rank:
    """Return a ladder's sort key: (total cost, words).

    If ``words`` is only part of a ladder, ``remaining_cost`` is the cost of the words that follow.
    Ladders with the same prefix are ordered by their suffixes, so the best one can be built a word
    at a time. The start and end are not in ``costs``, and cost nothing.
    """
    for word in words:
        remaining_cost += costs.get(word, 0)
    return remaining_cost, words


class Ladders:
    """Every ladder that takes one word from each layer. Each word lies on at least one.

    With ``only_plainest``, it holds only the ladders with the lowest total penalty.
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
            if self._best_successors:
                _, (word,) = self._best_successors[ladder[-1]]
            else:  # all the ladders cost the same, so the choice is alphabetical
                word = self._first_after(ladder[-1], layer)
            ladder.append(word)
        return tuple(ladder)

    @cached_property
    def count(self) -> int:
        return self._fold_backwards(1, extend=lambda _, count: count, merge=sum)[self.start]

    def first_steps(self) -> list[str]:
        """Return the words that can follow the start, in the order of their best ladders."""
        return self._in_order(word for bucket in self._links.get(self.start, ()) for word in bucket)

    def __iter__(self) -> Iterator[Ladder]:
        """Yield all the ladders, best first, without holding them all in memory."""
        costs = {word: self._cost_of(word) for layer in self.layers for word in layer}
        # For each word, every total cost that the rest of a ladder can have.
        possible_totals = self._fold_backwards(
            {0},
            extend=lambda word, after: {costs[word] + cost for cost in after},
            merge=lambda sets: set().union(*sets),
        )

        @lru_cache(maxsize=_CACHED_SUCCESSORS)
        def successors(word: str, budget: int) -> list[str]:
            """Return what can follow ``word``, if the rest must cost exactly ``budget``."""
            ranks = [
                rank((rung,), self.costs, budget - costs[rung])
                for bucket in self._links[word]
                for rung in bucket
                if budget - costs[rung] in possible_totals[rung]
            ]
            # All have the same total, so spelling decides. The stack pops the last one first.
            return [rung for _, (rung,) in sorted(ranks, reverse=True)]

        # For each total cost, lowest first, a depth-first search lists the ladders of that cost.
        for total in sorted(possible_totals[self.start]):
            cpu_limit.check()
            stack: list[tuple[Ladder, int]] = [((self.start,), total)]
            while stack:
                ladder, budget = stack.pop()
                if len(ladder) > self.steps:
                    yield ladder
                    continue
                for rung in successors(ladder[-1], budget):
                    stack.append(((*ladder, rung), budget - costs[rung]))

    def _cost_of(self, word: str) -> int:
        """Return what one word adds to a ladder's rank. That is 0 for the start and the end."""
        cost, _ = rank((word,), self.costs)
        return cost

    def _in_order(self, words: Iterable[str]) -> list[str]:
        """Return words of one layer, ordered by the best ladder from each to the end."""
        best = self._best_successors
        ranks = [rank((word,), self.costs, best[word][0] if best else 0) for word in words]
        return [word for _, (word,) in sorted(ranks)]

    def _first_after(self, word: str, layer: Collection[str]) -> str:
        """Return the best word of a layer that is a step from this one."""
        for other in self._in_order(layer):
            if self._buckets((word, other)):
                return other
        raise IndexFileError(_FALSE_LINK)

    @cached_property
    def _best_successors(self) -> dict[str, Rank] | None:
        """For each word, the lowest cost of the rest of a ladder, and the next word on that ladder.

        It is None if each layer's words all cost the same, as then only their spelling matters.
        """
        if all(len({self.costs.get(word) for word in layer}) == 1 for layer in self.layers):
            return None
        at_the_end = rank((), self.costs)
        return self._fold_backwards(
            at_the_end, extend=lambda word, rest: rank((word,), self.costs, rest[0]), merge=min
        )

    @cached_property
    def _links(self) -> dict[str, list[Bucket]]:
        """Each word's successors in the next layer, grouped by bucket. Keys are in layer order.

        Words in one bucket share the same list object, so callers can memoise by its ``id()``.
        """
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
        """Return only the links that lead to the end with the lowest total penalty."""
        from_here = {self.end: 0}  # the lowest penalty from each word to the end
        # id(bucket) -> (its words' lowest penalty to the end, the words that have that penalty)
        cheapest: dict[int, tuple[int, Bucket]] = {}
        narrowed = {}
        for word, buckets in reversed(links.items()):
            for bucket in buckets:
                if id(bucket) not in cheapest:
                    lowest = min(from_here[other] for other in bucket)
                    cheapest[id(bucket)] = lowest, [w for w in bucket if from_here[w] == lowest]
            choices = [cheapest[id(bucket)] for bucket in buckets]
            least = min(total for total, _ in choices)
            from_here[word] = least + penalty_of_cost(self.costs.get(word, 0))
            narrowed[word] = [words for total, words in choices if total == least]
        return {word: narrowed[word] for word in links}

    def _fold_backwards(
        self, last: T, extend: Callable[[str, T], T], merge: Callable[[list[T]], T]
    ) -> dict[str, T]:
        """Return a value for each word, by dynamic programming from the end backwards:

            value[end] = last
            value[word] = merge([extend(next, value[next]) for each successor of the word])

        Many words share a bucket of successors, so each bucket is merged once and remembered.
        """
        values = {self.end: last}
        merged: dict[int, T] = {}
        for word, buckets in reversed(self._links.items()):
            cpu_limit.check()
            for bucket in buckets:
                if id(bucket) not in merged:
                    merged[id(bucket)] = merge([extend(w, values[w]) for w in bucket])
            values[word] = merge([merged[id(bucket)] for bucket in buckets])
        return values
