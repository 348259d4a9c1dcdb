"""Which words may follow one on a sheet. The rules here are promises, and not preferences."""

from collections.abc import Collection
from functools import cache, cached_property

from ladderdb.puzzles.orders import Order
from ladderdb.solve.stored_graph import StoredGraph
from ladderdb.storage.reader import Reader
from ladderdb.words import clues, meanings
from ladderdb.words.kinship import are_kin, stems
from ladderdb.worksheets.keeping import FEWEST_KEPT, SharedParts

_LONGEST_BROUGHT_IN = 10


class Neighbours:
    """If it ``keeps_parts``, a step to or from a spelling word may be one of ``keeping.py``."""

    def __init__(
        self, reader: Reader, order: Order, week: Collection[str], keeps_parts: bool
    ) -> None:
        self.week = set(week)
        self.english = order.cluebook.english
        self._order = order
        self._rude = reader.offensive("mild")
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
        """A spelling word may follow, whatever its vocabulary."""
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
        """Far quicker than asking for all of a word's neighbours."""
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
        is_national = clues.only_in(word) or clues.is_regional(word)
        return clues.suits_a_class(word) and not is_national

    def gives_away(self, word: str, other: str) -> bool:
        """Whether two words cannot be in one ladder, as one is a form of the other."""
        is_one_step = abs(len(word) - len(other)) == 1
        if self.english and is_one_step and {word, other} <= self.week:  # as join and joint are
            return not stems(word).isdisjoint(stems(other))
        return are_kin(word, other, self.english)
