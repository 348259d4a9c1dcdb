"""Give each word of a build its level and tier."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from itertools import compress, count, repeat

from ladderdb.build.familiarity import Familiarity
from ladderdb.build.lists import Lists
from ladderdb.graph.lexicon import Graded
from ladderdb.inputs.source import StrPath
from ladderdb.storage.reader import BUILTIN_SOURCE
from ladderdb.words import builtin, vocabulary
from ladderdb.words.vocabulary import BLOCKED, EVERYDAY, EVERYDAY_LEVEL, RARE, STANDARD


class Grades:
    """Any word's grades, by ``--everyday``, ``--block`` and the levels of ``--frequencies``."""

    def __init__(
        self,
        lists: Lists,
        everyday: Sequence[StrPath],
        block: Sequence[StrPath],
        builtin_words: bool,
        counted: Mapping[str, int],
    ) -> None:
        graded = BUILTIN_SOURCE in everyday or (builtin_words and not everyday and not counted)
        self._levels = lists.builtin_levels if builtin_words or graded else {}
        unlisted = graded or counted
        self._default_level = vocabulary.UNLISTED_LEVEL if unlisted else vocabulary.STANDARD_LEVEL
        if BUILTIN_SOURCE in everyday:
            lists.used_builtin("everyday", len(self._levels))
        chosen = lists.read_set("everyday", everyday)
        own = dict(counted)
        for word in chosen:
            own[word] = min(own.get(word, self._default_level), vocabulary.COMMONEST_LEVEL)

        self._unsuitable: set[str] = set()
        if graded:
            self._unsuitable = (builtin.offensive("mild") | builtin.offensive("strong")) - chosen
        else:
            floor = EVERYDAY_LEVEL + 5
            self._levels = {word: max(level, floor) for word, level in self._levels.items()}
        if own:
            lowest = {
                word: min(level, self._levels.get(word, level)) for word, level in own.items()
            }
            self._levels = self._levels | lowest

        self._blocked: set[str] = set()
        if builtin_words or BUILTIN_SOURCE in block:
            self._blocked = builtin.offensive("strong")
        if BUILTIN_SOURCE in block:
            lists.used_builtin("block", len(self._blocked))
        self._blocked |= lists.read_set("block", block)

        # A user's own list is standard as a whole, however rare its words.
        self._own_words = set(lists.own_words) if builtin_words else set()
        self._special = self._blocked | self._unsuitable | self._own_words
        rarest = RARE if builtin_words else STANDARD
        tiers, tops = (EVERYDAY, STANDARD, rarest), (EVERYDAY_LEVEL, vocabulary.STANDARD_LEVEL)
        self._tier_of_level = bytes(tiers[bisect_left(tops, level)] for level in range(256))
        self.familiarity = Familiarity(builtin_words or BUILTIN_SOURCE in everyday, own)
        self.has_everyday = builtin_words or bool(everyday or counted)

    def of(self, words: Sequence[str]) -> Graded:
        levels = bytes(map(self._levels.get, words, repeat(self._default_level)))
        tiers = bytearray(levels.translate(self._tier_of_level))
        if self._special:
            for position in compress(count(), map(self._special.__contains__, words)):
                tiers[position] = self._special_tier(words[position], tiers[position])
        return self.familiarity.add_to(words, levels, bytes(tiers))

    def _special_tier(self, word: str, tier: int) -> int:
        if word in self._blocked:
            return BLOCKED
        tier = min(tier, STANDARD) if word in self._own_words else tier
        return max(tier, STANDARD) if word in self._unsuitable else tier
