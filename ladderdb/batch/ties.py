"""The tie rule of ``graph/ties.py``, vectorised: many ladders are built at once, a step at a time.

A way is the beginning of a ladder. Of two ways to the same word only the better need be kept,
as whatever follows one can follow the other.
"""

import numpy as np

from ladderdb.graph.network import Ints, run_starts

POSITION_BITS = 23  # room for a position among one step's ways


def best_ways(goals: Ints, rarities: Ints) -> Ints:
    """The position of the best way to each goal, in ascending order.

    ``rarities`` are the ways' totals. The ways must come in code-point order, which is then kept.
    """
    low = (1 << POSITION_BITS) - 1
    # Packing the position under the value lets a plain sort do the work of a stable argsort.
    packed = np.sort(goals << POSITION_BITS | np.arange(len(goals)))
    order = packed & low
    ranks = rarities[order] << POSITION_BITS | order
    return np.sort(np.minimum.reduceat(ranks, run_starts(packed >> POSITION_BITS)) & low)


def best_plain_ways(origins: Ints) -> Ints:
    """The same, where all words are equally rare: the first way on from each origin cannot lose."""
    return run_starts(origins)
