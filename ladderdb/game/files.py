"""The JSON that the game loads: its settings, calendar, practice pairs and words."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ladderdb.errors import QueryError
from ladderdb.puzzles.budget import Budget
from ladderdb.puzzles.luck import luck
from ladderdb.puzzles.making import make_puzzles
from ladderdb.puzzles.options import PuzzleOptions
from ladderdb.puzzles.orders import DEFAULT_LENGTH, Ends, Order, ends_of, read_order
from ladderdb.puzzles.policies import CURRENT
from ladderdb.puzzles.results import Puzzle
from ladderdb.puzzles.supply import Supply
from ladderdb.reporting import Json, listed
from ladderdb.solve.loading import graph_for
from ladderdb.solve.lookup import require_length
from ladderdb.storage.reader import Reader
from ladderdb.words.moves import size
from ladderdb.words.vocabulary import ADULTS, BLOCKED, CRUDE, FEW

MOST_WORDS = 300_000  # in one file, for a browser to load
_PRACTICE_LENGTHS = (3, 4, 5)
_PRACTICE_STEPS = {"easy": range(3, 9), "medium": range(4, 9), "hard": range(6, 9)}
_STEPS_WHEN_SCARCE = range(2, 9)
_MOST_SPARE = 600


class _Word(NamedTuple):
    word: str
    level: int
    tier: int
    familiarity: int
    audience: int


class GameFiles:
    """The files of one game, whose calendar follows these options."""

    def __init__(self, reader: Reader, options: PuzzleOptions) -> None:
        self._reader = reader
        words = options.get("words") or CURRENT.vocabulary(reader)
        self.order = read_order(reader, 1, {**options, "words": words})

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

    def daily_puzzles(self, days: int, used: frozenset[Ends] = frozenset()) -> list[Puzzle]:
        """By default they have related ends while those last, and get harder through each week."""
        if self.order.own_pairs is not None:
            order = self.order
            made = make_puzzles(self._reader, order)
            if made.shortfall and (order.pairs is not None or not made.puzzles):
                raise QueryError(
                    f"Nothing was written, as a calendar must have every pair.\n{made.shortfall}"
                )
            return [puzzle for puzzle in made.puzzles if ends_of(puzzle) not in used][:days]

        order = replace(self.order, count=days, excluded=self.order.excluded | used)
        ramped = replace(order, difficulty=order.difficulty or "week", length=self._daily_length())
        if order.difficulty:
            return self._related_then_dealt(ramped)[0]
        puzzles, has_run_out = self._related_then_dealt(replace(ramped, repeats_stretches=False))
        if has_run_out:
            # One difficulty has run out before the others, so the remaining days take any. They
            # may also repeat a stretch of an earlier day.
            remaining = replace(
                ramped,
                count=order.count - len(puzzles),
                difficulty=None,
                steps=order.steps or _STEPS_WHEN_SCARCE,
                excluded=order.excluded.union(map(ends_of, puzzles)),
            )
            puzzles += self._related_then_dealt(remaining)[0]
        return puzzles

    def _daily_length(self) -> int | None:
        """None lets related pairs have any length, and dealt pairs have the default."""
        if self.order.length:
            return self.order.length
        if self.order.fixed or DEFAULT_LENGTH in self._reader.lengths:
            return None
        return self._reader.nearest_length(DEFAULT_LENGTH)

    def _related_then_dealt(self, order: Order) -> tuple[list[Puzzle], bool]:
        """The puzzles, and whether they have run out. A search that was cut short shows nothing."""
        supply = Supply(self._reader, order, order.budget())
        puzzles = supply.take(related_first=not order.fixed and order.cluebook.english)
        return puzzles, len(puzzles) < order.count and not supply.was_cut_short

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

    def practice(
        self,
        length: int,
        count: int,
        seed: int,
        daily: Sequence[Puzzle] = (),
        work: float = 5,
        only: str | None = None,
    ) -> Json:
        """Dealt pairs of each difficulty, or of ``only`` one. None spoils a daily puzzle.

        Each search may do this much ``work``.
        """
        if only and only not in _PRACTICE_STEPS:
            raise QueryError(f"The difficulties are {listed(list(_PRACTICE_STEPS))}.")
        dealt = replace(
            self.order,
            count=count,
            seed=seed,
            length=length,
            related=False,
            pairs=None,
            excluded=self.order.excluded.union(map(ends_of, daily)),
            repeats_stretches=False,
        )
        pools = {}
        for difficulty in [only] if only else _PRACTICE_STEPS:
            steps = dealt.steps or _PRACTICE_STEPS[difficulty]
            graded = replace(dealt, difficulty=difficulty, steps=steps)
            puzzles = Supply(self._reader, graded, Budget(work)).take()
            if not puzzles and not dealt.fixed:
                scarce = replace(graded, steps=dealt.steps or _STEPS_WHEN_SCARCE)
                puzzles = Supply(self._reader, scarce, Budget(work)).take()
            pools[difficulty] = puzzles

        if dealt.fixed and not all(pools.values()):
            spare = self._spare_puzzles(dealt, work)
            for difficulty, puzzles in pools.items():
                if not puzzles:
                    puzzles += [puzzle for puzzle in spare if puzzle.difficulty == difficulty]
        return {
            difficulty: [f"{puzzle.start} {puzzle.end}" for puzzle in puzzles[:count]]
            for difficulty, puzzles in pools.items()
        }

    def _spare_puzzles(self, order: Order, work: float) -> list[Puzzle]:
        """Puzzles with the fixed end, for when the calendar has taken all that can be dealt.

        Their other ends are words that the dealer passes over, such as plurals.
        """
        fixed = order.fixed[0]
        graph = graph_for(self._reader, order.rules, size(fixed))
        reached, layer = {fixed}, {fixed}
        for _ in range(max(order.steps or _STEPS_WHEN_SCARCE)):
            layer = graph.expand(layer) - reached
            reached |= layer
        entries = self._reader.entries(reached - {fixed})
        others = [word for word, entry in entries.items() if entry.audience != CRUDE]
        others.sort(key=lambda word: luck(order.seed, word))
        pairs = tuple((order.start or word, order.end or word) for word in others[:_MOST_SPARE])
        own = replace(order, count=_MOST_SPARE, pairs=pairs, start=None, end=None, difficulty=None)
        return Supply(self._reader, own, Budget(work)).take()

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
        # A player may use a word that the setter avoids, but like a crude one it is never hinted.
        rows = [r._replace(audience=CRUDE) if r.word in self.order.avoid else r for r in rows]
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


def _best_known_first(row: _Word) -> tuple[bool, int, int, str]:
    """Grades are compared in broad bands. That leaves long alphabetical runs, which zip well."""
    return row.tier == BLOCKED, -(row.familiarity // 8), row.level // 20, row.word


def _grade_digit(row: _Word) -> str:
    """The tier and the audience as one hexadecimal digit, which referee.js takes apart."""
    return f"{row.tier * 4 + row.audience:x}"
