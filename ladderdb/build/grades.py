"""Give each word of a build its level and tier."""

from collections.abc import Sequence

from ladderdb.build.lists import Lists
from ladderdb.inputs.source import StrPath
from ladderdb.storage.reader import BUILTIN_SOURCE
from ladderdb.words import builtin, vocabulary
from ladderdb.words.vocabulary import BLOCKED, EVERYDAY, RARE, STANDARD


class Grades:
    """The level and tier of any word, by the ``--everyday`` and ``--block`` options."""

    def __init__(
        self,
        lists: Lists,
        everyday: Sequence[StrPath],
        block: Sequence[StrPath],
        builtin_words: bool,
    ) -> None:
        graded = BUILTIN_SOURCE in everyday or (builtin_words and not everyday)
        self.has_everyday = builtin_words or bool(everyday)
        self._levels = lists.builtin_levels if builtin_words or graded else {}
        self._default_level = vocabulary.UNLISTED_LEVEL if graded else vocabulary.STANDARD_LEVEL
        # A user's own list is standard as a whole, however rare its words.
        self._rarest_tier = RARE if builtin_words else STANDARD
        self._own = set(lists.own_words) if builtin_words else set()

        if BUILTIN_SOURCE in everyday:
            lists.used_builtin("everyday", len(self._levels))
        chosen = lists.read_set("everyday", everyday)
        self._unsuitable: set[str] = set()
        if graded:
            self._unsuitable = (builtin.offensive("mild") | builtin.offensive("strong")) - chosen
        else:
            floor = vocabulary.EVERYDAY_LEVEL + 5
            self._levels = {word: max(level, floor) for word, level in self._levels.items()}
        if chosen:
            self._levels = self._levels | dict.fromkeys(chosen, vocabulary.COMMONEST_LEVEL)

        self._blocked: set[str] = set()
        if builtin_words or BUILTIN_SOURCE in block:
            self._blocked = builtin.offensive("strong")
        if BUILTIN_SOURCE in block:
            lists.used_builtin("block", len(self._blocked))
        self._blocked |= lists.read_set("block", block)

    def of(self, words: Sequence[str]) -> tuple[list[int], list[int]]:
        levels = [self._levels.get(word, self._default_level) for word in words]
        tier_of_level = {level: self._tier(level) for level in set(levels)}
        tiers = [tier_of_level[level] for level in levels]
        if special := self._blocked | self._unsuitable | self._own:
            for position in [i for i, word in enumerate(words) if word in special]:
                tiers[position] = self._special_tier(words[position], tiers[position])
        return levels, tiers

    def _special_tier(self, word: str, tier: int) -> int:
        if word in self._blocked:
            return BLOCKED
        tier = min(tier, STANDARD) if word in self._own else tier
        return max(tier, STANDARD) if word in self._unsuitable else tier

    def _tier(self, level: int) -> int:
        if level <= vocabulary.EVERYDAY_LEVEL:
            return EVERYDAY
        return STANDARD if level <= vocabulary.STANDARD_LEVEL else self._rarest_tier
