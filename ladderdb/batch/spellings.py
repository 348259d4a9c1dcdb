"""Convert between text and word numbers, for a million words at a time."""

import re
from collections.abc import Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ladderdb.graph.flood import Bits
from ladderdb.graph.network import Ints

_COMMA, _LINE_END = b",\n"
_AT_ONCE = 2**17  # so that the temporary arrays stay in the cache
_ODD = np.uint64(0x9E3779B97F4A7C15)  # 2**64 over the golden ratio, which scatters well


class Spellings:
    """Text to word numbers and back, in bulk. A Python string for each word would double the time.

    It is a hash table, made of arrays. A word's *key* is its UTF-8, as 64-bit integers.
    """

    def __init__(self, words: Sequence[str]) -> None:
        padded = np.array("\n".join([*words, ""]).encode().split(b"\n"))
        commas = np.full((len(padded), 1), _COMMA, dtype=np.uint8)
        # A row of UTF-8 for each word, padded with zeros and ending in a comma; then an empty one.
        self._rows = np.hstack([padded.view(np.uint8).reshape(len(padded), -1), commas])
        # A key has room to spare, or an unknown longer word could be cut down to a known one.
        self._width = (padded.itemsize // 8 + 1) * 8
        self._keys = padded.astype(f"S{self._width}").view(np.uint64).reshape(len(padded), -1)
        hashes = _hashes(self._keys[:-1])
        # In order of hash, with a last entry at which every search stops.
        self._order = np.append(np.argsort(hashes), -1)
        self._hashes = np.append(np.sort(hashes), ~np.uint64(0))
        # Where the search for a hash begins, by its top bits.
        self._shift = np.uint64(62 - len(words).bit_length())
        self._firsts = np.searchsorted(
            self._hashes >> self._shift, np.arange(2**64 >> int(self._shift), dtype=np.uint64)
        )

    def numbers(self, text: str) -> Ints:
        """Return the number of each word of some lines of words and commas, or -1 if it is not
        found.
        """
        # As many whole lines as fit in a piece, or else one long line.
        pieces = re.finditer(rf"(?s).{{1,{_AT_ONCE}}}(?<=\n)|.*?\n", text)
        return np.concatenate([self._numbers(piece[0]) for piece in pieces])

    def _numbers(self, text: str) -> Ints:
        data = np.frombuffer(text.encode() + bytes(self._width), dtype=np.uint8)
        stops = np.flatnonzero((data == _COMMA) | (data == _LINE_END))
        starts = np.append(0, stops[:-1] + 1)
        # Take a key's width from the start of each word, and blank whatever follows the word.
        keys = sliding_window_view(data, self._width)[starts].view(np.uint64)
        masks = (np.tri(self._width + 1, self._width, -1, dtype=np.uint8) * 255).view(np.uint64)
        keys &= masks.take(stops - starts, axis=0, mode="clip")
        hashes = _hashes(keys)
        places = self._firsts.take((hashes >> self._shift).view(np.int64))
        # Step on to the first hash that is not too small, and see whether its key is the same.
        while (early := self._hashes.take(places) < hashes).any():
            places += early
        numbers = self._order.take(places)
        numbers[(self._keys.take(numbers, axis=0) != keys).any(axis=1)] = -1
        return numbers

    def lines(self, numbers: Ints, stops: Ints) -> str:
        """Return words joined by commas, with a line end in place of the comma before each stop."""
        text = np.empty((len(numbers), self._rows.shape[1]), dtype=np.uint8)
        for at in range(0, len(numbers), _AT_ONCE):
            some = slice(at, at + _AT_ONCE)
            self._rows.take(numbers[some], axis=0, out=text[some], mode="wrap")
        text[stops - 1, -1] = _LINE_END
        return str(text.data, "utf-8").replace("\0", "")


def _hashes(keys: Bits) -> Bits:
    hashes = keys[:, 0] * _ODD
    for column in keys.T[1:]:
        hashes = (hashes ^ column) * _ODD
    return hashes
