"""Choose a pair's answer from among its shortest ladders, given the answers so far.

A *stretch* is three words in a row. An answer is *fresh* if it shares no stretch with an earlier
one, and has no rung that is only just familiar or lacks its clue. It is *varied* if none of its
rungs is already in a large share of the set.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from ladderdb.graph.ladders import Ladders
from ladderdb.puzzles.maker import PuzzleMaker
from ladderdb.puzzles.orders import Order
from ladderdb.puzzles.padding import is_padded, s_forms_in
from ladderdb.words.moves import Ladder
from ladderdb.words.vocabulary import FAMILIAR, FAMILIAR_FROM

_STRETCH = 3
_ANSWERS_TRIED = 50
_SURELY_FAMILIAR_FROM = FAMILIAR_FROM + 2
_FREE_USES, _LARGEST_SHARE = 2, 1 / 12  # of a rung


class AnswerChooser:
    def __init__(self, maker: PuzzleMaker, order: Order) -> None:
        self._maker, self._order = maker, order
        self._language = maker.reader.language
        self._used_stretches: set[Ladder] = set()
        self._rung_uses: Counter[str] = Counter()

    def record(self, answer: Ladder) -> None:
        """Take note that an answer is in the set."""
        self._used_stretches |= self._stretches_of(answer)
        self._rung_uses.update(answer[1:-1])

    def best(self, ladders: Ladders) -> Ladder:
        """Return the best answer to a pair that must be set, even if every one is padded."""
        return self.fresh(ladders) or self.unpadded(ladders) or self._allowed(ladders).best

    def fresh(self, ladders: Ladders, set_size: int | None = None) -> Ladder | None:
        """Return the best unpadded answer that is fresh, and varied in a set of this size."""
        weak = self._weak_rungs(ladders)
        for answer in self._candidates(ladders, set_size):
            is_new = self._used_stretches.isdisjoint(self._stretches_of(answer))
            if is_new and weak.isdisjoint(answer):
                return answer
        return None

    def unpadded(self, ladders: Ladders, set_size: int | None = None) -> Ladder | None:
        """Return the best unpadded answer that is varied in a set of this size, if one is given."""
        return next(self._candidates(ladders, set_size), None)

    def _candidates(self, ladders: Ladders, set_size: int | None) -> Iterator[Ladder]:
        """Yield the unpadded answers, those with fewest -s forms first."""
        allowed = self._allowed(ladders)
        answers = [allowed.best] if allowed.is_single else list(islice(allowed, _ANSWERS_TRIED))
        if self._maker.rules.scope.audience <= FAMILIAR:  # or fewer of them might cost a rare word
            answers.sort(key=lambda answer: s_forms_in(answer, self._language))
        for answer in answers:
            uses = max((self._rung_uses[rung] for rung in answer[1:-1]), default=0)
            is_varied = set_size is None or uses < _FREE_USES + set_size * _LARGEST_SHARE
            if is_varied and not is_padded(answer, self._language):
                yield answer

    def _allowed(self, ladders: Ladders) -> Ladders:
        """Return a pair's shortest ladders that have no word to avoid, if there are any."""
        if self._order.avoid.isdisjoint(ladders.rungs):
            return ladders
        others = self._maker.ladders(ladders.start, ladders.end, avoid=self._order.avoid)
        return others if others and others.steps == ladders.steps else ladders

    def _stretches_of(self, answer: Ladder) -> set[Ladder]:
        """Return its stretches, each the same backwards. Those with a fixed end have to repeat."""
        stretches = set()
        for first in range(len(answer) - _STRETCH + 1):
            stretch = answer[first : first + _STRETCH]
            if not any(word in stretch for word in self._order.fixed):
                stretches.add(min(stretch, stretch[::-1]))
        return stretches

    def _weak_rungs(self, ladders: Ladders) -> set[str]:
        """Return the rungs that pass for familiar, but are only just so or have no clue."""
        reader, cluebook = self._maker.reader, self._order.cluebook
        if not reader.has_builtin_grades:  # of English words, those that people know have clues
            return {rung for rung in ladders.rungs if cluebook.english and not cluebook.get(rung)}
        return {
            rung
            for rung, entry in reader.entries(ladders.rungs).items()
            if entry.audience == FAMILIAR
            and (entry.familiarity < _SURELY_FAMILIAR_FROM or not cluebook.get(rung))
        }
