"""Solve many pairs at once from a table of distances to their ends.

Neighbours' distances to an end differ by at most one, so distance modulo 3 (a word's "phase") is
enough to tell which way is downhill. The table has a bit for each end, word and phase. All pairs
then walk downhill together, a step at a time.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ladderdb.batch.ties import POSITION_BITS, best_plain_ways, best_ways
from ladderdb.graph.flood import Bits, Flood
from ladderdb.graph.network import Flags, Ints, Network, run_starts, spans

# The walk needs explicit neighbour lists, so a network with huge buckets is not tabled.
MAX_EDGES = 2 ** (POSITION_BITS - 1) - 1  # one pair's step has at most two ways for each edge
MAX_EDGES_PER_MEMBERSHIP = 32
TABLE_BYTES = 64 * 2**20

BLOCK_ENDS = 256  # NumPy copies rows of up to 32 bytes fastest
_ROW_BYTES = BLOCK_ENDS // 8
_PAGE = 8  # a byte from each of a page's neighbours makes one 64-bit word
_WALK_PAIRS = 8192
_WALK_PROBES = 2**20


class Found(NamedTuple):
    """Ladders with the same number of steps: which pairs they answer, and a row of words each."""

    pairs: Ints
    ladders: Ints


def fits(network: Network) -> bool:
    return network.edge_count <= min(MAX_EDGES, MAX_EDGES_PER_MEMBERSHIP * len(network.members))


class DistanceTable:
    """Keeps the ends it has flooded, up to ``TABLE_BYTES``, for later pairs to use."""

    def __init__(self, network: Network, rungs: Flags, rarities: Ints) -> None:
        self._flood = Flood(network, rungs)
        self._rungs = rungs
        self._rarities = rarities
        # Neighbour lists are padded to whole pages, which NumPy can fetch and test as rows.
        self._pages = -(-network.degrees // _PAGE)
        self._first_page = np.cumsum(self._pages) - self._pages
        self._neighbours = np.full(self._pages.sum() * _PAGE, -1, dtype=np.int32)
        self._neighbours[spans(self._first_page * _PAGE, network.degrees)] = network.neighbours()
        # Padding leads to the flood's last row, which is never set.
        rows = np.append(self._flood.rows, self._flood.height - 1).astype(np.int32)
        self._cells = (rows * _ROW_BYTES)[self._neighbours].reshape(-1, _PAGE)
        linked = self._pages > 0
        self._plain = bool(rungs[linked].all()) and len(run_starts(rarities[linked])) <= 1
        self._plane_bytes = self._flood.height * _ROW_BYTES
        blocks = max(1, TABLE_BYTES // (3 * self._plane_bytes))
        blocks = min(blocks, self._flood.height // BLOCK_ENDS + 8)
        self._table = np.zeros((blocks, 3, self._flood.height, _ROW_BYTES // 8), dtype=np.uint64)
        self._bytes = self._table.view(np.uint8).ravel()
        self._columns = np.full(network.size, -1)
        self._blocks_used = 0

    @property
    def bytes_used(self) -> int:
        return self._blocks_used * 3 * self._plane_bytes

    def _missing(self, ends: Ints) -> Ints:
        """The distinct ends that would have to be flooded."""
        wanted = np.bincount(ends, minlength=len(self._columns)) > 0
        return np.flatnonzero(wanted & (self._columns < 0))

    def solve(self, starts: Ints, ends: Ints) -> Iterator[Found]:
        """The best ladder for each pair of different words that has one."""
        waiting = np.arange(len(ends))
        while len(waiting):
            self._add(self._missing(ends[waiting]))
            columns = self._columns[ends[waiting]]
            ready = waiting[columns >= 0][np.argsort(columns[columns >= 0])]
            for at in range(0, len(ready), _WALK_PAIRS):
                yield from self._walk(ready[at : at + _WALK_PAIRS], starts, ends)
            waiting = waiting[columns < 0]
            if len(waiting):
                self._columns[:] = -1
                self._blocks_used = 0

    def _add(self, ends: Ints) -> None:
        """Flood from as many of these ends as there is room for."""
        for at in range(0, len(ends), BLOCK_ENDS):
            if self._blocks_used == len(self._table):
                return
            sources = ends[at : at + BLOCK_ENDS]
            planes = self._table[self._blocks_used]
            planes[:] = 0
            for distance, level in enumerate(self._flood.levels(sources)):
                planes[distance % 3, :, : level.shape[1]] |= level
            self._columns[sources] = self._blocks_used * BLOCK_ENDS + np.arange(len(sources))
            self._blocks_used += 1

    def _walk(self, pairs: Ints, all_starts: Ints, all_ends: Ints) -> Iterator[Found]:
        """Walk downhill. A walker is a pair, a word, and the best way found to that word.

        Walkers stay in the code-point order of their ways, as ``best_ways`` needs.
        """
        starts, ends = all_starts[pairs], all_ends[pairs]
        block, column = np.divmod(self._columns[ends], BLOCK_ENDS)
        bases = block * 3 * self._plane_bytes + (column >> 3)
        masks = np.uint64(0x0101010101010101) << (column & 7).astype(np.uint64)
        cells = (bases + self._flood.rows[starts] * _ROW_BYTES)[:, None]
        phases = (
            self._bytes[cells + np.arange(3) * self._plane_bytes] & masks.astype(np.uint8)[:, None]
        )
        # A start that is not a rung is not in the table: it tries all three phases, and the
        # first of its walkers to arrive wins.
        phases[~self._rungs[starts]] = 1
        pair, phase = np.nonzero(phases)
        word, cost = starts[pair], np.zeros(len(pair), dtype=np.int64)
        walker = np.arange(len(pair))
        trail: list[tuple[Ints, Ints]] = [(word, walker)]
        done = np.zeros(len(pairs), dtype=bool)
        while len(pair):
            pages = self._pages[word]
            if pages.sum() * _PAGE > _WALK_PROBES and len(pairs) > 1:
                for half in np.array_split(pairs[~done], 2):
                    yield from self._walk(half, all_starts, all_ends)
                return
            phase = np.array([2, 0, 1])[phase]
            source, word = self._downhill(
                word, pages, bases[pair] + phase * self._plane_bytes, masks[pair]
            )
            if self._plain:
                best = best_plain_ways(source)
            else:
                cost = cost[source] + self._rarities[word]
                best = best_ways(pair[source] * len(self._pages) + word, cost)
                cost = cost[best]
            source, word = source[best], word[best]
            pair, phase = pair[source], phase[source]
            trail.append((word, walker[source]))
            walker = np.arange(len(pair))
            arrived = np.flatnonzero(word == ends[pair])
            if len(arrived):
                yield Found(pairs[pair[arrived]], _retrace(trail, arrived))
                done[pair[arrived]] = True
                walker = np.flatnonzero(~done[pair])
                pair, phase, word = pair[walker], phase[walker], word[walker]
                cost = cost[walker]

    def _downhill(self, words: Ints, pages: Ints, bases: Ints, masks: Bits) -> tuple[Ints, Ints]:
        """The neighbours whose bit is set, each with the position of the word it is next to."""
        source = np.repeat(np.arange(len(words)), pages)
        page = (self._first_page[words] - np.cumsum(pages) + pages).take(source)
        page += np.arange(len(page))
        cells = np.repeat(bases.take(source), _PAGE)
        cells += self._cells.take(page, axis=0).ravel()
        found = self._bytes.take(cells).view(np.uint64) & masks.take(source)
        hits = np.flatnonzero(found.view(np.uint8) != 0)
        at = hits >> 3
        neighbours = self._neighbours.take(page.take(at) * _PAGE + (hits & 7))
        return source.take(at), neighbours.astype(np.intp)


def _retrace(trail: list[tuple[Ints, Ints]], walkers: Ints) -> Ints:
    ladders = np.empty((len(walkers), len(trail)), dtype=np.intp)
    for step in reversed(range(len(trail))):
        words, parents = trail[step]
        ladders[:, step] = words[walkers]
        walkers = parents[walkers]
    return ladders
