"""Mark files of answers against the pairs that were set."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain
from typing import Any

from ladderdb.check.verdicts import Judge
from ladderdb.errors import InputFileError
from ladderdb.inputs.ladder_files import read_ladders
from ladderdb.inputs.pairs import read_pairs
from ladderdb.inputs.source import Source
from ladderdb.reporting import Note, counted
from ladderdb.storage.reader import Reader
from ladderdb.words.moves import Pair
from ladderdb.words.rules import Rules

VERDICTS = ("correct", "over_par", "invalid", "missing", "extra")


@dataclass(frozen=True)
class Mark:
    """One pair or extra answer. A ``missing`` one has no line; a ``correct`` one, no message."""

    line: int | None
    start: str
    end: str
    verdict: str
    steps: int | None
    par: int | None
    message: str | None


@dataclass(frozen=True)
class MarkedFile:
    """``lines`` has a mark for each pair, in order, and then for each extra answer.

    If the file could not be read, ``error`` says why, and every pair is missing.
    """

    file: str
    correct: int
    over_par: int
    invalid: int
    missing: int
    extra: int
    lines: tuple[Mark, ...]
    error: str | None = None

    @property
    def perfect(self) -> bool:
        return self.correct == len(self.lines)

    def to_json(self) -> dict[str, Any]:
        """One of the ``files`` that ``ladderdb mark --format json`` prints."""
        return {**vars(self), "lines": [dict(vars(mark)) for mark in self.lines]}


class Marker:
    """Knows the pairs and their pars, which are worked out once for all the files."""

    def __init__(self, reader: Reader, rules: Rules, pairs: Source, note: Note) -> None:
        self._moves = rules.moves
        self._judge = Judge(reader, rules)
        self._pairs: list[Pair] = []
        with pairs:
            for run in read_pairs(pairs, reader.alphabet, rules.moves):
                for position, fault in run.faults.items():
                    note(f"Line {run.lines[position]:,} of {pairs.name} is not marked. {fault}")
                self._pairs += run.good
        if not self._pairs:
            raise InputFileError(f"There are no pairs in {pairs.name}.")
        self._asked = Counter(self._pairs)
        self._pars = self._judge.pars(self._asked)
        unknown = self._judge.unknown(word for pair in self._asked for word in pair)
        for start, end in self._asked:
            if start in unknown or end in unknown or not rules.moves.could_join(start, end):
                pair = f"{start} to {end}"
                note(f"{pairs.name} sets {pair}, which cannot have a ladder. Is that a slip?")
        self._spell: Callable[[str], str] = cache(reader.alphabet.word)

    def mark(self, source: Source) -> MarkedFile:
        error = None
        try:
            with source:
                written = list(chain.from_iterable(read_ladders(source, self._moves, self._asked)))
        except InputFileError as problem:
            written, error = [], str(problem)
        answers = [(line, tuple(map(self._spell, words))) for line, words in written]
        self._judge.learn(words for _, words in answers)
        # A pair that was set twice takes two answers.
        given: dict[Pair, list[Mark]] = {pair: [] for pair in self._asked}
        extras = []
        for line, words in answers:
            pair = words[0], words[-1]
            if pair in given and len(given[pair]) < self._asked[pair]:
                given[pair].append(self._mark(line, words))
            else:
                extras.append(self._extra(line, pair))
        marks = [given[pair].pop(0) if given[pair] else self._missing(pair) for pair in self._pairs]
        marks += extras
        counts = Counter(mark.verdict for mark in marks)
        totals = {verdict: counts[verdict] for verdict in VERDICTS}
        return MarkedFile(source.path, **totals, lines=tuple(marks), error=error)

    def _mark(self, line: int, words: Sequence[str]) -> Mark:
        start, end = words[0], words[-1]
        par = self._pars.get((start, end))
        if par is None and len(words) == 2:
            return Mark(line, start, end, "correct", None, None, None)  # even if one is no word
        found, steps = self._judge.verdict(words, par, line), len(words) - 1
        if found.problem:
            return Mark(line, start, end, "invalid", steps, par, found.problem.message)
        if par is not None and steps > par:
            why = f"{counted(steps, 'step')}, where par is {par}."
            return Mark(line, start, end, "over_par", steps, par, why)
        return Mark(line, start, end, "correct", steps, par, None)

    def _missing(self, pair: Pair) -> Mark:
        return Mark(None, *pair, "missing", None, self._pars.get(pair), "There is no answer.")

    def _extra(self, line: int, pair: Pair) -> Mark:
        why = "This pair was not set."
        if pair in self._asked:
            why = "This pair has been answered already."
        elif pair[::-1] in self._asked:
            why = "This runs backwards."
        return Mark(line, *pair, "extra", None, None, why)
