"""The tie rule of ``graph/ties.py``, vectorised: the best way on from many words at once."""

import numpy as np

from ladderdb.graph.network import Ints

POSITION_BITS = 23  # room for a position among the ways
_POSITION_MASK = 2**POSITION_BITS - 1


def best_ways(firsts: Ints, totals: Ints) -> tuple[Ints, Ints]:
    """The position of each word's best way, and its total cost.

    A word's ways lie together, from its place in ``firsts``, in code-point order. So packing the
    position under the total makes the best way the lowest number.
    """
    best = np.minimum.reduceat(totals << POSITION_BITS | np.arange(len(totals)), firsts)
    return best & _POSITION_MASK, best >> POSITION_BITS
