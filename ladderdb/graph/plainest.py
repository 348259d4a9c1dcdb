"""Find every plainest ladder between two words: Dijkstra's search, from both ends.

Each rung has a weight: 1 for its step, and far more if it is unfamiliar or offensive. The plainest
ladders are those that weigh least. Weights have few values, so many words share a total, and each
such layer is expanded at once, as in a breadth-first search.
"""

from collections.abc import Set
from math import inf

from ladderdb.graph.ladders import Ladders
from ladderdb.graph.search import Graph, shortest_ladders
from ladderdb.words.vocabulary import steps_of, weight


class _Side:
    """The search from one end. A word's total counts the weights up to and including its own."""

    def __init__(self, end: str, barred: Set[str]) -> None:
        self.totals: dict[str, int] = {}
        self.waiting = {0: {end}}
        self.expanded: dict[int, set[str]] = {}
        self.work = 0
        self._seen = set(barred)

    @property
    def lowest(self) -> float:
        return min(self.waiting, default=inf)

    def effort(self) -> int:
        """Return how many words it will have expanded after its next layer."""
        if not self.work:
            return 0  # so that both ends are expanded before anything else
        return self.work + len(self.waiting[min(self.waiting)])

    def advance(self, graph: Graph, weights: dict[str, int]) -> set[str]:
        """Expand the cheapest layer, and give the words that it is the first to reach."""
        total = min(self.waiting)
        layer = self.expanded[total] = self.waiting.pop(total)
        self.work += len(layer)
        found: set[str] = set()
        for penalty, near in graph.expand_by_penalty(layer).items():
            if new := near - self._seen:
                each = weight(penalty)
                self.waiting.setdefault(total + each, set()).update(new)
                self.totals.update(dict.fromkeys(new, total + each))
                weights.update(dict.fromkeys(new, each))
                found |= new
        self._seen |= found
        return found

    def trace(self, graph: Graph, meeting: set[str], weights: dict[str, int]) -> set[str]:
        """Return those words, and the rungs of the cheapest ways to them from this end."""
        kept = set(meeting)
        for total in sorted(self.expanded.keys() - {0}, reverse=True):  # 0 is the end itself
            if after := [word for word in kept if self.totals[word] - weights[word] == total]:
                layer = self.expanded[total]
                kept |= layer if len(layer) == 1 else graph.expand(after) & layer
        return kept


def plainest_ladders(
    graph: Graph, start: str, end: str, avoid: Set[str] = frozenset()
) -> Ladders | None:
    """Return the plainest ladders whose rungs are in the graph, which the ends need not be."""
    if start == end or graph.buckets((start, end)):
        return shortest_ladders(graph, start, end)
    barred = {start, end, *avoid}
    ahead, behind = _Side(start, barred), _Side(end, barred)
    weights: dict[str, int] = {}
    best, meeting = inf, set[str]()
    # A ladder with no rung that both sides have seen costs at least their two lowest totals. If
    # that only equals the best so far, the search still goes on, as every such ladder is counted.
    while ahead.lowest + behind.lowest <= best and ahead.waiting and behind.waiting:
        side, other = sorted((ahead, behind), key=_Side.effort)
        for word in side.advance(graph, weights) & other.totals.keys():
            total = ahead.totals[word] + behind.totals[word] - weights[word]
            if total < best:
                best, meeting = total, set()
            if total == best:
                meeting.add(word)
    if not meeting:
        return None
    layers: list[set[str]] = [set() for _ in range(steps_of(int(best)))]
    for word in ahead.trace(graph, meeting, weights):
        layers[steps_of(ahead.totals[word]) - 1].add(word)
    for word in behind.trace(graph, meeting, weights):
        layers[-steps_of(behind.totals[word])].add(word)
    costs = graph.costs([rung for layer in layers for rung in layer])
    return Ladders([{start}, *layers, {end}], costs, graph.buckets, only_plainest=True)
