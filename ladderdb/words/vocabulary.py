"""Which words may be rungs, and what each costs as one.

level        how uncommon a word is: 10 for the commonest, up to 95
tier         the narrowest of everyday, standard and all that holds it, or that it is blocked
rarity       what it costs as a rung in a tie: its level, and far more if it is blocked
familiarity  how well known it is, from 0 to 100
audience     who knows it: children, adults or few; or that it is crude
"""

from typing import Literal, NamedTuple

from ladderdb.errors import QueryError
from ladderdb.reporting import listed

Vocabulary = Literal["children", "familiar", "everyday", "standard", "unblocked", "all"]

EVERYDAY, STANDARD, RARE, BLOCKED = range(4)
CHILDREN, ADULTS, FEW, CRUDE = range(4)
FAMILIAR_FROM = 42  # the familiarity of the least known words that adults know

# Levels are on the scale of SCOWL's sizes.
COMMONEST_LEVEL = 20
EVERYDAY_LEVEL = 35
STANDARD_LEVEL = 70
UNLISTED_LEVEL = 95

# More than the levels of any ladder add up to, so one blocked rung loses every tie.
_BLOCKED_RARITY = 10**7

# What a rung of each audience costs in the plainest ladder. A step is 1, and none has 2**20.
TOLLS = (1, 1, 1 + 2**20, 1 + 2**20 + 2**40)


class Scope(NamedTuple):
    """A vocabulary, as the highest tier and audience that it admits."""

    name: Vocabulary
    tier: int
    audience: int

    @property
    def phrase(self) -> str:
        if self.tier == RARE:
            return "unblocked words"
        return "children's words" if self.name == "children" else f"{self.name} words"

    def admits(self, tier: int, audience: int) -> bool:
        return tier <= self.tier and audience <= self.audience

    def wider(self) -> list["Scope"]:
        """The vocabularies that hold this one, narrowest first, without any blocked word."""
        scopes = (SCOPES["familiar"], SCOPES["standard"], UNBLOCKED)
        return [s for s in scopes if s != self and s.admits(self.tier, self.audience)]

    def unblocked(self) -> "Scope":
        return self._replace(tier=min(self.tier, RARE))


SCOPES: dict[str, Scope] = {
    "children": Scope("children", STANDARD, CHILDREN),
    "familiar": Scope("familiar", STANDARD, ADULTS),
    "everyday": Scope("everyday", EVERYDAY, CRUDE),
    "standard": Scope("standard", STANDARD, CRUDE),
    "all": Scope("all", BLOCKED, CRUDE),
}
# It has no component ids of its own. Those of "all" rule out whatever they can.
UNBLOCKED = SCOPES["all"].unblocked()
CHOICES = {**SCOPES, "unblocked": UNBLOCKED}


def scope_of(words: str) -> Scope:
    if words not in CHOICES:
        raise QueryError(f"The vocabulary must be {listed(list(CHOICES), 'or')}, not {words!r}.")
    return CHOICES[words]


def rarity(level: int, tier: int) -> int:
    """What a rung costs when equally short ladders are compared."""
    return level + _BLOCKED_RARITY if tier == BLOCKED else level


def steps_of(total: int) -> int:
    """How many rungs have tolls that add up to this."""
    return total % 2**20


def strangeness(familiarity: int) -> int:
    """What a rung costs when equally plain ladders are compared."""
    return 100 - familiarity
