"""Turn the counts or scores of ``--frequencies`` into levels."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from math import ceil

from ladderdb.words.vocabulary import (
    EVERYDAY_LEVEL,
    LOWEST_LEVEL,
    NEXT_AFTER_EVERYDAY_LEVEL,
    UNLISTED_LEVEL,
)

COMMONEST = 15_000


def levels_by_rank(
    scores: Mapping[str, float], words: Sequence[str], commonest: int | None
) -> dict[str, int]:
    """Everyday levels for the commonest words, and higher ones for the other scored words.

    Words with equal scores get equal levels. So words that tie at the cut are all everyday, unless
    that would leave no word out.
    """
    negated = {word: -scores[word] for word in words if word in scores}
    if not negated:
        return {}
    ranked = sorted(negated.values())  # commonest first
    cut = min(commonest or min(COMMONEST, ceil(len(words) / 2)), len(ranked))
    highest, at_the_cut, lowest = ranked[0], ranked[cut - 1], ranked[-1]
    leaves_none_out = len(negated) == len(words) and at_the_cut == lowest
    if leaves_none_out and highest != lowest and not commonest:
        cut = bisect_left(ranked, lowest)

    def level(score: float) -> int:
        rank = bisect_left(ranked, score)
        if rank < cut:
            return _level_at(rank / cut, range(LOWEST_LEVEL, EVERYDAY_LEVEL + 1))
        share = (rank - cut) / (len(ranked) - cut)
        return _level_at(share, range(NEXT_AFTER_EVERYDAY_LEVEL, UNLISTED_LEVEL))

    levels = {score: level(score) for score in set(ranked)}
    return {word: levels[score] for word, score in negated.items()}


def _level_at(share: float, levels: range) -> int:
    """The level a share of the way down a ranking. Common words get the finest steps."""
    return levels[int(len(levels) * share**0.5)]
