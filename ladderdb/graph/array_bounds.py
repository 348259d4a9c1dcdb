"""The bounds of ``bounds.py``, for all the words of a lexicon at once."""

from collections.abc import Iterable, Sequence, Set

import numpy as np

from ladderdb import cpu_limit
from ladderdb.graph.bounds import Choice, Slot
from ladderdb.graph.lexicon import Lexicon
from ladderdb.graph.network import Flags, Ints, Network, halves, paired, within
from ladderdb.words.vocabulary import Scope

# The bound of a word that leads nowhere. The longest ladder of blocked words costs less.
_NEVER = 2**31 - 1


class ArrayBounds:
    def __init__(
        self, lexicon: Lexicon, scope: Scope, slots: Sequence[Slot], avoid: Set[str]
    ) -> None:
        self.slots = len(slots)
        self._lexicon = lexicon
        given = self._flags(slot.word for slot in slots if slot.word)
        self._rungs = within(lexicon.graded, scope) & ~given & ~self._flags(avoid)
        self._network = Network.of(lexicon).among(self._rungs | given)
        costs = np.where(given, 0, lexicon.costs)

        bounds = np.where(self._fitting(slots[-1]), 0, _NEVER)
        rows = [bounds.astype(np.int32)]
        for slot in reversed(slots[:-1]):
            cpu_limit.check()
            onwards = self._cheapest_neighbours(np.minimum(costs + bounds, _NEVER))
            bounds = np.where(self._fitting(slot), onwards, _NEVER)
            rows.append(bounds.astype(np.int32))
        # The search reads one number at a time, which a view does far faster than an array.
        self._costs = costs.data
        self._bounds = [row.data for row in reversed(rows)]

    def first_choices(self) -> list[Choice]:
        return self._choices_among(0, np.flatnonzero(np.less(self._bounds[0], _NEVER)).tolist())

    def buckets_of(self, word: str) -> Iterable[int]:
        starts, buckets = self._lexicon.word_buckets
        number = self._lexicon.numbers[word]
        return buckets[starts[number] : starts[number + 1]]

    def choices(self, slot: int, bucket: int) -> list[Choice]:
        starts, members = self._lexicon.bucket_words
        return self._choices_among(slot, members[starts[bucket] : starts[bucket + 1]])

    def _choices_among(self, slot: int, numbers: Iterable[int]) -> list[Choice]:
        words, costs, bounds = self._lexicon.words, self._costs, self._bounds[slot]
        return [Choice(words[n], costs[n], bounds[n]) for n in numbers if bounds[n] < _NEVER]

    def _flags(self, words: Iterable[str]) -> Flags:
        numbers = self._lexicon.numbers
        flags = np.zeros(len(numbers), dtype=bool)
        flags[[numbers[word] for word in words if word in numbers]] = True
        return flags

    def _fitting(self, slot: Slot) -> Flags:
        if slot.word:
            return self._flags([slot.word])
        if slot.every:
            return self._rungs & self._flags(slot.every())
        return self._rungs

    def _cheapest_neighbours(self, totals: Ints) -> Ints:
        """For each word, the lowest total of any other word in its buckets."""
        buckets, members = self._network.buckets, self._network.members
        count = len(self._network.bucket_sizes)
        member_totals = totals.take(members)
        # A bucket offers its cheapest member to all the others, and the next cheapest to that one.
        ranks = paired(member_totals, np.arange(len(members)))
        lowest, cheapest_members = halves(_lowest_in_each(buckets, ranks, count))
        member_totals[cheapest_members] = _NEVER
        offers = lowest.take(buckets)
        offers[cheapest_members] = _lowest_in_each(buckets, member_totals, count)
        return np.minimum(_lowest_in_each(members, offers, len(totals)), _NEVER)


def _lowest_in_each(groups: Ints, values: Ints, count: int) -> Ints:
    lowest = np.full(count, np.iinfo(np.int64).max)
    np.minimum.at(lowest, groups, values)
    return lowest
