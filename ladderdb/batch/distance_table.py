"""Solve many pairs at once from a table of distances to their ends.

With every word's distance to an end, a shortest ladder is easy to find: keep stepping to a
neighbour that is nearer. Two neighbours' distances differ by at most one, so the distance modulo 3
is enough to tell which is nearer. The table has a bit for each end, word and distance modulo 3.

column   the part of the table that belongs to one end
state    a word, on the way to one end
edge     a step from a state to one that is nearer
page     eight of a word's neighbours, which NumPy can test at once

The best ladder from a state does not depend on where the pair began, so all the pairs with one end
share the work. There are three passes:

1. ``_measure`` fills the table by searching outwards from the ends.
2. ``_descend`` goes from the starts to the ends, a distance at a time, and finds every state that a
   shortest ladder may pass.
3. ``_climb`` comes back from the ends, and gives each state its best next one.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ladderdb.graph.flood import Flood, row_bytes
from ladderdb.graph.network import (
    Flags,
    Ints,
    Network,
    groups_needed,
    halves,
    paired,
    run_starts,
    spans,
)

POSITION_BITS = 23  # room for a position among the edges
# Going down needs explicit neighbour lists, so a network with huge buckets is not tabled.
MAX_EDGES = 2 ** (POSITION_BITS - 1) - 1  # an end has at most two edges down for each edge
MAX_EDGES_PER_MEMBERSHIP = 32

BLOCK_ENDS = 256  # NumPy copies rows of up to 32 bytes fastest
_ROW_BYTES = BLOCK_ENDS // 8
_PAGE = 8  # a byte from each of a page's neighbours makes one 64-bit word
_MOST_STATES = 2**22  # that may be asked about at once, unless they are all one end's
_MOST_PROBES = 2**21
_UNREACHABLE = 2**39  # more than any ladder costs


class Found(NamedTuple):
    """Ladders with the same number of steps: which pairs they answer, and a row of words each."""

    pairs: Ints
    ladders: Ints


class _Level(NamedTuple):
    """The states at one distance, and the edges down from them, in order of state and then word."""

    columns: Ints  # each state's end, by its place in the table
    words: Ints
    firsts: Ints  # each state's first edge
    edges: Ints  # the state that each edge leads to, in the level below
    pairs: Ints  # those that start at this distance
    starts: Ints  # and their states


class _TooWide(Exception):
    """Too many ends were taken at once for the memory allowed."""


def fits(network: Network) -> bool:
    return network.edge_count <= min(MAX_EDGES, MAX_EDGES_PER_MEMBERSHIP * len(network.members))


class DistanceTable:
    """Holds a few blocks of ends at a time, so its memory does not follow the number of pairs."""

    def __init__(self, network: Network, rungs: Flags, costs: Ints) -> None:
        self._flood = flood = Flood(network)
        self._closed = flood.rows[~rungs & (network.degrees > 0)]
        # Neighbour lists are padded to whole pages, which NumPy can fetch and test as rows.
        self._pages = groups_needed(network.degrees, _PAGE)
        self._first_page = np.cumsum(self._pages) - self._pages
        self._neighbours = np.full(self._pages.sum() * _PAGE, -1)
        self._neighbours[spans(self._first_page * _PAGE, network.degrees)] = network.neighbours()
        # Where each neighbour's row begins in the table. Padding gets the row that is never set.
        rows = np.append(flood.rows, flood.height - 1)
        self._cells = (rows * _ROW_BYTES)[self._neighbours].reshape(-1, _PAGE)
        self._costs = costs
        self._most_ends = max(1, _MOST_STATES // flood.height)
        blocks = max(1, self._most_ends // BLOCK_ENDS)
        self._table = np.empty((3, blocks, flood.height, _ROW_BYTES // 8), dtype=np.uint64)
        self._places = np.empty(self._most_ends * flood.height, dtype=np.int32)

    def solve(self, starts: Ints, ends: Ints) -> Iterator[Found]:
        """Yield the best ladder for each pair of different words that has one."""
        ends, order = halves(np.sort(paired(ends, np.arange(len(ends)))))
        firsts = np.append(run_starts(ends), len(ends))
        room = self._table.shape[1] * BLOCK_ENDS
        for at in range(0, len(firsts) - 1, room):
            bounds = firsts[at : at + room + 1]
            pairs, sources = order[bounds[0] : bounds[-1]], ends[bounds[:-1]]
            columns = np.repeat(np.arange(len(sources)), np.diff(bounds))
            words = starts[pairs]
            distances = self._measure(sources, columns, words)
            for some, ladders in self._ladders(sources, columns, words, distances):
                yield Found(pairs[some], ladders)

    def _measure(self, sources: Ints, columns: Ints, starts: Ints) -> Ints:
        """Fill the table as far as the starts, and give their distances, or 0 for none."""
        distances = np.zeros(len(starts), dtype=np.int32)
        for block, first in enumerate(range(0, len(sources), BLOCK_ENDS)):
            some = slice(*np.searchsorted(columns, [first, first + BLOCK_ENDS]))
            ends, own = sources[first : first + BLOCK_ENDS], columns[some] - first
            # The byte and the bit of a level that say whether each start has been reached.
            cells = self._flood.rows[starts[some]] * row_bytes(len(ends)) + (own >> 3)
            bits = (1 << (own & 7)).astype(np.uint8)
            left = len(own)
            planes = self._table[:, block]
            planes[:] = 0
            for distance, level in enumerate(self._flood.levels(ends)):
                reached = np.flatnonzero(level.view(np.uint8).take(cells) & bits != 0)
                distances[some][reached] = distance
                left -= len(reached)
                if not left:
                    break
                if distance:  # a word that is no rung may start a ladder, but none goes through it
                    level[self._closed] = 0
                planes[distance % 3, :, : level.shape[1]] |= level
        return distances

    def _ladders(
        self, sources: Ints, columns: Ints, starts: Ints, distances: Ints
    ) -> Iterator[Found]:
        """Yield the ladders of pairs whose ends are in the table: all at once, or in halves."""
        try:
            levels = self._descend(columns, starts, distances)
        except _TooWide:
            middle_column = (columns[0] + columns[-1] + 1) // 2
            half = int(np.searchsorted(columns, middle_column))
            for part in (slice(0, half), slice(half, None)):
                asked = columns[part], starts[part], distances[part]
                for found in self._ladders(sources, *asked):
                    yield Found(found.pairs + part.start, found.ladders)
        else:
            yield from self._climb(sources, levels)

    def _climb(self, sources: Ints, levels: list[_Level]) -> Iterator[Found]:
        # A start that is not a rung can have two neighbours that are three steps apart, and so have
        # the same distance modulo 3. An edge to the farther one stops short, and must lose.
        last = levels.pop()
        costs = np.where(last.words == sources.take(last.columns), 0, _UNREACHABLE)
        trail: list[tuple[Ints, Ints]] = []  # each level's words, and their best next states
        for level in reversed(levels):
            best, costs = best_edges(level.firsts, costs.take(level.edges))
            nexts = level.edges.take(best)
            costs += self._costs.take(level.words)
            trail.append((level.words, nexts))
            states = level.starts
            if len(states):
                ladders = np.empty((len(trail) + 1, len(states)), dtype=np.int32)
                for step, (words, nexts) in enumerate(reversed(trail)):
                    ladders[step], states = words.take(states), nexts.take(states)
                ladders[-1] = last.words.take(states)
                yield Found(level.pairs, ladders.T)

    def _descend(self, columns: Ints, starts: Ints, distances: Ints) -> list[_Level]:
        """Return the levels from the farthest start's down to the ends'."""
        lowest, ends = columns[0], columns[-1] - columns[0] + 1
        if ends > self._most_ends:
            raise _TooWide
        _, order = halves(np.sort(paired(distances, np.arange(len(distances)))))
        by_distance = np.split(order, np.cumsum(np.bincount(distances))[:-1])
        nothing = order[:0]
        by_distance[0] = nothing  # these pairs have no ladder
        levels: list[_Level] = []
        column = word = nothing
        for distance, pairs in reversed(list(enumerate(by_distance))):
            # The states here are those reached from the level above, and then the new starts.
            arrivals = len(word)
            column = np.concatenate([column, columns.take(pairs)])
            word = np.concatenate([word, starts.take(pairs)])
            keys = (column - lowest) * self._flood.height + self._flood.rows.take(word)
            kept, states = self._distinct(keys)
            column, word = column.take(kept), word.take(kept)
            if levels:
                levels[-1] = levels[-1]._replace(edges=states[:arrivals])
            level = _Level(column, word, nothing, nothing, pairs, states[arrivals:])
            if distance:
                origins, word = self._downhill(column, word, (distance - 1) % 3, ends > 1)
                level = level._replace(firsts=run_starts(origins))
                column = column.take(origins)
            levels.append(level)
        return levels

    def _distinct(self, keys: Ints) -> tuple[Ints, Ints]:
        """Return the position of one of each key, and for every key its place among those.

        Each position is written into a table at its key, so that one survives. That needs no sort.
        """
        positions = np.arange(len(keys), dtype=np.int32)
        self._places[keys] = positions
        chosen = self._places.take(keys)
        kept = np.flatnonzero(chosen == positions)
        places = np.empty(len(keys), dtype=np.intp)
        places[kept] = positions[: len(kept)]
        return kept, places.take(chosen)

    def _downhill(
        self, columns: Ints, words: Ints, distance_mod_3: int, divisible: bool
    ) -> tuple[Ints, Ints]:
        """Return the neighbours at a distance, and the position of the state of each."""
        pages = self._pages.take(words)
        stops = np.cumsum(pages)
        if divisible and stops[-1] * _PAGE > _MOST_PROBES:
            raise _TooWide
        # Every page of every state's neighbours, and the state that it belongs to.
        origins = np.repeat(np.arange(len(words)), pages)
        page = (self._first_page.take(words) - stops + pages).take(origins)
        page += np.arange(len(page))
        # The byte of the table that has each neighbour's bit for that state's end.
        blocks, within = np.divmod(columns >> 3, _ROW_BYTES)
        bases = blocks * (self._flood.height * _ROW_BYTES) + within
        cells = self._cells.take(page, axis=0).ravel()
        cells += np.repeat(bases, pages * _PAGE)
        # A page's eight bytes are one integer, so one mask picks the end's bit out of them all.
        found = self._table[distance_mod_3].view(np.uint8).take(cells).view(np.int64)
        found &= (0x0101010101010101 << (columns & 7)).take(origins)
        hits = np.flatnonzero(found.view(np.uint8) != 0)
        hit_pages, places_on_page = hits >> 3, hits & 7
        neighbours = self._neighbours.take(page.take(hit_pages) * _PAGE + places_on_page)
        return origins.take(hit_pages), neighbours


def best_edges(firsts: Ints, totals: Ints) -> tuple[Ints, Ints]:
    """Return the position of each word's best edge, and its total cost.

    A word's edges lie together, from its place in ``firsts``, in code-point order. So packing the
    position under the total makes the best edge the lowest number.
    """
    best = np.minimum.reduceat(totals << POSITION_BITS | np.arange(len(totals)), firsts)
    return best & (2**POSITION_BITS - 1), best >> POSITION_BITS
