"""Find many fair pairs at once: those that no word outside a vocabulary can make shorter."""

import numpy as np

from ladderdb.graph.flood import Flood, unpack
from ladderdb.graph.network import Flags, Ints, Network


class FairPairs:
    """A pair is fair when a search through ``rungs`` arrives as soon as one through all words."""

    def __init__(
        self, network: Network, rungs: Flags, rivals: Flags, fixed_end: int | None = None
    ) -> None:
        """``rivals`` are the rungs and whatever may beat them. A ``fixed_end`` need be neither."""
        linked = rungs.copy()
        if fixed_end is not None:
            linked[fixed_end] = True
        narrow = network.among(linked)
        self._narrow = Flood(narrow, rungs)
        self._wide = Flood(network.among(rivals | linked))
        components = narrow.components()
        self._others_in_reach = np.bincount(components)[components] - 1

    def with_room(self, words: list[int], steps: int) -> list[int]:
        """Those words whose component is large enough for a ladder of this many steps."""
        reaches = zip(words, self._others_in_reach[words], strict=True)
        return [word for word, reach in reaches if reach >= steps]

    def steps(self, starts: Ints, ends: Ints, allowed: range, unique: bool) -> Ints:
        """A row for each start and a column for each end: the steps if fair, or else 0."""
        steps = np.zeros((len(ends), len(starts)), dtype=np.int16)
        narrow_levels = self._narrow.sole_levels(starts) if unique else self._narrow.levels(starts)
        narrow_rows, wide_rows = self._narrow.rows[ends], self._wide.rows[ends]
        levels = zip(range(allowed.stop), narrow_levels, self._wide.levels(starts), strict=False)
        for distance, narrow, wide in levels:
            if distance in allowed:
                fair = narrow[narrow_rows] & wide[wide_rows]  # both searches arrive at once
                rows = np.flatnonzero(fair.any(axis=1))
                steps[rows] += unpack(fair[rows])[:, : len(starts)] * np.int16(distance)
        return np.ascontiguousarray(steps.T)
