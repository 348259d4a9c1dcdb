"""Which words may be rungs, and what each costs as one.

level        how uncommon a word is: 10 for the commonest, up to 95
tier         the narrowest of everyday, standard and all that holds it, or that it is blocked
rarity       what it costs as a rung in a tie: its level, and far more if it is blocked
familiarity  how well known it is, from 0 to 100
audience     who knows it: children, adults or few; or that it is crude
"""

from typing import Any, Literal, NamedTuple

from ladderdb.errors import QueryError
from ladderdb.reporting import listed

Vocabulary = Literal["children", "familiar", "everyday", "standard", "unblocked", "all"]

EVERYDAY, STANDARD, RARE, BLOCKED = range(4)
CHILDREN, ADULTS, FEW, CRUDE = range(4)
FAMILIAR_FROM = 42  # the familiarity of the least known words that adults know

# Levels are on the scale of SCOWL's sizes.
LOWEST_LEVEL = 10
COMMONEST_LEVEL = 20
EVERYDAY_LEVEL = 35
NEXT_AFTER_EVERYDAY_LEVEL = 40
STANDARD_LEVEL = 70
UNLISTED_LEVEL = 95

# More than the levels of any ladder add up to, so one blocked rung loses every tie.
_BLOCKED_RARITY = 10**7

# What a rung of each audience costs in the plainest ladder. No ladder has 2**20 steps, so totals
# compare first by crude rungs, then by unfamiliar ones, and only then by steps.
_STEP, _UNFAMILIAR, _CRUDE = 1, 2**20, 2**40
TOLLS = (_STEP, _STEP, _STEP + _UNFAMILIAR, _STEP + _UNFAMILIAR + _CRUDE)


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

    @property
    def stored_as(self) -> str:
        """Whose component ids it uses. ``unblocked`` has none, but those of ``all`` hold for it."""
        return "all" if self.name == "unblocked" else self.name

    def admits(self, tier: int, audience: int) -> bool:
        return tier <= self.tier and audience <= self.audience

    def wider(self) -> list["Scope"]:
        """The vocabularies that hold this one, narrowest first, without any blocked word."""
        return [
            scope
            for scope in (SCOPES["familiar"], SCOPES["standard"], WIDEST_OFFERED)
            if scope.admits(self.tier, self.audience)
            and not self.admits(scope.tier, scope.audience)
        ]

    def unblocked(self) -> "Scope":
        """The same vocabulary, under the same name, less any blocked words."""
        return self._replace(tier=min(self.tier, RARE))


SCOPES: dict[str, Scope] = {
    "children": Scope("children", STANDARD, CHILDREN),
    "familiar": Scope("familiar", STANDARD, ADULTS),
    "everyday": Scope("everyday", EVERYDAY, CRUDE),
    "standard": Scope("standard", STANDARD, CRUDE),
    "all": Scope("all", BLOCKED, CRUDE),
}
UNBLOCKED = Scope("unblocked", RARE, CRUDE)
CHOICES = {**SCOPES, "unblocked": UNBLOCKED}
# Advice sends people to "all", but never shows them a blocked word.
WIDEST_OFFERED = SCOPES["all"].unblocked()


def scope_of(words: str) -> Scope:
    if not isinstance(words, str) or words not in CHOICES:
        raise QueryError(f"The vocabulary must be {listed(list(CHOICES), 'or')}, not {words!r}.")
    return CHOICES[words]


def rarity(level: int, tier: int) -> int:
    """What a rung costs when equally short ladders are compared."""
    return level + _BLOCKED_RARITY if tier == BLOCKED else level


def steps_of(total: Any) -> Any:
    """How many rungs have tolls that add up to this number, or to each of an array of them."""
    return total % _UNFAMILIAR


def strangeness(familiarity: int) -> int:
    """What a rung costs when equally plain ladders are compared."""
    return 100 - familiarity
