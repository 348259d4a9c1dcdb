"""Solve many pairs, each word length by whichever of three strategies is cheapest.

    SQL      a search through the index for each pair; nothing to load
    memory   the same search, on the length's words loaded into memory
    table    a table of distances to all the ends at once (NumPy)

All three give the same ladders. Pairs and ladders are passed as lines of text, such as
``start,end``, because making a Python string for each word would slow the table down.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Literal, NamedTuple

from ladderdb.errors import QueryError
from ladderdb.solve.graphs import (
    StoredGraph,
    lengths_for,
    lexicon_for,
    memory_graph,
    record_searches,
    search_for,
    should_load,
    size_of,
)
from ladderdb.solve.lookup import require_joinable, spelt, unknown_word
from ladderdb.storage.reader import Reader
from ladderdb.words.alphabet import is_word, non_word_fault
from ladderdb.words.moves import Rules, size

if TYPE_CHECKING:
    from ladderdb.solve.solution import Solution

Strategy = Literal["sql", "memory", "table"]

RUN_PAIRS = 1_000_000  # pairs with the same end share work, but only within a run
RUN_SOLUTIONS = 100_000  # for solve_many, as Solution objects take far more room than text
SUGGESTED_WORDS = 100  # finding suggestions costs as much as solving a pair through SQL


class Outcomes(NamedTuple):
    """A run's answers. ``text`` has a line for each pair: its ladder if ``found``, or the pair."""

    text: str
    found: bytearray
    errors: dict[int, QueryError]  # by position

    def solutions(self) -> Iterator["Solution"]:
        from ladderdb.solve.solution import Solution, no_ladder, refusal

        for position, line in enumerate(self.text.splitlines()):
            words = tuple(line.split(","))
            if self.found[position]:
                yield Solution(words[0], words[-1], "ok", words)
            elif error := self.errors.get(position):
                yield refusal(words[0], words[-1], error)
            else:
                yield no_ladder(words[0], words[-1])


class _Solved(NamedTuple):
    """As ``Outcomes``, but with only the positions of the bad pairs."""

    text: str
    found: bytearray
    bad: list[int]


class BatchSolver:
    """Solves runs of pairs of normalised words. A line of a comma alone is an error."""

    def __init__(self, reader: Reader, rules: Rules) -> None:
        self._reader = reader
        self._rules = rules
        self._unknown_words = 0

    def solve(self, pairs: str) -> Outcomes:
        first_length = pairs.find(",")
        if self._rules.moves.spans_lengths:  # so all the words are one graph
            solved = self._solve_length(min(self._reader.lengths), pairs)
        elif self._all_start_with(first_length, pairs):
            solved = self._solve_length(first_length, pairs)
        else:
            solved = self._solve_each_length(pairs)
        lines = pairs.splitlines() if solved.bad else []
        errors = {at: self._error(*lines[at].split(",")) for at in sorted(solved.bad)}
        return Outcomes(solved.text, solved.found, errors)

    def _all_start_with(self, length: int, pairs: str) -> bool:
        """Return whether each start has this many letters, if that can be seen without splitting
        lines.
        """
        count, width = pairs.count("\n"), pairs.find("\n") + 1
        if not count or any(len(letter) > 1 for letter in self._reader.letters):
            return False
        # If every line is shaped like the first, its commas and line ends come at fixed intervals.
        return pairs[length::width] == "," * count and pairs[width - 1 :: width] == "\n" * count

    def _solve_each_length(self, pairs: str) -> _Solved:
        lines = pairs.splitlines(keepends=True)
        by_length: dict[int, list[int]] = {}
        for position, line in enumerate(lines):
            by_length.setdefault(size(line.partition(",")[0]), []).append(position)
        found, bad = bytearray(len(lines)), []
        for length, positions in by_length.items():
            part = self._solve_length(length, "".join([lines[at] for at in positions]))
            bad += [positions[at] for at in part.bad]
            answers = part.text.splitlines(keepends=True)
            for position, answer, is_ladder in zip(positions, answers, part.found, strict=True):
                lines[position], found[position] = answer, is_ladder
        return _Solved("".join(lines), found, bad)

    def _solve_length(self, length: int, pairs: str) -> _Solved:
        """Solve pairs in the graph of one length. A pair with a word outside it is bad."""
        reader, rules, count = self._reader, self._rules, pairs.count("\n")
        if length not in reader.lengths:
            return _Solved(pairs, bytearray(count), list(range(count)))
        lengths = lengths_for(reader, rules.moves, length)
        record_searches(reader, rules, lengths, count)
        strategy = choose_strategy(reader, rules, lengths, count)
        text, found = pairs, bytearray(count)
        left: Sequence[int] = range(count)
        if strategy == "table":
            from ladderdb.batch.table_strategy import solve_by_table

            if tabled := solve_by_table(lexicon_for(reader, rules.moves, lengths), rules, pairs):
                text, found, left = tabled
        if not left:
            return _Solved(text, found, [])

        # Whatever no table has answered takes a search of its own.
        stored, search = StoredGraph(reader, rules), search_for(rules)
        graph = stored if strategy == "sql" else memory_graph(reader, rules, lengths)
        asked, lines, bad = pairs.splitlines(), text.splitlines(), []
        named = {word for position in left for word in asked[position].split(",")}
        entries = reader.entries([w for w in named if is_word(w) and size(w) in lengths])
        for position in left:
            start, end = asked[position].split(",")
            lines[position] = asked[position]
            if start not in entries or end not in entries:
                bad.append(position)
            elif stored.connected(start, end, entries):
                ladders = search(graph, start, end, frozenset())
                if ladders:
                    lines[position], found[position] = ",".join(ladders.best), True
        return _Solved("\n".join([*lines, ""]), found, bad)

    def _error(self, start: str, end: str) -> QueryError:
        try:
            require_joinable((start, end), self._rules.moves)
        except QueryError as error:
            return error.with_traceback(None)
        self._unknown_words += 1
        word = end if self._reader.entries([start]) else start
        suggest = self._unknown_words <= SUGGESTED_WORDS
        return unknown_word(self._reader, word, self._rules.scope, suggest)


def choose_strategy(reader: Reader, rules: Rules, lengths: Sequence[int], pairs: int) -> Strategy:
    if is_worth_a_table(pairs, *size_of(reader, rules.moves, lengths)):
        return "table"
    return "memory" if should_load(reader, rules, lengths) else "sql"


def is_worth_a_table(pairs: int, words: int, memberships: int) -> bool:
    """Return whether it beats a search for each pair, by their costs in microseconds."""
    set_up = 100_000 + words + memberships * 0.5  # the constant is for importing NumPy
    ends = min(pairs, words)
    table = set_up + ends * memberships / 1000 + pairs * 5
    one_search = 50 + memberships / 100
    return table < pairs * one_search


def solve_many(
    reader: Reader, pairs: Iterable[tuple[str, str]], rules: Rules
) -> Iterator["Solution"]:
    from ladderdb.solve.solution import refusal

    solver, pairs = BatchSolver(reader, rules), iter(pairs)
    while run := [spelt(reader, (start, end)) for start, end in islice(pairs, RUN_SOLUTIONS)]:
        faults = list(map(non_word_fault, run))
        lines = (
            ",\n" if fault else f"{a},{b}\n" for (a, b), fault in zip(run, faults, strict=True)
        )
        solutions = solver.solve("".join(lines)).solutions()
        for (start, end), fault, solution in zip(run, faults, solutions, strict=True):
            yield refusal(start, end, QueryError(fault)) if fault else solution
