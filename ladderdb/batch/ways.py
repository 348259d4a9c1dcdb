"""Solve many pairs, each word length in whichever of three ways is cheapest for the work at hand.

    SQL      a search through the index for each pair; nothing to load
    memory   the same search, on the length's words loaded into memory
    table    a table of distances to all the ends at once (NumPy)

Every way gives the same ladders. Pairs come as text, a line of ``start,end`` each, and ladders go
the same way, as the table has no use for a string for each word.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Literal, NamedTuple

from ladderdb.arguments import each_pair
from ladderdb.errors import QueryError
from ladderdb.solve.loading import (
    is_worth_loading,
    lengths_for,
    lexicon_for,
    memory_graph,
    size_of,
)
from ladderdb.solve.lookup import require_joinable, spelt, unknown_word
from ladderdb.solve.query import search_for
from ladderdb.solve.solution import Solution, no_ladder, refusal
from ladderdb.solve.stored_graph import StoredGraph
from ladderdb.storage.reader import Reader
from ladderdb.words.alphabet import is_word, non_word_fault
from ladderdb.words.moves import size
from ladderdb.words.rules import Rules

Way = Literal["sql", "memory", "table"]

RUN_PAIRS = 1_000_000  # pairs with the same end share work, but only within a run
RUN_SOLUTIONS = 100_000  # which take far more room than text
SUGGESTED_WORDS = 100  # finding suggestions costs as much as solving a pair through SQL


class Outcomes(NamedTuple):
    """``text`` has a line for each pair: its ladder if ``found``, and otherwise the pair."""

    text: str
    found: bytearray
    errors: dict[int, QueryError]  # by position

    def solutions(self) -> Iterator[Solution]:
        for position, line in enumerate(self.text.splitlines()):
            words = tuple(line.split(","))
            if self.found[position]:
                yield Solution(words[0], words[-1], "ok", words)
            elif error := self.errors.get(position):
                yield refusal(words[0], words[-1], error)
            else:
                yield no_ladder(words[0], words[-1])


class BatchSolver:
    """Solves runs of pairs of normalised words. A line of a comma alone is an error."""

    def __init__(self, reader: Reader, rules: Rules) -> None:
        self._reader = reader
        self._rules = rules
        self._unknown_words = 0

    def solve(self, pairs: str) -> Outcomes:
        count, length = pairs.count("\n"), pairs.find(",")
        if self._rules.moves.spans_lengths:  # so all the words are one graph
            text, found, bad = self._solve_length(min(self._reader.lengths), pairs)
        elif self._all_start_with(length, pairs, count):
            text, found, bad = self._solve_length(length, pairs)
        else:
            lines, found, bad = pairs.splitlines(keepends=True), bytearray(count), []
            groups: dict[int, list[int]] = {}
            for position, line in enumerate(lines):
                groups.setdefault(size(line.partition(",")[0]), []).append(position)
            for length, group in groups.items():
                text, flags, some = self._solve_length(length, "".join([lines[i] for i in group]))
                bad += [group[i] for i in some]
                for position, line, flag in zip(group, text.splitlines(True), flags, strict=True):
                    lines[position], found[position] = line, flag
            text = "".join(lines)
        lines = pairs.splitlines() if bad else []
        return Outcomes(text, found, {i: self._error(*lines[i].split(",")) for i in sorted(bad)})

    def _all_start_with(self, length: int, pairs: str, count: int) -> bool:
        """Whether each start plainly has this many letters, as the lines are all alike."""
        width = pairs.find("\n") + 1
        if not count or any(len(letter) > 1 for letter in self._reader.letters):
            return False
        return pairs[length::width] == "," * count and pairs[width - 1 :: width] == "\n" * count

    def _solve_length(self, length: int, pairs: str) -> tuple[str, bytearray, list[int]]:
        """The lines, which are ladders, and the positions of pairs that are not of this graph."""
        reader, rules, count = self._reader, self._rules, pairs.count("\n")
        if length not in reader.lengths:
            return pairs, bytearray(count), list(range(count))
        lengths = lengths_for(reader, rules.moves, length)
        text, found, bad = pairs, bytearray(count), list[int]()
        left: Sequence[int] = range(count)
        if (way := choose_way(reader, rules, lengths, count)) == "table":
            from ladderdb.batch.table_way import solve_by_table

            lexicon = lexicon_for(reader, rules.moves, lengths)
            text, found, left = solve_by_table(lexicon, rules, pairs) or (text, found, left)
        if not left:
            return text, found, bad

        stored, search = StoredGraph(reader, rules), search_for(rules)
        graph = stored if way == "sql" else memory_graph(reader, rules, lengths)
        asked, lines = pairs.splitlines(), text.splitlines()
        named = {word for position in left for word in asked[position].split(",")}
        entries = reader.entries([w for w in named if is_word(w) and size(w) in lengths])
        for position in left:
            start, end = asked[position].split(",")
            lines[position] = asked[position]
            if start not in entries or end not in entries:
                bad.append(position)
            elif stored.connected(start, end, entries) and (
                ladders := search(graph, start, end, frozenset())
            ):
                lines[position], found[position] = ",".join(ladders.best), True
        return "\n".join([*lines, ""]), found, bad

    def _error(self, start: str, end: str) -> QueryError:
        try:
            require_joinable((start, end), self._rules.moves)
        except QueryError as error:
            return error.with_traceback(None)
        self._unknown_words += 1
        word = end if self._reader.entries([start]) else start
        return unknown_word(self._reader, word, suggest=self._unknown_words <= SUGGESTED_WORDS)


def choose_way(reader: Reader, rules: Rules, lengths: Sequence[int], pairs: int) -> Way:
    if is_worth_a_table(pairs, *size_of(reader, rules.moves, lengths)):
        return "table"
    return "memory" if is_worth_loading(reader, rules, lengths, pairs) else "sql"


def is_worth_a_table(pairs: int, words: int, memberships: int) -> bool:
    """Whether it beats a search for each pair, by their costs in microseconds."""
    table = 100_000 + words + memberships * (0.5 + min(pairs, words) / 1000) + pairs * 5
    return table < pairs * (50 + memberships / 100)


def solve_many(
    reader: Reader, pairs: Iterable[tuple[str, str]], rules: Rules
) -> Iterator[Solution]:
    solver, pairs = BatchSolver(reader, rules), each_pair(pairs)
    while run := [spelt(reader, (start, end)) for start, end in islice(pairs, RUN_SOLUTIONS)]:
        faults = list(map(non_word_fault, run))
        lines = (
            ",\n" if fault else f"{a},{b}\n" for (a, b), fault in zip(run, faults, strict=True)
        )
        solutions = solver.solve("".join(lines)).solutions()
        for (start, end), fault, solution in zip(run, faults, solutions, strict=True):
            yield refusal(start, end, QueryError(fault)) if fault else solution
