"""Puzzles as results, and as the JSON and CSV that ``inputs/puzzle_files.py`` reads back."""

import zlib
from dataclasses import dataclass
from datetime import date
from typing import Any

from ladderdb.reporting import csv_text
from ladderdb.words.moves import moves_of
from ladderdb.words.vocabulary import Vocabulary

_COLUMNS = ["start", "end", "steps", "count", "detour", "ladder", "difficulty", "fair", "clues"]
_LAST_COLUMNS = ["clued_for", "title", "estimate"]


@dataclass(frozen=True)
class Puzzle:
    """A puzzle and its answer, ``ladder``. Par and ``count`` are in its ``words`` and its rungs.

    ``clues`` has a clue or None for each rung, and ``end_clues`` for the start and the end.
    ``difficulty`` is easy, medium or hard: the setter's choice, or else ladderdb's ``estimate``.
    ``allow`` names its moves besides changing a letter. It is ``fair`` if no ladder by those moves
    is shorter, whatever its words. ``shortest`` is set if the answer is not a shortest one.
    """

    ladder: tuple[str, ...]
    count: int
    day: date | None = None
    clues: tuple[str | None, ...] = ()
    difficulty: str | None = None
    fair: bool = True
    allow: tuple[str, ...] = ()
    shortest: int | None = None
    words: Vocabulary = "familiar"
    title: str | None = None
    end_clues: tuple[str | None, str | None] = (None, None)
    estimate: str | None = None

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
        return self.steps if self.shortest is None else self.shortest

    @property
    def detour(self) -> int:
        """The steps needed beyond those there would be if every string were a word."""
        moves = moves_of(self.allow)
        # On a sheet, a step may keep just part of a word.
        if not moves.could_join(self.start, self.end):
            return 0
        return max(self.steps - moves.distance(self.start, self.end), 0)

    @property
    def clued_words(self) -> dict[str, str]:
        """Each word of the ladder that has a clue, in order, with its clue."""
        clues = [self.end_clues[0], *self.clues, self.end_clues[1]]
        return {word: clue for word, clue in zip(self.ladder, clues, strict=False) if clue}

    @property
    def written_clues(self) -> list[str]:
        """The clues as a file has them: one for each rung, or for each word if an end has one."""
        words = self.ladder if any(self.end_clues) else self.ladder[1:-1]
        clued = self.clued_words
        return [clued.get(word, "") for word in words]

    @property
    def clued_for(self) -> str:
        """Each clue's word, with a checksum that shows whether the clue has been edited since."""
        return " ".join(f"{word}:{clue_checksum(clue)}" for word, clue in self.clued_words.items())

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
            "clued_for": self.clued_for,
            "difficulty": self.difficulty,
            "fair": self.fair,
            "par": self.par,
            "words": self.words,
            "title": self.title,
            "estimate": self.estimate,
        }
        if any(self.end_clues):
            keys["end_clues"] = list(self.end_clues)
        if self.allow:
            keys["allow"] = list(self.allow)
        return keys


def clue_checksum(clue: str) -> str:
    text = " ".join(clue.split())
    return f"{zlib.crc32(text.encode(errors='replace')) % 2**16:04x}"


@dataclass(frozen=True)
class PuzzleSet:
    """A set of puzzles. ``shortfall`` says why it has fewer than were asked for, if it does.

    ``words`` is the answers' vocabulary. ``vetting`` is the verdict on two fixed ends, if that was
    asked for.
    """

    puzzles: tuple[Puzzle, ...]
    seed: int
    words: Vocabulary
    shortfall: str | None = None
    vetting: "Vetting | None" = None
    language: str | None = None  # of its index

    def to_csv(self) -> str:
        """Return what ``ladderdb puzzle --format csv`` prints, and ``ladders`` reads back."""
        columns = self._columns()
        rows: list[list[Any]] = [columns]
        for puzzle in self.puzzles:
            clues = [clue.replace("|", "\\|") for clue in puzzle.written_clues]
            cells = puzzle.to_json()
            cells["ladder"] = " ".join(puzzle.ladder)
            cells["clues"] = " | ".join(clues)
            cells["allow"] = " ".join(puzzle.allow)
            rows.append([cells.get(column, "") for column in columns])
        return csv_text(rows)

    def _columns(self) -> list[str]:
        """Return the CSV's columns, less any that would say only what is usual."""
        columns = list(_COLUMNS)
        if any(puzzle.day for puzzle in self.puzzles):
            columns.insert(0, "day")
        if any(puzzle.par != puzzle.steps for puzzle in self.puzzles):
            columns.append("par")
        if any(puzzle.words != "familiar" for puzzle in self.puzzles):
            columns.append("words")
        if any(puzzle.allow for puzzle in self.puzzles):
            columns.append("allow")
        return [*columns, *_LAST_COLUMNS]

    def to_json(self) -> dict[str, Any]:
        """Return the object that ``ladderdb puzzle --format json`` prints."""
        keys = self.vetting.to_json() if self.vetting else {}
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
    in rarer words that beats the answer, unless every such ladder needs a blocked word.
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
