"""Mark files of answers against the pairs that were set."""

from collections import Counter
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from ladderdb.check.answers import Answers
from ladderdb.check.feedback import fault_of_ends
from ladderdb.check.lines import Item, is_a_ladder
from ladderdb.check.lists import read_items
from ladderdb.check.sentences import is_crash
from ladderdb.check.verdicts import Judge
from ladderdb.errors import InputFileError
from ladderdb.inputs.pairs import read_pairs
from ladderdb.inputs.source import MAX_LIST, Source
from ladderdb.reporting import Note, counted, quoted
from ladderdb.storage.reader import Reader
from ladderdb.words.alphabet import is_word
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
        """Return one of the ``files`` that ``ladderdb mark --format json`` prints."""
        lines = [dict(vars(mark)) for mark in self.lines]
        return {**vars(self), "lines": lines, "score": self.score}


class Marker:
    """Knows the pairs and their pars, which are worked out once for all the files."""

    def __init__(
        self, reader: Reader, rules: Rules, any_word: bool, pairs: Source, note: Note
    ) -> None:
        self._moves, self._alphabet = rules.moves, reader.alphabet
        self._judge = Judge(reader, rules, any_word, for_student=True)
        self._pairs: list[Pair] = []
        self._batch_lines: list[Pair | None] = []  # batch writes an empty line for a bad one
        with pairs:
            for run in read_pairs(pairs, reader.alphabet, rules.moves):
                for position, fault in run.faults.items():
                    note(f"Line {run.lines[position]:,} of {pairs.name} is not marked. {fault}")
                self._pairs += run.good
                good = iter(run.good)
                places = range(len(run.lines))
                self._batch_lines += [None if at in run.faults else next(good) for at in places]
        if not self._pairs:
            raise InputFileError(f"There are no pairs in {pairs.name}.")
        self._asked = Counter(self._pairs)
        self._starts = {start for start, _ in self._asked}
        self._pars = self._judge.pars(self._asked)
        unknown = self._judge.unknown(word for pair in self._asked for word in pair)
        for start, end in self._asked:
            if start in unknown or end in unknown or not rules.moves.could_join(start, end):
                pair = f"{start} to {end}"
                note(f"{pairs.name} sets {pair}, which cannot have a ladder. Is that a slip?")

    def mark(self, source: Source, exact: bool) -> MarkedFile:
        """Return one file's marks. If it must be ``exact``, only batch's own format is read."""
        error = None
        try:
            with source:
                marks = self._mark_exactly(source) if exact else self._mark_any_layout(source)
        except InputFileError as problem:
            marks, error = [self._missing(pair, []) for pair in self._pairs], str(problem)
        counts = Counter(mark.verdict for mark in marks)
        totals = {verdict: counts[verdict] for verdict in VERDICTS}
        return MarkedFile(source.path, **totals, lines=tuple(marks), error=error)

    def _mark_exactly(self, source: Source) -> list[Mark]:
        source.require_plain_text()
        lines = enumerate(source.text().rstrip("\n").split("\n"), 1)
        items = [Item(number, "list", text.split(","), text) for number, text in lines]
        self._judge.learn(item.words for item in items)
        marks = []
        for pair, item in zip_longest(self._batch_lines, items):
            if pair and not (item and item.text):
                marks.append(self._missing(pair, []))
            elif pair and not all(is_word(word) and word == word.lower() for word in item.words):
                why = f"{quoted(item.text)} is not just lower-case words with commas between them."
                marks.append(self._invalid(pair, item, why))
            elif pair:
                marks.append(self._mark_one(pair, self._spelt(item)))
            elif item and item.text:
                marks.append(_extra(item, "No pair was set for this line."))
        return sorted(marks, key=lambda mark: mark.verdict == "extra")

    def _mark_any_layout(self, source: Source) -> list[Mark]:
        source.limit = MAX_LIST
        items = [self._spelt(item) for run in read_items(source, self._moves) for item in run]
        self._judge.learn(item.words for item in items if item.kind != "prose")
        answers = Answers(items, self._pairs, self._moves)
        extras = [_extra(item, "This pair was not set.") for item in answers.extra]
        by_pair = {}
        for pair, times in self._asked.items():
            marks, spare = self._mark_pair(pair, times, answers.given[pair])
            marks += [self._missing(pair, answers.unread[pair]) for _ in range(times - len(marks))]
            by_pair[pair] = iter(marks)
            extras += spare
        extras.sort(key=lambda mark: mark.line or 0)
        return [next(by_pair[pair]) for pair in self._pairs] + extras

    def _mark_pair(
        self, pair: Pair, times: int, given: list[Item]
    ) -> tuple[list[Mark], list[Mark]]:
        """Return a mark for each of the times that a pair was set and answered, and any extras."""
        extras = []
        full_answers = (item for item in given if len(item.words) > 2 and item.ends == pair)
        if len(given) > 1 and any(full_answers):
            # Beside a full answer, a list that merely shares a word with the pair is not one.
            strays = [item for item in given if not set(pair) <= set(item.words)]
            given = [item for item in given if set(pair) <= set(item.words)]
            ladders = [item for item in strays if is_a_ladder(item, self._moves)]
            extras = [_extra(item, "This pair was not set.") for item in ladders]
        marks = [self._mark_one(pair, item) for item in given]
        if len(marks) <= times:
            return marks, extras
        differing = [m for m in marks if (m.verdict, m.steps) != (marks[0].verdict, marks[0].steps)]
        if not differing:
            repeats = [item for item in given[times:] if len(item.words) > 2]
            extras += [_extra(item, "This pair has been answered already.") for item in repeats]
            return marks[:times], extras
        invalid = [mark for mark in marks if mark.verdict == "invalid"]
        if len(invalid) == len(marks):
            return marks[-times:], extras
        why = f"Its answers on lines {marks[0].line} and {differing[0].line} contradict each other."
        why = f"{why} {invalid[0].message}" if invalid else why
        return [self._invalid(pair, given[0], why)] * times, extras

    def _mark_one(self, pair: Pair, item: Item) -> Mark:
        par, steps = self._pars.get(pair), len(item.words) - 1
        if item.kind == "list" and (why := fault_of_ends(item.words, pair, self._starts)):
            return self._invalid(pair, item, f"{why} It reads {quoted(item.text)}.", steps)
        if par is None and (item.kind == "none" or item.is_pair_alone):
            return Mark(item.line, *pair, "correct", None, None, None)  # even if one is no word
        verdict = self._judge.verdict_on(item, par)
        if verdict.problem:
            return self._invalid(pair, item, verdict.problem.message, verdict.steps)
        if par is not None and steps > par:
            why = f"{counted(steps, 'step')}, where par is {par}."
            return Mark(item.line, *pair, "over_par", steps, par, why)
        return Mark(item.line, *pair, "correct", steps, par, None)

    def _invalid(self, pair: Pair, item: Item, why: str, steps: int | None = None) -> Mark:
        return Mark(item.line, *pair, "invalid", steps, self._pars.get(pair), why)

    def _missing(self, pair: Pair, unread: list[Item]) -> Mark:
        why = "No answer could be read." if unread else "There is no answer."
        errors = [item for item in unread if item.kind == "crash" and is_crash(item.text, None)]
        shown = {item.line: item.text for item in unread[:1] + (errors[-1:] or unread[1:3])}
        for line, text in shown.items():
            why += f" Line {line:,} reads {quoted(text)}."
        return Mark(None, *pair, "missing", None, self._pars.get(pair), why)

    def _spelt(self, item: Item) -> Item:
        """Return an item with its words as the index spells them. Most already are."""
        letters = "".join(item.words)
        if letters.isascii() and letters.isalpha() and letters.islower():
            return item
        return item._replace(words=list(map(self._alphabet.word, item.words)))


def _extra(item: Item, why: str) -> Mark:
    return Mark(item.line, *item.ends, "extra", None, None, why)
