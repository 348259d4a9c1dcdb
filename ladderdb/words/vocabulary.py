"""The one scale of words, and the one cost of a rung.

Each vocabulary holds the one before: children, familiar, everyday, standard, unblocked, all. An
index records a word's place on that scale in two grades, and how common it is in two more:

tier         everyday, standard, rare, or blocked
audience     known to children, familiar to adults, unfamiliar, or rude
level        how uncommon it is: 10 for the commonest, up to 95
familiarity  how well known it is, from 0 to 100
"""

from typing import Any, Literal, NamedTuple

from ladderdb.errors import QueryError
from ladderdb.reporting import listed

Vocabulary = Literal["children", "familiar", "everyday", "standard", "unblocked", "all"]

EVERYDAY, STANDARD, RARE, BLOCKED = range(4)
CHILDREN, FAMILIAR, UNFAMILIAR, RUDE = range(4)
FAMILIAR_FROM = 42  # the familiarity of the least known words that adults know

# Levels are on the scale of SCOWL's sizes.
LOWEST_LEVEL = 10
COMMONEST_LEVEL = 20
EVERYDAY_LEVEL = 35
NEXT_AFTER_EVERYDAY_LEVEL = 40
STANDARD_LEVEL = 70
UNLISTED_LEVEL = 95

# A rung costs its level and a penalty. Each penalty outweighs whatever is below it, over a ladder
# of a hundred steps. They are no larger, so that the cost of a filled-in ladder fits in 31 bits.
UNFAMILIAR_PENALTY = 2**14
RUDE_PENALTY = 2**21
BLOCKED_PENALTY = 4 * RUDE_PENALTY
_PENALTY_OF_AUDIENCE = (0, 0, UNFAMILIAR_PENALTY, RUDE_PENALTY)
_MOST_STEPS = 2**20


def penalty(tier: int, audience: int) -> int:
    return BLOCKED_PENALTY if tier == BLOCKED else _PENALTY_OF_AUDIENCE[audience]


def cost(level: int, tier: int, audience: int) -> int:
    """Return what a rung costs. Of equally short ladders, the one that costs least comes first."""
    return level + penalty(tier, audience)


def penalty_of_cost(rung_cost: int) -> int:
    """Return the penalty part of a cost. The rest is a level, which is less than any penalty."""
    return rung_cost - rung_cost % UNFAMILIAR_PENALTY


def weight(rung_cost: Any) -> Any:
    """Return a cost, or an array of them, as the plainest ladder counts it: the penalty, then one
    step.
    """
    return rung_cost // UNFAMILIAR_PENALTY * _MOST_STEPS + 1


def steps_of(total_weight: Any) -> Any:
    return total_weight % _MOST_STEPS


class Scope(NamedTuple):
    """A vocabulary, as the highest tier and audience that it admits, less any ``barred`` words."""

    name: Vocabulary
    tier: int
    audience: int
    barred: frozenset[str] = frozenset()

    @property
    def phrase(self) -> str:
        if self.tier == RARE:
            return "unblocked words"
        return "children's words" if self.name == "children" else f"{self.name} words"

    @property
    def component_vocabulary(self) -> str:
        """The vocabulary whose component ids it uses. ``unblocked`` borrows those of ``all``."""
        return "all" if self.name == "unblocked" else self.name

    def admits(self, tier: int, audience: int) -> bool:
        return tier <= self.tier and audience <= self.audience

    def wider(self) -> list["Scope"]:
        """Return the vocabularies further along the scale, without any blocked word."""
        scale = [SCOPES[name] for name in ("children", "familiar", "everyday", "standard")]
        names = [scope.name for scope in scale]
        if self.name not in names:
            return []
        return [*scale[names.index(self.name) + 1 :], WIDEST_OFFERED]

    def without_blocked(self) -> "Scope":
        """Return the same vocabulary, under the same name, less any blocked words."""
        return self._replace(tier=min(self.tier, RARE))


SCOPES: dict[str, Scope] = {
    "children": Scope("children", STANDARD, CHILDREN),
    "familiar": Scope("familiar", STANDARD, FAMILIAR),
    "everyday": Scope("everyday", EVERYDAY, RUDE),
    "standard": Scope("standard", STANDARD, RUDE),
    "all": Scope("all", BLOCKED, RUDE),
}
UNBLOCKED = Scope("unblocked", RARE, RUDE)
CHOICES = {**SCOPES, "unblocked": UNBLOCKED}
# Advice sends people to "all", but never shows them a blocked word.
WIDEST_OFFERED = SCOPES["all"].without_blocked()


def scope_of(words: str) -> Scope:
    if not isinstance(words, str) or words not in CHOICES:
        raise QueryError(f"The vocabulary must be {listed(list(CHOICES), 'or')}, not {words!r}.")
    return CHOICES[words]
