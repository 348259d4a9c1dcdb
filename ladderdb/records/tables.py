"""A vocabulary's graph as tables: its counts for each length, its edges, and its words."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ladderdb.arguments import word_lengths
from ladderdb.graph.lexicon import Lexicon
from ladderdb.graph.network import Flags, Network, within
from ladderdb.reporting import Progress, ignore
from ladderdb.solve.graphs import lexicon_for
from ladderdb.solve.lookup import require_length
from ladderdb.storage.reader import Reader
from ladderdb.words.moves import Moves, Rules, differences, size
from ladderdb.words.vocabulary import UNBLOCKED

_BEST_CONNECTED = 10


class Part(NamedTuple):
    """The words of one length; or if a move joins the lengths, of all, and ``length`` is None."""

    length: int | None
    lengths: Sequence[int]
    lexicon: Lexicon
    inside: Flags
    network: Network


def each_graph(
    reader: Reader, lengths: int | Iterable[int] | None, rules: Rules, progress: Progress
) -> Iterator[Part]:
    """Return the parts that have any of the vocabulary's words. The lengths are checked at once."""
    asked = word_lengths(reader.lengths if lengths is None else lengths)
    chosen = [length for length in asked if length in reader.lengths]
    if asked and not chosen:
        require_length(reader, asked[0])
    return _parts(reader, chosen, rules, progress)


def _parts(reader: Reader, chosen: list[int], rules: Rules, progress: Progress) -> Iterator[Part]:
    groups: dict[int | None, list[int]] = {length: [length] for length in chosen}
    if chosen and rules.moves.spans_lengths:
        groups = {None: chosen}
    for done, (length, group) in enumerate(groups.items()):
        progress(f"Measuring {length}-letter words" if length else "Measuring", done / len(groups))
        lexicon = lexicon_for(reader, rules.moves, group)
        inside = within(lexicon.graded, rules.scope)
        if inside.any():
            yield Part(length, group, lexicon, inside, Network.of(lexicon).among(inside))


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


class Edge(NamedTuple):
    """Two words that are a step apart. ``move`` is change, add-remove or anagram."""

    source: str
    target: str
    move: str


class WordRow(NamedTuple):
    """A word, with its count of ``neighbours``. Ladders join the words of one ``component``."""

    word: str
    length: int
    level: int
    familiarity: int
    component: int
    neighbours: int


def edges(reader: Reader, lengths: int | Iterable[int] | None, rules: Rules) -> Iterator[Edge]:
    """Return each edge once, with the source that comes first in code-point order."""
    parts = each_graph(reader, lengths, rules, ignore)
    return (edge for part in parts for edge in _edges_of(part, rules.moves))


def _edges_of(part: Part, moves: Moves) -> Iterator[Edge]:
    words, inside = part.lexicon.words, part.inside.tolist()
    word_starts, buckets = part.lexicon.word_buckets
    bucket_starts, members = part.lexicon.bucket_words
    for number in np.flatnonzero(part.network.degrees).tolist():
        later = []
        for bucket in buckets[word_starts[number] : word_starts[number + 1]]:
            others = members[bucket_starts[bucket] : bucket_starts[bucket + 1]]
            later += [other for other in others if other > number and inside[other]]
        for other in sorted(later):
            source, target = words[number], words[other]
            yield Edge(source, target, _move_between(source, target, moves))


def _move_between(source: str, target: str, moves: Moves) -> str:
    if moves.spans_lengths and size(source) != size(target):
        return "add-remove"
    if moves.rearranges and len(differences(source, target)) > 1:
        return "anagram"
    return "change"


def word_rows(
    reader: Reader, lengths: int | Iterable[int] | None, rules: Rules
) -> Iterator[WordRow]:
    return _rows_of(each_graph(reader, lengths, rules, ignore))


def _rows_of(parts: Iterable[Part]) -> Iterator[WordRow]:
    """Yield the words' rows. Components are numbered from 1, in the order of their first words."""
    next_component = 1
    for part in parts:
        graded, numbers = part.lexicon.graded, np.flatnonzero(part.inside)
        firsts, places = np.unique(part.network.components()[numbers], return_inverse=True)
        components = (next_component + places).tolist()
        next_component += len(firsts)
        counts = part.network.degrees[numbers].tolist()
        for number, component, count in zip(numbers.tolist(), components, counts, strict=True):
            word = graded.words[number]
            level, familiarity = graded.levels[number], graded.familiarities[number]
            yield WordRow(word, size(word), level, familiarity, component, count)
