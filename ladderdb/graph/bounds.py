"""For filling in a ladder: the words that can stand in each slot, and their bounds.

First the words that could stand in each slot are gathered. Then, working back from the last slot,
each word gets a *bound*: the least that the rest of a ladder could cost if words could repeat.

``GraphBounds`` does that on any graph, and looks only at the words within reach. ``ArrayBounds``,
in ``array_bounds.py``, looks at all the words at once, which is far faster when most are in reach.
"""

from collections.abc import Callable, Collection, Iterable, Sequence, Set
from math import inf
from typing import NamedTuple, Protocol

from ladderdb.graph.search import Graph
from ladderdb.words.moves import Bucket


class Slot(NamedTuple):
    """A row to fill: its ``word`` if given, or a pattern that ``fits`` and lists ``every`` word."""

    word: str | None
    fits: Callable[[str], object] = bool
    every: Callable[[], Collection[str]] | None = None


class Choice(NamedTuple):
    """A word that can stand in a slot and lead on to the end. A given word costs nothing."""

    word: str
    cost: int
    bound: float


class Bounds(Protocol):
    """The words that can stand in each slot. Slots and buckets are numbered from 0."""

    slots: int

    def first_choices(self) -> list[Choice]:
        """Return the choices for slot 0."""

    def buckets_of(self, word: str) -> Iterable[int]: ...

    def choices(self, slot: int, bucket: int) -> list[Choice]:
        """Return those of a slot's choices that are in a bucket."""


class GraphBounds:
    def __init__(
        self,
        graph: Graph,
        slots: Sequence[Slot],
        avoid: Set[str],
        spend: Callable[[int], None],
        weight: int = 1,
    ) -> None:
        """Work out the bounds. ``spend`` is told of each piece of work, in words looked at.

        ``weight`` is how much dearer it is to look at a word in this graph than in memory.
        """
        self.slots = len(slots)
        self._graph = graph
        self._spend = spend
        self._weight = weight
        given = {slot.word for slot in slots if slot.word}
        layers = self._layers(slots, {*avoid, *given})
        words = set().union(*layers)
        spend(len(words) * weight)
        self._costs = dict.fromkeys(given, 0) | dict(graph.costs(words - given))
        self._buckets = graph.buckets(words)
        self._buckets_of: dict[str, list[int]] = {word: [] for word in words}
        for number, bucket in enumerate(self._buckets):
            for word in bucket:
                self._buckets_of[word].append(number)
        # For each slot, the bound of each word that leads on to the end.
        self._bounds = [dict.fromkeys(layers[-1], 0.0)]
        for layer in reversed(layers[:-1]):
            self._bounds.insert(0, self._bounds_before(layer, self._bounds[0]))

    def first_choices(self) -> list[Choice]:
        return self._choices_among(0, self._bounds[0])

    def buckets_of(self, word: str) -> Iterable[int]:
        return self._buckets_of[word]

    def choices(self, slot: int, bucket: int) -> list[Choice]:
        return self._choices_among(slot, self._buckets[bucket])

    def _choices_among(self, slot: int, words: Iterable[str]) -> list[Choice]:
        bounds = self._bounds[slot]
        return [Choice(word, self._costs[word], bounds[word]) for word in words if word in bounds]

    def _bounds_before(self, layer: set[str], ahead: dict[str, float]) -> dict[str, float]:
        """Return the bounds of one slot's words, from those of the next slot."""
        self._spend(len(layer))
        cheapest: dict[int, tuple[str, float, float]] = {}  # by bucket, so each is looked at once
        bounds = {}
        for word in layer:
            least = inf
            for bucket in self._buckets_of[word]:
                if bucket not in cheapest:
                    cheapest[bucket] = self._cheapest_in(self._buckets[bucket], ahead)
                best_word, best_cost, second_cost = cheapest[bucket]
                # A word cannot follow itself.
                least = min(least, second_cost if word == best_word else best_cost)
            if least < inf:
                bounds[word] = least
        return bounds

    def _cheapest_in(self, bucket: Bucket, ahead: dict[str, float]) -> tuple[str, float, float]:
        """Return the word of a bucket that is cheapest to go on by, its cost, and the next best
        cost.
        """
        best_word, best_cost, second_cost = "", inf, inf
        for word in bucket:
            if word in ahead:
                cost = self._costs[word] + ahead[word]
                if cost < best_cost:
                    best_word, best_cost, second_cost = word, cost, best_cost
                elif cost < second_cost:
                    second_cost = cost
        return best_word, best_cost, second_cost

    def _layers(self, slots: Sequence[Slot], barred: set[str]) -> list[set[str]]:
        """For each slot, the words that can stand there, and perhaps some others.

        They spread a slot at a time from the given words, always from the smallest layer so far.
        """
        layers = {at: {slot.word} for at, slot in enumerate(slots) if slot.word}
        if not layers:
            fitting = {
                at: set(slot.every()) - barred for at, slot in enumerate(slots) if slot.every
            }
            at = min(fitting, key=lambda place: len(fitting[place]))
            layers = {at: fitting[at]}
        # For each layer that was spread to: the words it came from, and all their neighbours.
        origins: dict[int, tuple[set[str], set[str]]] = {}
        while len(layers) < len(slots):
            source, at = _next_to_spread(layers, len(slots))
            # Layers mostly grow, so the neighbours that were found for the last one can be reused.
            expanded, reached = origins.get(source, (set(), set()))
            if not expanded <= layers[source]:
                expanded, reached = set(), set()
            new = layers[source] - expanded
            self._spend(len(new) * self._weight)
            reached = reached | self._graph.expand(new)
            origins[at] = layers[source], reached
            layers[at] = set(filter(slots[at].fits, reached - barred))
        return [layers[at] for at in range(len(slots))]


def _next_to_spread(layers: dict[int, set[str]], slots: int) -> tuple[int, int]:
    """Return the smallest layer that is beside a slot with none yet, and that slot."""
    choices = [
        (source, at)
        for source in layers
        for at in (source - 1, source + 1)
        if 0 <= at < slots and at not in layers
    ]
    return min(choices, key=lambda choice: len(layers[choice[0]]))
