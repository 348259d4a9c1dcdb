"""Find the wildcard buckets of a whole word length: ``ChangeLetter.buckets``, vectorised.

Two words share the bucket at a position when they agree on all that comes before it and on all
that comes after. Sorting the words once forwards and once backwards numbers every prefix and
every suffix, so a bucket is a pair of numbers: exact, with no hash to collide.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count

import numpy as np

from ladderdb.graph.network import Ints, Network, run_starts
from ladderdb.words.alphabet import letters
from ladderdb.words.moves import pattern


def find_buckets(words: Sequence[str], length: int) -> tuple[Network, list[str]]:
    """The network of distinct words of one length, and the pattern of each of its buckets."""
    grid = _letter_grid(words, length)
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
        patterns += [pattern(words[example], position) for example in examples.tolist()]
    buckets = np.repeat(np.arange(len(patterns)), np.concatenate(sizes))
    return Network(len(words), buckets, np.concatenate(members)), patterns


def _letter_grid(words: Sequence[str], length: int) -> Ints:
    """A row for each word and a number for each letter."""
    text = "".join(words)
    if text.isascii():
        codes = np.frombuffer(text.encode(), dtype=np.int8)
    elif len(text) == len(words) * length:
        codes = np.frombuffer(text.encode("utf-32-le"), dtype=np.int32)
    else:
        numbers: dict[str, int] = defaultdict(count().__next__)
        codes = np.array([numbers[c] for word in words for c in letters(word)], dtype=np.int32)
    return codes.reshape(len(words), length)


def _prefix_numbers(grid: Ints) -> Iterator[Ints]:
    """For 0, 1, 2... letters, a number for each row's prefix, or -1 if no other row has it."""
    rows = np.ascontiguousarray(grid)
    order = np.argsort(rows.view(f"V{rows.shape[1] * rows.itemsize}").ravel(), kind="stable")
    rows = rows[order]
    shared = np.concatenate([[-1], (rows[1:] != rows[:-1]).argmax(axis=1), [-1]])
    for size in range(rows.shape[1]):
        new = shared < size
        numbers = np.empty(len(rows), dtype=np.int32)
        numbers[order] = np.where(new[:-1] & new[1:], -1, np.cumsum(new[:-1]) - 1)
        yield numbers
