"""The shape of a dictionary: its words, edges and components, counted."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from ladderdb.graph.network import within
from ladderdb.records.lengths import each_graph
from ladderdb.reporting import Progress
from ladderdb.storage.reader import Reader
from ladderdb.words.rules import Rules
from ladderdb.words.vocabulary import UNBLOCKED

_BEST_CONNECTED = 10


@dataclass(frozen=True)
class LengthStats:
    """The words of one length as a graph. An isolated word counts as a component.

    With ``add-remove`` it is the one graph of every length, and ``length`` is None.
    ``best_connected`` pairs words with their numbers of neighbours, most first, and
    ``neighbour_counts[n]`` is how many words have n neighbours.
    """

    length: int | None
    words: int
    edges: int
    components: int
    isolated: int
    largest: int
    best_connected: tuple[tuple[str, int], ...]
    neighbour_counts: tuple[int, ...]

    def to_json(self, details: bool = False) -> dict[str, Any]:
        keys = dict(vars(self))
        best, counts = keys.pop("best_connected"), keys.pop("neighbour_counts")
        if details:
            keys["best_connected"] = [{"word": word, "neighbours": n} for word, n in best]
            keys["neighbour_counts"] = list(counts)
        return keys


def stats(
    reader: Reader, lengths: int | Iterable[int] | None, rules: Rules, progress: Progress
) -> tuple[LengthStats, ...]:
    found = []
    for length, _, lexicon, inside, network in each_graph(reader, lengths, rules, progress):
        degrees = network.degrees
        sizes = np.bincount(network.components()[inside])
        shown = np.flatnonzero((degrees > 0) & within(lexicon.graded, UNBLOCKED))
        best = shown[np.argsort(-degrees[shown], kind="stable")[:_BEST_CONNECTED]]
        found.append(
            LengthStats(
                length=length,
                words=int(inside.sum()),
                edges=network.edge_count,
                components=int(np.count_nonzero(sizes)),
                isolated=int((sizes == 1).sum()),
                largest=int(sizes.max()),
                best_connected=tuple((lexicon.words[i], int(degrees[i])) for i in best),
                neighbour_counts=tuple(np.bincount(degrees[inside]).tolist()),
            )
        )
    return tuple(found)
