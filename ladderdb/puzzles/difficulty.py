"""Estimate a puzzle's difficulty, from a model of the person who solves it.

That person likes any move that makes the word look more like the end. A puzzle is harder for each
step, for each step of detour, for each such tempting move that is on no shortest ladder, and for
each rung that is slow to come to mind.
"""

from collections.abc import Collection, Sequence
from typing import Literal

from ladderdb.graph.search import Graph
from ladderdb.words.moves import Moves

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard")
WEEK: tuple[Difficulty, ...] = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")

# A step is one point.
_DETOUR_POINTS = 1.5
_TEMPTATION_POINTS = 0.5
_MEDIUM_FROM = 6.5
_HARD_FROM = 10
# A rung of this familiarity or more adds nothing. Below it, the cost rises evenly to one point.
_READY_FROM = 55
_SLOWEST_AT = 35


def estimate(
    graph: Graph,
    moves: Moves,
    ladder: Sequence[str],
    right_words: Collection[str],
    familiarities: Sequence[int],
) -> Difficulty:
    """Return a ladder's difficulty.

    ``right_words`` are on shortest ladders, and so are no temptation.
    """
    steps, end = len(ladder) - 1, ladder[-1]
    detour = steps - moves.distance(ladder[0], end)
    temptations = 0
    for word in ladder[:-2]:  # from the last rung, the end is in sight
        distance = moves.distance(word, end)
        wrong_words = (other for other in graph.expand([word]) if other not in right_words)
        temptations += sum(moves.distance(other, end) < distance for other in wrong_words)
    slowness = sum(map(_slowness, familiarities))

    points = steps + _DETOUR_POINTS * detour + _TEMPTATION_POINTS * temptations + slowness
    if points >= _HARD_FROM:
        return "hard"
    if points >= _MEDIUM_FROM:
        return "medium"
    return "easy"


def _slowness(familiarity: int) -> float:
    """Return how slow a rung is to come to mind, from 0 to 1."""
    return min(max(_READY_FROM - familiarity, 0) / (_READY_FROM - _SLOWEST_AT), 1)
