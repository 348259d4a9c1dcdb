"""The exact diameter of a network, without a search from every word.

After Takes and Kosters, "Determining the diameter of small world networks": a search from one
word bounds every other word's eccentricity (its distance to the word farthest from it), and a
word whose upper bound cannot beat the best pair so far needs no search of its own.
"""

import numpy as np

from ladderdb.graph.flood import Flood, unpack
from ladderdb.graph.network import Ints, Network

_BITS = 64
_SOURCES_A_ROUND = _BITS


def farthest_pair(network: Network) -> tuple[int, int] | None:
    """Two connected words as many steps apart as any, or None if no two are connected."""
    flood = Flood(network)
    linked = np.flatnonzero(network.degrees)
    if not len(linked):
        return None
    words = linked[np.argsort(flood.rows[linked])]  # everything below is by row
    component = network.components()[words]
    upper = np.bincount(component)[component] - 1
    lower = np.zeros_like(upper)
    best, pair = 0, (0, 0)
    while (hopeful := upper > best).any():
        alive = np.isin(component, component[hopeful]) & (lower < upper)
        # Words on the rim may raise the record; central ones give the tightest upper bounds.
        rim = _lowest(np.flatnonzero(hopeful), -upper, _SOURCES_A_ROUND // 2)
        alive[rim] = False
        central = _lowest(np.flatnonzero(alive), lower, _SOURCES_A_ROUND - len(rim))
        sources = np.concatenate([rim, central])
        distances = _distances(flood, words[sources])
        reach = distances.max(axis=0)
        if reach.max() > best:
            best, winner = int(reach.max()), reach.argmax()
            pair = int(words[sources[winner]]), int(words[distances[:, winner].argmax()])
        apart = distances < 0
        upper = np.minimum(upper, np.where(apart, len(words), reach + distances).min(axis=1))
        at_least = np.where(apart, 0, np.maximum(distances, reach - distances))
        lower = np.maximum(lower, at_least.max(axis=1))
    return min(pair), max(pair)


def _lowest(rows: Ints, scores: Ints, most: int) -> Ints:
    return rows[np.argsort(scores[rows], kind="stable")[:most]]


def _distances(flood: Flood, sources: Ints) -> Ints:
    """A row for each linked word and a column for each source; -1 where there is no ladder."""
    distances = np.full((flood.height - 1) * _BITS, -1, dtype=np.int32)
    for distance, level in enumerate(flood.levels(sources)):
        rows = np.flatnonzero(level)
        bits = np.flatnonzero(unpack(level[rows]))
        distances[rows[bits // _BITS] * _BITS + bits % _BITS] = distance
    return distances.reshape(-1, _BITS)[:, : len(sources)]
