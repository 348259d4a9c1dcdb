"""The pair of each word length that needs the most steps."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from ladderdb.graph.search import Graph, shortest_ladders
from ladderdb.records.diameter import farthest_pair
from ladderdb.records.lengths import each_graph
from ladderdb.reporting import Progress
from ladderdb.solve.loading import memory_graph
from ladderdb.solve.stored_graph import StoredGraph
from ladderdb.storage.reader import Reader
from ladderdb.words.rules import Rules


@dataclass(frozen=True)
class HardestPair:
    """A shortest ladder with as many steps as any of its word length.

    Where no two words are neighbours, it is one word and no steps. With ``add-remove`` there is one
    for all the lengths together, and ``length`` is None.
    """

    length: int | None
    ladder: tuple[str, ...]

    @property
    def steps(self) -> int:
        return len(self.ladder) - 1

    def to_json(self) -> dict[str, Any]:
        return {"length": self.length, "steps": self.steps, "ladder": list(self.ladder)}


def hardest(
    reader: Reader, lengths: int | Iterable[int] | None, rules: Rules, progress: Progress
) -> tuple[HardestPair, ...]:
    found = []
    for part in each_graph(reader, lengths, rules, progress):
        any_word = int(part.inside.argmax())
        numbers = farthest_pair(part.network) or (any_word, any_word)
        start, end = (part.lexicon.words[number] for number in numbers)
        graph: Graph = StoredGraph(reader, rules)
        if part.length is None:  # the stored graph would stray into lengths that were left out
            graph = memory_graph(reader, rules, part.lengths)
        if ladders := shortest_ladders(graph, start, end):
            found.append(HardestPair(part.length, ladders.best))
    return tuple(found)
