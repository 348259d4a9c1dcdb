"""Work out the four grades of each word in a build.

level        how uncommon it is. From the built-in data, the user's files, or ``languages.py``
tier         everyday, standard, rare or blocked. From its level, and the lists of offensive words
familiarity  how well known it is. Built in for English, and otherwise from its level
audience     children, familiar, unfamiliar or rude. From the same sources as its familiarity
"""

from bisect import bisect_left
from collections.abc import Collection, Mapping, Sequence
from enum import Enum, auto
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
    BLOCKED,
    COMMONEST_LEVEL,
    EVERYDAY,
    EVERYDAY_LEVEL,
    FAMILIAR,
    FAMILIAR_FROM,
    LOWEST_LEVEL,
    NEXT_AFTER_EVERYDAY_LEVEL,
    RARE,
    RUDE,
    STANDARD,
    STANDARD_LEVEL,
    UNFAMILIAR,
    UNLISTED_LEVEL,
)

# Converts a level to a familiarity, so that the everyday levels come out as familiar.
_FAMILIARITY_OF_LEVEL = np.interp(
    range(256), [LOWEST_LEVEL, EVERYDAY_LEVEL, UNLISTED_LEVEL], [100, FAMILIAR_FROM, 0]
)
COMMONEST = 15_000


class _BuiltinUse(Enum):
    """How far a build relies on the built-in English grades."""

    FULL = auto()  # they also decide which words are everyday
    PARTIAL = auto()  # they give levels and familiarity, but the user's files say what is everyday
    NONE = auto()


def _builtin_use(
    has_builtin_words: bool, everyday: Sequence[StrPath], has_ranking: bool
) -> _BuiltinUse:
    if BUILTIN_SOURCE in everyday:  # which is the default for an English list
        return _BuiltinUse.FULL
    if not has_builtin_words:
        return _BuiltinUse.NONE
    return _BuiltinUse.PARTIAL if everyday or has_ranking else _BuiltinUse.FULL


class Grades:
    """Grades words by the ``--everyday`` and ``--block`` files, and by ``ranked_levels``.

    ``ranked_levels`` come from ``--frequencies`` or from wordfreq, and may be empty. The code calls
    those and the ``--everyday`` files "user" levels, as they are not built in.
    """

    def __init__(
        self,
        lists: Lists,
        everyday: Sequence[StrPath],
        block: Sequence[StrPath],
        has_builtin_words: bool,
        ranked_levels: Mapping[str, int],
    ) -> None:
        self.has_everyday = has_builtin_words or bool(everyday or ranked_levels)
        self._builtin_use = _builtin_use(has_builtin_words, everyday, bool(ranked_levels))
        if BUILTIN_SOURCE in everyday:
            lists.record_builtin("everyday", len(lists.builtin_levels))
        user_everyday = lists.read_set("everyday", everyday)
        user_levels = _lowest_of(ranked_levels, dict.fromkeys(user_everyday, COMMONEST_LEVEL))
        self._levels = self._all_levels(lists, user_levels)
        # If the words are ranked, a word that the ranking lacks is rarer than all that it has.
        is_ranked = self._builtin_use is _BuiltinUse.FULL or bool(ranked_levels)
        self._default_level = UNLISTED_LEVEL if is_ranked else STANDARD_LEVEL

        proper_names: set[str] = set()
        if self.has_everyday and not has_builtin_words:
            proper_names = lists.proper_names - user_everyday
        rude_or_offensive = self._rude_or_offensive(lists, user_levels) - user_everyday
        self.familiarity = Familiarity(
            has_builtin_grades=self._builtin_use is not _BuiltinUse.NONE,
            user_levels=user_levels,
            rude=rude_or_offensive,
            proper_names=proper_names,
        )

        # A word's tier follows from its level, except for the words in these three sets.
        self._tier_of_level = bytes(_tier(level, has_builtin_words) for level in range(256))
        self._blocked = _blocked_words(lists, block, has_builtin_words)
        self._never_everyday = rude_or_offensive | proper_names
        # Words that a user adds to the built-in ones are standard, however rare they are.
        self._never_rare = set(lists.user_words) if has_builtin_words else set()
        self._exceptions = self._blocked | self._never_everyday | self._never_rare

    def _all_levels(self, lists: Lists, user_levels: Mapping[str, int]) -> dict[str, int]:
        """Return the built-in levels and the user's. A word in both gets the lower one."""
        levels = {} if self._builtin_use is _BuiltinUse.NONE else lists.builtin_levels
        if self._builtin_use is _BuiltinUse.PARTIAL:
            # Raise the built-in levels, so that only a user level can make a word everyday.
            levels = {word: max(level, NEXT_AFTER_EVERYDAY_LEVEL) for word, level in levels.items()}
        return _lowest_of(levels, user_levels) if user_levels else levels

    def _rude_or_offensive(self, lists: Lists, user_levels: Mapping[str, int]) -> frozenset[str]:
        """Return the rude and offensive words, which the data files call mild and strong."""
        if self._builtin_use is _BuiltinUse.FULL:
            return builtin.offensive("mild") | builtin.offensive("strong")
        alphabet = lists.alphabet
        if user_levels and labels.data_code(alphabet.language) in labels.LANGUAGES:
            return labels.labelled("mild", alphabet) | labels.labelled("strong", alphabet)
        return frozenset()

    def of(self, words: Sequence[str]) -> Graded:
        """Return these words with their four grades."""
        # There may be millions of words, so only the exceptions are handled in a Python loop.
        levels = bytes(map(self._levels.get, words, repeat(self._default_level)))
        tiers = bytearray(levels.translate(self._tier_of_level))
        if self._exceptions:
            for position in compress(count(), map(self._exceptions.__contains__, words)):
                tiers[position] = self._exceptional_tier(words[position], tiers[position])
        graded = self.familiarity.add_to(words, levels, bytes(tiers))
        return self._with_familiar_inside_everyday(graded)

    def _with_familiar_inside_everyday(self, graded: Graded) -> Graded:
        """Return the grades, adjusted so that every familiar word is also an everyday word."""
        tiers = np.frombuffer(graded.tiers, dtype=np.uint8).copy()
        audiences = np.frombuffer(graded.audiences, dtype=np.uint8).copy()
        is_familiar = audiences <= FAMILIAR
        if self._builtin_use is _BuiltinUse.FULL:
            tiers[is_familiar] = EVERYDAY
        else:  # the user chose the everyday words, so the familiar ones must give way
            audiences[is_familiar & (tiers > EVERYDAY)] = UNFAMILIAR
        return graded._replace(tiers=tiers.tobytes(), audiences=audiences.tobytes())

    def _exceptional_tier(self, word: str, tier: int) -> int:
        if word in self._blocked:
            return BLOCKED
        if word in self._never_rare:
            tier = min(tier, STANDARD)
        if word in self._never_everyday:
            tier = max(tier, STANDARD)
        return tier


def _tier(level: int, has_builtin_words: bool) -> int:
    """Return the tier of a level. Only the built-in dictionary has rare words."""
    if level <= EVERYDAY_LEVEL:
        return EVERYDAY
    if level > STANDARD_LEVEL and has_builtin_words:
        return RARE
    return STANDARD


def _lowest_of(first: Mapping[str, int], second: Mapping[str, int]) -> dict[str, int]:
    lowest = {word: min(level, first.get(word, level)) for word, level in second.items()}
    return {**first, **lowest}


def _blocked_words(lists: Lists, block: Sequence[StrPath], has_builtin_words: bool) -> set[str]:
    blocked: set[str] = set()
    if has_builtin_words:
        blocked = set(builtin.offensive("strong"))
    if BUILTIN_SOURCE in block:
        blocked |= labels.labelled("strong", lists.alphabet)
        if not blocked:
            raise QueryError(
                f'There is no built-in list of offensive words in "{lists.alphabet.language}". '
                "Give --block a file."
            )
        lists.record_builtin("block", len(blocked))
    return blocked | lists.read_set("block", block)


class Familiarity:
    """Works out each word's familiarity and audience.

    They come from the built-in data and from the user's levels. A word in both gets the higher
    familiarity. ``rude`` words and ``proper_names`` are never familiar, however common they are.
    """

    def __init__(
        self,
        has_builtin_grades: bool,
        user_levels: Mapping[str, int],
        rude: Collection[str] = (),
        proper_names: Collection[str] = (),
    ) -> None:
        self._builtin = builtin.familiarity() if has_builtin_grades else {}
        self._user_levels, self._rude, self._proper_names = user_levels, rude, proper_names
        self.description = {  # columns of the index's build table
            "has_familiar": has_builtin_grades or bool(user_levels),
            "has_children": has_builtin_grades,
        }

    def add_to(self, words: Sequence[str], levels: bytes, tiers: bytes) -> Graded:
        """Return the words with their levels and tiers, and now their familiarity and audience."""
        # The built-in data packs both into one number: familiarity * 4 + audience. A word that it
        # lacks gets familiarity 0 and the audience UNFAMILIAR.
        familiarities, audiences = np.divmod(_column(self._builtin, words, UNFAMILIAR), 4)
        if self._user_levels:
            user_level = _column(self._user_levels, words, UNLISTED_LEVEL)
            familiarities = np.maximum(familiarities, _FAMILIARITY_OF_LEVEL[user_level].astype(int))
            audiences[(user_level <= EVERYDAY_LEVEL) & (audiences == UNFAMILIAR)] = FAMILIAR
        if self._proper_names:
            is_a_name = np.fromiter(map(self._proper_names.__contains__, words), bool)
            audiences[is_a_name & (audiences <= FAMILIAR)] = UNFAMILIAR
        if self._rude:
            audiences[np.fromiter(map(self._rude.__contains__, words), bool)] = RUDE
        tier = np.frombuffer(tiers, dtype=np.uint8)
        audiences[(tier == RARE) & (audiences <= FAMILIAR)] = UNFAMILIAR
        audiences[tier == BLOCKED] = RUDE
        familiarities[audiences == RUDE] = 0
        return Graded(words, levels, tiers, _as_bytes(familiarities), _as_bytes(audiences))


def _as_bytes(column: Ints) -> bytes:
    return column.astype(np.uint8).tobytes()


def _column(values: Mapping[str, int], words: Sequence[str], default: int) -> Ints:
    if not values:
        return np.full(len(words), default, dtype=np.int16)
    return np.fromiter(map(values.get, words, repeat(default)), np.int16, len(words))


def levels_by_rank(
    scores: Mapping[str, float], words: Sequence[str], commonest: int | None
) -> dict[str, int]:
    """Return a level for each word that has a score. The ``commonest`` get everyday levels.

    Words with equal scores get equal levels, so words that tie at the cut-off are all everyday. If
    that would make every word everyday, the cut-off moves to just before those tied words, unless
    ``commonest`` was given.
    """
    # Scores are negated, so that an ascending sort puts the commonest first.
    negated = {word: -scores[word] for word in words if word in scores}
    if not negated:
        return {}
    ranked = sorted(negated.values())
    cut = min(commonest or min(COMMONEST, ceil(len(words) / 2)), len(ranked))
    rarest = ranked[-1]
    would_all_be_everyday = len(negated) == len(words) and ranked[cut - 1] == rarest
    scores_differ = ranked[0] != rarest
    if would_all_be_everyday and scores_differ and not commonest:
        cut = bisect_left(ranked, rarest)

    def level(score: float) -> int:
        rank = bisect_left(ranked, score)
        if rank < cut:
            return _level_at(rank / cut, range(LOWEST_LEVEL, EVERYDAY_LEVEL + 1))
        share = (rank - cut) / (len(ranked) - cut)
        return _level_at(share, range(NEXT_AFTER_EVERYDAY_LEVEL, UNLISTED_LEVEL))

    levels = {score: level(score) for score in set(ranked)}
    return {word: levels[score] for word, score in negated.items()}


def _level_at(share: float, levels: range) -> int:
    """Return the level for a word that is this fraction of the way down a ranking.

    The square root spreads the commonest words over more of the levels.
    """
    return levels[int(len(levels) * share**0.5)]
