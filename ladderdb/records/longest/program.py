"""Bound the longest cycle through the joint with an integer program, solved by HiGHS.

The program picks as many nodes as it can, and edges so that each picked node has two. That allows
several separate cycles, which are forbidden one by one as they appear.

Words get left out in the sparse parts of a graph. So in the first programs only the nodes with few
neighbours are *strict*, and must have two edges. The others are counted for free, and may have up
to two. Such a program is small, and asks less than the real problem does, so its bound is sound.
In the last program every node is strict, and the bound is exact.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import highspy
import numpy as np

from ladderdb.records.longest.block import JOINT

_SPARSE_DEGREES = (3, 5, 8, 12)
_PATIENCE = 6  # rounds without a better bound, before more nodes are made strict
_TOLERANCE = 1e-3


class Finding(NamedTuple):
    """A ``bound`` on the nodes of any cycle, and the program's own best try at ``cycles``."""

    bound: int
    cycles: list[list[int]]


def findings(neighbours: Sequence[Sequence[int]]) -> Iterator[Finding]:
    """Ever tighter bounds, ending, if there is time, with a single cycle that meets the last."""
    best = len(neighbours)
    subtours: list[list[int]] = []
    densest = max(map(len, neighbours))
    degrees = [degree for degree in _SPARSE_DEGREES if degree < densest]
    for sparse in (*degrees, densest):
        program = _Program(neighbours, [len(others) <= sparse for others in neighbours])
        fresh, stale = subtours.copy(), 0
        while sparse == densest or stale < _PATIENCE:
            for subtour in fresh:
                program.forbid(subtour)
            if (solved := program.solve()) is None:
                return
            stale = 0 if solved.bound < best else stale + 1
            best = min(best, solved.bound)
            yield Finding(best, solved.cycles)
            fresh = [cycle for cycle in solved.cycles if JOINT not in cycle]
            subtours += fresh
            if not fresh:
                break


class _Program:
    """A column for each node, then one for each edge that has a strict node at either end."""

    def __init__(self, neighbours: Sequence[Sequence[int]], strict: Sequence[bool]) -> None:
        self._size = len(neighbours)
        self._edges = [
            (a, b)
            for a, others in enumerate(neighbours)
            for b in others
            if a < b and (strict[a] or strict[b])
        ]
        self._incident: list[list[tuple[int, int]]] = [[] for _ in neighbours]
        for column, (a, b) in enumerate(self._edges, self._size):
            self._incident[a].append((b, column))
            self._incident[b].append((a, column))

        self._highs = highs = highspy.Highs()  # type: ignore[no-untyped-call]
        highs.setOptionValue("output_flag", False)
        highs.setOptionValue("mip_rel_gap", 0.0)
        highs.setOptionValue("threads", 1)
        count = self._size + len(self._edges)
        columns = np.arange(count, dtype=np.int32)
        lower = np.zeros(count)
        lower[: self._size] = np.logical_not(strict)
        lower[JOINT] = 1
        highs.addVars(count, lower, np.ones(count))
        highs.changeColsCost(count, columns, (columns < self._size).astype(float))
        highs.changeColsIntegrality(count, columns, np.ones(count, dtype=np.uint8))
        highs.changeObjectiveSense(highspy.ObjSense.kMaximize)
        for node, incident in enumerate(self._incident):
            edges = dict.fromkeys((column for _, column in incident), 1.0)
            self._add_row({**edges, node: -2.0}, 0 if strict[node] else -math.inf)

    def forbid(self, cycle: Sequence[int]) -> None:
        """Require fewer edges than picked nodes among these, so that they cannot form a cycle."""
        inside = set(cycle)
        edges = {c: 1.0 for node in cycle for other, c in self._incident[node] if other in inside}
        # The cut holds with any one node left out, and is strongest for one sure to be picked.
        for spared in sorted(cycle, key=lambda node: -len(self._incident[node]))[:3]:
            self._add_row({**edges, **dict.fromkeys(inside - {spared}, -1.0)}, -math.inf)

    def solve(self) -> Finding | None:
        self._highs.run()
        if self._highs.getModelStatus() != highspy.HighsModelStatus.kOptimal:
            return None
        values = self._highs.getSolution().col_value[self._size :]
        picked = [edge for edge, value in zip(self._edges, values, strict=True) if value > 0.5]
        bound = math.floor(self._highs.getInfo().mip_dual_bound + _TOLERANCE)
        return Finding(bound, _cycles(picked))

    def _add_row(self, terms: dict[int, float], lower: float) -> None:
        columns = np.array(list(terms), dtype=np.int32)
        self._highs.addRow(lower, 0, len(terms), columns, np.array(list(terms.values())))


def _cycles(edges: Sequence[tuple[int, int]]) -> list[list[int]]:
    """Return the closed cycles among edges that meet at most two to a node."""
    links: dict[int, list[int]] = {}
    for a, b in edges:
        links.setdefault(a, []).append(b)
        links.setdefault(b, []).append(a)
    cycles = []
    while links:
        first, others = links.popitem()
        cycle, node = [first], others[0]
        while len(following := links.pop(node, [])) == 2:
            cycle.append(node)
            came_from = cycle[-2]
            node = following[1] if following[0] == came_from else following[0]
        if node == first:
            cycles.append(cycle)
    return cycles
