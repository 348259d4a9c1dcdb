"""Solve many pairs, each word length in whichever of three ways is cheapest for the work at hand.

    SQL      a search through the index for each pair; nothing to load
    memory   the same search, on the length's words loaded into memory
    table    a table of distances to all the ends at once (NumPy)

Every way gives the same ladders.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Literal

from ladderdb.errors import QueryError
from ladderdb.features.solution import Solution, no_ladder, refusal
from ladderdb.features.solving import StoredGraph
from ladderdb.features.words import require_same_length, spelt, unknown_word
from ladderdb.graph.lexicon import Lexicon, MemoryGraph
from ladderdb.graph.search import Graph, shortest_ladders
from ladderdb.storage.reader import Reader
from ladderdb.text.alphabet import letters

if TYPE_CHECKING:
    from ladderdb.features.tabled import Tabled

Way = Literal["sql", "memory", "table"]
# A ladder as its words joined by commas, None for no ladder, or why the pair is not one.
Outcome = str | QueryError | None

RUN_PAIRS = 50_000
SUGGESTED_WORDS = 100  # finding suggestions costs as much as solving a pair through SQL
_ALL_TABLES_BYTES = 192 * 2**20


class BulkSolver:
    """Solves runs of normalised pairs, keeping what it has loaded for the next run."""

    def __init__(self, reader: Reader, tier: int) -> None:
        self._reader = reader
        self._tier = tier
        self._lengths: dict[int, _LengthSolver] = {}
        self._unknown = 0

    def solve(self, starts: Sequence[str], ends: Sequence[str]) -> list[Outcome]:
        composite = any(len(letter) > 1 for letter in self._reader.letters)
        sizes = [len(letters(word)) for word in starts] if composite else list(map(len, starts))
        if len(set(sizes)) == 1:
            return self._solve_length(sizes[0], starts, ends)
        groups: dict[int, list[int]] = {}
        for position, size in enumerate(sizes):
            groups.setdefault(size, []).append(position)
        outcomes: list[Outcome] = [None] * len(starts)
        for size, group in groups.items():
            solved = self._solve_length(size, [starts[i] for i in group], [ends[i] for i in group])
            for position, outcome in zip(group, solved, strict=True):
                outcomes[position] = outcome
        return outcomes

    def _solve_length(self, size: int, starts: Sequence[str], ends: Sequence[str]) -> list[Outcome]:
        outcomes: list[Outcome] = [None] * len(starts)
        bad: Iterable[int] = range(len(starts))
        if size in self._reader.lengths:
            if size not in self._lengths:
                self._lengths[size] = _LengthSolver(self._reader, size, self._tier)
            self._make_room()
            outcomes, bad = self._lengths[size].solve(starts, ends)
        for position in bad:
            outcomes[position] = self._error(starts[position], ends[position])
        return outcomes

    def _make_room(self) -> None:
        tables = [solver.tabled for solver in self._lengths.values() if solver.tabled]
        if sum(table.bytes_used for table in tables) > _ALL_TABLES_BYTES:
            max(tables, key=lambda table: table.bytes_used).forget()

    def _error(self, start: str, end: str) -> QueryError:
        try:
            require_same_length((start, end))
        except QueryError as error:
            return error.with_traceback(None)
        self._unknown += 1
        word = end if self._reader.entries([start]) else start
        return unknown_word(self._reader, word, suggest=self._unknown <= SUGGESTED_WORDS)


def choose_way(pairs: int, words: int, memberships: int) -> Way:
    """The cheapest way to solve this many pairs of one length, by costs in microseconds."""
    in_memory = 150 + min(memberships, 30 * words) / 100
    load = 1.2 * words + 0.6 * memberships
    costs: dict[Way, float] = {
        "sql": pairs * 6 * in_memory,
        "memory": load + words + 0.8 * memberships + pairs * in_memory,
        "table": load + 100_000 + min(pairs, words) * memberships / 800 + pairs * 5,
    }
    return min(costs, key=costs.__getitem__)


class _LengthSolver:
    def __init__(self, reader: Reader, length: int, tier: int) -> None:
        self.tabled: Tabled | None = None
        self._reader = reader
        self._length = length
        self._tier = tier
        self._pairs_seen = 0

    def solve(self, starts: Sequence[str], ends: Sequence[str]) -> tuple[list[Outcome], list[int]]:
        """The ladders, and the positions of the pairs that are not two words of this length."""
        self._pairs_seen += len(starts)
        way = choose_way(self._pairs_seen, *self._reader.lengths[self._length])
        if way == "sql":
            return self._through_sql(starts, ends)
        if way == "table":
            from ladderdb.features.tabled import Tabled

            self.tabled = self.tabled or Tabled(self._lexicon, self._tier)
            if self.tabled.possible:
                return self.tabled.solve(starts, ends)
        return self._in_memory(starts, ends)

    def _through_sql(
        self, starts: Sequence[str], ends: Sequence[str]
    ) -> tuple[list[Outcome], list[int]]:
        graph = StoredGraph(self._reader, self._tier)
        words = {w for w in (*starts, *ends) if w.isprintable() and len(letters(w)) == self._length}
        entries = self._reader.entries(words)
        outcomes: list[Outcome] = [None] * len(starts)
        bad = []
        for position, (start, end) in enumerate(zip(starts, ends, strict=True)):
            if start not in entries or end not in entries:
                bad.append(position)
            elif graph.connected(start, end, entries):
                outcomes[position] = _best(graph, start, end)
        return outcomes, bad

    def _in_memory(
        self, starts: Sequence[str], ends: Sequence[str]
    ) -> tuple[list[Outcome], list[int]]:
        component = self._components.get
        outcomes: list[Outcome] = [None] * len(starts)
        bad = []
        for position, (start, end) in enumerate(zip(starts, ends, strict=True)):
            here, there = component(start), component(end)
            if here is None or there is None:
                bad.append(position)
            elif here == there or not here or not there:  # 0: an end outside the vocabulary
                outcomes[position] = _best(self._graph, start, end)
        return outcomes, bad

    @cached_property
    def _lexicon(self) -> Lexicon:
        return self._reader.lexicon(self._length)

    @cached_property
    def _graph(self) -> MemoryGraph:
        return MemoryGraph(self._lexicon, self._tier)

    @cached_property
    def _components(self) -> dict[str, int]:
        ids = self._reader.components(self._length, self._tier)
        return dict(zip(self._lexicon.words, ids, strict=True))


def _best(graph: Graph, start: str, end: str) -> str | None:
    ladders = shortest_ladders(graph, start, end)
    return ",".join(ladders.best) if ladders else None


def as_solution(start: str, end: str, outcome: Outcome) -> Solution:
    if isinstance(outcome, str):
        return Solution(start, end, "ok", tuple(outcome.split(",")))
    return no_ladder(start, end) if outcome is None else refusal(start, end, outcome)


def solve_many(reader: Reader, pairs: Iterable[tuple[str, str]], tier: int) -> Iterator[Solution]:
    solver = BulkSolver(reader, tier)
    pairs = iter(pairs)
    while run := list(islice(pairs, RUN_PAIRS)):
        starts = spelt(reader, [start for start, _ in run])
        ends = spelt(reader, [end for _, end in run])
        yield from map(as_solution, starts, ends, solver.solve(starts, ends))
