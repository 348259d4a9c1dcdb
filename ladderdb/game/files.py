"""The JSON that the game loads: its settings, calendar, practice pairs and words."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from ladderdb.errors import QueryError
from ladderdb.puzzles.making import make_puzzles
from ladderdb.puzzles.options import PuzzleOptions
from ladderdb.puzzles.orders import DEFAULT_LENGTH, Ends, Order, ends_of, read_order
from ladderdb.puzzles.policies import CURRENT
from ladderdb.puzzles.results import Puzzle
from ladderdb.puzzles.supply import Supply
from ladderdb.reporting import Json
from ladderdb.solve.lookup import require_length
from ladderdb.storage.reader import Reader
from ladderdb.words.moves import size
from ladderdb.words.vocabulary import ADULTS, BLOCKED, FEW

MOST_WORDS = 300_000  # in one file, for a browser to load
_PRACTICE_LENGTHS = (3, 4, 5)
_PRACTICE_STEPS = {"easy": range(3, 9), "medium": range(4, 9), "hard": range(6, 9)}
_STEPS_WHEN_SCARCE = range(2, 9)


class _Word(NamedTuple):
    word: str
    level: int
    tier: int
    familiarity: int
    audience: int


class GameFiles:
    """The files of one game, whose calendar has this many days and follows these options."""

    def __init__(
        self, reader: Reader, days: int, options: PuzzleOptions, seconds: float | None = None
    ) -> None:
        self._reader = reader
        self._days = days
        words = options.get("words") or CURRENT.vocabulary(reader)
        self.order = read_order(reader, days, {**options, "words": words}, seconds)

    def settings(self, lengths: Sequence[int], spanning: bool) -> Json:
        """``lengths`` each have a word file. A ``spanning`` game has one file of every length."""
        alphabet, rules = self._reader.alphabet, self.order.rules
        return {
            "words": rules.scope.name,
            "allow": rules.moves.extras,
            "vocabularies": self._reader.vocabularies,
            "lengths": lengths,
            "spanning": spanning,
            "practice": self.practice_lengths() if self.has_practice else [],
            "dotless_i": alphabet.dotless_i,
            "fold_accents": alphabet.fold_accents,
        }

    def daily_puzzles(self) -> list[Puzzle]:
        """By default they have related ends while those last, and get harder through each week."""
        order = self.order
        if order.own_pairs is not None:
            made = make_puzzles(self._reader, order)
            if made.shortfall and (order.pairs is not None or not made.puzzles):
                raise QueryError(
                    f"Nothing was written, as a calendar must have every pair.\n{made.shortfall}"
                )
            return list(made.puzzles[: self._days])

        ramped = replace(order, difficulty=order.difficulty or "week", length=self._daily_length())
        puzzles = self._related_then_dealt(ramped)
        if len(puzzles) < order.count and not order.difficulty:
            # One difficulty has run out before the others, so the remaining days take any. They
            # may also repeat a stretch of an earlier day.
            remaining = replace(
                ramped,
                count=order.count - len(puzzles),
                difficulty=None,
                steps=order.steps or _STEPS_WHEN_SCARCE,
                excluded=self._excluded_with(puzzles),
            )
            puzzles += self._related_then_dealt(remaining)
        return puzzles

    def _daily_length(self) -> int | None:
        """None lets related pairs have any length, and dealt pairs have the default."""
        if self.order.length:
            return self.order.length
        if self.order.fixed or DEFAULT_LENGTH in self._reader.lengths:
            return None
        return self._reader.nearest_length(DEFAULT_LENGTH)

    def _related_then_dealt(self, order: Order) -> list[Puzzle]:
        related_first = not order.fixed and order.cluebook.english
        return Supply(self._reader, order, order.deadline()).take(related_first)

    @property
    def has_practice(self) -> bool:
        """A game of one fixed pair has nothing to practise."""
        return len(self.order.fixed) < 2

    def practice_lengths(self) -> list[int]:
        order, reader = self.order, self._reader
        if order.length:
            return [order.length]
        if order.fixed and not order.rules.moves.spans_lengths:
            return [size(order.fixed[0])]
        usual = [length for length in _PRACTICE_LENGTHS if length in reader.lengths]
        return usual or [reader.nearest_length(DEFAULT_LENGTH)]

    def practice(self, length: int, count: int, seed: int, daily: Sequence[Puzzle] = ()) -> Json:
        """Dealt pairs of each difficulty, none of which spoils a daily puzzle."""
        dealt = replace(
            self.order,
            count=count,
            seed=seed,
            length=length,
            related=False,
            pairs=None,
            excluded=self._excluded_with(daily),
        )
        deadline, pools = dealt.deadline(), {}
        for difficulty, usual_steps in _PRACTICE_STEPS.items():
            graded = replace(dealt, difficulty=difficulty, steps=dealt.steps or usual_steps)
            puzzles = Supply(self._reader, graded, deadline).take()
            if not puzzles:  # the calendar may have taken every puzzle that has the fixed end
                steps = dealt.steps or _STEPS_WHEN_SCARCE
                any_ends = replace(graded, steps=steps, start=None, end=None)
                puzzles = Supply(self._reader, any_ends, deadline).take()
            pools[difficulty] = [f"{puzzle.start} {puzzle.end}" for puzzle in puzzles]
        return pools

    def _excluded_with(self, puzzles: Sequence[Puzzle]) -> frozenset[Ends]:
        return self.order.excluded.union(map(ends_of, puzzles))

    def words(self, length: int | None) -> Json:
        """The words of one length or of all, best known first, with their grades and clues."""
        reader, cluebook = self._reader, self.order.cluebook
        lengths = list(reader.lengths)
        if length is not None:
            require_length(reader, length)
            lengths = [length]
        if reader.word_count(lengths) > MOST_WORDS:
            raise QueryError(f"That would load over {MOST_WORDS:,} words into the browser.")
        rows: list[_Word] = []
        for each in lengths:
            rows += map(_Word, *reader.lexicon(each).graded)
        rows.sort(key=_best_known_first)

        # Hints keep to familiar words, so only those need clues.
        widest_clued = ADULTS if "familiar" in reader.vocabularies else FEW
        clued = [
            row.word for row in rows if row.audience <= widest_clued or row.word in cluebook.own
        ]
        return {
            "words": " ".join(row.word for row in rows),
            "grades": "".join(map(_grade_digit, rows)),
            "clues": {word: clue for word in sorted(clued) if (clue := cluebook.get(word))},
        }


def calendar(first_day: date, puzzles: Sequence[Puzzle]) -> Json:
    """Each puzzle is one string: its start, its end, its difficulty, and then its rungs."""
    rows = [
        " ".join([puzzle.start, puzzle.end, str(puzzle.difficulty), *puzzle.ladder[1:-1]])
        for puzzle in puzzles
    ]
    return {"first_day": first_day.isoformat(), "puzzles": rows}


def _best_known_first(row: _Word) -> tuple[bool, int, int, str]:
    """Grades are compared in broad bands. That leaves long alphabetical runs, which zip well."""
    return row.tier == BLOCKED, -(row.familiarity // 8), row.level // 20, row.word


def _grade_digit(row: _Word) -> str:
    """The tier and the audience as one hexadecimal digit, which referee.js takes apart."""
    return f"{row.tier * 4 + row.audience:x}"
