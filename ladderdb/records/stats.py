"""The shape of a dictionary: its counts, and its hardest pairs."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from ladderdb.graph.lexicon import Lexicon
from ladderdb.graph.network import Flags, Network, within
from ladderdb.graph.search import shortest_ladders
from ladderdb.records.diameter import farthest_pair
from ladderdb.reporting import Progress
from ladderdb.solve.lookup import require_length
from ladderdb.solve.query import StoredGraph
from ladderdb.storage.reader import Reader
from ladderdb.words.vocabulary import RARE

_BEST_CONNECTED = 10


@dataclass(frozen=True)
class LengthStats:
    """The words of one length as a graph. An isolated word counts as a component.

    ``best_connected`` pairs words with their numbers of neighbours, most first, and
    ``neighbour_counts[n]`` is how many words have n neighbours.
    """

    length: int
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


@dataclass(frozen=True)
class HardestPair:
    """A shortest ladder with as many steps as any of its word length.

    Where no two words are neighbours, it is one word and no steps.
    """

    length: int
    ladder: tuple[str, ...]

    @property
    def steps(self) -> int:
        return len(self.ladder) - 1

    def to_json(self) -> dict[str, Any]:
        return {"length": self.length, "steps": self.steps, "ladder": list(self.ladder)}


def stats(
    reader: Reader, lengths: Iterable[int] | None, tier: int, progress: Progress
) -> tuple[LengthStats, ...]:
    found = []
    for length, lexicon, inside, network in _graphs(reader, lengths, tier, progress):
        degrees = network.degrees
        sizes = np.bincount(network.components()[inside])
        shown = np.flatnonzero((degrees > 0) & within(lexicon.tiers, RARE))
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


def hardest(
    reader: Reader, lengths: Iterable[int] | None, tier: int, progress: Progress
) -> tuple[HardestPair, ...]:
    found = []
    for length, lexicon, inside, network in _graphs(reader, lengths, tier, progress):
        first = int(inside.argmax())
        start, end = (lexicon.words[i] for i in farthest_pair(network) or (first, first))
        if ladders := shortest_ladders(StoredGraph(reader, tier), start, end):
            found.append(HardestPair(length, ladders.best))
    return tuple(found)


def _graphs(
    reader: Reader, lengths: Iterable[int] | None, tier: int, progress: Progress
) -> Iterable[tuple[int, Lexicon, Flags, Network]]:
    """The vocabulary's words at each length that has any."""
    asked = sorted(reader.lengths if lengths is None else set(lengths))
    chosen = [length for length in asked if length in reader.lengths]
    if asked and not chosen:
        require_length(reader, asked[0])
    for done, length in enumerate(chosen):
        progress(f"Measuring {length}-letter words", done / len(chosen))
        lexicon = reader.lexicon(length)
        inside = within(lexicon.tiers, tier)
        if inside.any():
            yield length, lexicon, inside, Network.of(lexicon).among(inside)
