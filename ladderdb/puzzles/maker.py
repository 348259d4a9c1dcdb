"""Turn a ladder into a puzzle, by working out its par and the other facts about it."""

from collections.abc import Collection, Sequence, Set
from functools import cached_property

from ladderdb.errors import QueryError
from ladderdb.graph.ladders import Ladders
from ladderdb.graph.search import Graph, shortest_ladders
from ladderdb.puzzles.cluebook import Cluebook
from ladderdb.puzzles.difficulty import Difficulty, estimate
from ladderdb.puzzles.options import FEWEST_STEPS
from ladderdb.puzzles.results import Puzzle
from ladderdb.solve.graphs import StoredGraph, graph_for
from ladderdb.solve.lookup import rules_of
from ladderdb.storage.reader import Reader
from ladderdb.words import related
from ladderdb.words.moves import Allow, Rules, size
from ladderdb.words.vocabulary import BLOCKED, SCOPES, Scope


class PuzzleMaker:
    """Sets puzzles by some rules. Whatever their vocabulary, it never uses an offensive word."""

    def __init__(self, reader: Reader, rules: Rules, cluebook: Cluebook) -> None:
        self.reader = reader
        self.rules = rules.within(reader.clean(rules.scope))
        self.cluebook = cluebook
        self._loaded: dict[tuple[Rules, int], Graph] = {}

    def playing_by(self, words: str, allow: Allow) -> "PuzzleMaker":
        return PuzzleMaker(self.reader, rules_of(self.reader, words, allow), self.cluebook)

    def ladders(
        self, start: str, end: str, scope: Scope | None = None, avoid: Set[str] = frozenset()
    ) -> Ladders | None:
        """Return the shortest ladders between two words of the index, in its own or another
        vocabulary.
        """
        rules = self.rules.within(scope or self.rules.scope)
        entries = self.reader.entries([start, end])
        if not StoredGraph(self.reader, rules).connected(start, end, entries):
            return None
        return shortest_ladders(self._graph(rules, start), start, end, avoid)

    def _graph(self, rules: Rules, word: str) -> Graph:
        """Return the graph to search from a word. A set needs more than the reader would keep."""
        key = rules, 0 if rules.moves.spans_lengths else size(word)
        graph = self._loaded.get(key) or graph_for(self.reader, rules, size(word))
        if not isinstance(graph, StoredGraph):
            self._loaded[key] = graph
        return graph

    def puzzle(self, answer: Sequence[str], shortest: Ladders | None, fair: bool = False) -> Puzzle:
        """Return the puzzle with this answer, and the par of ``shortest``.

        It may be known ``fair``.
        """
        difficulty = self._difficulty(answer, shortest)
        return Puzzle(
            tuple(answer),
            count=shortest.count if shortest else 0,
            clues=tuple(map(self.cluebook.get, answer[1:-1])),
            fair=fair or self._is_fair(answer),
            difficulty=difficulty,
            estimate=difficulty,
            title=related.title_of(answer[0], answer[-1]) if self.cluebook.english else None,
            allow=self.rules.moves.extras,
            shortest=shortest.steps if shortest and shortest.steps < len(answer) - 1 else None,
            words=self.rules.scope.name,
        )

    def finished(self, answer: Sequence[str]) -> Puzzle:
        """Return the puzzle of any ladder.

        Par is counted in the vocabulary and the ladder's own rungs.
        """
        start, end = answer[0], answer[-1]
        if not self.are_indexed([start, end]):  # as a spelling word need not be
            return self.puzzle(answer, None)
        rungs = self.reader.entries(answer[1:-1])
        outside = {word for word, entry in rungs.items() if not entry.is_in(self.rules.scope)}
        if not outside:
            return self.puzzle(answer, self.ladders(start, end))
        graph = _WithFurtherRungs(self.reader, self.rules, outside)
        return self.puzzle(answer, shortest_ladders(graph, start, end))

    def blocked_among(self, words: Collection[str]) -> list[str]:
        """Return those that even a setter may not use: blocked, or obscene in this language."""
        strong, entries = self._strong_words, self.reader.entries(words)
        return [word for word, entry in entries.items() if entry.tier == BLOCKED or word in strong]

    @cached_property
    def _strong_words(self) -> frozenset[str]:
        return self.reader.offensive.labelled("strong")

    def require_unblocked(self, words: Collection[str]) -> None:
        if blocked := self.blocked_among(words):
            raise QueryError(f"{blocked[0]} is a blocked word, so it cannot be in a puzzle.")

    def require_settable(self, ladder: Sequence[str]) -> None:
        self.require_unblocked(ladder)
        if len(ladder) - 1 < FEWEST_STEPS:
            raise QueryError("It has no rungs to find.")

    def are_indexed(self, words: Sequence[str]) -> bool:
        return len(self.reader.entries(words)) == len(words)

    def _is_fair(self, answer: Sequence[str]) -> bool:
        """Return whether no ladder is shorter, even with every word in the index to choose from."""
        start, end = answer[0], answer[-1]
        if not self.are_indexed([start, end]):
            return False
        unbeatable = self.ladders(start, end, SCOPES["all"])
        return unbeatable is not None and unbeatable.steps == len(answer) - 1

    def _difficulty(self, answer: Sequence[str], shortest: Ladders | None) -> Difficulty:
        right_words = {*answer, *(shortest.rungs if shortest else ())}
        familiarities = []
        if "familiar" in self.reader.vocabularies:
            entries = self.reader.entries(answer[1:-1])
            familiarities = [entry.familiarity for entry in entries.values()]
        # A spelling word need not be in the index, and only the stored graph can ask about those.
        graph: Graph = StoredGraph(self.reader, self.rules)
        if self.are_indexed(answer):
            graph = self._graph(self.rules, answer[0])
        return estimate(graph, self.rules.moves, answer, right_words, familiarities)


class _WithFurtherRungs(StoredGraph):
    """A vocabulary, and a few more words of the index."""

    def __init__(self, reader: Reader, rules: Rules, rungs: set[str]) -> None:
        super().__init__(reader, rules)
        everything = StoredGraph(reader, rules.within(SCOPES["all"]))
        self._next_to = {rung: everything.expand([rung]) for rung in rungs}

    def expand(self, frontier: Collection[str]) -> set[str]:
        further = {rung for rung, near in self._next_to.items() if not near.isdisjoint(frontier)}
        return super().expand(frontier) | further
