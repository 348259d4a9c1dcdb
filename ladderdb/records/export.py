"""The graph as two tables, a row at a time: its edges, and its words."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from ladderdb.records.lengths import Part, each_graph
from ladderdb.reporting import ignore
from ladderdb.storage.reader import Reader
from ladderdb.words.moves import AddRemove, Anagram, ChangeLetter, Moves, differences, size
from ladderdb.words.rules import Rules


class Edge(NamedTuple):
    """Two words that are a step apart. ``move`` is change, add-remove or anagram."""

    source: str
    target: str
    move: str


class WordRow(NamedTuple):
    """Words with the same ``component`` have a ladder between them. ``neighbours`` is a count."""

    word: str
    length: int
    level: int
    familiarity: int
    component: int
    neighbours: int


def edges(reader: Reader, lengths: int | Iterable[int] | None, rules: Rules) -> Iterator[Edge]:
    """Each edge once, with the source that comes first in code-point order."""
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
        return AddRemove.name
    if moves.rearranges and len(differences(source, target)) > 1:
        return Anagram.name
    return ChangeLetter.name


def word_rows(
    reader: Reader, lengths: int | Iterable[int] | None, rules: Rules
) -> Iterator[WordRow]:
    return _rows_of(each_graph(reader, lengths, rules, ignore))


def _rows_of(parts: Iterable[Part]) -> Iterator[WordRow]:
    """Components are numbered from 1, in the order of their first words."""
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
