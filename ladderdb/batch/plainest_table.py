"""The plainest ladders of many pairs at once: the search of ``graph/plainest.py``, vectorised.

Each pair is searched from one of its ends, its *source*, to the other, its *target*. Pairs that
familiar words cannot join mostly have an end on some small island, and those ends recur. So the
source is whichever end more pairs have, and few searches serve all the pairs.

The table has a *cell* for each source and word. It holds the least total of weights on any way from
the source to the word, the word's own included. There are three passes:

1. ``_measure`` fills the table, cheapest cells first.
2. ``_trace`` goes back from each target, and finds every step that a plainest ladder may take.
3. ``_choose`` applies the tie rule to those steps.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ladderdb.batch.distance_table import Found
from ladderdb.graph.network import Flags, Ints, Network, halves, paired, spans
from ladderdb.words.vocabulary import UNFAMILIAR_PENALTY, steps_of, weight

_MOST_CELLS = 2**20
_MOST_PAIRS = 2**14  # that are traced at once
_CLOSED = 2**60  # the weight of a word that may end a ladder, but is no rung
_UNSEEN = 2**62


class _Trace(NamedTuple):
    """Every step of some pairs' plainest ladders, between *states*. The targets' states come first.

    The states of one pair that are equally far from its target are in code-point order.
    """

    pairs: Ints  # by state
    words: Ints
    depths: Ints  # in steps from the target
    nearer: Ints  # for each step, its state that is nearer to the target
    farther: Ints


def is_worth_a_plainest_table(network: Network, starts: Ints, ends: Ints) -> bool:
    """Return whether it beats a search for each pair, by their costs in microseconds."""
    sources = np.unique(np.where(_from_the_start(starts, ends), starts, ends))
    memberships = len(network.members)
    return len(sources) * memberships / 20 < len(starts) * (800 + memberships / 100)


def _from_the_start(starts: Ints, ends: Ints) -> Flags:
    """For each pair, whether its start is its source."""
    uses = np.bincount(np.concatenate([starts, ends]))
    return np.greater(uses[starts], uses[ends])


class PlainestTable:
    def __init__(self, network: Network, rungs: Flags, costs: Ints) -> None:
        weights = weight(costs)
        self._size = network.size
        self._degrees = network.degrees
        self._first_neighbour = np.cumsum(network.degrees) - network.degrees
        self._neighbours = network.neighbours()
        self._weights = np.where(rungs, weights, _CLOSED)
        self._rung_weights = np.unique(weights[rungs]).tolist()
        self._levels = costs % UNFAMILIAR_PENALTY  # the plainest ladders all have one total penalty

    def solve(self, starts: Ints, ends: Ints) -> Iterator[Found]:
        """Yield the best ladder for each pair of different words that has one."""
        forwards = _from_the_start(starts, ends)
        targets = np.where(forwards, ends, starts)
        sources, rows = np.unique(np.where(forwards, starts, ends), return_inverse=True)
        rows_at_once = max(1, _MOST_CELLS // self._size)
        for first in range(0, len(sources), rows_at_once):
            pairs = np.flatnonzero((rows >= first) & (rows < first + rows_at_once))
            goals = (rows[pairs] - first) * self._size + targets[pairs]
            table = self._measure(sources[first : first + rows_at_once], goals)
            reached = np.flatnonzero(table[goals] != _UNSEEN)
            for at in range(0, len(reached), _MOST_PAIRS):
                some = reached[at : at + _MOST_PAIRS]
                steps = steps_of(table[goals[some]] - self._weights[targets[pairs[some]]]) + 1
                trace = self._trace(table, goals[some])
                for answered, ladders in self._choose(trace, steps, forwards[pairs[some]]):
                    yield Found(pairs[some[answered]], ladders)

    def _cells_next_to(self, cells: Ints) -> tuple[Ints, Ints]:
        """Return the cells of each one's neighbours, one after another, and how many each has."""
        words = cells % self._size
        counts = self._degrees.take(words)
        neighbours = self._neighbours.take(spans(self._first_neighbour.take(words), counts))
        return np.repeat(cells - words, counts) + neighbours, counts

    def _measure(self, sources: Ints, goals: Ints) -> Ints:
        """Return a row of cells for each source, filled until it has all of its ``goals``."""
        table = np.full(len(sources) * self._size, _UNSEEN)
        cells = np.arange(len(sources)) * self._size + sources
        table[cells] = 0
        waiting: dict[int, list[Ints]] = {0: [cells]}
        while waiting and len(goals):
            total = min(waiting)
            cells = np.concatenate(waiting.pop(total))
            is_unfinished = np.bincount(goals // self._size, minlength=len(sources)) > 0
            near, _ = self._cells_next_to(cells[is_unfinished.take(cells // self._size)])
            near = near[table.take(near) == _UNSEEN]
            # A cell may be there twice. Of the positions that are written to it, only one stays.
            positions = np.arange(len(near))
            table[near] = positions
            near = near[table.take(near) == positions]
            weights = self._weights.take(near % self._size)
            table[near] = total + weights
            for each in self._rung_weights:
                if len(onward := near[weights == each]):
                    waiting.setdefault(total + each, []).append(onward)
            goals = goals[table.take(goals) == _UNSEEN]
        return table

    def _trace(self, table: Ints, goals: Ints) -> _Trace:
        pairs, cells = np.arange(len(goals)), goals
        levels: list[_Trace] = []
        first_state = 0
        while len(cells):
            words = cells % self._size
            near, counts = self._cells_next_to(cells)
            origins = np.repeat(np.arange(len(cells)), counts)
            before = table.take(cells) - self._weights.take(words)
            is_on_the_way = table.take(near) == before.take(origins)
            near, origins = near[is_on_the_way], origins[is_on_the_way]
            states, places = np.unique(paired(pairs.take(origins), near), return_inverse=True)
            depths = np.full(len(cells), len(levels))
            next_state = first_state + len(cells)
            levels.append(_Trace(pairs, words, depths, first_state + origins, next_state + places))
            pairs, cells = halves(states)
            first_state = next_state
        return _Trace(*map(np.concatenate, zip(*levels, strict=True)))

    def _choose(self, trace: _Trace, steps: Ints, forwards: Flags) -> Iterator[Found]:
        """Work back from each ladder's end, and give every state its best next one."""
        ends_at_target = forwards.take(trace.pairs)  # by state
        state_steps = steps.take(trace.pairs)
        steps_left = np.where(ends_at_target, trace.depths, state_steps - trace.depths)
        turned = ends_at_target.take(trace.nearer)
        befores = np.where(turned, trace.farther, trace.nearer)
        afters = np.where(turned, trace.nearer, trace.farther)

        # The level still to come is paired with the next state, so the lowest number is the best.
        best = np.where(steps_left == 0, 0, _UNSEEN)
        levels = self._levels.take(trace.words)
        left_after = steps_left.take(afters)
        for left in range(int(steps.max())):
            these = np.flatnonzero(left_after == left)
            after = afters.take(these)
            remaining_cost, _ = halves(best.take(after))
            np.minimum.at(
                best, befores.take(these), paired(remaining_cost + levels.take(after), after)
            )

        _, nexts = halves(best)
        starts = np.flatnonzero(steps_left == state_steps)
        for count in np.unique(steps).tolist():
            states = [starts[steps_left.take(starts) == count]]
            for _ in range(count):
                states.append(nexts.take(states[-1]))
            yield Found(trace.pairs.take(states[0]), trace.words.take(np.stack(states, axis=1)))
