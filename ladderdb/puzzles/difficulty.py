"""An estimate of how hard a puzzle is, from a model of its solver.

The solver likes any move that makes the word look more like the end. A puzzle is harder for each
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

_DETOUR, _ASTRAY, _SLOW_RUNG = 1.5, 0.5, 1.0
_READY = 55  # the familiarity of a word that comes to mind at once
_MEDIUM_FROM, _HARD_FROM = 6.5, 10


def estimate(
    graph: Graph,
    moves: Moves,
    ladder: Sequence[str],
    right: Collection[str],
    familiarities: Sequence[int],
) -> Difficulty:
    """``right`` is the words on shortest ladders, and ``familiarities`` are those of the rungs."""
    steps, end = len(ladder) - 1, ladder[-1]
    astray = 0
    for word in ladder[:-2]:
        distance = moves.distance(word, end)
        astray += sum(
            moves.distance(w, end) < distance for w in graph.expand([word]) if w not in right
        )
    slow = sum(min(max(_READY - points, 0) / 20, 1) for points in familiarities)
    detour = steps - moves.distance(ladder[0], end)
    score = steps + _DETOUR * detour + _ASTRAY * astray + _SLOW_RUNG * slow
    return DIFFICULTIES[(score >= _MEDIUM_FROM) + (score >= _HARD_FROM)]
