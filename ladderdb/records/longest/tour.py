"""Lengthen a cycle by opening it, rotating its loose ends (Pósa), and closing it again.

A rotation joins the path's last node to one of its neighbours further back and reverses what
follows, which gives the same nodes a new last one. An end that is stuck in a corner gives up a
node instead, so the search can trade one word for another and drift to where there is room.
"""

from collections.abc import Callable, Sequence
from random import Random

import numpy as np

from ladderdb.records.longest.block import JOINT

_SHORT_LOOK, _LONG_LOOK = 60, 1500
_MOST_TURNS = 4
_MOST_DROPS = 12
_MOST_GROWTH = 500

Cuts = tuple[int, ...]
"""Rotations to make in turn, each as the place after which the path is reversed."""


class Tour:
    """A cycle through the joint, kept as a path in an array with each node's place in it."""

    def __init__(
        self,
        neighbours: list[list[int]],
        cycle: Sequence[int],
        random: Random,
        go_on: Callable[[], bool],
    ) -> None:
        self._go_on = go_on
        self._neighbours = neighbours
        self._random = random
        self._count = np.arange(len(neighbours))
        self._path_array = np.zeros(len(neighbours), dtype=np.intp)
        self._place_array = np.full(len(neighbours), -1, dtype=np.intp)
        # Single items are read several times faster through a memoryview.
        self._path, self._place = self._path_array.data, self._place_array.data
        self.size = 0
        self._set(np.array(cycle))

    def cycle(self) -> list[int]:
        """Return the nodes in order, from the joint."""
        return list(np.roll(self._path_array[: self.size], -self._place[JOINT]).tolist())

    def outsiders(self) -> list[int]:
        return list(np.flatnonzero(self._place_array < 0).tolist())

    def __contains__(self, node: int) -> bool:
        return self._place[node] >= 0

    def absorb(self, ring: Sequence[int], least: int) -> bool:
        """Try to take in a node, or a cycle of nodes, ending with at least ``least`` in all."""
        doors = [
            (position, other)
            for position, node in enumerate(ring)
            for other in self._neighbours[node]
            if other in self
        ]
        if not doors or any(node in self for node in ring):
            return False
        position, door = self._random.choice(doors)
        before = self._path_array[: self.size].copy()
        opened = np.roll(before, -self._place[door])
        opened = opened[::-1] if self._random.random() < 0.5 else np.roll(opened, -1)
        entering = [*ring[position:], *ring[:position]]
        self._set(np.concatenate([opened, entering]))
        if self._close(least):
            return True
        self._set(before)
        return False

    def _close(self, least: int) -> bool:
        """Rotate, extend and trim the path until its ends meet, with at least so many nodes."""
        dropped: set[int] = set()
        turns = drops = record = 0
        while turns < _MOST_TURNS and self._go_on():
            if self.size > record:
                turns, drops, record = 0, 0, self.size
            closing = self.size >= least
            look = _LONG_LOOK if turns and closing else _SHORT_LOOK
            # A long climb is banked in stages, so that running out of time cannot lose it all.
            growing = self.size < least + _MOST_GROWTH
            ends, done = self._explore(look, dropped, closing, growing)
            if done:
                _, cuts = ends[-1]
                self._rotate(cuts)
                if not (growing and self._extend(dropped)):
                    return True
            elif len(ends) < look:  # this end is stuck in a corner, so it gives up a node
                last, cuts = self._random.choice(ends)
                if last == JOINT or drops == _MOST_DROPS or self.size < max(least - 1, 4):
                    return False
                self._rotate(cuts)
                dropped.add(last)
                drops += 1
                self.size -= 1
                self._place[last] = -1
            else:
                # This end is free: park it where the other has many ways to reach it.
                _, cuts = max(ends, key=lambda end: len(self._neighbours[end[0]]))
                self._rotate(cuts)
                self._rotate((-1,))  # turn the whole path round, to work on its other end
                turns += 1
        return False

    def _explore(
        self, most: int, dropped: set[int], closing: bool, growing: bool
    ) -> tuple[list[tuple[int, Cuts]], bool]:
        """Return the last nodes that rotations can give, and whether the final one can extend or
        close.

        Rotations are only composed here, not made: a node's place is mapped through their cuts.
        """
        neighbours, path, place, size = self._neighbours, self._path, self._place, self.size
        goals = set(neighbours[path[0]]) if closing else set()
        ends: list[tuple[int, Cuts]] = [(path[size - 1], ())]
        seen = {ends[0][0]}
        if ends[0][0] in goals:
            return ends, True
        for last, cuts in ends:
            undo = cuts[::-1]
            for other in neighbours[last]:
                at = place[other]
                if at < 0:
                    if other in dropped or not growing:
                        continue
                    return [(last, cuts)], True
                for cut in cuts:
                    if at > cut:
                        at = size + cut - at
                following = at + 1
                for cut in undo:
                    if following > cut:
                        following = size + cut - following
                if (new := path[following]) not in seen:
                    seen.add(new)
                    ends.append((new, (*cuts, at)))
                    if new in goals:
                        return ends, True
            if len(ends) >= most:
                break
        return ends, False

    def _extend(self, dropped: set[int]) -> bool:
        """Add a free neighbour of the last node: the one with the fewest other ways in."""
        neighbours, place = self._neighbours, self._place
        last = self._path[self.size - 1]
        free = [node for node in neighbours[last] if place[node] < 0 and node not in dropped]
        if not free:
            return False
        node = min(free, key=lambda node: len(neighbours[node]) + 2 * self._random.random())
        self._path[self.size] = node
        place[node] = self.size
        self.size += 1
        return True

    def _rotate(self, cuts: Cuts) -> None:
        """Reverse the path after each cut in turn."""
        if not cuts:
            return
        path = self._path_array[: self.size]
        for cut in cuts:
            path[cut + 1 :] = path[cut + 1 :][::-1]
        first = min(cuts) + 1
        self._place_array[path[first:]] = self._count[first : self.size]

    def _set(self, path: np.typing.NDArray[np.intp]) -> None:
        self.size = len(path)
        self._path_array[: self.size] = path
        self._place_array[:] = -1
        self._place_array[path] = self._count[: self.size]
