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
        self, lists: Lists, everyday: StrPath | None, block: StrPath | None, builtin_words: bool
    ) -> None:
        self.has_everyday = builtin_words or everyday is not None
        self._levels = lists.builtin_levels if builtin_words else {}
        self._default_level = vocabulary.STANDARD_LEVEL
        self._blocked = builtin.offensive("strong") if builtin_words else set()
        self._unsuitable: set[str] = set()
        # A user's own list is standard as a whole, however rare its words.
        self._rarest_tier = RARE if builtin_words else STANDARD

        if everyday == BUILTIN_SOURCE:
            self._levels = lists.builtin_levels
            self._default_level = vocabulary.UNLISTED_LEVEL
            lists.used_builtin("everyday", len(self._levels))
        if everyday == BUILTIN_SOURCE or (builtin_words and everyday is None):
            self._unsuitable = builtin.offensive("mild") | builtin.offensive("strong")
        elif everyday is not None:
            floor = vocabulary.EVERYDAY_LEVEL + 5
            self._levels = {word: max(level, floor) for word, level in self._levels.items()}
            chosen = lists.read_set("everyday", everyday)
            self._levels.update(dict.fromkeys(chosen, vocabulary.COMMONEST_LEVEL))

        if block == BUILTIN_SOURCE:
            self._blocked = builtin.offensive("strong")
            lists.used_builtin("block", len(self._blocked))
        elif block is not None:
            self._blocked |= lists.read_set("block", block)

    def of(self, words: Sequence[str]) -> tuple[list[int], list[int]]:
        levels = [self._levels.get(word, self._default_level) for word in words]
        tier_of_level = {level: self._tier(level) for level in set(levels)}
        tiers = [tier_of_level[level] for level in levels]
        if special := self._blocked | self._unsuitable:
            for position in [i for i, word in enumerate(words) if word in special]:
                blocked = words[position] in self._blocked
                tiers[position] = BLOCKED if blocked else max(tiers[position], STANDARD)
        return levels, tiers

    def _tier(self, level: int) -> int:
        if level <= vocabulary.EVERYDAY_LEVEL:
            return EVERYDAY
        return STANDARD if level <= vocabulary.STANDARD_LEVEL else self._rarest_tier
