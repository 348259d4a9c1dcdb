"""Turn a pair of words into a puzzle: its answer, clues, difficulty and fairness."""

from collections.abc import Sequence, Set

from ladderdb.graph.ladders import Ladders
from ladderdb.graph.search import Graph, shortest_ladders
from ladderdb.puzzles.cluebook import Cluebook
from ladderdb.puzzles.corrections import added_words
from ladderdb.puzzles.difficulty import Difficulty, estimate
from ladderdb.puzzles.results import Puzzle
from ladderdb.solve.loading import graph_for
from ladderdb.solve.stored_graph import StoredGraph
from ladderdb.storage.reader import Reader
from ladderdb.words.moves import size
from ladderdb.words.rules import Rules
from ladderdb.words.vocabulary import RARE, SCOPES, Scope


class Setter:
    """Sets puzzles by some rules. Whatever their vocabulary, it never uses a blocked word."""

    def __init__(self, reader: Reader, rules: Rules, cluebook: Cluebook) -> None:
        self.reader = reader
        self.rules = rules.within(rules.scope.unblocked())
        self.cluebook = cluebook
        self.added = added_words(reader)

    def ladders(
        self, start: str, end: str, scope: Scope | None = None, avoid: Set[str] = frozenset()
    ) -> Ladders | None:
        """The shortest ladders between two words of the index, which may be its answer.

        With a ``scope``, they are those that a player of that vocabulary could find.
        """
        rules = self.rules.within(scope or self.rules.scope)
        entries = self.reader.entries([start, end])
        if not StoredGraph(self.reader, rules).connected(start, end, entries):
            return None
        barred = avoid if scope else avoid | self.added
        return shortest_ladders(graph_for(self.reader, rules, size(start)), start, end, barred)

    def puzzle(
        self, answer: Sequence[str], shortest: Ladders | None, known_fair: bool = False
    ) -> Puzzle:
        """``shortest`` are the shortest ladders between its ends. The answer need not be one.

        It may be ``known_fair`` in the dictionary as first released.
        """
        return Puzzle(
            tuple(answer),
            count=shortest.count if shortest else 0,
            clues=tuple(map(self.cluebook.get, answer[1:-1])),
            fair=(known_fair and not self.added) or self._is_fair(answer),
            difficulty=self._difficulty(answer, shortest),
            allow=self.rules.moves.extras,
            shortest=shortest.steps if shortest and shortest.steps < len(answer) - 1 else None,
        )

    def _is_fair(self, answer: Sequence[str]) -> bool:
        """Whether no ladder is shorter, even with every word in the index to choose from."""
        start, end = answer[0], answer[-1]
        if not self.are_indexed([start, end]):
            return False
        unbeatable = self.ladders(start, end, SCOPES["all"])
        return unbeatable is not None and unbeatable.steps == len(answer) - 1

    def _difficulty(self, answer: Sequence[str], shortest: Ladders | None) -> Difficulty:
        right_words = {*answer, *(shortest.rungs if shortest else ())}
        if self.rules.scope.tier >= RARE:
            right_words |= self.added  # so that they tempt nobody, and change no grade
        familiarities = []
        if "familiar" in self.reader.vocabularies:
            entries = self.reader.entries(answer[1:-1])
            familiarities = [entry.familiarity for entry in entries.values()]
        # A spelling word need not be in the index, and only the stored graph can ask about those.
        graph: Graph = StoredGraph(self.reader, self.rules)
        if self.are_indexed(answer):
            graph = graph_for(self.reader, self.rules, size(answer[0]))
        return estimate(graph, self.rules.moves, answer, right_words, familiarities)

    def are_indexed(self, words: Sequence[str]) -> bool:
        return len(self.reader.entries(words)) == len(words)
