"""Find every shortest ladder between two words, by breadth-first search from both ends."""

from collections.abc import Callable, Collection, Mapping, Sequence, Set
from typing import Protocol

from ladderdb.graph.ladders import Ladders
from ladderdb.words.moves import Bucket


class Graph(Protocol):
    """The words of one vocabulary and the steps between them, wherever they are kept.

    Steps go both ways. The searches never look at a word's spelling, except to break a tie.
    """

    def expand(self, frontier: Collection[str]) -> set[str]:
        """Return the neighbours of the frontier's words. It may include frontier words too."""

    def expand_by_penalty(self, frontier: Collection[str]) -> Mapping[int, set[str]]:
        """Return the same words as ``expand``, grouped by their penalty."""

    def buckets(self, words: Collection[str]) -> Sequence[Bucket]:
        """Return groups of two or more of these words. Those in a group are a step apart."""

    def costs(self, rungs: Collection[str]) -> Mapping[str, int]:
        """Return each word's cost as a rung: how uncommon it is, plus any penalty."""


Search = Callable[[Graph, str, str, Set[str]], Ladders | None]


def shortest_ladders(
    graph: Graph, start: str, end: str, avoid: Set[str] = frozenset()
) -> Ladders | None:
    """Return all the shortest ladders, or None. Only the rungs need be words of the graph."""
    if start == end:
        return Ladders([{start}], {}, graph.buckets)
    if graph.buckets((start, end)):  # they are one step apart
        return Ladders([{start}, {end}], {}, graph.buckets)
    layers = _rung_layers(graph, start, end, {start, end, *avoid})
    if layers is None:
        return None
    costs = graph.costs([rung for layer in layers for rung in layer])
    return Ladders([{start}, *layers, {end}], costs, graph.buckets)


def words_in_reach(graph: Graph, word: str, avoid: Set[str], most: int) -> set[str] | None:
    """Return a word and all that ladders from it can reach, or None if that is over ``most``."""
    reached, frontier = {word}, {word}
    while frontier and len(reached) <= most:
        frontier = graph.expand(frontier) - reached - avoid
        reached |= frontier
    return reached if len(reached) <= most else None


def _rung_layers(graph: Graph, start: str, end: str, barred: set[str]) -> list[set[str]] | None:
    """Return, for each position between the ends, the words there in any shortest ladder."""
    ahead, behind = [graph.expand([start]) - barred], [graph.expand([end]) - barred]
    # The two sides can only meet in their newest layers, so they can share one set of seen words.
    seen = barred | ahead[0] | behind[0]
    meeting = ahead[0] & behind[0]
    while not meeting:
        side, other = (ahead, behind) if len(ahead[-1]) <= len(behind[-1]) else (behind, ahead)
        if not side[-1]:
            return None
        found = graph.expand(side[-1])
        if meeting := found & other[-1]:
            side.append(meeting)  # the rest of this layer is on no shortest ladder
        else:
            side.append(found - seen)
            seen |= found
    return [*reversed(_trace(graph, ahead, meeting)), meeting, *_trace(graph, behind, meeting)]


def _trace(graph: Graph, side: list[set[str]], meeting: set[str]) -> list[set[str]]:
    """Walk back from where the sides met, keeping the words of each layer that lead there."""
    kept = [meeting]
    for layer in reversed(side[:-1]):
        kept.append(layer if len(layer) == 1 else graph.expand(kept[-1]) & layer)
    return kept[1:]
