"""The pair of each word length that needs the most steps, without a search from every word.

After Takes and Kosters, "Determining the diameter of small world networks": a search from one
word bounds every other word's eccentricity (its distance to the word farthest from it), and a
word whose upper bound cannot beat the best pair so far needs no search of its own.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from ladderdb.graph.flood import Bits, Flood, unpack
from ladderdb.graph.network import Ints, Network, halves, paired
from ladderdb.graph.search import Graph, shortest_ladders
from ladderdb.records.tables import each_graph
from ladderdb.reporting import Progress
from ladderdb.solve.graphs import StoredGraph, memory_graph
from ladderdb.storage.reader import Reader
from ladderdb.words.moves import Rules

_SOURCES_A_ROUND = 64  # a bit each, in one machine word
_HUGE_BUCKET = 1000
_WORTH_SHRINKING = 0.6  # when a smaller share of the words is still in play


@dataclass(frozen=True)
class HardestPair:
    """A shortest ladder with as many steps as any of its word length.

    Where no two words are neighbours, it is one word and no steps. With ``add-remove`` there is one
    for all the lengths together, and ``length`` is None.
    """

    length: int | None
    ladder: tuple[str, ...]

    @property
    def steps(self) -> int:
        return len(self.ladder) - 1

    def to_json(self) -> dict[str, Any]:
        return {"length": self.length, "steps": self.steps, "ladder": list(self.ladder)}


def hardest(
    reader: Reader, lengths: int | Iterable[int] | None, rules: Rules, progress: Progress
) -> tuple[HardestPair, ...]:
    found = []
    for part in each_graph(reader, lengths, rules, progress):
        any_word = int(part.inside.argmax())
        numbers = farthest_pair(part.network) or (any_word, any_word)
        start, end = (part.lexicon.words[number] for number in numbers)
        graph: Graph = StoredGraph(reader, rules)
        if part.length is None:  # the stored graph would stray into lengths that were left out
            graph = memory_graph(reader, rules, part.lengths)
        if ladders := shortest_ladders(graph, start, end):
            found.append(HardestPair(part.length, ladders.best))
    return tuple(found)


def farthest_pair(network: Network) -> tuple[int, int] | None:
    """Two connected words as many steps apart as any, or None if no two are connected."""
    linked = np.flatnonzero(network.degrees)
    if not len(linked):
        return None
    flood = Flood(network)
    words = linked[np.argsort(flood.rows[linked])]  # everything below is by row
    component = network.components()[words]
    # The bounds on each word's eccentricity.
    upper = np.bincount(component)[component] - 1
    for bucket in np.flatnonzero(network.bucket_sizes >= _HUGE_BUCKET):
        # Its words are a step apart, so one search from all of them bounds every one.
        members = network.members[network.buckets == bucket]
        rows = flood.rows[members]
        upper[rows] = np.minimum(upper[rows], _reach_of(members, network) + 1)
    lower = np.zeros_like(upper)
    best, pair = 0, (0, 0)
    while (hopeful := upper > best).any():
        alive = np.isin(component, component[hopeful], kind="table")
        if alive.mean() < _WORTH_SHRINKING:
            # A huge list has hundreds of components to rule out, and those that are settled would
            # take most of each flood. The rows of the rest keep their order.
            words, component, upper, lower = (x[alive] for x in (words, component, upper, lower))
            network = network.among(np.bincount(words, minlength=network.size) > 0)
            flood = Flood(network)
            continue
        # Words on the rim may raise the record; central ones give the tightest upper bounds.
        rim = _lowest(np.flatnonzero(hopeful), -upper, _SOURCES_A_ROUND // 2)
        alive &= lower < upper
        alive[rim] = False
        central = _lowest(np.flatnonzero(alive), lower, _SOURCES_A_ROUND - len(rim))
        sources = np.concatenate([rim, central])
        levels = list(map(_reached, flood.levels(words[sources])))
        reach = np.zeros_like(sources)  # each source's own eccentricity
        for distance, (_, columns) in enumerate(levels):
            reach[columns] = distance
        if reach.max() > best:
            best, winner = int(reach.max()), reach.argmax()
            rows, columns = levels[-1]
            pair = int(words[sources[winner]]), int(words[rows[columns == winner][0]])
        for distance, (rows, columns) in enumerate(levels):
            np.minimum.at(upper, rows, (reach + distance).take(columns))
            np.maximum.at(lower, rows, np.maximum(distance, reach - distance).take(columns))
    return min(pair), max(pair)


def _reach_of(words: Ints, network: Network) -> int:
    """Return the most steps that any word needs to get to the nearest of these, if it can."""
    reached = np.zeros(network.size, dtype=bool)
    steps = -1
    while len(words):
        reached[words] = True
        steps += 1
        entered = np.zeros(len(network.bucket_sizes), dtype=bool)
        entered[network.buckets[reached[network.members]]] = True
        near = network.members[entered[network.buckets]]
        words = near[~reached[near]]
    return steps


def _lowest(rows: Ints, scores: Ints, most: int) -> Ints:
    """Return the rows that have the lowest scores, lowest first."""
    ranks = paired(scores[rows], rows)
    if len(ranks) > most:
        ranks = np.partition(ranks, most)[:most]
    _, lowest = halves(np.sort(ranks))
    return lowest


def _reached(level: Bits) -> tuple[Ints, Ints]:
    """Return the row and the source of each bit that is set."""
    rows = np.flatnonzero(level != 0).astype(np.int32)
    bits = np.flatnonzero(unpack(level[rows]))
    return rows.take(bits >> 6), (bits & 63).astype(np.int8)
