"""The pair of each word length that needs the most steps."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from ladderdb.graph.search import shortest_ladders
from ladderdb.records.diameter import farthest_pair
from ladderdb.records.lengths import each_length
from ladderdb.reporting import Progress
from ladderdb.solve.stored_graph import StoredGraph
from ladderdb.storage.reader import Reader


@dataclass(frozen=True)
class HardestPair:
    """A shortest ladder with as many steps as any of its word length.

    Where no two words are neighbours, it is one word and no steps.
    """

    length: int
    ladder: tuple[str, ...]

    @property
    def steps(self) -> int:
        return len(self.ladder) - 1

    def to_json(self) -> dict[str, Any]:
        return {"length": self.length, "steps": self.steps, "ladder": list(self.ladder)}


def hardest(
    reader: Reader, lengths: int | Iterable[int] | None, tier: int, progress: Progress
) -> tuple[HardestPair, ...]:
    found = []
    for length, lexicon, inside, network in each_length(reader, lengths, tier, progress):
        first = int(inside.argmax())
        start, end = (lexicon.words[i] for i in farthest_pair(network) or (first, first))
        if ladders := shortest_ladders(StoredGraph(reader, tier), start, end):
            found.append(HardestPair(length, ladders.best))
    return tuple(found)
