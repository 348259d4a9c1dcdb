"""Turn a pair of words into a puzzle: its answer, clues, difficulty and fairness."""

from collections.abc import Sequence

from ladderdb.graph.ladders import Ladders
from ladderdb.graph.search import Graph, shortest_ladders
from ladderdb.puzzles.cluebook import Cluebook
from ladderdb.puzzles.difficulty import estimate
from ladderdb.puzzles.results import Puzzle
from ladderdb.solve.loaded_graph import graph_for
from ladderdb.solve.stored_graph import StoredGraph
from ladderdb.storage.reader import Reader
from ladderdb.words.moves import size
from ladderdb.words.rules import Rules
from ladderdb.words.vocabulary import SCOPES, Scope


class Setter:
    def __init__(self, reader: Reader, rules: Rules, cluebook: Cluebook) -> None:
        self.reader = reader
        self.rules = rules.within(rules.scope.unblocked())
        self.cluebook = cluebook

    def ladders(self, start: str, end: str, scope: Scope | None = None) -> Ladders | None:
        """The shortest ladders between two words of the index."""
        rules = self.rules.within(scope or self.rules.scope)
        entries = self.reader.entries([start, end])
        if not StoredGraph(self.reader, rules).connected(start, end, entries):
            return None
        return shortest_ladders(graph_for(self.reader, rules, size(start)), start, end)

    def puzzle(
        self, ladder: Sequence[str], ladders: Ladders | None, fair: bool | None = None
    ) -> Puzzle:
        """``ladders`` are the shortest, which ``ladder`` need not be. Give ``fair`` if known."""
        start, *rungs, end = ladder
        if fair is None:
            known = len(self.reader.entries([start, end])) == 2
            shortest = self.ladders(start, end, SCOPES["all"]) if known else None
            fair = bool(shortest and shortest.steps == len(rungs) + 1)
        right = set(ladder).union(*(ladders.layers if ladders else ()))
        entries = self.reader.entries(rungs if "familiar" in self.reader.vocabularies else ())
        points = [entry.familiarity for entry in entries.values()]
        graph: Graph = StoredGraph(self.reader, self.rules)
        if ladders:  # so its words are all in the index
            graph = graph_for(self.reader, self.rules, size(start))
        return Puzzle(
            tuple(ladder),
            ladders.count if ladders else 0,
            clues=tuple(map(self.cluebook.get, rungs)),
            difficulty=estimate(graph, self.rules.moves, ladder, right, points),
            fair=fair,
            allow=self.rules.moves.extras,
        )
