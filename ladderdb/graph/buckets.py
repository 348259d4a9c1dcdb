"""Find the buckets of a whole word length at once: those of ``words/moves.py``, vectorised.

Words are rows of a grid, with a number for each letter. Where a hash picks out candidates, their
letters are then compared, so a collision cannot link two words.
"""

import sys
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from ladderdb.graph.network import Ints, Network, halves, paired, run_starts, spans
from ladderdb.words.alphabet import letters
from ladderdb.words.moves import patterns_at


def find_buckets(words: Sequence[str], grid: Ints) -> tuple[Network, list[str]]:
    """Return the wildcard buckets of distinct words of one length, and the pattern of each.

    Two words share a bucket at a position when they have the same prefix before it and the same
    suffix after it. So each prefix and suffix gets a number, and the words are sorted by those.
    """
    if grid.max() > sys.maxunicode:
        # The order of the letters' numbers gives the buckets their ids, and is part of the format:
        # where some have several code points, it is the order in which they first appear.
        _, firsts, kinds = np.unique(grid, return_index=True, return_inverse=True)
        ranks_by_appearance = np.argsort(np.argsort(firsts)).astype(np.int32)
        grid = ranks_by_appearance[kinds].reshape(grid.shape)
    suffixes = list(_prefix_numbers(grid[:, ::-1]))
    members, sizes, patterns = [], [], []
    for position, prefix in enumerate(_prefix_numbers(grid)):
        suffix = suffixes.pop()
        hopeful = np.flatnonzero((prefix >= 0) & (suffix >= 0))
        keys = prefix[hopeful].astype(np.int64) * len(words) + suffix[hopeful]
        order = np.argsort(keys, kind="stable")
        starts = run_starts(keys[order])
        counts = np.diff(starts, append=len(keys))
        shared = counts > 1
        members.append(hopeful[order][np.repeat(shared, counts)])
        sizes.append(counts[shared])
        examples = hopeful[order[starts[shared]]]
        patterns += patterns_at([words[example] for example in examples.tolist()], position)
    buckets = np.repeat(np.arange(len(patterns)), np.concatenate(sizes))
    return Network(len(words), buckets, np.concatenate(members)), patterns


def find_additions(shorter: Ints, longer: Ints) -> tuple[Ints, Ints]:
    """Return the rows of two grids that differ by one letter, as two columns in ascending order.

    For each position, the longer words are hashed as if they lacked that letter, and looked up
    among the hashes of the shorter words.
    """
    weights = _scrambled(np.arange(shorter.shape[1]))
    hashes = _hashes(shorter, weights)
    by_hash = np.argsort(hashes)
    hashes = hashes[by_hash]
    # A table of the hashes' top bits rules most words out without a search.
    top_bits = (len(hashes) * 16).bit_length()
    shift = np.uint64(64 - top_bits)
    present = np.zeros(2**top_bits, dtype=bool)
    present[hashes >> shift] = True

    columns = np.ascontiguousarray(longer.T)
    without = _hashes(longer[:, 1:], weights)  # each longer word, without its letter at "position"
    found = []
    for position, column in enumerate(columns):
        hopeful = present[without >> shift]
        if position:  # of a doubled letter, only the first is taken out
            hopeful &= column != columns[position - 1]
        rows = np.flatnonzero(hopeful)
        rows = rows[np.argsort(without[rows])]  # searching is far faster in order
        firsts = np.searchsorted(hashes, without[rows], side="left")
        matches = np.searchsorted(hashes, without[rows], side="right") - firsts
        rows, others = np.repeat(rows, matches), by_hash[spans(firsts, matches)]
        same = (np.delete(longer[rows], position, axis=1) == shorter[others]).all(axis=1)
        found.append(paired(others[same], rows[same]))
        if position < len(weights):  # put this letter back, in place of the next
            change = column.astype(np.uint64) - columns[position + 1].astype(np.uint64)
            without += change * weights[position]
    return halves(np.sort(np.concatenate(found)))


def find_anagrams(grid: Ints) -> tuple[Ints, Ints]:
    """Return each row that has an anagram, in ascending order, with the first row of its bucket."""
    codes = _scrambled(np.arange(int(grid.max()) + 1))
    # A sum is the same whatever the order of the letters.
    hashes = sum((codes[column] for column in grid.T), np.zeros(len(grid), dtype=np.uint64))
    _, kinds, counts = np.unique(hashes, return_inverse=True, return_counts=True)
    rows = np.flatnonzero(counts[kinds] > 1)
    keys = _as_items(np.sort(grid[rows], axis=1))
    _, firsts, kinds, counts = np.unique(
        keys, return_index=True, return_inverse=True, return_counts=True
    )
    shared = counts[kinds] > 1
    return rows[shared], rows[firsts[kinds]][shared]


def letter_grid(words: Sequence[str], length: int, clusters: dict[str, int]) -> Ints:
    """Return a row of code points for each word. A cluster gets its number in ``clusters``."""
    text = "".join(words)
    if text.isascii():
        codes = np.frombuffer(text.encode(), dtype=np.int8)
    elif len(text) == len(words) * length:
        codes = np.frombuffer(text.encode("utf-32-le"), dtype=np.int32)
    else:

        def number_of(letter: str) -> int:
            if len(letter) == 1:
                return ord(letter)
            return clusters.setdefault(letter, sys.maxunicode + 1 + len(clusters))

        numbers = (number_of(letter) for word in words for letter in letters(word))
        codes = np.fromiter(numbers, dtype=np.int32)
    return codes.reshape(len(words), length)


def _scrambled(numbers: Ints) -> NDArray[np.uint64]:
    """Return a number of 64 well-mixed bits for each, by the steps of SplitMix64."""
    mixed = (numbers.astype(np.uint64) + np.uint64(1)) * np.uint64(0x9E3779B97F4A7C15)
    mixed = (mixed ^ mixed >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    return np.asarray(mixed ^ mixed >> np.uint64(27))


def _hashes(grid: Ints, weights: NDArray[np.uint64]) -> NDArray[np.uint64]:
    terms = (column.astype(np.uint64) * w for column, w in zip(grid.T, weights, strict=True))
    return sum(terms, np.zeros(len(grid), dtype=np.uint64))


def _as_items(grid: Ints) -> NDArray[np.bytes_]:
    """Return each row as one value, which sorts as its bytes do."""
    return np.ascontiguousarray(grid).view(f"S{grid.shape[1] * grid.itemsize}").ravel()


def _prefix_numbers(grid: Ints) -> Iterator[Ints]:
    """For 0, 1, 2... letters, a number for each row's prefix, or -1 if no other row has it."""
    order = np.argsort(_as_items(grid), kind="stable")
    rows = grid[order]
    # How many letters each row shares with the one before it. The -1s stand beyond the two ends.
    shared = np.concatenate([[-1], (rows[1:] != rows[:-1]).argmax(axis=1), [-1]])
    for size in range(rows.shape[1]):
        differs = shared < size
        from_previous, from_next = differs[:-1], differs[1:]
        numbers = np.empty(len(rows), dtype=np.int32)
        numbers[order] = np.where(from_previous & from_next, -1, np.cumsum(from_previous) - 1)
        yield numbers
