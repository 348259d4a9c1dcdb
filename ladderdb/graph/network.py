"""Numbered words and their buckets as NumPy arrays: the form that bulk work starts from."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ladderdb.graph.lexicon import Graded, Lexicon
from ladderdb.words.vocabulary import Scope

Ints = NDArray[np.signedinteger[Any]]
Flags = NDArray[np.bool_]

_WORDS_AT_ONCE = 8192


def within(graded: Graded, scope: Scope) -> Flags:
    """Return which words are in a vocabulary."""
    return np.frombuffer(graded.inside(scope), dtype=bool)


def run_starts(values: Ints) -> Ints:
    """Return the position at which each run of equal values begins."""
    new = np.ones(len(values), dtype=bool)
    np.not_equal(values[1:], values[:-1], out=new[1:])
    return np.flatnonzero(new)


def spans(starts: Ints, sizes: Ints) -> Ints:
    """Return the ranges ``start .. start + size``, one after another."""
    positions = np.repeat(starts - (np.cumsum(sizes) - sizes), sizes)
    positions += np.arange(len(positions))
    return positions


def paired(highs: Ints, lows: Ints) -> Ints:
    """Two numbers of 32 bits as one. Sorting these is far faster than sorting by two keys."""
    return highs.astype(np.int64, copy=False) << 32 | lows


def halves(pairs: Ints) -> tuple[Ints, Ints]:
    """Return the two numbers that were ``paired``."""
    return pairs >> 32, pairs & 0xFFFFFFFF


def groups_needed(count: Any, size: int) -> Any:
    """Return how many groups of this size it takes to hold a count, or each of an array of them."""
    return (count + size - 1) // size


@dataclass(frozen=True)
class Network:
    """Words and their buckets: word ``members[i]`` is in bucket ``buckets[i]``.

    Buckets are numbered in order from 0, and each has at least two words.
    """

    size: int
    buckets: Ints
    members: Ints

    @classmethod
    def of(cls, lexicon: Lexicon) -> Self:
        starts, members = (np.array(column, dtype=np.intp) for column in lexicon.bucket_words)
        buckets = np.repeat(np.arange(len(starts) - 1), np.diff(starts))
        return cls(len(lexicon.words), buckets, members)

    def packed(self) -> tuple[Ints, Ints, Ints, Ints]:
        """Return the two ``Groups`` of a lexicon: each bucket's words, then each word's buckets."""
        bucket_starts = np.append(0, np.cumsum(self.bucket_sizes))
        word_starts = np.append(0, np.cumsum(np.bincount(self.members, minlength=self.size)))
        by_word = np.argsort(self.members, kind="stable")
        return bucket_starts, self.members, word_starts, self.buckets[by_word]

    def among(self, kept: Flags) -> "Network":
        """Return the same numbering, with only the kept words linked."""
        if kept.all():
            return self
        inside = kept[self.members]
        shared = np.bincount(self.buckets[inside], minlength=len(self.bucket_sizes)) > 1
        inside &= shared[self.buckets]
        renumbered = np.cumsum(shared) - 1
        return Network(self.size, renumbered[self.buckets[inside]], self.members[inside])

    @cached_property
    def bucket_sizes(self) -> Ints:
        return np.bincount(self.buckets)

    @cached_property
    def degrees(self) -> Ints:
        """How many neighbours each word has."""
        others = self.bucket_sizes[self.buckets] - 1
        return np.bincount(self.members, weights=others, minlength=self.size).astype(np.intp)

    @property
    def edge_count(self) -> int:
        return int(self.degrees.sum()) // 2

    def neighbours(self) -> Ints:
        """Return each word's neighbours in ascending order, word after word (see ``degrees``).

        This does grow with the square of a bucket's size: look at ``edge_count`` first.
        """
        firsts = np.cumsum(self.bucket_sizes) - self.bucket_sizes
        by_word = np.argsort(self.members, kind="stable")
        # Some thousands of words at a time, to keep the temporary arrays small.
        cuts = run_starts(self.members[by_word])[_WORDS_AT_ONCE::_WORDS_AT_ONCE]
        parts = []
        for part in np.split(by_word, cuts):
            sizes = self.bucket_sizes[self.buckets[part]]
            words = np.repeat(self.members[part], sizes)
            others = self.members[spans(firsts[self.buckets[part]], sizes)]
            pairs = np.sort(paired(words, others)[words != others])
            parts.append(pairs.astype(np.int32))  # keeps the low half: the neighbour
        return np.concatenate(parts)

    def components(self) -> Ints:
        """For each word, the lowest-numbered word that it is connected to."""
        linked = self.buckets[1:] == self.buckets[:-1]
        return connected_components(self.size, self.members[:-1][linked], self.members[1:][linked])


def connected_components(size: int, lefts: Ints, rights: Ints) -> Ints:
    """Label each node with the lowest node in its component. The edges join lefts to rights.

    Each round hooks the higher end of every edge under the lower, points each node straight at its
    root, and keeps only the edges that still join two roots.
    """
    roots = np.arange(size)
    while len(lefts):
        np.minimum.at(roots, np.maximum(lefts, rights), np.minimum(lefts, rights))
        while not np.array_equal(higher := roots[roots], roots):
            roots = higher
        lefts, rights = roots[lefts], roots[rights]
        apart = lefts != rights
        lefts, rights = lefts[apart], rights[apart]
    return roots
