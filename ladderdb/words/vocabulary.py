"""Which words may be rungs, and how rare each word is.

level    how uncommon a word is: 10 for the commonest, up to 95
tier     the narrowest vocabulary that holds it. They are nested, so this places it in all
rarity   what it costs as a rung in a tie: its level, and far more if it is blocked
"""

from typing import Literal

from ladderdb.errors import QueryError

Vocabulary = Literal["everyday", "standard", "all"]
VOCABULARIES: tuple[Vocabulary, ...] = ("everyday", "standard", "all")

EVERYDAY, STANDARD, RARE, BLOCKED = range(4)
_TOP_TIERS = {"everyday": EVERYDAY, "standard": STANDARD, "all": BLOCKED}

# Levels are on the scale of SCOWL's sizes.
COMMONEST_LEVEL = 20
EVERYDAY_LEVEL = 35
STANDARD_LEVEL = 70
UNLISTED_LEVEL = 95

# More than the levels of any ladder add up to, so one blocked rung loses every tie.
_BLOCKED_RARITY = 10**7


def top_tier(words: str) -> int:
    """The highest tier that the named vocabulary admits."""
    if words not in _TOP_TIERS:
        raise QueryError(f"The vocabulary must be everyday, standard or all, not {words!r}.")
    return _TOP_TIERS[words]


def narrowest(tier: int) -> Vocabulary:
    """The smallest vocabulary that holds the words of a tier."""
    return VOCABULARIES[min(tier, RARE)]


def rarity(level: int, tier: int) -> int:
    """What a rung costs when equally short ladders are compared."""
    return level + _BLOCKED_RARITY if tier == BLOCKED else level
