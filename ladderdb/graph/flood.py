"""Breadth-first search from hundreds of words at once, one bit for each of them.

A word's row of bits says which sources have just reached it. A step ORs the rows of each bucket's
words, then the rows of each word's buckets.
"""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from ladderdb import cpu_limit
from ladderdb.graph.network import Flags, Ints, Network, groups_needed, run_starts

Bits = NDArray[np.uint64]
Merge = Callable[[Bits, Bits], object]

_MOST_SLOTS = 64


class Flood:
    """Searches one network. Results are in rows: word ``w`` is in row ``rows[w]``.

    Words that are linked to nothing share the last row, which is never set.
    """

    def __init__(self, network: Network, passable: Flags | None = None) -> None:
        """Prepare a search that reaches only ``passable`` words, though any may be a source."""
        bucket_rows = _rank_by_size(network.bucket_sizes)
        memberships = np.bincount(network.members, minlength=network.size)
        self.height = int(np.count_nonzero(memberships)) + 1
        self.rows = np.minimum(_rank_by_size(memberships), self.height - 1)
        word_rows, bucket_rows = self.rows[network.members], bucket_rows[network.buckets]
        self._into_buckets = _Gather(bucket_rows, word_rows, len(network.bucket_sizes))
        self._into_words = _Gather(word_rows, bucket_rows, self.height)
        self._closed = np.zeros(0, dtype=np.intp) if passable is None else self.rows[~passable]

    def levels(self, sources: Ints) -> Iterator[Bits]:
        """Return each level in turn. In level d, a word has bit i if it is d steps from source i.

        The search goes on from what is left in a level, so clearing a row makes it a dead end.
        """
        return self._spread(self._seed(sources), _merge_reached, planes=1)

    def sole_levels(self, sources: Ints) -> Iterator[Bits]:
        """As ``levels``, but only for the words that exactly one shortest ladder leads to."""
        seed = self._seed(sources)
        width = seed.shape[1]
        for level in self._spread(np.hstack([seed, np.zeros_like(seed)]), _merge_counted, planes=2):
            yield level[:, :width] & ~level[:, width:]

    def _seed(self, sources: Ints) -> Bits:
        seed = np.zeros((self.height, row_bytes(len(sources))), dtype=np.uint8)
        bits = np.arange(len(sources))
        np.bitwise_or.at(seed, (self.rows[sources], bits >> 3), (1 << (bits & 7)).astype(np.uint8))
        seed[-1] = 0
        return seed.view(np.uint64)

    def _spread(self, frontier: Bits, merge: Merge, planes: int) -> Iterator[Bits]:
        """Yield each frontier in turn.

        A row has ``planes`` sets of bits, the first "just reached".
        """
        width = frontier.shape[1] // planes
        unseen = ~frontier[:, :width]
        unseen[self._closed] = 0
        while frontier.max():
            cpu_limit.check()
            yield frontier
            frontier = self._into_words(self._into_buckets(frontier, merge), merge)
            frontier &= unseen if planes == 1 else np.tile(unseen, planes)
            unseen ^= frontier[:, :width]


def row_bytes(sources: int) -> int:
    """Return the size of a row with a bit for each source, in whole 64-bit words."""
    return int(groups_needed(sources, 64)) * 8


def unpack(bits: Bits) -> Flags:
    """Return a column for each source."""
    return np.unpackbits(bits.view(np.uint8), axis=1, bitorder="little").view(bool)


def _merge_reached(total: Bits, more: Bits) -> None:
    total |= more


def _merge_counted(total: Bits, more: Bits) -> None:
    """Merge rows whose left half means "reached", and right half "in more than one way"."""
    width = total.shape[1] // 2
    total[:, width:] |= total[:, :width] & more[:, :width]
    total |= more


def _rank_by_size(sizes: Ints) -> Ints:
    ranks = np.empty(len(sizes), dtype=np.intp)
    ranks[np.argsort(-sizes, kind="stable")] = np.arange(len(sizes))
    return ranks


class _Gather:
    """Merges rows into groups, which are numbered largest first.

    The groups that have a k-th item then come before all those that do not. So every group's k-th
    item, which is "slot" k, can be merged in one operation on whole arrays. That is several times
    faster than ``reduceat``. The few groups with more items than there are slots have the rest
    merged separately, half of them at a time.
    """

    def __init__(self, groups: Ints, items: Ints, height: int) -> None:
        order = np.argsort(groups, kind="stable")
        groups, items = groups[order], items[order]
        starts = run_starts(groups)
        sizes = np.diff(starts, append=len(groups))
        self._height = height
        self._slots = [
            items[starts[sizes > slot] + slot]
            for slot in range(min(int(sizes.max(initial=0)), _MOST_SLOTS))
        ]
        huge = sizes > _MOST_SLOTS
        self._overflow = [
            items[start + _MOST_SLOTS : start + size]
            for start, size in zip(starts[huge], sizes[huge], strict=True)
        ]

    def __call__(self, rows: Bits, merge: Merge) -> Bits:
        merged = np.empty((self._height, rows.shape[1]), dtype=np.uint64)
        filled = len(self._slots[0]) if self._slots else 0
        merged[filled:] = 0
        if filled:
            # Any mode but "raise" lets take() write straight into its output.
            rows.take(self._slots[0], axis=0, out=merged[:filled], mode="wrap")
        for items in self._slots[1:]:
            merge(merged[: len(items)], rows.take(items, axis=0))
        for group, items in enumerate(self._overflow):
            rest = rows.take(items, axis=0)
            while half := len(rest) // 2:
                merge(rest[:half], rest[-half:])
                rest = rest[:-half]
            merge(merged[group : group + 1], rest)
        return merged
