"""The data that the game loads. The server makes each file when asked, and ``site`` all at once."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from ladderdb.errors import QueryError
from ladderdb.puzzles.cluebook import Cluebook
from ladderdb.puzzles.difficulty import DIFFICULTIES
from ladderdb.puzzles.making import make_puzzles
from ladderdb.puzzles.orders import Order, usual_words
from ladderdb.puzzles.results import Puzzle
from ladderdb.puzzles.setter import Setter
from ladderdb.puzzles.supply import Supply
from ladderdb.solve.lookup import require_length
from ladderdb.storage.reader import Reader
from ladderdb.words.moves import size
from ladderdb.words.vocabulary import ADULTS, BLOCKED, FEW

Json = dict[str, Any]

MOST_WORDS = 300_000  # in one file, for a browser to load
_PRACTICE_LENGTHS = (3, 4, 5)


class GameFiles:
    """``order`` says what kind of puzzles the game has, whatever their number and dates."""

    def __init__(self, reader: Reader, order: Order, cluebook: Cluebook) -> None:
        self._reader, self._cluebook = reader, cluebook
        self._order = replace(order, words=order.words or usual_words(reader))
        self.rules = self._order.rules(reader)
        spanning = self.rules.moves.spans_lengths
        chosen = (
            [order.length] if order.length else [] if spanning else list(map(size, order.fixed[:1]))
        )
        nearest = min(reader.lengths, key=lambda length: abs(length - 4))
        self.practice_lengths = (
            chosen or [n for n in _PRACTICE_LENGTHS if n in reader.lengths] or [nearest]
        )
        self._length = order.length or (None if order.fixed or nearest == 4 else nearest)

    def settings(self, lengths: Sequence[int], spanning: bool) -> Json:
        """``lengths`` have word files, and if it is ``spanning``, there is one of every length."""
        alphabet, order = self._reader.alphabet, self._order
        return {
            "words": order.words,
            "allow": self.rules.moves.extras,
            "vocabularies": self._reader.vocabularies,
            "lengths": lengths,
            "spanning": spanning,
            "practice": self.practice_lengths if len(order.fixed) < 2 else [],
            "dotless_i": alphabet.dotless_i,
            "fold_accents": alphabet.fold_accents,
        }

    def daily(self, first_day: date, days: int, seed: int) -> list[Puzzle]:
        """By default: related ends while they last, ramping through the week."""
        order = replace(self._order, first_day=first_day, count=days, seed=seed)
        if order.pairs is not None or len(order.fixed) == 2:
            made = make_puzzles(self._reader, order, self._cluebook)
            if made.shortfall and (order.pairs is not None or not made.puzzles):
                raise QueryError(
                    f"Nothing was written, as a calendar must have every pair.\n{made.shortfall}"
                )
            return list(made.puzzles[:days])
        ramped = replace(order, difficulty=order.difficulty or "week", length=self._length)
        puzzles = self._take(ramped)
        if len(puzzles) < days and not order.difficulty:  # one grade has run out before the others
            rest = replace(ramped, difficulty=None, steps=order.steps or (2, 8))
            puzzles += self._take(
                replace(rest, count=days - len(puzzles), used=self._used(puzzles))
            )
        return puzzles

    def calendar(self, first_day: date, puzzles: Sequence[Puzzle]) -> Json:
        rows = (" ".join([p.start, p.end, str(p.difficulty), *p.ladder[1:-1]]) for p in puzzles)
        return {"first_day": first_day.isoformat(), "puzzles": list(rows)}

    def practice(self, length: int, count: int, seed: int, daily: Sequence[Puzzle] = ()) -> Json:
        """Pairs of each difficulty that spoil no daily puzzle."""
        order = replace(self._order, length=length, seed=seed, pairs=None, used=self._used(daily))
        order = replace(order, count=count, related=False)
        deadline, pools = order.deadline(), Json()
        for grade, fewest in zip(DIFFICULTIES, (3, 4, 6), strict=True):
            graded = replace(order, difficulty=grade, steps=order.steps or (fewest, 8))
            # The calendar may have taken every puzzle that has the fixed end.
            loose = replace(graded, steps=order.steps or (2, 8), start=None, end=None)
            puzzles = self._supply(graded, deadline).take() or self._supply(loose, deadline).take()
            pools[grade] = [f"{puzzle.start} {puzzle.end}" for puzzle in puzzles]
        return pools

    def words(self, length: int | None) -> Json:
        """The words of one length or of all, best known first, with their grades and clues."""
        reader = self._reader
        if length is not None:
            require_length(reader, length)
        lengths = list(reader.lengths) if length is None else [length]
        if reader.word_count(lengths) > MOST_WORDS:
            raise QueryError(f"That would load over {MOST_WORDS:,} words into the browser.")
        rows = sorted(
            (tier == BLOCKED, -(points // 8), level // 20, word, tier, audience)
            for n in lengths
            for word, level, tier, points, audience in zip(*reader.lexicon(n).graded, strict=True)
        )
        # Hints keep to familiar words, so only those need clues.
        clued = ADULTS if "familiar" in reader.vocabularies else FEW
        own = self._cluebook.own
        clues = (
            (w, self._cluebook.get(w))
            for *_, w, _, audience in rows
            if audience <= clued or w in own
        )
        return {
            "words": " ".join(row[3] for row in rows),
            "grades": "".join(f"{tier * 4 + audience:x}" for *_, tier, audience in rows),
            "clues": dict(sorted((word, clue) for word, clue in clues if clue)),
        }

    def _used(self, puzzles: Sequence[Puzzle]) -> frozenset[frozenset[str]]:
        return self._order.used | {frozenset((puzzle.start, puzzle.end)) for puzzle in puzzles}

    def _supply(self, order: Order, deadline: float) -> Supply:
        return Supply(Setter(self._reader, self.rules, self._cluebook), order.checked(), deadline)

    def _take(self, order: Order) -> list[Puzzle]:
        related_first = not order.related and not order.fixed and self._cluebook.english
        return self._supply(order, order.deadline()).take(related_first)
