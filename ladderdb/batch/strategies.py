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
from ladderdb.solve.lookup import require_compatible_words, spelt, unknown_word
from ladderdb.storage.reader import Reader
from ladderdb.words.alphabet import is_word, non_word_fault
from ladderdb.words.moves import Rules, size

if TYPE_CHECKING:
    from ladderdb.solve.solution import Solution

Strategy = Literal["sql", "memory", "table"]

PAIRS_AT_A_TIME = 1_000_000  # pairs that are solved together share work if their ends match
SOLUTIONS_AT_A_TIME = 100_000  # for solve_many, as Solution objects take far more room than text
SUGGESTED_WORDS = 100  # only this many unknown words get suggestions, which are slow to find


class Outcomes(NamedTuple):
    """The answers to some pairs, in the same order."""

    text: str  # a line for each pair: its ladder, or the pair itself if there is none
    found: bytearray  # for each pair, 1 if it has a ladder
    errors: dict[int, QueryError]  # why a pair is bad, by its position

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
    """``Outcomes`` before the error messages are made. ``bad`` has the bad pairs' positions."""

    text: str
    found: bytearray
    bad: list[int]


class BatchSolver:
    """Solves many pairs, given as lines of ``start,end``. A lone comma stands for a bad line."""

    def __init__(self, reader: Reader, rules: Rules) -> None:
        self._reader = reader
        self._rules = rules
        self._unknown_words = 0

    def solve(self, pairs: str) -> Outcomes:
        """Solve text that has a pair on each line."""
        first_length = pairs.find(",")  # the length of the first word
        if self._rules.moves.spans_lengths:  # all lengths are one graph, so any length selects it
            solved = self._solve_length(min(self._reader.lengths), pairs)
        elif self._all_have_length(first_length, pairs):
            solved = self._solve_length(first_length, pairs)
        else:
            solved = self._solve_each_length(pairs)
        lines = pairs.splitlines() if solved.bad else []
        errors = {at: self._error(*lines[at].split(",")) for at in sorted(solved.bad)}
        return Outcomes(solved.text, solved.found, errors)

    def _all_have_length(self, length: int, pairs: str) -> bool:
        """Return True if every start word has this length, and every line is equally long."""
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
        """Solve pairs in the graph for this length. A pair is bad if that graph lacks a word."""
        reader, rules, count = self._reader, self._rules, pairs.count("\n")
        if length not in reader.lengths:
            return _Solved(pairs, bytearray(count), list(range(count)))
        lengths = lengths_for(reader, rules.moves, length)
        record_searches(reader, rules, lengths, count)
        strategy = choose_strategy(reader, rules, lengths, count)
        text, found = pairs, bytearray(count)
        left: Sequence[int] = range(count)  # the positions of the pairs that are not yet solved
        if strategy == "table":
            from ladderdb.batch.table_strategy import solve_by_table

            # This gives None if the graph is too dense for a table. Otherwise it leaves only pairs
            # with an unknown word, and with --plainest, some that need unfamiliar words.
            if result := solve_by_table(lexicon_for(reader, rules.moves, lengths), rules, pairs):
                text, found, left = result
        if not left:
            return _Solved(text, found, [])

        # Each remaining pair gets a search of its own.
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
        """Return the error for a bad pair: different lengths, or an unknown word."""
        try:
            require_compatible_words((start, end), self._rules.moves)
        except QueryError as error:
            return error.with_traceback(None)  # a million tracebacks would fill the memory
        self._unknown_words += 1
        word = end if self._reader.entries([start]) else start
        suggest = self._unknown_words <= SUGGESTED_WORDS
        return unknown_word(self._reader, word, self._rules.scope, suggest)


def choose_strategy(reader: Reader, rules: Rules, lengths: Sequence[int], pairs: int) -> Strategy:
    if is_worth_a_table(pairs, *size_of(reader, rules.moves, lengths)):
        return "table"
    return "memory" if should_load(reader, rules, lengths) else "sql"


def is_worth_a_table(pairs: int, words: int, memberships: int) -> bool:
    """Return whether a table is faster than a search for each pair. Costs are in microseconds."""
    set_up = 100_000 + words + memberships * 0.5  # the constant is for importing NumPy
    ends = min(pairs, words)
    table = set_up + ends * memberships / 1000 + pairs * 5
    one_search = 50 + memberships / 100
    return table < pairs * one_search


def solve_many(
    reader: Reader, pairs: Iterable[tuple[str, str]], rules: Rules
) -> Iterator["Solution"]:
    """Yield a solution for each pair, in order."""
    from ladderdb.solve.solution import refusal

    solver, pairs = BatchSolver(reader, rules), iter(pairs)
    while group := [
        spelt(reader, (start, end)) for start, end in islice(pairs, SOLUTIONS_AT_A_TIME)
    ]:
        faults = list(map(non_word_fault, group))
        lines = (
            ",\n" if fault else f"{a},{b}\n" for (a, b), fault in zip(group, faults, strict=True)
        )
        solutions = solver.solve("".join(lines)).solutions()
        for (start, end), fault, solution in zip(group, faults, solutions, strict=True):
            yield refusal(start, end, QueryError(fault)) if fault else solution
