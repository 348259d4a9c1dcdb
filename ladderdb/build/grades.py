"""Give each word of a build its grades, which ``words/vocabulary.py`` describes.

A word's level comes from the built-in data, the user's files or ``languages.py``. Its tier follows
from its level, unless it is offensive. Its familiarity and audience are built in for English, and
otherwise follow from its level too.
"""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from itertools import compress, count, repeat
from math import ceil

import numpy as np

from ladderdb.arguments import StrPath
from ladderdb.build.lists import Lists
from ladderdb.errors import QueryError
from ladderdb.graph.lexicon import Graded
from ladderdb.graph.network import Ints
from ladderdb.storage.reader import BUILTIN_SOURCE
from ladderdb.words import builtin, labels
from ladderdb.words.vocabulary import (
    ADULTS,
    BLOCKED,
    COMMONEST_LEVEL,
    CRUDE,
    EVERYDAY,
    EVERYDAY_LEVEL,
    FAMILIAR_FROM,
    FEW,
    LOWEST_LEVEL,
    NEXT_AFTER_EVERYDAY_LEVEL,
    RARE,
    STANDARD,
    STANDARD_LEVEL,
    UNLISTED_LEVEL,
)

# A user's everyday words are familiar, and the lower a word's level, the more so.
_FAMILIARITY_OF_LEVEL = np.interp(
    range(256), [LOWEST_LEVEL, EVERYDAY_LEVEL, UNLISTED_LEVEL], [100, FAMILIAR_FROM, 0]
)
COMMONEST = 15_000


class Grades:
    """Any word's grades, by ``--everyday``, ``--block`` and the levels of ``--frequencies``."""

    def __init__(
        self,
        lists: Lists,
        everyday: Sequence[StrPath],
        block: Sequence[StrPath],
        builtin_words: bool,
        ranked_levels: Mapping[str, int],
    ) -> None:
        self.has_everyday = builtin_words or bool(everyday or ranked_levels)
        english = builtin_words or BUILTIN_SOURCE in everyday
        # The built-in levels say which words are everyday, unless the user's files do that alone.
        builtin_everyday = BUILTIN_SOURCE in everyday or (
            builtin_words and not everyday and not ranked_levels
        )
        self._builtin_everyday = builtin_everyday
        # Where words are ranked, one that the ranking leaves out must be rarer than them all.
        is_ranked = builtin_everyday or bool(ranked_levels)
        self._default_level = UNLISTED_LEVEL if is_ranked else STANDARD_LEVEL

        self._levels = lists.builtin_levels if english else {}
        if BUILTIN_SOURCE in everyday:
            lists.used_builtin("everyday", len(self._levels))
        if not builtin_everyday:
            self._levels = {
                word: max(level, NEXT_AFTER_EVERYDAY_LEVEL) for word, level in self._levels.items()
            }
        own_everyday = lists.read_set("everyday", everyday)
        own_levels = dict(ranked_levels)
        for word in own_everyday:
            own_levels[word] = min(own_levels.get(word, COMMONEST_LEVEL), COMMONEST_LEVEL)
        if own_levels:
            self._levels = _lowest_of(self._levels, own_levels)
        self.familiarity = Familiarity(english, own_levels)
        if self.has_everyday and not builtin_words:
            self.familiarity.names = lists.names - own_everyday

        # A word's tier follows from its level, except for the words in these three sets.
        self._tier_of_level = bytes(_tier(level, builtin_words) for level in range(256))
        self._blocked = _blocked_words(lists, block, builtin_words)
        self._never_everyday: frozenset[str] = frozenset()
        if builtin_everyday:
            offensive = builtin.offensive("mild") | builtin.offensive("strong")
            self._never_everyday = offensive - own_everyday
        elif own_levels and labels.data_code(lists.alphabet.language) in labels.LANGUAGES:
            mild, strong = (labels.labelled(name, lists.alphabet) for name in ("mild", "strong"))
            self._never_everyday = self.familiarity.rude = (mild | strong) - own_everyday
        # Words that a user adds to the built-in ones are standard, however rare they are.
        self._never_rare = set(lists.own_words) if builtin_words else set()
        self._never_everyday |= self.familiarity.names
        self._exceptions = self._blocked | self._never_everyday | self._never_rare

    def of(self, words: Sequence[str]) -> Graded:
        # There may be millions of words, so only the exceptions are handled in a Python loop.
        levels = bytes(map(self._levels.get, words, repeat(self._default_level)))
        tiers = bytearray(levels.translate(self._tier_of_level))
        if self._exceptions:
            for position in compress(count(), map(self._exceptions.__contains__, words)):
                tiers[position] = self._exceptional_tier(words[position], tiers[position])
        return self._nested(self.familiarity.add_to(words, levels, bytes(tiers)))

    def _nested(self, graded: Graded) -> Graded:
        """Return the same words, with every familiar one an everyday one."""
        tiers = np.frombuffer(graded.tiers, dtype=np.uint8).copy()
        audiences = np.frombuffer(graded.audiences, dtype=np.uint8).copy()
        if self._builtin_everyday:
            tiers[audiences <= ADULTS] = EVERYDAY
        else:  # the user's own files have said which words are everyday
            audiences[(audiences <= ADULTS) & (tiers > EVERYDAY)] = FEW
        return graded._replace(tiers=tiers.tobytes(), audiences=audiences.tobytes())

    def _exceptional_tier(self, word: str, tier: int) -> int:
        if word in self._blocked:
            return BLOCKED
        if word in self._never_rare:
            tier = min(tier, STANDARD)
        if word in self._never_everyday:
            tier = max(tier, STANDARD)
        return tier


def _tier(level: int, builtin_words: bool) -> int:
    """Return the tier of a level. Only the built-in dictionary has rare words."""
    if level <= EVERYDAY_LEVEL:
        return EVERYDAY
    if level > STANDARD_LEVEL and builtin_words:
        return RARE
    return STANDARD


def _lowest_of(first: dict[str, int], second: Mapping[str, int]) -> dict[str, int]:
    return first | {word: min(level, first.get(word, level)) for word, level in second.items()}


def _blocked_words(lists: Lists, block: Sequence[StrPath], builtin_words: bool) -> set[str]:
    blocked: set[str] = set()
    if builtin_words:
        blocked = set(builtin.offensive("strong"))
    if BUILTIN_SOURCE in block:
        blocked |= labels.labelled("strong", lists.alphabet)
        if not blocked:
            raise QueryError(
                f'There is no built-in list of offensive words in "{lists.alphabet.language}". '
                "Give --block a file."
            )
        lists.used_builtin("block", len(blocked))
    return blocked | lists.read_set("block", block)


class Familiarity:
    """From the built-in data, from the levels of a user's own files, or the better of both."""

    def __init__(self, english: bool, own_levels: Mapping[str, int]) -> None:
        self._builtin = builtin.familiarity() if english else {}
        self._own_levels = own_levels
        self.rude: frozenset[str] = frozenset()  # in a language that the built-in data is not of
        self.names: set[str] = set()  # which are common, but are no words for a puzzle
        self.description = {"has_familiar": english or bool(own_levels), "has_children": english}

    def add_to(self, words: Sequence[str], levels: bytes, tiers: bytes) -> Graded:
        codes = _column(self._builtin, words, default=FEW)  # familiarity * 4 + audience
        points, audiences = np.divmod(codes, 4)
        if self._own_levels:
            own = _column(self._own_levels, words, UNLISTED_LEVEL)
            points = np.maximum(points, _FAMILIARITY_OF_LEVEL[own].astype(int))
            audiences[(own <= EVERYDAY_LEVEL) & (audiences == FEW)] = ADULTS
        if self.names:
            is_a_name = np.fromiter(map(self.names.__contains__, words), bool)
            audiences[is_a_name & (audiences < FEW)] = FEW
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


def levels_by_rank(
    scores: Mapping[str, float], words: Sequence[str], commonest: int | None
) -> dict[str, int]:
    """Return everyday levels for the commonest words, and higher ones for the other scored words.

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
    """Return the level a share of the way down a ranking. Common words get the finest steps."""
    return levels[int(len(levels) * share**0.5)]
