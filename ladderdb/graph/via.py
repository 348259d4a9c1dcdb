"""Shortest ladders that pass through given words in order and repeat none.

Solving each leg alone may use a word twice, and fixing one leg before the next may miss the
answer. So this is a branch and bound (conflict-based search): when two legs share a word, either
the first leg does not use it, or it does and the word becomes one more stop. The two cases have
no ladder in common, so their counts add up.
"""

import heapq
from collections.abc import Collection, Iterator, Sequence, Set
from itertools import count, pairwise
from typing import NamedTuple

from ladderdb.errors import SearchLimitError
from ladderdb.graph.ladders import Ladders, Rank, rank
from ladderdb.graph.search import Graph, Search, shortest_ladders
from ladderdb.words.moves import Ladder
from ladderdb.words.vocabulary import weight

MAX_SEARCHES = 3000
# Once the best ladder is known, only the count is at stake, which is not worth a long wait.
MAX_COUNTING_SEARCHES = 1000


class _Leg(NamedTuple):
    ladders: Ladders
    barred: frozenset[str]


class _Attempt(NamedTuple):
    """Legs that join up, but may share words. Attempts are ordered by their first three fields."""

    cost: int
    rank: Rank  # of its best ladder
    serial: int
    whole: Ladders
    legs: list[_Leg]


class Routes:
    """The shortest ladders through the stops. ``count`` is None if finding all took too long."""

    def __init__(self, best: Ladder, parts: list[Ladders] | None) -> None:
        self.best = best
        self.count = None if parts is None else sum(part.count for part in parts)
        self._parts = parts

    def __iter__(self) -> Iterator[Ladder]:
        if self._parts is None:
            raise SearchLimitError("The legs of this ladder overlap in too many ways to list.")
        costs = self._parts[0].costs  # the parts share one table
        return heapq.merge(*self._parts, key=lambda ladder: rank(ladder, costs))


def shortest_routes(
    graph: Graph, stops: Sequence[str], avoid: Set[str], search: Search = shortest_ladders
) -> Routes | None:
    """Return the best ladders through the stops, with each leg found by ``search``."""
    router = _Router(graph, search)
    barred = frozenset([*stops, *avoid])
    router.push([router.leg(a, b, barred) for a, b in pairwise(stops)])
    best: Ladder | None = None
    parts: list[Ladders] = []
    limit, lowest = MAX_SEARCHES, 0
    while router.queue and (best is None or router.queue[0].cost <= lowest):
        if router.searches > limit:
            if best:
                return Routes(best, None)
            raise SearchLimitError(
                f"Gave up after {MAX_SEARCHES:,} searches for a ladder through these words that "
                "repeats none. Try fewer via words."
            )
        attempt = heapq.heappop(router.queue)
        _, ladder = attempt.rank
        repeat = _tightest_repeat([[word] for word in ladder])
        if repeat is None and best is None:
            best, lowest = ladder, attempt.cost
            limit = router.searches + MAX_COUNTING_SEARCHES
        # Even if its best ladder repeats nothing, another of the same legs may.
        repeat = repeat or _tightest_repeat(attempt.whole.layers)
        if repeat:
            router.branch(attempt.legs, repeat)
        else:
            parts.append(attempt.whole)
    return Routes(best, parts) if best else None


class _Router:
    def __init__(self, graph: Graph, search: Search) -> None:
        self.queue: list[_Attempt] = []
        self.searches = 0
        self._graph = graph
        self._search = search
        self._costs: dict[str, int] = {}
        self._serial = count()

    def leg(self, start: str, end: str, barred: frozenset[str]) -> _Leg | None:
        self.searches += 1
        ladders = self._search(self._graph, start, end, barred)
        if ladders is None:
            return None
        self._costs.update(ladders.costs)
        return _Leg(ladders, barred)

    def push(self, found: list[_Leg | None]) -> None:
        """Queue these legs as an attempt, unless one of them has no ladder."""
        legs = [leg for leg in found if leg]
        if len(legs) < len(found):
            return
        # Joined leg by leg, since a word may stand in two layers until the legs are untangled.
        start = legs[0].ladders.start
        layers: list[Collection[str]] = [{start}]
        best: Ladder = (start,)
        for leg in legs:
            layers += leg.ladders.layers[1:]
            best += leg.ladders.best[1:]
        is_plainest = self._search is not shortest_ladders
        whole = Ladders(layers, self._costs, self._graph.buckets, is_plainest)
        cost = sum(weight(self._costs.get(word, 0)) for word in best) if is_plainest else len(best)
        attempt = _Attempt(cost, rank(best, self._costs), next(self._serial), whole, legs)
        heapq.heappush(self.queue, attempt)

    def branch(self, legs: list[_Leg], word: str) -> None:
        """Queue the two cases: the first leg that has this word goes without it, or through it."""
        at = next(i for i, leg in enumerate(legs) if word in leg.ladders.costs)
        ladders, barred = legs[at].ladders, legs[at].barred | {word}
        self.push([*legs[:at], self._without(legs[at], word), *legs[at + 1 :]])
        halves = [self.leg(ladders.start, word, barred), self.leg(word, ladders.end, barred)]
        others = [self._without(leg, word) for leg in legs[:at] + legs[at + 1 :]]
        self.push(others[:at] + halves + others[at:])

    def _without(self, leg: _Leg, word: str) -> _Leg | None:
        if word in leg.ladders.costs:
            return self.leg(leg.ladders.start, leg.ladders.end, leg.barred | {word})
        return _Leg(leg.ladders, leg.barred | {word})


def _tightest_repeat(layers: Sequence[Collection[str]]) -> str | None:
    """Return the word that recurs in the closest two layers, as it is likeliest to fail."""
    last_seen: dict[str, int] = {}
    repeats = []
    for position, layer in enumerate(layers):
        for word in layer:
            if word in last_seen:
                repeats.append((position - last_seen[word], len(layer), word))
            last_seen[word] = position
    return min(repeats)[2] if repeats else None
