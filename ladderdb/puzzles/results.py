"""Puzzles, as results."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from ladderdb.puzzles.clue_marks import marks_for
from ladderdb.puzzles.tables import csv_table
from ladderdb.reporting import csv_text
from ladderdb.words.moves import moves_of
from ladderdb.words.vocabulary import Vocabulary


@dataclass(frozen=True)
class Puzzle:
    """``ladder`` is the answer, and ``count`` the number of shortest answers in its vocabulary.

    ``clues`` has a clue or None for each rung. ``difficulty`` is an estimate: easy, medium or
    hard. ``allow`` names its moves besides changing a letter. It is ``fair`` if no ladder by those
    moves is shorter, whatever its words. ``shortest`` is set if the answer is not a shortest one.
    """

    ladder: tuple[str, ...]
    count: int
    day: date | None = None
    clues: tuple[str | None, ...] = ()
    difficulty: str | None = None
    fair: bool = True
    allow: tuple[str, ...] = ()
    shortest: int | None = None

    @property
    def start(self) -> str:
        return self.ladder[0]

    @property
    def end(self) -> str:
        return self.ladder[-1]

    @property
    def steps(self) -> int:
        return len(self.ladder) - 1

    @property
    def par(self) -> int:
        """The fewest steps in its vocabulary."""
        return self.steps if self.shortest is None else self.shortest

    @property
    def detour(self) -> int:
        """The steps needed beyond those there would be if every string were a word."""
        moves = moves_of(self.allow)
        # On a sheet, a step may keep just part of a word.
        if not moves.could_join(self.start, self.end):
            return 0
        return max(self.steps - moves.distance(self.start, self.end), 0)

    def to_json(self) -> dict[str, Any]:
        keys: dict[str, Any] = {"day": self.day.isoformat()} if self.day else {}
        keys |= {
            "start": self.start,
            "end": self.end,
            "steps": self.steps,
            "count": self.count,
            "detour": self.detour,
            "ladder": list(self.ladder),
            "clues": list(self.clues),
            "difficulty": self.difficulty,
            "fair": self.fair,
            "par": self.par,
        }
        if self.allow:
            keys["allow"] = list(self.allow)
        if marks := marks_for(self.ladder[1:-1], self.clues):
            keys["clued_for"] = marks
        return keys


@dataclass(frozen=True)
class PuzzleSet:
    """``shortfall`` says why there are fewer puzzles than were asked for, if there are.

    ``words`` is the answers' vocabulary: ``standard`` on an index without everyday words.
    ``vetting`` is the verdict on two fixed ends, if that was asked for. A set that is not
    ``detailed`` is printed as the first release did, without grades or clues.
    """

    puzzles: tuple[Puzzle, ...]
    seed: int
    words: Vocabulary
    shortfall: str | None = None
    vetting: "Vetting | None" = None
    detailed: bool = True

    def to_csv(self) -> str:
        """What ``ladderdb puzzle --format csv`` prints, and ``ladders`` reads back."""
        puzzles = [puzzle.to_json() for puzzle in self.puzzles]
        return csv_text(csv_table(puzzles, self.words, self.detailed))

    def to_json(self) -> dict[str, Any]:
        """The object that ``ladderdb puzzle --format json`` prints."""
        keys = self.vetting.to_json() if self.vetting else {}
        if self.vetting and not self.vetting.fair:
            return keys
        keys["puzzles"] = [puzzle.to_json() for puzzle in self.puzzles]
        keys["seed"] = self.seed
        keys["words"] = self.words
        if self.shortfall:
            keys["message"] = self.shortfall
        return keys


@dataclass(frozen=True)
class Vetting:
    """A setter's own pair. ``puzzle`` is set if it is fair, and ``message`` says why or why not.

    ``pars`` has each vocabulary's par, or None where it has no ladder. ``shortcut`` is a ladder
    in rarer words that beats the everyday one, unless every such ladder needs a blocked word.
    ``beaten`` is whether its only fault is that other words make it shorter.
    """

    start: str
    end: str
    pars: tuple[tuple[Vocabulary, int | None], ...]
    puzzle: Puzzle | None
    shortcut: tuple[str, ...] | None
    message: str
    beaten: bool = False

    @property
    def fair(self) -> bool:
        return self.puzzle is not None

    def to_json(self) -> dict[str, Any]:
        return {
            "puzzles": [self.puzzle.to_json()] if self.puzzle else [],
            "start": self.start,
            "end": self.end,
            "fair": self.fair,
            "par": dict(self.pars),
            "shortcut": list(self.shortcut) if self.shortcut else None,
            "message": self.message,
        }
