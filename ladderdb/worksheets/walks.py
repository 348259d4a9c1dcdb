"""Grow a good ladder through a word. On a sheet the clues lead the way, so it need not be shortest.

This is a beam search. It starts from the word alone, adds a word at either end, keeps the best few
ladders, and does that again. A ladder scores for each spelling word that it takes in, and pays for
whatever would make a child stumble.
"""

import re
from collections.abc import Callable, Collection, Iterator
from functools import cache, cached_property, partial
from heapq import nlargest, nsmallest

from ladderdb.puzzles.ends import is_fit_end
from ladderdb.puzzles.orders import Order
from ladderdb.puzzles.seeds import seeded_fraction
from ladderdb.solve.graphs import StoredGraph
from ladderdb.storage.reader import Reader
from ladderdb.words import clues, families, meanings, regional
from ladderdb.words.families import are_kin, stems
from ladderdb.words.moves import Ladder, differences, size
from ladderdb.worksheets.keeping import FEWEST_KEPT, SharedParts, is_a_whole_part, kept_part

_LONGEST_BROUGHT_IN = 10
_BEAM_WIDTH = 24
_NARROWER_FROM = 15  # spelling words, so that a long list takes no longer
_WORDS_TRIED = 10  # of each kind, to follow a word
_NARROWEST_BEAM = 3

# What a ladder scores.
_FOR_EACH_WORD = 3
_FOR_A_SPELLING_WORD = 18
_FOR_EACH_LETTER_CHANGED = 0.8  # between its ends, so that it gets somewhere

# What it pays for a word.
_RUNG_WITHOUT_CLUE = 16
_RUNG_WITHOUT_CLUE_IF_UNAVOIDABLE = 2  # as for a spelling word, or in another language
_SPELLING_WORD_PRINTED = 30  # as an end, where pupils do not write it
_USED_BEFORE = 5
_INFLECTED = 1.2
_IN_ANOTHER_ROWS_CLUE = 12

# What it pays for a step.
_MOVE_COSTS = {"change": 0, "add": 1.5, "remove": 1.5, "rearrange": 4}
_KEEPING_THIS_WEEKS_PART = 3
_KEEPING_ANOTHER_PART = 5
_KEEPING_A_CHANCE_PART = 2.5  # more
_FOR_EACH_NEW_LETTER = 0.15
_AMBIGUOUS_CLUE = 16

Scored = tuple[float, Ladder]


class Neighbours:
    """Which words may follow one. If it ``keeps_parts``, a step may be one of ``keeping.py``."""

    def __init__(
        self, reader: Reader, order: Order, week: Collection[str], keeps_parts: bool
    ) -> None:
        self.week = set(week)
        self.english = order.cluebook.english
        self._order = order
        self._rude = reader.offensive.labelled("mild")
        rules = order.rules
        self._buckets_of_the_week = rules.moves.buckets(self.week)
        self._graph = StoredGraph(reader, rules, self.week - reader.entries(week).keys())
        lengths = [n for n in reader.lengths if FEWEST_KEPT <= n <= _LONGEST_BROUGHT_IN]
        others = (word for n in lengths for word in reader.fitting([None] * n, rules.scope))
        self.parts = SharedParts(week, others) if keeps_parts else SharedParts((), ())
        self.of = cache(self._of)
        self.barred_steps: set[frozenset[str]] = set()
        self.may_be_brought_in = cache(self._may_be_brought_in)

    def _of(self, word: str) -> set[str]:
        """Return the words that may follow one. A spelling word may, whatever its vocabulary."""
        near = self._graph.expand([word])
        if word in self.week:
            near |= self.parts.near(word)
            near.update(*(bucket for bucket in self._buckets_of_the_week if word in bucket))
        else:
            near |= self.spelling_words_next_to(word)
        return {
            other
            for other in near - self._order.avoid - {word}
            if other in self.week or self.may_be_brought_in(other)
            if frozenset((word, other)) not in self.barred_steps
        }

    def spelling_words_next_to(self, word: str) -> set[str]:
        """Return the week's words that may follow one.

        It is far quicker than asking for all that may.
        """
        return self._next_to_the_week.get(word, set())

    @cached_property
    def _next_to_the_week(self) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        for word in self.week:
            for other in self.of(word):
                found.setdefault(other, set()).add(word)
        return found

    def _may_be_brought_in(self, word: str) -> bool:
        if word in self._rude:
            return False
        if not self.english:
            return True
        has_a_clue = word in clues.written() or word in self._order.cluebook.own
        if meanings.inflections(word) and not has_a_clue:  # which keeps out putted and peaces
            return False
        is_national = regional.only_in(word) or regional.is_regional(word)
        return families.suits_a_class(word) and not is_national

    def gives_away(self, word: str, other: str) -> bool:
        """Return whether two words cannot be in one ladder, as one is a form of the other."""
        is_one_step = abs(len(word) - len(other)) == 1
        if self.english and is_one_step and {word, other} <= self.week:  # as join and joint are
            return not stems(word).isdisjoint(stems(other))
        return are_kin(word, other, self.english)


def _is_whole(ladder: Ladder, never_ends: set[str]) -> bool:
    return len(ladder) > 2 and never_ends.isdisjoint((ladder[0], ladder[-1]))


class Walker:
    def __init__(self, reader: Reader, order: Order, neighbours: Neighbours) -> None:
        self.used: set[str] = set()  # the words that are on the sheet so far
        self.neighbours = neighbours
        self._reader = reader
        self._order = order
        self._cluebook = order.cluebook
        self._week = neighbours.week
        narrowed = _BEAM_WIDTH * _NARROWER_FROM // max(len(self._week), _NARROWER_FROM)
        self._width = max(narrowed, _NARROWEST_BEAM)
        self._tried = min(self._width, _WORDS_TRIED)
        # The search asks about the same words thousands of times.
        self._clue = cache(order.cluebook.get)
        self._words_in_clue = cache(self._words_of_clue)
        self._word_cost = cache(self._cost_of_word)
        self._rung_cost = cache(self._cost_of_rung)
        self._step_cost = cache(self._cost_of_step)
        self._pair_cost = cache(self._cost_of_pair)

    def ladder_through(
        self, word: str, is_wanted: Callable[[Ladder], bool], is_last_resort: bool = False
    ) -> Ladder | None:
        """Return the best ladder that has this word, as a rung if it is a spelling word.

        As a last resort the word may be an end, and pupils may write another spelling word twice.
        """
        steps = self._order.allowed_steps
        # A spelling word is on the sheet only once, so that no ladder prints another's answer.
        placed = self._week & self.used
        never_ends = placed if is_last_resort else self._week & {word}
        best_after = cache(partial(self._best_after, set() if is_last_resort else placed))
        beam: list[Scored] = [(self._gain(word), (word,))]
        finalists: list[Scored] = []
        for steps_left in reversed(range(steps[-1])):
            longer = dict(self._one_step_longer(beam, best_after))
            ranked = [
                (self._as_finished(score, ladder), ladder) for ladder, score in longer.items()
            ]
            finalists += nlargest(self._width, (f for f in ranked if _is_whole(f[1], never_ends)))
            beam = self._most_promising(longer, steps_left)
            if not beam:
                break
        ladders = (self._shorter_end_first(ladder) for _, ladder in sorted(finalists, reverse=True))
        return next(filter(is_wanted, ladders), None)

    def _one_step_longer(
        self, beam: list[Scored], best_after: Callable[[str], list[str]]
    ) -> Iterator[tuple[Ladder, float]]:
        """Yield each with one more word at either end. A ladder and its reverse count as one."""
        for score, ladder in beam:
            for way_round in (ladder, ladder[::-1]):
                last = way_round[-1]
                now_a_rung = self._rung_cost(last) if len(ladder) > 1 else 0
                for word in best_after(last):
                    clashes = [self._pair_cost(word, other) for other in ladder]
                    if None not in clashes:
                        cost = now_a_rung + self._step_cost(last, word) + sum(filter(None, clashes))
                        longer = (*way_round, word)
                        yield min(longer, longer[::-1]), score + self._gain(word) - cost

    def _most_promising(self, scores: dict[Ladder, float], steps_left: int) -> list[Scored]:
        """Return the ladders to keep growing.

        A spelling word at an end needs a step to become a rung.
        """

        def promise(ladder: Ladder) -> tuple[float, Ladder]:
            left_printed = max(len(self._week & {ladder[0], ladder[-1]}) - steps_left, 0)
            return scores[ladder] - _SPELLING_WORD_PRINTED * left_printed, ladder

        return [(scores[ladder], ladder) for ladder in nlargest(self._width, scores, promise)]

    def _best_after(self, barred: set[str], word: str) -> list[str]:
        """Return the best spelling words to follow a word, the best others, and the best that lead
        on.
        """

        def cost(other: str) -> tuple[float, str]:
            return self._step_cost(word, other) - self._gain(other), other

        near = self.neighbours.of(word) - barred
        waiting = self._week - self.used - {word}
        others = near - self._week
        leading_on = [o for o in others if waiting & self.neighbours.spelling_words_next_to(o)]
        kinds = (near & self._week, others, leading_on)
        return sorted({other for kind in kinds for other in nsmallest(self._tried, kind, cost)})

    def _as_finished(self, score: float, ladder: Ladder) -> float:
        """Return a ladder's score if it ends here.

        Steps beyond the fewest ordered count for nothing.
        """
        start, end = ladder[0], ladder[-1]
        score -= _FOR_EACH_WORD * max(len(ladder) - 1 - self._order.allowed_steps[0], 0)
        score -= _SPELLING_WORD_PRINTED * len(self._week & {start, end})
        if not self._week and size(start) == size(end):
            score += _FOR_EACH_LETTER_CHANGED * len(differences(start, end))
        return score

    def _shorter_end_first(self, ladder: Ladder) -> Ladder:
        def by_first_word(way_round: Ladder) -> tuple[int, float]:
            return size(way_round[0]), seeded_fraction(self._order.seed, way_round[0])

        return min(ladder, ladder[::-1], key=by_first_word)

    def _gain(self, word: str) -> float:
        if word in self._week:
            return -_USED_BEFORE if word in self.used else _FOR_EACH_WORD + _FOR_A_SPELLING_WORD
        return _FOR_EACH_WORD - self._word_cost(word) - (_USED_BEFORE if word in self.used else 0)

    def _cost_of_word(self, word: str) -> float:
        cost = seeded_fraction(self._order.seed, word)  # so that each seed gives its own sheet
        cost += self._reader.entries([word])[word].level / 100
        if word not in self._cluebook.own and not is_fit_end(self._reader, word):
            cost += _INFLECTED
        return cost

    def _cost_of_rung(self, word: str) -> float:
        clue = self._clue(word)
        if not clue:
            is_avoidable = self._cluebook.english and word not in self._week
            return _RUNG_WITHOUT_CLUE if is_avoidable else _RUNG_WITHOUT_CLUE_IF_UNAVOIDABLE
        names_a_spelling_word = word not in self._week and self._week & self._words_in_clue(word)
        return _IN_ANOTHER_ROWS_CLUE if names_a_spelling_word else 0

    def _cost_of_pair(self, word: str, other: str) -> float | None:
        """Of having two words in one ladder. None if that cannot be."""
        if word == other or self.neighbours.gives_away(word, other):
            return None
        is_named = other in self._words_in_clue(word) or word in self._words_in_clue(other)
        return _IN_ANOTHER_ROWS_CLUE if is_named else 0

    def _words_of_clue(self, word: str) -> set[str]:
        return set(re.findall(r"\w+", (self._clue(word) or "").lower()))

    def _cost_of_step(self, before: str, after: str) -> float:
        step, kept = self._order.rules.moves.step(before, after), kept_part(before, after)
        cost: float = 0
        if step:
            cost = _MOVE_COSTS[step.move]
        elif kept:
            is_this_weeks = self.neighbours.parts.is_this_weeks(kept)
            cost = _KEEPING_THIS_WEEKS_PART if is_this_weeks else _KEEPING_ANOTHER_PART
            cost += _FOR_EACH_NEW_LETTER * (size(before) + size(after) - 2 * kept.length)
            if self._cluebook.english and not is_a_whole_part(kept, (before, after)):
                cost += _KEEPING_A_CHANCE_PART
        # The built-in clues are tested never to be ambiguous. The step may end up either way round.
        if self._cluebook.own and (
            self._has_rival(before, after) or self._has_rival(after, before)
        ):
            cost += _AMBIGUOUS_CLUE
        return cost

    def _has_rival(self, before: str, word: str) -> bool:
        """Return whether another word that could come next has the same clue of the teacher's."""
        clue = self._clue(word)
        rivals = self.neighbours.of(before).intersection(self._cluebook.own) - {word}
        return bool(clue) and any(self._clue(other) == clue for other in rivals)
