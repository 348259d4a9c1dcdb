"""Make puzzles of a setter's finished ladders. Only their words, days and clues are believed."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from functools import partial

from ladderdb.arguments import several
from ladderdb.check.verdicts import Judge
from ladderdb.errors import InputFileError, QueryError
from ladderdb.inputs.puzzle_files import GivenLadder, GivenSet, read_puzzle_file
from ladderdb.inputs.rows import words_in
from ladderdb.inputs.source import Source
from ladderdb.puzzles.clue_marks import marks_for, own_clues
from ladderdb.puzzles.options import FEWEST_STEPS, LaddersGiven
from ladderdb.puzzles.results import Puzzle, PuzzleSet
from ladderdb.puzzles.setter import Setter
from ladderdb.reporting import Note, counted
from ladderdb.solve.lookup import spelt
from ladderdb.words.alphabet import require_text
from ladderdb.words.moves import Ladder
from ladderdb.words.vocabulary import BLOCKED, SCOPES, Scope

_MOST_FAULTS_SHOWN = 20


def read_given_ladders(given: LaddersGiven, needs_days: bool, note: Note) -> GivenSet:
    if isinstance(given, GivenSet):  # a worksheet has read it already
        return given
    if isinstance(given, str | os.PathLike):
        return read_puzzle_file(Source(given, note=note), needs_days)
    items = given.puzzles if isinstance(given, PuzzleSet) else several(given)
    if not items:
        raise QueryError("There are no ladders to set.")
    ladders = [_as_given(f"Ladder {number:,}", item) for number, item in enumerate(items, 1)]
    moves = [move for item in items if isinstance(item, Puzzle) for move in item.allow]
    if isinstance(given, PuzzleSet):
        settings = {"words": given.words, "seed": given.seed}
        return GivenSet(ladders, {"allow": moves, **settings})
    return GivenSet(ladders, {"allow": moves})


def _as_given(where: str, item: Puzzle | str | Sequence[str]) -> GivenLadder:
    if isinstance(item, Puzzle):
        clues = [clue or "" for clue in item.clues]
        marks = marks_for(item.ladder[1:-1], item.clues)
        return GivenLadder(where, list(item.ladder), item.day, clues, marks)
    return GivenLadder(where, words_in(" ".join(map(require_text, several(item)))))


def own_puzzles(setter: Setter, ladders: Sequence[GivenLadder], accepted: Scope) -> list[Puzzle]:
    judge = Judge(setter.reader, setter.rules.within(accepted))
    return each_puzzle(ladders, partial(own_puzzle, setter, judge))


def each_puzzle(
    ladders: Sequence[GivenLadder], make: Callable[[GivenLadder], Puzzle]
) -> list[Puzzle]:
    """A puzzle for each ladder, or an error that names each bad one."""
    puzzles, faults = [], []
    for given in ladders:
        try:
            puzzles.append(make(given))
        except QueryError as fault:
            faults.append(f"{given.where}: {fault}")
    _refuse_all([*faults, *_days_used_twice(ladders)])
    return puzzles


def _refuse_all(faults: Sequence[str]) -> None:
    if faults:
        shown = list(faults[:_MOST_FAULTS_SHOWN])
        if more := len(faults) - len(shown):
            shown.append(f"And {counted(more, 'other')}.")
        raise InputFileError("\n".join(shown))


def own_puzzle(setter: Setter, judge: Judge, given: GivenLadder) -> Puzzle:
    ladder = tuple(spelt(setter.reader, given.words))
    if not ladder:
        raise QueryError("It has no ladder.")
    judge.learn([ladder])
    if problem := judge.verdict(ladder, par=None).problem:
        raise QueryError(problem.message)
    if len(ladder) - 1 < FEWEST_STEPS:
        raise QueryError("It has no rungs to find. For ends alone, use --pairs.")
    for word, entry in setter.reader.entries(ladder).items():
        if entry.tier == BLOCKED:
            raise QueryError(f"{word} is a blocked word, so it cannot be in a puzzle.")
    puzzle = with_clues(finished_puzzle(setter, ladder), given)
    return replace(puzzle, day=given.day)


def finished_puzzle(setter: Setter, ladder: Ladder) -> Puzzle:
    """Par is counted in the set's vocabulary, or if a rung is outside that, in one that has it."""
    rungs = setter.reader.entries(ladder[1:-1]).values()
    own = setter.rules.scope
    scopes = [scope for scope in own.wider() if scope.stored_as in setter.reader.vocabularies]
    scope = next(s for s in (own, *scopes, SCOPES["all"]) if all(e.is_in(s) for e in rungs))
    is_as_dealt = scope == own and setter.added.isdisjoint(ladder[1:-1])
    return setter.puzzle(
        ladder, setter.ladders(ladder[0], ladder[-1], None if is_as_dealt else scope)
    )


def with_clues(puzzle: Puzzle, given: GivenLadder) -> Puzzle:
    rungs = puzzle.ladder[1:-1]
    own = own_clues(rungs, given.clues, given.clued_for)
    return replace(puzzle, clues=tuple(map(own.get, rungs, puzzle.clues)))


def _days_used_twice(ladders: Sequence[GivenLadder]) -> Iterator[str]:
    seen = set()
    for ladder in ladders:
        if ladder.day and ladder.day in seen:
            yield f"{ladder.where}: {ladder.day} has a puzzle already."
        seen.add(ladder.day)


def with_every_day(ladders: Sequence[GivenLadder]) -> list[GivenLadder]:
    """If any has a day, one that has none gets the day after the one above it."""
    first = next((place for place, ladder in enumerate(ladders) if ladder.day), None)
    if first is None:
        return list(ladders)
    dated: list[GivenLadder] = []
    for place, ladder in enumerate(ladders):
        anchor, offset = (dated[-1], 1) if place > first else (ladders[first], place - first)
        assert anchor.day
        try:
            dated.append(replace(ladder, day=ladder.day or anchor.day + timedelta(days=offset)))
        except OverflowError:
            raise InputFileError(f"{ladder.where}: Its day would be past the last date.") from None
    return dated
