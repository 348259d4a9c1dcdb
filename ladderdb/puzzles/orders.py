"""What a setter asks for."""

import os
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from typing import Self

from ladderdb.arguments import number, whole_number
from ladderdb.errors import QueryError
from ladderdb.inputs.pairs import Pair, read_all_pairs
from ladderdb.inputs.source import Source, StrPath
from ladderdb.puzzles.difficulty import DIFFICULTIES, WEEK
from ladderdb.reporting import Note, ignore
from ladderdb.solve.lookup import rules_of, spelt
from ladderdb.storage.reader import Reader
from ladderdb.words.moves import Allow, Moves, moves_of
from ladderdb.words.rules import Rules

DEFAULT_LENGTH = 4
MAX_COUNT = 100_000
MAX_STEPS = 1000
ANY_STEPS = range(2, MAX_STEPS + 1)

Steps = int | tuple[int, int] | range
PairsGiven = StrPath | Iterable[Pair | StrPath]


@dataclass(frozen=True)
class Order:
    count: int = 1
    length: int | None = None
    steps: Steps | None = None
    seed: int = 0
    unique: bool = False
    start: str | None = None
    end: str | None = None
    first_day: date | None = None
    seconds: float | None = None
    words: str | None = None
    allow: Allow = ()
    related: bool = False
    difficulty: str | None = None
    pairs: tuple[Pair, ...] | None = None
    used: frozenset[frozenset[str]] = frozenset()

    @property
    def classic(self) -> bool:
        """Whether it has only the options of the first release, whose seeds must go on working."""
        new = self.words, moves_of(self.allow).extras, self.related, self.difficulty
        return not any(new) and self.pairs is None

    @property
    def fixed(self) -> list[str]:
        return [word for word in (self.start, self.end) if word is not None]

    def read(
        self, reader: Reader, allow: Allow, pairs: PairsGiven | None, used: PairsGiven, note: Note
    ) -> Self:
        """The order with its words spelt as the index does, and its files read."""
        moves = moves_of(allow)
        start, end = (w if w is None else reader.alphabet.word(w) for w in (self.start, self.end))
        own = None if pairs is None else tuple(pairs_in(reader, pairs, moves, note))
        excluded = frozenset(map(frozenset, pairs_in(reader, used, moves)))
        return replace(self, start=start, end=end, allow=moves.extras, pairs=own, used=excluded)

    def rules(self, reader: Reader) -> Rules:
        """Unless the setter chooses, answers use the narrowest usual vocabulary that there is."""
        return rules_of(reader, self.words or usual_words(reader, self.classic), self.allow)

    def deadline(self) -> float:
        """Only a list of hundreds of thousands of words takes anything like the default."""
        return time.monotonic() + (10 + self.count / 100 if self.seconds is None else self.seconds)

    def difficulty_on(self, position: int) -> str | None:
        if self.difficulty == "week" and self.first_day:
            return WEEK[(self.first_day.weekday() + position) % 7]
        return self.difficulty

    def checked(self) -> Self:
        """The same order in plain numbers, if it is one that could be met."""
        count = whole_number("The number of puzzles", self.count)
        if not 1 <= count <= MAX_COUNT:
            raise QueryError(f"The number of puzzles must be from 1 to {MAX_COUNT:,}.")
        steps = self.allowed_steps
        if not steps or steps[-1] > MAX_STEPS:
            raise QueryError(f"The steps must be a number or a range within 2-{MAX_STEPS}.")
        if self.first_day and not isinstance(self.first_day, date):
            raise QueryError(f"The first day must be a datetime.date, not {self.first_day!r}.")
        if self.first_day and self.first_day.toordinal() + count - 1 > date.max.toordinal():
            raise QueryError(f"The puzzles would run past {date.max}.")
        if self.difficulty not in (None, "week", *DIFFICULTIES):
            raise QueryError(
                f"The difficulty must be easy, medium, hard or week, not {self.difficulty!r}."
            )
        if self.difficulty == "week" and not self.first_day:
            raise QueryError("To ramp through the week, the puzzles need a --first-day.")
        return replace(
            self,
            count=count,
            steps=None if self.steps is None else steps,
            length=None if self.length is None else whole_number("The length", self.length),
            seconds=None if self.seconds is None else number("The time limit", self.seconds),
        )

    @property
    def allowed_steps(self) -> range:
        if self.steps is None and (len(self.fixed) == 2 or self.pairs is not None):
            return ANY_STEPS
        if self.steps is None:
            return range(3, 9) if self.related or self.difficulty else range(4, 7)
        steps = _as_range(self.steps)
        too_few = (1 - steps.start) // steps.step + 1  # one step leaves no rung to find
        return steps[max(too_few, 0) :]


def usual_words(reader: Reader, classic: bool = False) -> str:
    usual = ["everyday", "standard"] if classic else ["familiar", "everyday", "standard"]
    return next(name for name in usual if name in reader.vocabularies)


def pairs_in(
    reader: Reader, given: PairsGiven, moves: Moves, note: Note = ignore
) -> Iterator[Pair]:
    """Pairs as the index spells them, from pairs, a file of them, or several files."""
    for item in [given] if isinstance(given, str | os.PathLike) else given:
        if isinstance(item, str | os.PathLike):
            with Source(item, note=note) as source:
                yield from pairs_in(reader, read_all_pairs(source, reader.alphabet, moves), moves)
        elif len(ends := spelt(reader, item)) == 2:
            yield ends[0], ends[1]
        else:
            raise QueryError(f"A pair must be two words, not {item!r}.")


def _as_range(steps: Steps) -> range:
    if isinstance(steps, range):
        return steps if steps.step > 0 else steps[::-1]
    bounds = list(steps) if isinstance(steps, Iterable) else [steps, steps]
    if len(bounds) != 2 or isinstance(steps, str):
        raise QueryError(f"The steps must be a number, a range or (fewest, most), not {steps!r}.")
    fewest, most = (whole_number("A number of steps", bound) for bound in bounds)
    return range(fewest, most + 1)
