"""Give each word of a build its familiarity and audience."""

from collections.abc import Mapping, Sequence
from itertools import repeat

import numpy as np

from ladderdb.graph.lexicon import Graded
from ladderdb.graph.network import Ints
from ladderdb.words import builtin
from ladderdb.words.vocabulary import (
    ADULTS,
    BLOCKED,
    CRUDE,
    EVERYDAY_LEVEL,
    FAMILIAR_FROM,
    FEW,
    LOWEST_LEVEL,
    RARE,
    UNLISTED_LEVEL,
)

# A user's everyday words are familiar, and the lower a word's level, the more so.
_FAMILIARITY_OF_LEVEL = np.interp(
    range(256), [LOWEST_LEVEL, EVERYDAY_LEVEL, UNLISTED_LEVEL], [100, FAMILIAR_FROM, 0]
)


class Familiarity:
    """From the built-in data, from the levels of a user's own files, or the better of both."""

    def __init__(self, english: bool, own_levels: Mapping[str, int]) -> None:
        self._builtin = builtin.familiarity() if english else {}
        self._own_levels = own_levels
        self.rude: frozenset[str] = frozenset()  # in a language that the built-in data is not of
        self.description = {"has_familiar": english or bool(own_levels), "has_children": english}

    def add_to(self, words: Sequence[str], levels: bytes, tiers: bytes) -> Graded:
        codes = _column(self._builtin, words, default=FEW)  # familiarity * 4 + audience
        points, audiences = np.divmod(codes, 4)
        if self._own_levels:
            own = _column(self._own_levels, words, UNLISTED_LEVEL)
            points = np.maximum(points, _FAMILIARITY_OF_LEVEL[own].astype(int))
            audiences[(own <= EVERYDAY_LEVEL) & (audiences == FEW)] = ADULTS
        if self.rude:
            audiences[np.fromiter(map(self.rude.__contains__, words), bool)] = CRUDE
        tier = np.frombuffer(tiers, dtype=np.uint8)
        audiences[(tier == RARE) & (audiences < FEW)] = FEW
        audiences[tier == BLOCKED] = CRUDE
        points[audiences == CRUDE] = 0
        return Graded(words, levels, tiers, _as_bytes(points), _as_bytes(audiences))


def _as_bytes(column: Ints) -> bytes:
    return column.astype(np.uint8).tobytes()


def _column(values: Mapping[str, int], words: Sequence[str], default: int) -> Ints:
    if not values:
        return np.full(len(words), default, dtype=np.int16)
    return np.fromiter(map(values.get, words, repeat(default)), np.int16, len(words))
