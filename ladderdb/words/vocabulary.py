"""The nested vocabularies, and the cost function that ranks ladders.

Each vocabulary includes the one before: children, familiar, everyday, standard, unblocked, all. An
index gives each word four grades. The first two decide which vocabularies it is in:

tier         everyday, standard, rare, or blocked
audience     known to children, familiar to adults, unfamiliar, or rude
level        how uncommon it is: 10 for the commonest, up to 95
familiarity  how well known it is, from 0 to 100
"""

from typing import Any, Literal, NamedTuple

from ladderdb.errors import QueryError
from ladderdb.reporting import listed

Vocabulary = Literal["children", "familiar", "everyday", "standard", "unblocked", "all"]

EVERYDAY, STANDARD, RARE, BLOCKED = range(4)  # tiers
CHILDREN, FAMILIAR, UNFAMILIAR, RUDE = range(4)  # audiences
FAMILIAR_FROM = 42  # the lowest familiarity that a familiar word has

# Levels are on the scale of SCOWL's sizes.
LOWEST_LEVEL = 10
COMMONEST_LEVEL = 20
EVERYDAY_LEVEL = 35
NEXT_AFTER_EVERYDAY_LEVEL = 40
STANDARD_LEVEL = 70
UNLISTED_LEVEL = 95

# A rung costs its level plus a penalty. One unfamiliar rung costs more than the levels of 100
# rungs, and one rude rung costs more than 100 unfamiliar ones. The penalties are kept small enough
# that the cost of a 200-row fill fits in an int32.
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
    """Return a rung's weight in the search for the plainest ladder. It also works on arrays.

    The weight packs two numbers: the penalty in the high bits, and one step in the low 20. So sums
    of weights compare by penalty first, and then by steps.
    """
    return rung_cost // UNFAMILIAR_PENALTY * _MOST_STEPS + 1


def steps_of(total_weight: Any) -> Any:
    """Return the number of steps that is packed into a sum of weights."""
    return total_weight % _MOST_STEPS


class Scope(NamedTuple):
    """A vocabulary, as the highest tier and audience that it admits, less any ``barred`` words."""

    name: Vocabulary
    tier: int
    audience: int
    barred: frozenset[str] = frozenset()

    @property
    def phrase(self) -> str:
        if self.tier == RARE:  # "unblocked", or "all" after without_blocked()
            return "unblocked words"
        return "children's words" if self.name == "children" else f"{self.name} words"

    @property
    def component_vocabulary(self) -> str:
        """The vocabulary whose component ids it uses. ``unblocked`` borrows those of ``all``."""
        return "all" if self.name == "unblocked" else self.name

    def admits(self, tier: int, audience: int) -> bool:
        return tier <= self.tier and audience <= self.audience

    def wider(self) -> list["Scope"]:
        """Return the vocabularies that are wider than this one, without any blocked word."""
        scale = [SCOPES[name] for name in ("children", "familiar", "everyday", "standard")]
        names = [scope.name for scope in scale]
        if self.name not in names:
            return []
        return [*scale[names.index(self.name) + 1 :], WIDEST_OFFERED]

    def without_blocked(self) -> "Scope":
        """Return the same vocabulary, under the same name, less any blocked words."""
        return self._replace(tier=min(self.tier, RARE))


# The first two vocabularies are chosen by audience, and the rest by tier. ``everyday`` needs no
# filter for rude words, because a build keeps them out of the EVERYDAY tier.
_ANY_AUDIENCE = RUDE
SCOPES: dict[str, Scope] = {
    "children": Scope("children", tier=STANDARD, audience=CHILDREN),
    "familiar": Scope("familiar", tier=STANDARD, audience=FAMILIAR),
    "everyday": Scope("everyday", tier=EVERYDAY, audience=_ANY_AUDIENCE),
    "standard": Scope("standard", tier=STANDARD, audience=_ANY_AUDIENCE),
    "all": Scope("all", tier=BLOCKED, audience=_ANY_AUDIENCE),
}
# An index stores no components or counts for this one, so it is not among SCOPES.
UNBLOCKED = Scope("unblocked", tier=RARE, audience=_ANY_AUDIENCE)
CHOICES = {**SCOPES, "unblocked": UNBLOCKED}
# A "no ladder" message may suggest --words all, but the ladder that it shows has no blocked word.
WIDEST_OFFERED = SCOPES["all"].without_blocked()


def scope_of(words: str) -> Scope:
    if not isinstance(words, str) or words not in CHOICES:
        raise QueryError(f"The vocabulary must be {listed(list(CHOICES), 'or')}, not {words!r}.")
    return CHOICES[words]
