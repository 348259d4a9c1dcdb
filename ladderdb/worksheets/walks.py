"""Compose ladders for a worksheet, where the clues lead the way and so any ladder will do.

A ladder grows from one word, at either end, by a beam search. It scores for each spelling word
that it takes in, and pays for whatever would make a child stumble.
"""

from collections.abc import Collection
from functools import cache
from hashlib import sha256
from itertools import pairwise

from ladderdb.puzzles.cluebook import Cluebook
from ladderdb.solve.stored_graph import StoredGraph
from ladderdb.storage.reader import Reader
from ladderdb.words import clues
from ladderdb.words.moves import differences, size
from ladderdb.words.rules import Rules
from ladderdb.words.vocabulary import Scope

Ladder = tuple[str, ...]

_BEAM = 24
_STEP, _SPELLING_END, _SPELLING_RUNG, _NEW_PLACE = 3, 14, 18, 0.8
_MOVE_COSTS = {"change": 0, "add": 1.5, "remove": 1.5, "rearrange": 2.5}
_HARDER_WORD, _INFLECTED, _NO_CLUE, _USED_BEFORE, _SAME_WORD, _REGIONAL = 3.5, 1.2, 16, 5, 2, 4


class Walker:
    """``rules`` say what may be used at all, and ``easy`` which words are preferred."""

    def __init__(
        self,
        reader: Reader,
        rules: Rules,
        easy: Scope,
        cluebook: Cluebook,
        seed: int,
        spelling: Collection[str],
    ) -> None:
        self._reader, self._rules, self._easy = reader, rules, easy
        self._cluebook, self._seed = cluebook, seed
        self._spelling = set(spelling)
        self._graph = StoredGraph(reader, rules, self._spelling - reader.entries(spelling).keys())
        self.used: set[str] = set()
        self.near, self._clue = cache(self._near), cache(cluebook.get)
        self._word_cost, self._step_cost = cache(self._cost_of), cache(self._cost_between)

    def luck(self, text: str) -> float:
        """From 0 to 1, and the same on any machine."""
        return int.from_bytes(sha256(f"{self._seed} {text}".encode()).digest()[:4]) / 2**32

    def ladder_through(self, word: str, steps: range) -> Ladder | None:
        """The best ladder that has this word, in a number of steps if it can, else in fewer."""
        beam: list[Ladder] = [(word,)]
        best: list[Ladder] = []
        for count in range(1, steps[-1] + 1):
            longer = {
                min((*ends, other), (other, *ends[::-1]))
                for ladder in beam
                for ends in (ladder, ladder[::-1])
                for other in self.near(ends[-1])
                if other not in ladder
            }
            if not (beam := sorted(longer, key=lambda x: (-self._score(x), x))[:_BEAM]):
                break
            best += beam[: count > 1]
        # Beyond the fewest steps, a further one has to earn its place.
        ladder = max(
            best, key=lambda x: self._score(x) - _STEP * max(len(x) - 1 - steps[0], 0), default=None
        )
        return ladder and min(ladder, ladder[::-1], key=lambda x: (size(x[0]), self.luck(x[0])))

    def _near(self, word: str) -> set[str]:
        """Spelling words may be rungs, whatever their vocabulary."""
        own = {other for other in self._spelling if self._rules.moves.step(word, other)}
        near = self._graph.expand([word])
        return own.union(filter(clues.suits_a_class, near) if self._cluebook.english else near) - {
            word
        }

    def _is_clear(self, before: str, word: str) -> bool:
        """Whether a word's clue fits no other word that could follow the one before it."""
        clue = self._clue(word)
        return not clue or all(self._clue(rival) != clue for rival in self.near(before) - {word})

    def _score(self, ladder: Ladder) -> float:
        score = -sum(map(self._word_cost, ladder)) - sum(
            self._step_cost(*p) for p in pairwise(ladder)
        )
        for position, word in enumerate(ladder):
            rung = 0 < position < len(ladder) - 1
            # Where few words have clues, going without is no reason to keep a ladder short.
            score -= (
                _NO_CLUE / (1 if self._cluebook.english else 8) * (rung and not self._clue(word))
            )
            if word in self.used:
                score -= _USED_BEFORE
            elif word in self._spelling:
                score += _SPELLING_RUNG if rung and self._clue(word) else _SPELLING_END
        if size(ladder[0]) == size(ladder[-1]):  # it should get somewhere
            score += _NEW_PLACE * len(differences(ladder[0], ladder[-1]))
        return score + _STEP * len(ladder)

    def _cost_of(self, word: str) -> float:
        if word in self._spelling:
            return 0
        entry, clue = self._reader.entries([word])[word], self._clue(word) or ""
        cost = self.luck(word) + _HARDER_WORD * (not entry.is_in(self._easy)) + entry.level / 100
        if self._cluebook.english and word not in self._cluebook.own:
            cost += _INFLECTED * (not clues.is_base(word)) + _REGIONAL * ("(U" in clue)
        return cost

    def _cost_between(self, before: str, after: str) -> float:
        step = self._rules.moves.step(before, after)
        akin = self._cluebook.english and clues.family(before) & clues.family(after)
        unclear = bool(self._cluebook.own) and not (
            self._is_clear(before, after) and self._is_clear(after, before)
        )
        return (
            _MOVE_COSTS[step.move if step else "change"]
            + _SAME_WORD * bool(akin)
            + _NO_CLUE * unclear
        )
