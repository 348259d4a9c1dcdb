"""Turn a ladder into a puzzle: its par, clues, fairness and difficulty.

Difficulty is an estimate, from a model of the puzzle's solver.
The solver likes any move that makes the word look more like the end. A puzzle is harder for each
step, for each step of detour, for each such tempting move that is on no shortest ladder, and for
each rung that is slow to come to mind.
"""

import os
from collections.abc import Collection, Sequence, Set
from functools import cached_property
from typing import Literal

from ladderdb.arguments import items_of
from ladderdb.errors import QueryError
from ladderdb.graph.ladders import Ladders
from ladderdb.graph.search import Graph, shortest_ladders
from ladderdb.inputs.clue_files import read_clues
from ladderdb.inputs.source import Source
from ladderdb.puzzles.options import FEWEST_STEPS, OwnClues
from ladderdb.puzzles.results import Puzzle
from ladderdb.reporting import Note, ignore
from ladderdb.solve.graphs import StoredGraph, graph_for
from ladderdb.solve.lookup import rules_of
from ladderdb.storage.reader import Reader
from ladderdb.words import clues, related
from ladderdb.words.moves import Allow, Moves, Rules, size
from ladderdb.words.vocabulary import BLOCKED, SCOPES, Scope

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard")
WEEK: tuple[Difficulty, ...] = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")

# A step is one point.
_DETOUR_POINTS = 1.5
_TEMPTATION_POINTS = 0.5
_MEDIUM_FROM = 6.5
_HARD_FROM = 10
# A rung of this familiarity or more adds nothing. Below it, the cost rises evenly to one point.
_READY_FROM = 55
_SLOWEST_AT = 35


class Cluebook:
    def __init__(self, reader: Reader, own: OwnClues | None = None, note: Note = ignore) -> None:
        self.english = reader.is_english  # in a German index, "kind" must not get the English clue
        if isinstance(own, str | os.PathLike):
            with Source(own, note=note) as source:
                own = read_clues(source)
        self.own = {reader.alphabet.word(word): str(clue) for word, clue in items_of(own or {})}

    def get(self, word: str) -> str | None:
        if own := self.own.get(word):
            return own
        return clues.clue(word) if self.english else None


class Setter:
    """Sets puzzles by some rules. Whatever their vocabulary, it never uses an offensive word."""

    def __init__(self, reader: Reader, rules: Rules, cluebook: Cluebook) -> None:
        self.reader = reader
        self.rules = rules.within(reader.clean(rules.scope))
        self.cluebook = cluebook
        self._loaded: dict[tuple[Rules, int], Graph] = {}

    def playing_by(self, words: str, allow: Allow) -> "Setter":
        return Setter(self.reader, rules_of(self.reader, words, allow), self.cluebook)

    def ladders(
        self, start: str, end: str, scope: Scope | None = None, avoid: Set[str] = frozenset()
    ) -> Ladders | None:
        """The shortest ladders between two words of the index, in its own or another vocabulary."""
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
        """The puzzle with this answer, and the par of ``shortest``. It may be known ``fair``."""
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
        """The puzzle of any ladder. Par is counted in the vocabulary and the ladder's own rungs."""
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
        """Whether no ladder is shorter, even with every word in the index to choose from."""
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


def estimate(
    graph: Graph,
    moves: Moves,
    ladder: Sequence[str],
    right_words: Collection[str],
    familiarities: Sequence[int],
) -> Difficulty:
    """A ladder's difficulty. ``right_words`` are on shortest ladders, and so are no temptation."""
    steps, end = len(ladder) - 1, ladder[-1]
    detour = steps - moves.distance(ladder[0], end)
    temptations = 0
    for word in ladder[:-2]:  # from the last rung, the end is in sight
        distance = moves.distance(word, end)
        wrong_words = (other for other in graph.expand([word]) if other not in right_words)
        temptations += sum(moves.distance(other, end) < distance for other in wrong_words)
    slowness = sum(map(_slowness, familiarities))

    points = steps + _DETOUR_POINTS * detour + _TEMPTATION_POINTS * temptations + slowness
    if points >= _HARD_FROM:
        return "hard"
    if points >= _MEDIUM_FROM:
        return "medium"
    return "easy"


def _slowness(familiarity: int) -> float:
    """How slow a rung is to come to mind, from 0 to 1."""
    return min(max(_READY_FROM - familiarity, 0) / (_READY_FROM - _SLOWEST_AT), 1)
