"""Find the buckets of a whole word length at once: those of ``words/moves.py``, vectorised.

Words are rows of a grid, with a number for each letter. Where a hash picks out candidates, their
letters are then compared, so a collision cannot link two words.
"""

import sys
from collections.abc import Iterator, Sequence
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from ladderdb.graph.network import Ints, Network, run_starts, spans
from ladderdb.words.alphabet import letters
from ladderdb.words.moves import patterns_at

_SIDES: tuple[Literal["left", "right"], ...] = ("left", "right")


def find_buckets(words: Sequence[str], grid: Ints) -> tuple[Network, list[str]]:
    """The wildcard buckets of distinct words of one length, and the pattern of each.

    Two words share one when they agree on all that comes before a position and all that comes
    after. Sorting forwards and backwards numbers every prefix and suffix, so it is two numbers.
    """
    if grid.max() > sys.maxunicode:
        # The order of the letters' numbers gives the buckets their ids, and is part of the format:
        # where some have several code points, it is the order in which they first appear.
        _, firsts, kinds = np.unique(grid, return_index=True, return_inverse=True)
        grid = np.argsort(np.argsort(firsts)).astype(np.int32)[kinds].reshape(grid.shape)
    suffixes = list(_prefix_numbers(grid[:, ::-1]))
    members, sizes, patterns = [], [], []
    for position, prefix in enumerate(_prefix_numbers(grid)):
        suffix = suffixes.pop()
        hopeful = np.flatnonzero((prefix >= 0) & (suffix >= 0))
        keys = prefix[hopeful].astype(np.int64) * len(words) + suffix[hopeful]
        order = np.argsort(keys, kind="stable")
        starts = run_starts(keys[order])
        counts = np.diff(starts, append=len(keys))
        members.append(hopeful[order][np.repeat(counts > 1, counts)])
        sizes.append(counts[counts > 1])
        examples = hopeful[order[starts[counts > 1]]]
        patterns += patterns_at([words[example] for example in examples.tolist()], position)
    buckets = np.repeat(np.arange(len(patterns)), np.concatenate(sizes))
    return Network(len(words), buckets, np.concatenate(members)), patterns


def find_additions(shorter: Ints, longer: Ints) -> tuple[Ints, Ints]:
    """The rows of two grids that differ by one letter, as two columns in ascending order."""
    weights = _scrambled(np.arange(shorter.shape[1]))
    hashes = _hashes(shorter, weights)
    order = np.argsort(hashes)
    hashes, shift = hashes[order], np.uint64(64 - (len(hashes) * 16).bit_length())
    present = np.zeros(2 ** (64 - int(shift)), dtype=bool)
    present[hashes >> shift] = True
    columns, without = np.ascontiguousarray(longer.T), _hashes(longer[:, 1:], weights)
    found = []
    for position, column in enumerate(columns):
        hopeful = present[without >> shift]
        if position:  # of a doubled letter, only the first is taken out
            hopeful &= column != columns[position - 1]
        rows = np.flatnonzero(hopeful)
        rows = rows[np.argsort(without[rows])]  # in order, they are found far sooner
        firsts, stops = (np.searchsorted(hashes, without[rows], side) for side in _SIDES)
        rows, others = np.repeat(rows, stops - firsts), order[spans(firsts, stops - firsts)]
        same = (np.delete(longer[rows], position, axis=1) == shorter[others]).all(axis=1)
        found.append(others[same].astype(np.int64) << 32 | rows[same])
        if position < len(weights):
            change = column.astype(np.uint64) - columns[position + 1].astype(np.uint64)
            without += change * weights[position]
    pairs = np.sort(np.concatenate(found))
    return pairs >> 32, pairs & 0xFFFFFFFF


def find_anagrams(grid: Ints) -> tuple[Ints, Ints]:
    """Each row that has an anagram, in ascending order, with the first row of its bucket."""
    codes = _scrambled(np.arange(int(grid.max()) + 1))
    hashes = sum((codes[column] for column in grid.T), np.zeros(len(grid), dtype=np.uint64))
    _, kinds, counts = np.unique(hashes, return_inverse=True, return_counts=True)
    rows = np.flatnonzero(counts[kinds] > 1)
    keys = _as_items(np.sort(grid[rows], axis=1))
    _, firsts, kinds, counts = np.unique(keys, True, True, True)
    shared = counts[kinds] > 1
    return rows[shared], rows[firsts[kinds]][shared]


def letter_grid(words: Sequence[str], length: int, clusters: dict[str, int]) -> Ints:
    """A letter's number is its code point, or if it has several, one that ``clusters`` keeps."""
    text = "".join(words)
    if text.isascii():
        codes = np.frombuffer(text.encode(), dtype=np.int8)
    elif len(text) == len(words) * length:
        codes = np.frombuffer(text.encode("utf-32-le"), dtype=np.int32)
    else:
        numbers = (
            ord(c) if len(c) == 1 else clusters.setdefault(c, sys.maxunicode + 1 + len(clusters))
            for word in words
            for c in letters(word)
        )
        codes = np.fromiter(numbers, dtype=np.int32)
    return codes.reshape(len(words), length)


def _scrambled(numbers: Ints) -> NDArray[np.uint64]:
    mixed = (numbers.astype(np.uint64) + np.uint64(1)) * np.uint64(0x9E3779B97F4A7C15)
    mixed = (mixed ^ mixed >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    return np.asarray(mixed ^ mixed >> np.uint64(27))


def _hashes(grid: Ints, weights: NDArray[np.uint64]) -> NDArray[np.uint64]:
    terms = (column.astype(np.uint64) * w for column, w in zip(grid.T, weights, strict=True))
    return sum(terms, np.zeros(len(grid), dtype=np.uint64))


def _as_items(grid: Ints) -> NDArray[np.bytes_]:
    """Each row as one value, which sorts as its bytes do."""
    return np.ascontiguousarray(grid).view(f"S{grid.shape[1] * grid.itemsize}").ravel()


def _prefix_numbers(grid: Ints) -> Iterator[Ints]:
    """For 0, 1, 2... letters, a number for each row's prefix, or -1 if no other row has it."""
    order = np.argsort(_as_items(grid), kind="stable")
    rows = grid[order]
    shared = np.concatenate([[-1], (rows[1:] != rows[:-1]).argmax(axis=1), [-1]])
    for size in range(rows.shape[1]):
        new = shared < size
        numbers = np.empty(len(rows), dtype=np.int32)
        numbers[order] = np.where(new[:-1] & new[1:], -1, np.cumsum(new[:-1]) - 1)
        yield numbers
