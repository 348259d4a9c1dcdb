"""Grow a good ladder through a word. On a sheet the clues lead the way, so it need not be shortest.

This is a beam search. It starts from the word alone, adds a word at either end, keeps the best few
ladders, and does that again. A ladder scores for each spelling word that it takes in, and pays for
whatever would make a child stumble.
"""

from collections.abc import Collection, Iterable
from functools import cache
from itertools import pairwise

from ladderdb.puzzles.luck import chance
from ladderdb.puzzles.orders import Order
from ladderdb.solve.stored_graph import StoredGraph
from ladderdb.storage.reader import Reader
from ladderdb.words import clues
from ladderdb.words.moves import Ladder, differences, size
from ladderdb.words.rules import Rules

_BEAM_WIDTH = 24

# What a ladder scores.
_FOR_EACH_WORD = 3
_FOR_A_CLUED_SPELLING_RUNG = 18  # which pupils write for themselves
_FOR_ANOTHER_SPELLING_WORD = 14
_FOR_EACH_LETTER_CHANGED = 0.8  # between its ends, so that it gets somewhere

# What it pays for a word.
_RUNG_WITHOUT_CLUE = 16
_RUNG_WITHOUT_CLUE_IF_MOST_LACK_ONE = 2
_USED_BEFORE = 5
_REGIONAL = 4
_HARDER_THAN_ORDERED = 3.5
_INFLECTED = 1.2

# What it pays for a step.
_MOVE_COSTS = {"change": 0, "add": 1.5, "remove": 1.5, "rearrange": 2.5}
_BETWEEN_FORMS_OF_ONE_WORD = 2
_AMBIGUOUS_CLUE = 16


class Walker:
    """``rules`` say which words may be used at all. It prefers the order's own vocabulary."""

    def __init__(
        self, reader: Reader, rules: Rules, order: Order, spelling: Collection[str]
    ) -> None:
        self.used: set[str] = set()  # the words that are on the sheet so far
        self._reader = reader
        self._moves = rules.moves
        self._order = order
        self._cluebook = order.cluebook
        self._spelling = set(spelling)
        self._graph = StoredGraph(reader, rules, self._spelling - reader.entries(spelling).keys())
        # The search asks about the same words thousands of times.
        self.near = cache(self._near)
        self._clue = cache(order.cluebook.get)
        self._word_cost = cache(self._cost_of_word)
        self._step_cost = cache(self._cost_of_step)

    def ladder_through(self, word: str) -> Ladder | None:
        """The best ladder that has this word. It may have fewer steps than were ordered."""
        steps = self._order.allowed_steps
        beam: list[Ladder] = [(word,)]
        finalists: list[Ladder] = []  # the best ladder of each number of steps
        for _ in range(steps[-1]):
            longer = self._one_step_longer(beam)
            if not longer:
                break
            beam = sorted(longer, key=lambda ladder: (-self._score(ladder), ladder))[:_BEAM_WIDTH]
            has_a_rung = len(beam[0]) > 2
            if has_a_rung:
                finalists.append(beam[0])
        if not finalists:
            return None

        def final_score(ladder: Ladder) -> float:
            """Beyond the fewest steps ordered, being longer no longer counts for anything."""
            extra_steps = max(len(ladder) - 1 - steps[0], 0)
            return self._score(ladder) - _FOR_EACH_WORD * extra_steps

        return self._shorter_end_first(max(finalists, key=final_score))

    def _one_step_longer(self, ladders: Iterable[Ladder]) -> set[Ladder]:
        """Each with one more word at either end. A ladder and its reverse count as one."""
        found = set()
        for ladder in ladders:
            for way_round in (ladder, ladder[::-1]):
                for word in self.near(way_round[-1]):
                    if word not in ladder:
                        longer = (*way_round, word)
                        found.add(min(longer, longer[::-1]))
        return found

    def _shorter_end_first(self, ladder: Ladder) -> Ladder:
        def by_first_word(way_round: Ladder) -> tuple[int, float]:
            return size(way_round[0]), chance(self._order.seed, way_round[0])

        return min(ladder, ladder[::-1], key=by_first_word)

    def _near(self, word: str) -> set[str]:
        """The words that may follow one. A spelling word may, whatever its vocabulary."""
        near = self._graph.expand([word])
        if self._cluebook.english:
            near = {other for other in near if clues.suits_a_class(other)}
        near |= {other for other in self._spelling if self._moves.step(word, other)}
        return near - {word} - self._order.avoid

    def _score(self, ladder: Ladder) -> float:
        score = -sum(map(self._word_cost, ladder))
        score -= sum(self._step_cost(before, after) for before, after in pairwise(ladder))
        for position, word in enumerate(ladder):
            is_rung = 0 < position < len(ladder) - 1
            if is_rung and not self._clue(word):
                english = self._cluebook.english
                score -= _RUNG_WITHOUT_CLUE if english else _RUNG_WITHOUT_CLUE_IF_MOST_LACK_ONE
            if word in self.used:
                score -= _USED_BEFORE
            elif word in self._spelling and is_rung and self._clue(word):
                score += _FOR_A_CLUED_SPELLING_RUNG
            elif word in self._spelling:
                score += _FOR_ANOTHER_SPELLING_WORD
        if size(ladder[0]) == size(ladder[-1]):
            score += _FOR_EACH_LETTER_CHANGED * len(differences(ladder[0], ladder[-1]))
        return score + _FOR_EACH_WORD * len(ladder)

    def _cost_of_word(self, word: str) -> float:
        if word in self._spelling:
            return 0
        entry = self._reader.entries([word])[word]
        cost = chance(self._order.seed, word)  # so that each seed gives its own sheet
        if not entry.is_in(self._order.rules.scope):
            cost += _HARDER_THAN_ORDERED
        cost += entry.level / 100
        if self._cluebook.english and word not in self._cluebook.own:
            if not clues.is_base(word):
                cost += _INFLECTED
            if clues.is_regional(word):
                cost += _REGIONAL
        return cost

    def _cost_of_step(self, before: str, after: str) -> float:
        step = self._moves.step(before, after)
        cost = _MOVE_COSTS[step.move] if step else 0
        if self._cluebook.english and clues.family(before) & clues.family(after):
            cost += _BETWEEN_FORMS_OF_ONE_WORD
        # The built-in clues are tested never to be ambiguous. The step may end up either way round.
        if self._cluebook.own and (
            self._has_rival(before, after) or self._has_rival(after, before)
        ):
            cost += _AMBIGUOUS_CLUE
        return cost

    def _has_rival(self, before: str, word: str) -> bool:
        """Whether another word that could come next has the same clue."""
        clue = self._clue(word)
        return bool(clue) and any(self._clue(other) == clue for other in self.near(before) - {word})
