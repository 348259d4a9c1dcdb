"""Mark files of answers against the pairs that were set."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from ladderdb.check.answers import read_answers
from ladderdb.check.ladder_files import Written
from ladderdb.check.verdicts import Judge
from ladderdb.errors import InputFileError
from ladderdb.inputs.pairs import read_pairs
from ladderdb.inputs.source import Source
from ladderdb.reporting import Note, counted
from ladderdb.storage.reader import Reader
from ladderdb.words.moves import Pair, Rules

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
    """One file's marks. ``lines`` has one for each pair in order, and then each extra answer.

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

    @property
    def score(self) -> float:
        """The percentage of the pairs that are correct, to one decimal place."""
        pairs = self.correct + self.over_par + self.invalid + self.missing
        return round(100 * self.correct / max(pairs, 1), 1)

    def to_json(self) -> dict[str, Any]:
        """One of the ``files`` that ``ladderdb mark --format json`` prints."""
        lines = [dict(vars(mark)) for mark in self.lines]
        return {**vars(self), "lines": lines, "score": self.score}


class Marker:
    """Knows the pairs and their pars, which are worked out once for all the files."""

    def __init__(
        self, reader: Reader, rules: Rules, any_word: bool, pairs: Source, note: Note
    ) -> None:
        self._moves, self._alphabet = rules.moves, reader.alphabet
        self._judge = Judge(reader, rules, any_word)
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

    def mark(self, source: Source) -> MarkedFile:
        error = None
        try:
            with source:
                answers = read_answers(source, self._pairs, self._alphabet, self._moves)
        except InputFileError as problem:
            answers, error = [], str(problem)
        self._judge.learn(answer.words for answer in answers)
        # A pair that was set twice takes two answers.
        given: dict[Pair, list[Mark]] = {pair: [] for pair in self._asked}
        extras = []
        for answer in answers:
            pair = _ends(answer)
            if pair in given and len(given[pair]) < self._asked[pair]:
                given[pair].append(self._mark(answer))
            else:
                extras.append(self._extra(answer.line, pair))
        marks = [given[pair].pop(0) if given[pair] else self._missing(pair) for pair in self._pairs]
        marks += extras
        counts = Counter(mark.verdict for mark in marks)
        totals = {verdict: counts[verdict] for verdict in VERDICTS}
        return MarkedFile(source.path, **totals, lines=tuple(marks), error=error)

    def _mark(self, answer: Written) -> Mark:
        line, words, (start, end) = answer.line, answer.words, _ends(answer)
        par = self._pars.get((start, end))
        if answer.says_none and par is not None:
            why = f"It says that there is no ladder, but there is one of {counted(par, 'step')}."
            return Mark(line, start, end, "invalid", None, par, why)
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


def _ends(answer: Written) -> Pair:
    return answer.words[0], answer.words[-1]
