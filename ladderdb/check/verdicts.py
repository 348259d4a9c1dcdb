"""Judge ladders that people made."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from typing import Any

from ladderdb.arguments import several
from ladderdb.batch.strategies import BatchSolver
from ladderdb.check.lines import Item, mixed_separators
from ladderdb.check.lists import read_lists
from ladderdb.errors import QueryError
from ladderdb.inputs.cells import words_in
from ladderdb.inputs.source import Source
from ladderdb.reporting import counted, quoted
from ladderdb.solve.lookup import spelt
from ladderdb.storage.reader import Entry, Reader
from ladderdb.words.alphabet import is_word, non_word_fault, require_text
from ladderdb.words.moves import Pair, Rules
from ladderdb.words.vocabulary import SCOPES, Vocabulary

_REMEMBERED_STEPS = 50_000


@dataclass(frozen=True)
class Problem:
    """The first fault in a ladder. ``position`` counts words from 1."""

    position: int
    word: str
    message: str


@dataclass(frozen=True)
class Verdict:
    """Whether a ladder is valid, which makes this true, and how its steps compare with par.

    A rare word may take it under ``par``, which is None when the ends have no ladder in the words
    that par is counted in. From a file, two such words alone are a correct answer: ``valid`` and
    ``no_ladder``, with no ``steps``.

    If it is only the vocabulary that makes it wrong or over par, ``right_with`` names one in which
    it is valid, or makes par.
    """

    ladder: tuple[str, ...]
    valid: bool
    steps: int | None
    par: int | None
    problem: Problem | None
    no_ladder: bool = False
    line: int | None = None
    right_with: Vocabulary | None = None

    def __bool__(self) -> bool:
        return self.valid

    def to_json(self) -> dict[str, Any]:
        """Return the object that ``ladderdb check --json`` prints."""
        line = {} if self.line is None else {"line": self.line}
        return {
            **line,
            "valid": self.valid,
            "steps": self.steps,
            "par": self.par,
            "problem": asdict(self.problem) if self.problem else None,
            "ladder": list(self.ladder),
            "no_ladder": self.no_ladder,
            "right_with": self.right_with,
        }


class Judge:
    """Judges ladders, a run at a time. Par is by the rules, even if it accepts ``any_word``.

    Messages ``for_student`` name no option and no index, as a student has neither.
    """

    def __init__(
        self, reader: Reader, rules: Rules, any_word: bool = False, for_student: bool = False
    ) -> None:
        self._reader, self._rules, self._for_student = reader, rules, for_student
        self._accepted = SCOPES["all"] if any_word else rules.scope
        self._solver = BatchSolver(reader, rules)
        self._entries: dict[str, Entry] = {}
        self._rungs: set[str] = set()
        self._fault = lru_cache(_REMEMBERED_STEPS)(rules.moves.fault)

    def pars(self, pairs: Collection[Pair]) -> dict[Pair, int]:
        """Return the par of each pair that has a ladder."""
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
        self._rungs.update(word for word, entry in found.items() if entry.is_in(self._accepted))

    def accepts(self, words: Sequence[str]) -> bool:
        self.learn([words])
        return self._first_problem(words) is None

    def unknown(self, learnt: Iterable[str]) -> set[str]:
        return set(learnt) - self._entries.keys()

    def verdict(self, words: Sequence[str], par: int | None) -> Verdict:
        problem = self._first_problem(words)
        return Verdict(tuple(words), problem is None, len(words) - 1, par, problem)

    def verdict_on(self, item: Item, par: int | None) -> Verdict:
        """Judge a list from a file, which may instead be a claim that there is no ladder."""
        words, line = tuple(item.words), item.line or None
        problem, steps = self._first_problem(words), len(words) - 1
        if item.kind == "mixed":
            problem = Problem(1, words[0], mixed_separators(item))
        elif item.kind == "none" or (problem and item.is_pair_alone and self._could_join(words)):
            if par is None:
                return Verdict(words, True, None, None, None, no_ladder=True, line=line)
            truth = f"there is one of {counted(par, 'step')}"
            if not self._for_student:
                truth = f"with --words {self._rules.scope.name} {truth}"
            problem = Problem(2, words[1], f"It says that there is no ladder, but {truth}.")
        return Verdict(words, problem is None, steps, par, problem, line=line)

    def _could_join(self, ends: Sequence[str]) -> bool:
        """Return whether these are two different words, which a ladder might have joined."""
        start, end = ends
        return start != end and not self.unknown(ends) and self._rules.moves.could_join(start, end)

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
        """Return what is wrong with the word at a ``position``, which counts from 1."""
        word = words[position - 1]
        if word not in self._entries and (fault := non_word_fault([word])):
            return fault
        if position > 1 and (fault := self._fault(words[position - 2], word)):
            could_join = self._rules.moves.could_join(words[position - 2], word)
            needs_no_advice = could_join or self._for_student or self._rules.moves.extras
            return fault if needs_no_advice else f"{fault} See --allow add-remove."
        if word not in self._entries:
            name = "the word list" if self._for_student else self._reader.name
            return f"{quoted(word)} is not in {name}."
        if word in seen:
            return f"{word} was already used, as word {seen[word]}."
        if 1 < position < len(words) and word not in self._rungs:
            return f"{word} is not among the {self._rules.scope.phrase}."
        return None


class Checker:
    """Judges ladders, and tries those that fall short in the index's other vocabularies."""

    def __init__(self, reader: Reader, rules: Rules, any_word: bool) -> None:
        self._judge = Judge(reader, rules, any_word)
        scopes = [SCOPES[name] for name in reader.vocabularies]
        # Wider ones may admit a rung, and narrower ones raise par. The nearest is tried first.
        wider = [s for s in scopes if not rules.scope.admits(s.tier, s.audience)]
        narrower = [
            s for s in reversed(scopes) if not s.admits(rules.scope.tier, rules.scope.audience)
        ]
        self._wider = {scope.name: Judge(reader, rules.within(scope)) for scope in wider}
        self._narrower = {scope.name: Judge(reader, rules.within(scope)) for scope in narrower}

    def verdicts(self, ladders: Sequence[Item]) -> list[Verdict]:
        verdicts = _judged(self._judge, ladders)
        for name, judge in self._wider.items():
            for at, verdict in enumerate(verdicts):
                may_lack_words = ladders[at].kind == "list" and not verdict.right_with
                if verdict.problem and may_lack_words and judge.accepts(verdict.ladder):
                    verdicts[at] = replace(verdict, right_with=name)
        for name, judge in self._narrower.items():
            retried = [at for at, verdict in enumerate(verdicts) if _is_beaten(verdict)]
            again = _judged(judge, [ladders[at] for at in retried])
            for at, other in zip(retried, again, strict=True):
                if other.valid and other.steps == other.par:
                    verdicts[at] = replace(verdicts[at], right_with=name)
        return verdicts


def _judged(judge: Judge, ladders: Sequence[Item]) -> list[Verdict]:
    if not ladders:
        return []
    judge.learn(item.words for item in ladders)
    pars = judge.pars(dict.fromkeys(item.ends for item in ladders))
    return [judge.verdict_on(item, pars.get(item.ends)) for item in ladders]


def _is_beaten(verdict: Verdict) -> bool:
    """Return whether a shorter ladder beats it, or any beats its claim that there is none."""
    if verdict.right_with or verdict.par is None:
        return False
    return (verdict.steps or 0) > verdict.par if verdict.valid else len(verdict.ladder) == 2


def check(reader: Reader, ladder: str | Iterable[str], rules: Rules, any_word: bool) -> Verdict:
    words: list[str] = []
    for piece in several(ladder):
        words += spelt(reader, words_in(require_text(piece)))
    if not words:
        raise QueryError("There are no words to check.")
    return Checker(reader, rules, any_word).verdicts([Item(0, "list", words, text="")])[0]


def check_file(reader: Reader, source: Source, rules: Rules, any_word: bool) -> Iterator[Verdict]:
    checker = Checker(reader, rules, any_word)
    with source:
        for run in read_lists(source, rules.moves):
            yield from checker.verdicts([i._replace(words=spelt(reader, i.words)) for i in run])
