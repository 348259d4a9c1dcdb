"""Find the pairs whose par in a narrow vocabulary holds in the widest."""

import numpy as np

from ladderdb.graph.flood import Flood, unpack
from ladderdb.graph.network import Flags, Ints, Network


class FairPairs:
    """A pair is fair when a search through ``rungs`` arrives as soon as one through all words."""

    def __init__(self, network: Network, rungs: Flags, extra_source: int | None = None) -> None:
        linked = rungs.copy()
        if extra_source is not None:
            linked[extra_source] = True
        narrow = network.among(linked)
        self._narrow = Flood(narrow, rungs)
        self._wide = Flood(network)
        components = narrow.components()
        self._reach = np.bincount(components)[components] - 1

    def with_room(self, words: list[int], steps: int) -> list[int]:
        """Those words whose component is large enough for a ladder of this many steps."""
        return [
            word for word, reach in zip(words, self._reach[words], strict=True) if reach >= steps
        ]

    def steps(self, sources: Ints, targets: Ints, allowed: range, unique: bool) -> Ints:
        """A row for each source and a column for each target: the steps if fair, else 0."""
        steps = np.zeros((len(targets), len(sources)), dtype=np.int16)
        narrow = (self._narrow.sole_levels if unique else self._narrow.levels)(sources)
        near_rows, far_rows = self._narrow.rows[targets], self._wide.rows[targets]
        levels = zip(range(allowed.stop), narrow, self._wide.levels(sources), strict=False)
        for distance, near, far in levels:
            if distance in allowed:
                fair = near[near_rows] & far[far_rows]
                rows = np.flatnonzero(fair.any(axis=1))
                steps[rows] += unpack(fair[rows])[:, : len(sources)] * np.int16(distance)
        return np.ascontiguousarray(steps.T)
