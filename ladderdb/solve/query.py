"""Solve one pair against the index: component ids first, then a search through SQL."""

from collections.abc import Iterable, Sequence, Set
from itertools import pairwise
from typing import TYPE_CHECKING

from ladderdb.errors import QueryError
from ladderdb.graph.ladders import Ladders
from ladderdb.graph.search import shortest_ladders
from ladderdb.reporting import listed, quoted
from ladderdb.solve.lookup import look_up, require_letters, spelt, tier_of
from ladderdb.solve.solution import Solution, no_ladder
from ladderdb.solve.stored_graph import StoredGraph
from ladderdb.storage.reader import Reader
from ladderdb.words.alphabet import letters

if TYPE_CHECKING:
    from ladderdb.graph.via import Routes


class Query:
    """A request for a ladder, with its words checked against the index."""

    def __init__(
        self,
        reader: Reader,
        start: str,
        end: str,
        words: str,
        avoid: Iterable[str] = (),
        via: Iterable[str] = (),
        free_ends: bool = False,
    ) -> None:
        self.reader = reader
        self.tier = tier_of(reader, words)
        self.start, self.end = spelt(reader, (start, end))
        self.stops = [self.start, *spelt(reader, via), self.end]
        self.avoid = frozenset(spelt(reader, avoid))
        self.entries = look_up(reader, self.stops, (self.start, self.end) if free_ends else ())
        require_letters(sorted(self.avoid))
        _refuse_contradictions(self.stops, self.avoid)

    @property
    def length(self) -> int:
        return len(letters(self.start))

    def graph(self, tier: int) -> StoredGraph:
        return StoredGraph(self.reader, tier, {self.start, self.end} - self.entries.keys())

    def search(self, tier: int | None = None) -> "Ladders | Routes | None":
        graph = self.graph(self.tier if tier is None else tier)
        if not self.connected(graph):
            return None
        if len(self.stops) == 2:
            return shortest_ladders(graph, self.start, self.end, self.avoid)
        from ladderdb.graph.via import shortest_routes

        return shortest_routes(graph, self.stops, self.avoid)

    def connected(self, graph: StoredGraph) -> bool:
        return all(graph.connected(a, b, self.entries) for a, b in pairwise(self.stops))

    def solve(self) -> Solution:
        if found := self.search():
            return Solution(self.start, self.end, "ok", found.best, found.count)
        conditions = f" by way of {listed(self.stops[1:-1])}" if len(self.stops) > 2 else ""
        if self.avoid:
            shown = [quoted(word, 20) for word in sorted(self.avoid)[:6]]
            more = ["the rest"] if len(self.avoid) > len(shown) else []
            conditions += f" that avoids {listed(shown + more)}"
        return no_ladder(self.start, self.end, conditions)


def _refuse_contradictions(stops: Sequence[str], avoid: Set[str]) -> None:
    for position, word in enumerate(stops):
        if word in avoid:
            raise QueryError(f"{quoted(word)} cannot be avoided: the ladder has to use it.")
        if len(stops) > 2 and word in stops[:position]:
            raise QueryError(f"{quoted(word)} would come twice, and a ladder repeats no word.")
