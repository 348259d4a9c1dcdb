"""Judge ladders that people made."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from ladderdb.batch.ways import BatchSolver
from ladderdb.errors import QueryError
from ladderdb.inputs.ladder_files import read_ladders
from ladderdb.inputs.rows import words_in
from ladderdb.inputs.source import Source
from ladderdb.reporting import quoted
from ladderdb.solve.lookup import spelt
from ladderdb.storage.reader import Entry, Reader
from ladderdb.words.alphabet import is_word, non_word_fault, require_text
from ladderdb.words.rules import Rules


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
        return {
            **({} if self.line is None else {"line": self.line}),
            "valid": self.valid,
            "steps": self.steps,
            "par": self.par,
            "problem": asdict(self.problem) if self.problem else None,
            "ladder": list(self.ladder),
            "no_ladder": self.no_ladder,
        }


def check(reader: Reader, ladder: str | Iterable[str], rules: Rules) -> Verdict:
    pieces = [ladder] if isinstance(ladder, str) else ladder
    words = spelt(reader, [word for piece in pieces for word in words_in(require_text(piece))])
    if not words:
        raise QueryError("There are no words to check.")
    entries = _entries_of(reader, [words])
    return next(_judge(reader, BatchSolver(reader, rules), [words], entries, rules))


def check_file(reader: Reader, source: Source, rules: Rules) -> Iterator[Verdict]:
    solver = BatchSolver(reader, rules)
    with source:
        for run in read_ladders(source, rules.moves):
            ladders = [spelt(reader, words) for _, words in run]
            entries = _entries_of(reader, ladders)
            verdicts = _judge(reader, solver, ladders, entries, rules)
            for (line, _), verdict in zip(run, verdicts, strict=True):
                yield replace(_as_claim(verdict, entries, rules), line=line)


def _as_claim(verdict: Verdict, entries: Mapping[str, Entry], rules: Rules) -> Verdict:
    """Two words that are not neighbours say "no ladder", as batch writes it."""
    if len(verdict.ladder) != 2 or not all(word in entries for word in verdict.ladder):
        return verdict
    start, end = verdict.ladder
    if start == end or rules.moves.step(start, end) or not rules.moves.could_join(start, end):
        return verdict
    if verdict.par is None:
        return Verdict(verdict.ladder, True, None, None, None, no_ladder=True)
    message = (
        f"{start} to {end} is not one step, and with --words {rules.scope.name} there is a ladder "
        f"of {verdict.par} steps."
    )
    return replace(verdict, problem=Problem(2, end, message))


def _entries_of(reader: Reader, ladders: Sequence[Sequence[str]]) -> dict[str, Entry]:
    return reader.entries({word for words in ladders for word in words if is_word(word)})


def _judge(
    reader: Reader,
    solver: BatchSolver,
    ladders: Sequence[Sequence[str]],
    entries: Mapping[str, Entry],
    rules: Rules,
) -> Iterator[Verdict]:
    known = [(words[0], words[-1]) for words in ladders if {words[0], words[-1]} <= entries.keys()]
    best = solver.solve([start for start, _ in known], [end for _, end in known]).ladders
    pars = {pair: text.count(",") for pair, text in zip(known, best, strict=True) if text}
    for words in ladders:
        problem = _first_problem(reader, words, entries, rules)
        par = pars.get((words[0], words[-1]))
        yield Verdict(tuple(words), problem is None, len(words) - 1, par, problem)


def _first_problem(
    reader: Reader, words: Sequence[str], entries: Mapping[str, Entry], rules: Rules
) -> Problem | None:
    seen: dict[str, int] = {}
    for position, word in enumerate(words, 1):
        message = non_word_fault([word])
        if not message and position > 1:
            message = rules.moves.fault(words[position - 2], word)
        if not message and word not in entries:
            message = f"{quoted(word)} is not in {reader.name}."
        if not message and word in seen:
            message = f"{word} was already used, as word {seen[word]}."
        if not message and 1 < position < len(words) and not entries[word].is_in(rules.scope):
            message = f"{word} is not among the {rules.scope.phrase}."
        if message:
            return Problem(position, word, message)
        seen[word] = position
    return None
