"""Solve one pair against the index: component ids first, then a search.

``graphs.py`` decides whether the search runs through SQL or on words loaded into memory.
"""

from collections.abc import Iterable, Sequence, Set
from itertools import pairwise
from typing import TYPE_CHECKING

from ladderdb.cpu_limit import OutOfTime
from ladderdb.errors import QueryError, SearchLimitError
from ladderdb.graph.ladders import Ladders
from ladderdb.graph.search import Graph
from ladderdb.reporting import listed, quoted
from ladderdb.solve.graphs import StoredGraph, graph_for, search_for
from ladderdb.solve.lookup import look_up, require_letters, spelt
from ladderdb.solve.solution import Solution, no_ladder
from ladderdb.storage.reader import Reader
from ladderdb.words.alphabet import is_word
from ladderdb.words.moves import Ladder, Rules, size
from ladderdb.words.vocabulary import UNFAMILIAR_PENALTY, Scope, penalty_of_cost

if TYPE_CHECKING:
    from ladderdb.graph.via import Routes


class Query:
    """A request for a ladder, with its words checked against the index.

    ``stops`` are the words that it must pass through: the start, any ``via``, and the end.
    """

    def __init__(
        self,
        reader: Reader,
        start: str,
        end: str,
        rules: Rules,
        avoid: Iterable[str] = (),
        via: Iterable[str] = (),
        free_ends: bool = False,
    ) -> None:
        self.reader = reader
        self.rules = rules
        self.start, self.end = spelt(reader, (start, end))
        self.stops = [self.start, *spelt(reader, via), self.end]
        self.avoid = frozenset(spelt(reader, avoid))
        free = (self.start, self.end) if free_ends else ()
        self.entries = look_up(reader, self.stops, rules, free)
        self._free = set(free) - self.entries.keys()
        require_letters(sorted(self.avoid))
        refuse_contradictions(self.stops, self.avoid, ends_may_be_equal=len(self.stops) == 2)

    @property
    def length(self) -> int:
        return size(self.start)

    def graph(self, rules: Rules) -> Graph:
        return graph_for(self.reader, rules, self.length, self._free)

    def connected(self, rules: Rules) -> bool:
        """Return whether the component ids allow a ladder from each stop to the next."""
        stored = StoredGraph(self.reader, rules, self._free)
        return all(stored.connected(a, b, self.entries) for a, b in pairwise(self.stops))

    def search(self, scope: Scope | None = None) -> "Ladders | Routes | None":
        """Return the best ladders, or None. ``scope`` replaces the query's own vocabulary."""
        return self._search(self.rules.within(scope) if scope else self.rules)

    def solve(self, with_plainer: bool = False) -> Solution:
        found = self.search()
        if not found:
            return no_ladder(self.start, self.end, self._conditions())
        unfamiliar = unfamiliar_rungs(self.reader, found.best)
        plainer = self._plainer(found.best) if with_plainer else None
        return Solution(
            self.start,
            self.end,
            "ok",
            found.best,
            found.count,
            unfamiliar=unfamiliar,
            plainer=plainer,
        )

    def _search(self, rules: Rules) -> "Ladders | Routes | None":
        if not self.connected(rules):
            return None
        if len(self.stops) == 2:
            return search_for(rules)(self.graph(rules), self.start, self.end, self.avoid)
        from ladderdb.graph.via import shortest_routes

        return shortest_routes(self.graph(rules), self.stops, self.avoid, search_for(rules))

    def _plainer(self, shortest: Ladder) -> Ladder | None:
        """Return a longer ladder in better-known words than ``shortest``, or None."""
        if self.rules.plain or "familiar" not in self.reader.vocabularies:
            return None
        rung_costs = self.reader.costs(shortest[1:-1]).values()
        if not any(map(penalty_of_cost, rung_costs)):
            return None  # no rung is unfamiliar, rude or offensive, so no ladder is plainer
        try:
            found = self._search(self.rules._replace(plain=True))
            plainest = found.best if found else ()
        except (SearchLimitError, OutOfTime):
            return None
        if len(plainest) <= len(shortest):
            return None
        # Avoiding a rude word can cost extra unfamiliar ones, which is not worth showing.
        was, now = (unfamiliar_rungs(self.reader, ladder) for ladder in (shortest, plainest))
        return plainest if len(now) <= len(was) else None

    def _conditions(self) -> str:
        """Return the ``via`` and ``avoid`` words as a phrase, for the "no ladder" message."""
        conditions = f" by way of {listed(self.stops[1:-1])}" if len(self.stops) > 2 else ""
        if self.avoid:
            shown = [quoted(word, 20) for word in sorted(self.avoid)[:6]]
            if len(shown) < len(self.avoid):
                shown.append("the rest")
            conditions += f" that avoids {listed(shown)}"
        return conditions


def unfamiliar_rungs(reader: Reader, ladder: Sequence[str]) -> tuple[str, ...]:
    """Return the rungs that few people know. Rude words are a separate class, and not listed."""
    if "familiar" not in reader.vocabularies:
        return ()
    rungs = ladder[1:-1]
    costs = reader.costs(list(filter(is_word, rungs)))
    well_known = {w for w, cost in costs.items() if penalty_of_cost(cost) != UNFAMILIAR_PENALTY}
    return tuple(rung for rung in rungs if rung not in well_known)


def refuse_contradictions(
    stops: Sequence[str], avoid: Set[str], ends_may_be_equal: bool = False
) -> None:
    """Raise ``QueryError`` if a stop is also to be avoided, or would come twice."""
    for position, word in enumerate(stops):
        if word in avoid:
            raise QueryError(f"{quoted(word)} cannot be avoided: the ladder has to use it.")
        if not ends_may_be_equal and word in stops[:position]:
            raise QueryError(f"{quoted(word)} would come twice, and a ladder repeats no word.")
