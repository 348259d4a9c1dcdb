"""Solve many pairs, each word length in whichever of three ways is cheapest for the work at hand.

    SQL      a search through the index for each pair; nothing to load
    memory   the same search, on the length's words loaded into memory
    table    a table of distances to all the ends at once (NumPy)

Every way gives the same ladders.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Literal, NamedTuple

from ladderdb.errors import QueryError
from ladderdb.solve.loaded_graph import lengths_for, lexicon_for, memory_graph
from ladderdb.solve.lookup import require_joinable, spelt, unknown_word
from ladderdb.solve.query import search_for
from ladderdb.solve.solution import Solution, no_ladder, refusal
from ladderdb.solve.stored_graph import StoredGraph
from ladderdb.storage.reader import Reader
from ladderdb.words.alphabet import is_word, letters
from ladderdb.words.rules import Rules

if TYPE_CHECKING:
    from ladderdb.batch.table_way import TableWay

Way = Literal["sql", "memory", "table"]

RUN_PAIRS = 50_000
SUGGESTED_WORDS = 100  # finding suggestions costs as much as solving a pair through SQL
_ALL_TABLES_BYTES = 160 * 2**20


class Outcomes(NamedTuple):
    """For each pair, its ladder's words joined by commas, or "" if it has none or is an error."""

    ladders: list[str]
    errors: dict[int, QueryError]  # by position

    def solutions(self, starts: Sequence[str], ends: Sequence[str]) -> Iterator[Solution]:
        for position, (start, end, ladder) in enumerate(
            zip(starts, ends, self.ladders, strict=True)
        ):
            if ladder:
                yield Solution(start, end, "ok", tuple(ladder.split(",")))
            elif error := self.errors.get(position):
                yield refusal(start, end, error)
            else:
                yield no_ladder(start, end)


class BatchSolver:
    """Solves runs of normalised pairs, keeping what it has loaded for the next run."""

    def __init__(self, reader: Reader, rules: Rules) -> None:
        self._reader = reader
        self._rules = rules
        self._composite = any(len(letter) > 1 for letter in reader.letters)
        self._pairs_seen: Counter[int] = Counter()
        self._tables: dict[int, TableWay] = {}
        self._unknown_words = 0

    def solve(self, starts: Sequence[str], ends: Sequence[str]) -> Outcomes:
        sizes = list(map(len, map(letters, starts) if self._composite else starts))
        if self._rules.moves.spans_lengths:  # so all the words are one graph
            sizes = [min(self._reader.lengths)] * len(sizes)
        if len(set(sizes)) == 1:
            ladders, bad = self._solve_length(sizes[0], starts, ends)
        else:
            groups: dict[int, list[int]] = {}
            for position, size in enumerate(sizes):
                groups.setdefault(size, []).append(position)
            ladders, bad = [""] * len(starts), []
            for size, group in groups.items():
                some_starts, some_ends = [starts[i] for i in group], [ends[i] for i in group]
                some_ladders, some_bad = self._solve_length(size, some_starts, some_ends)
                bad += [group[i] for i in some_bad]
                for position, ladder in zip(group, some_ladders, strict=True):
                    ladders[position] = ladder
        return Outcomes(ladders, {i: self._error(starts[i], ends[i]) for i in sorted(bad)})

    def _solve_length(
        self, length: int, starts: Sequence[str], ends: Sequence[str]
    ) -> tuple[list[str], Iterable[int]]:
        """The ladders, and the positions of the pairs that are not two words of this graph."""
        reader, rules = self._reader, self._rules
        if length not in reader.lengths:
            return [""] * len(starts), range(len(starts))
        self._pairs_seen[length] += len(starts)
        lengths = lengths_for(reader, rules.moves, length)
        words, memberships, additions = map(
            sum, zip(*(reader.lengths[n] for n in lengths), strict=True)
        )
        size = words, memberships + 2 * additions * rules.moves.spans_lengths
        way = choose_way(self._pairs_seen[length], *size)
        ladders, bad = [""] * len(starts), list[int]()
        left: Sequence[int] = range(len(starts))
        if way == "table" and (table := self._table(length, lengths)).possible:
            ladders, bad, left = table.solve(starts, ends)
            way = choose_way(len(left), *size) if left else way
        if not left:
            return ladders, bad

        stored, search = StoredGraph(reader, rules), search_for(rules)
        graph = stored if way == "sql" else memory_graph(reader, rules, lengths)
        named = {word for position in left for word in (starts[position], ends[position])}
        entries = reader.entries([w for w in named if is_word(w) and len(letters(w)) in lengths])
        for position in left:
            start, end = starts[position], ends[position]
            if start not in entries or end not in entries:
                bad.append(position)
            elif stored.connected(start, end, entries):
                found = search(graph, start, end, frozenset())
                ladders[position] = ",".join(found.best) if found else ""
        return ladders, bad

    def _table(self, length: int, lengths: Sequence[int]) -> "TableWay":
        from ladderdb.batch.table_way import TableWay

        while sum(table.bytes_used for table in self._tables.values()) > _ALL_TABLES_BYTES:
            del self._tables[max(self._tables, key=lambda n: self._tables[n].bytes_used)]
        if length not in self._tables:
            lexicon = lexicon_for(self._reader, self._rules.moves, lengths)
            self._tables[length] = TableWay(lexicon, self._rules)
        return self._tables[length]

    def _error(self, start: str, end: str) -> QueryError:
        try:
            require_joinable((start, end), self._rules.moves)
        except QueryError as error:
            return error.with_traceback(None)
        self._unknown_words += 1
        word = end if self._reader.entries([start]) else start
        return unknown_word(self._reader, word, suggest=self._unknown_words <= SUGGESTED_WORDS)


def choose_way(pairs: int, words: int, memberships: int) -> Way:
    """The cheapest way to solve this many pairs of one length, by costs in microseconds."""
    search = 50 + memberships / 60
    costs: dict[Way, float] = {
        "sql": pairs * search * 4,
        "memory": (words + memberships) / 5 + pairs * search,
        "table": 100_000 + words + memberships * (0.5 + min(pairs, words) / 1000) + pairs * 5,
    }
    return min(costs, key=costs.__getitem__)


def solve_many(
    reader: Reader, pairs: Iterable[tuple[str, str]], rules: Rules
) -> Iterator[Solution]:
    solver = BatchSolver(reader, rules)
    pairs = iter(pairs)
    while run := list(islice(pairs, RUN_PAIRS)):
        starts = spelt(reader, [start for start, _ in run])
        ends = spelt(reader, [end for _, end in run])
        yield from solver.solve(starts, ends).solutions(starts, ends)
