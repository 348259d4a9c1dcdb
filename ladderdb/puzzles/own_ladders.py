"""Make puzzles of a setter's finished ladders. Their pars are worked out afresh."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, timedelta

from ladderdb.arguments import several
from ladderdb.check.lines import mixed_separators
from ladderdb.check.lists import read_lists
from ladderdb.check.verdicts import Judge
from ladderdb.errors import InputFileError, QueryError
from ladderdb.inputs.cells import words_in
from ladderdb.inputs.puzzle_files import GivenLadder, GivenSet, read_puzzle_file
from ladderdb.inputs.source import Source
from ladderdb.puzzles.cluebook import Cluebook
from ladderdb.puzzles.difficulty import DIFFICULTIES
from ladderdb.puzzles.maker import PuzzleMaker
from ladderdb.puzzles.options import LaddersGiven
from ladderdb.puzzles.results import Puzzle, PuzzleSet, clue_checksum
from ladderdb.reporting import Note, counted, quoted
from ladderdb.solve.lookup import spelt
from ladderdb.storage.reader import Reader
from ladderdb.words import clues as builtin_clues
from ladderdb.words import related
from ladderdb.words.alphabet import require_text
from ladderdb.words.moves import EVERY_MOVE, Moves, moves_of
from ladderdb.words.vocabulary import CHOICES

_MOST_FAULTS_SHOWN = 20


def read_given_ladders(given: LaddersGiven, needs_days: bool, note: Note) -> GivenSet:
    if isinstance(given, GivenSet):
        return given
    if isinstance(given, str | os.PathLike):
        with Source(given, note=note) as source:
            return read_puzzle_file(source, needs_days) or _typed_ladders(source)
    items = given.puzzles if isinstance(given, PuzzleSet) else several(given)
    if not items:
        raise QueryError("There are no ladders to set.")
    ladders = [_as_given(f"Ladder {number:,}", item) for number, item in enumerate(items, 1)]
    return GivenSet(ladders, seed=given.seed if isinstance(given, PuzzleSet) else None)


def _typed_ladders(source: Source) -> GivenSet:
    typed = [item for run in read_lists(source, EVERY_MOVE) for item in run]
    for item in typed:
        if item.kind == "mixed":
            raise InputFileError(f"{source.where(item.line)}: {mixed_separators(item)}")
    if not typed:
        raise InputFileError(f"There are no ladders in {source.name} (--ladders).")
    return GivenSet([GivenLadder(source.where(item.line), item.words) for item in typed])


def _as_given(where: str, item: Puzzle | str | Sequence[str]) -> GivenLadder:
    if not isinstance(item, Puzzle):
        return GivenLadder(where, words_in(" ".join(map(require_text, several(item)))))
    return GivenLadder(
        where,
        list(item.ladder),
        item.day,
        item.written_clues,
        item.clued_for,
        item.words,
        item.allow,
        title=item.title or "",
        difficulty=None if item.difficulty == item.estimate else item.difficulty,
    )


def settled(
    reader: Reader,
    ladders: Sequence[GivenLadder],
    words: str | None,
    moves: Moves,
    first_day: date | None,
) -> tuple[GivenLadder, ...]:
    """Return the ladders as the index spells them, with the caller's options applied to each."""
    found = []
    for ladder, day in zip(ladders, _days_of(ladders, first_day), strict=True):
        recorded = CHOICES.get(ladder.vocabulary or "")
        is_known = recorded and recorded.component_vocabulary in reader.vocabularies
        ends = [end and reader.alphabet.word(end) for end in ladder.ends]
        ladder = replace(ladder, words=spelt(reader, ladder.words), ends=ends, day=day)
        ladder.vocabulary = words or (ladder.vocabulary if is_known else None)
        if moves.extras:
            ladder.allow = (*moves.extras, *(ladder.allow or ()))
        found.append(ladder)
    return tuple(found)


def _days_of(ladders: Sequence[GivenLadder], first_day: date | None) -> list[date | None]:
    """Return each ladder's day.

    If any has one, those without run on from the dated ones beside them.
    """
    dated = {place: ladder.day for place, ladder in enumerate(ladders) if ladder.day}
    if first_day:
        dated = {0: first_day}
    if not dated:
        return [None] * len(ladders)
    days: list[date | None] = []
    anchor = min(dated)
    for place, ladder in enumerate(ladders):
        if place in dated:
            anchor = place
        try:
            day = dated[anchor] + timedelta(days=place - anchor)
        except OverflowError:
            raise InputFileError(f"{ladder.where}: Its day would be past the last date.") from None
        days.append(day)
    return days


def each_puzzle(
    ladders: Sequence[GivenLadder], make: Callable[[GivenLadder], Puzzle]
) -> list[Puzzle]:
    """Return a puzzle for each ladder, or raise an error that names each bad one."""
    puzzles, faults, days = [], [], set()
    for given in ladders:
        try:
            puzzles.append(make(given))
        except QueryError as fault:
            faults.append(f"{given.where}: {fault}")
        if given.day and given.day in days:
            faults.append(f"{given.where}: {given.day} has a puzzle already.")
        days.add(given.day)
    if more := faults[_MOST_FAULTS_SHOWN:]:
        faults[_MOST_FAULTS_SHOWN:] = [f"And {counted(len(more), 'other')}."]
    if faults:
        raise InputFileError("\n".join(faults))
    return puzzles


def own_puzzle(maker: PuzzleMaker, given: GivenLadder, note: Note) -> Puzzle:
    """Return the puzzle of one ladder, by any rules of its own.

    A ``QueryError`` says what is wrong.
    """
    if not given.words:
        raise QueryError("It has no ladder.")
    moves = maker.rules.moves if given.allow is None else moves_of(given.allow)
    maker = maker.playing_by(given.vocabulary or maker.rules.scope.name, moves.extras)
    judge = Judge(maker.reader, maker.rules, any_word=True)
    judge.learn([given.words])
    if problem := judge.verdict(given.words, par=None).problem:
        raise QueryError(problem.message)
    if not given.is_published:
        maker.require_settable(given.words)
    return as_given(maker.finished(given.words), given, maker.cluebook, note)


def as_given(puzzle: Puzzle, given: GivenLadder, cluebook: Cluebook, note: Note) -> Puzzle:
    """Return a puzzle with the day, title, difficulty and clues that its setter gave."""
    sides = zip(("start", "end"), given.ends, (puzzle.start, puzzle.end), strict=True)
    for side, written, word in sides:
        if written and written != word:
            raise QueryError(
                f"Its {side} is {quoted(written, 30)}, but its ladder {side}s with {word}. "
                "Change one of them."
            )
    if given.difficulty not in (None, *DIFFICULTIES):
        difficulty = quoted(str(given.difficulty), 30)
        raise QueryError(f"Its difficulty must be easy, medium, hard or empty, not {difficulty}.")
    clues = puzzle.clued_words | written_clues(given, cluebook, note)
    return replace(
        puzzle,
        day=given.day,
        title=_title(puzzle, given, note),
        difficulty=given.difficulty or puzzle.difficulty,
        clues=tuple(map(clues.get, puzzle.ladder[1:-1])),
        end_clues=(clues.get(puzzle.start), clues.get(puzzle.end)),
    )


def _title(puzzle: Puzzle, given: GivenLadder, note: Note) -> str | None:
    """Return the setter's title, or if there was no place to give one, the built-in one."""
    if given.title is None:
        return puzzle.title
    if given.title != puzzle.title and given.title in related.titles().values():
        note(f"{given.where}: Left out {quoted(given.title)}, the title of another pair.")
        return puzzle.title
    return given.title or None


def written_clues(given: GivenLadder, cluebook: Cluebook, note: Note) -> dict[str, str]:
    """Return each word's clue, unless it is the built-in one and the cluebook has the setter's.

    A clue that ladderdb wrote has a mark in ``clued_for``, such as ``cord:3fa1``: its word, and a
    checksum of its text. So it stays with its word when rungs are changed. A clue with no mark was
    typed for the word that it stands beside. There is a place for each rung, or for every word.
    """
    rungs, marks = given.words[1:-1], given.clued_for.split()
    is_fully_marked = len(marks) >= sum(map(bool, given.clues))
    # After two rungs are taken out, there seems to be a place for every word.
    has_lost_rungs = any(mark.partition(":")[0] not in given.words for mark in marks)
    has_ends = len(given.clues) == len(given.words) and not has_lost_rungs
    places = given.words if has_ends else rungs
    found = {}
    for place, clue in enumerate(given.clues):
        ending = f":{clue_checksum(clue)}"
        owners = [mark.removesuffix(ending) for mark in marks if mark.endswith(ending)]
        if clue and not owners and not is_fully_marked and builtin_clues.is_builtin(clue):
            owners = [word for word in places if builtin_clues.clue(word) == clue]
            if not owners:
                note(f"{given.where}: Left out {quoted(clue)}, the built-in clue of another word.")
        elif clue and not owners:
            if len(given.clues) != len(places):
                raise QueryError(
                    f"It has {counted(len(given.clues), 'clue')} for {counted(len(rungs), 'rung')}"
                    f", so it is unclear which {quoted(clue, 30)} is for. Give each rung a place "
                    "between the | signs. An empty place gets the built-in clue."
                )
            owners = [places[place]]
        for word in owners:
            is_built_in = clue == builtin_clues.clue(word)
            if is_built_in and (cluebook.own.get(word) or word not in places):
                continue
            if word in given.words:
                found[word] = clue
            else:
                note(f"{given.where}: Left out {quoted(clue)}, the clue for {quoted(word)}.")
    return found
