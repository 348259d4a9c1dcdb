"""Judge ladders that people made."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import lru_cache
from typing import Any

from ladderdb.arguments import several
from ladderdb.batch.ways import BatchSolver
from ladderdb.errors import QueryError
from ladderdb.inputs.ladder_files import read_ladders
from ladderdb.inputs.rows import words_in
from ladderdb.inputs.source import Source
from ladderdb.reporting import quoted
from ladderdb.solve.lookup import spelt
from ladderdb.storage.reader import Entry, Reader
from ladderdb.words.alphabet import is_word, non_word_fault, require_text
from ladderdb.words.moves import Pair
from ladderdb.words.rules import Rules

_REMEMBERED_STEPS = 50_000


@dataclass(frozen=True)
class Problem:
    """The first fault in a ladder. ``position`` counts words from 1."""

    position: int
    word: str
    message: str


@dataclass(frozen=True)
class Verdict:
    """Whether a ladder is valid, and how its steps compare with par.

    ``par`` is None when the ends have no ladder or are not both words. From a file, two words
    that have no ladder are a correct answer: ``valid`` and ``no_ladder``, with no ``steps``.
    """

    ladder: tuple[str, ...]
    valid: bool
    steps: int | None
    par: int | None
    problem: Problem | None
    no_ladder: bool = False
    line: int | None = None

    def to_json(self) -> dict[str, Any]:
        """The object that ``ladderdb check --json`` prints."""
        line = {} if self.line is None else {"line": self.line}
        return {
            **line,
            "valid": self.valid,
            "steps": self.steps,
            "par": self.par,
            "problem": asdict(self.problem) if self.problem else None,
            "ladder": list(self.ladder),
            "no_ladder": self.no_ladder,
        }


class Judge:
    """Judges ladders by one set of rules, a run at a time."""

    def __init__(self, reader: Reader, rules: Rules) -> None:
        self._reader, self._rules = reader, rules
        self._solver = BatchSolver(reader, rules)
        self._entries: dict[str, Entry] = {}
        self._rungs: set[str] = set()
        self._fault = lru_cache(_REMEMBERED_STEPS)(rules.moves.fault)

    def pars(self, pairs: Collection[Pair]) -> dict[Pair, int]:
        """The par of each pair that has a ladder."""
        self.learn(pairs)
        known = [pair for pair in pairs if self._entries.keys() >= set(pair)]
        outcomes = self._solver.solve("".join([f"{start},{end}\n" for start, end in known]))
        answers = zip(known, outcomes.text.splitlines(), outcomes.found, strict=True)
        return {pair: ladder.count(",") for pair, ladder, found in answers if found}

    def learn(self, ladders: Iterable[Sequence[str]]) -> None:
        """Look up these ladders' words, ready for their verdicts."""
        new = set().union(*ladders) - self._entries.keys()
        found = self._reader.entries(list(filter(is_word, new)))
        self._entries |= found
        self._rungs.update(word for word, entry in found.items() if entry.is_in(self._rules.scope))

    def unknown(self, learnt: Iterable[str]) -> set[str]:
        return set(learnt) - self._entries.keys()

    def verdict(self, words: Sequence[str], par: int | None, line: int | None = None) -> Verdict:
        """On a ``line`` of a file, two words that are not a step say "no ladder", as in batch."""
        ladder, problem = tuple(words), self._first_problem(words)
        if line and problem and self._says_no_ladder(ladder):
            if par is None:
                return Verdict(ladder, True, None, None, None, no_ladder=True, line=line)
            claim = f"{ladder[0]} to {ladder[1]} is not one step"
            truth = f"with --words {self._rules.scope.name} there is a ladder of {par} steps"
            problem = Problem(2, ladder[1], f"{claim}, and {truth}.")
        return Verdict(ladder, problem is None, len(ladder) - 1, par, problem, line=line)

    def _says_no_ladder(self, words: Sequence[str]) -> bool:
        """Whether these are just two different words, which a ladder might have joined."""
        if len(words) != 2 or words[0] == words[1] or self.unknown(words):
            return False
        return self._rules.moves.could_join(*words)

    def _first_problem(self, words: Sequence[str]) -> Problem | None:
        # Most ladders are right, and that is far quicker to see all at once than word by word.
        all_different_rungs = len(self._rungs.intersection(words)) == len(words)
        if all_different_rungs and not any(map(self._fault, words, words[1:])):
            return None
        seen: dict[str, int] = {}
        for position, word in enumerate(words, 1):
            if message := self._fault_at(words, position, seen):
                return Problem(position, word, message)
            seen[word] = position
        return None

    def _fault_at(self, words: Sequence[str], position: int, seen: dict[str, int]) -> str | None:
        """``position`` counts from 1, and ``seen`` has that of each earlier word."""
        word = words[position - 1]
        if word not in self._entries and (fault := non_word_fault([word])):
            return fault
        if position > 1 and (fault := self._fault(words[position - 2], word)):
            return fault
        if word not in self._entries:
            return f"{quoted(word)} is not in {self._reader.name}."
        if word in seen:
            return f"{word} was already used, as word {seen[word]}."
        if 1 < position < len(words) and word not in self._rungs:
            return f"{word} is not among the {self._rules.scope.phrase}."
        return None


def check(reader: Reader, ladder: str | Iterable[str], rules: Rules) -> Verdict:
    words: list[str] = []
    for piece in several(ladder):
        words += spelt(reader, words_in(require_text(piece)))
    if not words:
        raise QueryError("There are no words to check.")
    judge, ends = Judge(reader, rules), (words[0], words[-1])
    judge.learn([words])
    return judge.verdict(words, judge.pars([ends]).get(ends))


def check_file(reader: Reader, source: Source, rules: Rules) -> Iterator[Verdict]:
    judge = Judge(reader, rules)
    with source:
        for run in read_ladders(source, rules.moves):
            ladders = [spelt(reader, answer.words) for answer in run]
            judge.learn(ladders)
            pars = judge.pars(dict.fromkeys((words[0], words[-1]) for words in ladders))
            for answer, words in zip(run, ladders, strict=True):
                yield judge.verdict(words, pars.get((words[0], words[-1])), answer.line)
