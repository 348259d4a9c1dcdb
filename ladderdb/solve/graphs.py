"""The index as a graph to search: through SQL, or loaded into memory first.

Loading takes time, so it pays only if there are many searches. This module makes that choice.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING

from ladderdb import cpu_limit
from ladderdb.graph.search import Graph, Search, shortest_ladders
from ladderdb.storage.cache import MOST_WORDS
from ladderdb.storage.reader import Entry, Reader
from ladderdb.words.moves import (
    Bucket,
    Moves,
    Rules,
    insertions,
    shortened,
    size,
    substitutions,
)
from ladderdb.words.vocabulary import SCOPES, penalty_of_cost

if TYPE_CHECKING:
    from ladderdb.graph.bounds import Slot
    from ladderdb.graph.lexicon import Lexicon, MemoryGraph

# A single solve may search several times: for the shortest ladder, a plainer one, and the list of
# all. Up to this many searches, nothing is loaded.
_SEARCHES_IN_ONE_QUESTION = 8
# A fill uses NumPy if it is "wide": some blank is at least 8 rows (4 with --allow) from the nearest
# fixed word, and the graph has under 300,000 words. Other fills load the graph if it has under
# 60,000 words and there is no --allow. Otherwise they use SQL.
_WIDE_REACH, _WIDE_REACH_WITH_MOVES = 8, 4
_MOST_WORDS_FOR_A_WIDE_FILL = 300_000
_MOST_WORDS_FOR_A_NARROW_FILL = 60_000
_WORDS_LOADED_PER_SECOND = 500_000


def neighbours_of_string(reader: Reader, word: str, moves: Moves) -> dict[str, Entry]:
    """Return the index's words that are one step from any string.

    A string that is not in the index has no buckets, so this tries each letter in each position.
    """
    found: set[str] = set()
    # To save look-ups, skip lengths that the index lacks.
    if size(word) in reader.lengths:
        found |= substitutions(word, reader.letters)
    if moves.spans_lengths:
        found |= shortened(word)
    if moves.spans_lengths and size(word) + 1 in reader.lengths:
        found |= insertions(word, reader.letters)
    if moves.rearranges:
        # An anagram has one of the word's own letters in every place, which narrows the search.
        any_of_its_letters = f"[{word}]" if word.isalpha() else None  # a GLOB character class
        possible = reader.fitting([any_of_its_letters] * size(word), SCOPES["all"])
        found.update(other for other in possible if moves.step(word, other))
    return reader.entries(found)


class StoredGraph:
    """A ``Graph`` that runs SQL for each expansion. ``free`` are ends that are not in the index."""

    def __init__(self, reader: Reader, rules: Rules, free: Collection[str] = ()) -> None:
        self._reader = reader
        self._rules = rules
        self._free = {word: neighbours_of_string(reader, word, rules.moves) for word in free}

    def expand(self, frontier: Collection[str]) -> set[str]:
        found = self._reader.neighbours(frontier, self._rules.scope, self._rules.moves)
        if self._free:
            found.update(self._next_to_free_ends(frontier))
        return found

    def expand_by_penalty(self, frontier: Collection[str]) -> Mapping[int, set[str]]:
        found = self._reader.neighbours_by_penalty(frontier, self._rules.scope, self._rules.moves)
        near = self._next_to_free_ends(frontier)
        for word, cost in self._reader.costs(near).items():
            found[penalty_of_cost(cost)].add(word)
        return found

    def buckets(self, words: Collection[str]) -> Sequence[Bucket]:
        # For a few words, making their wildcard patterns in Python is faster than SQL.
        return self._rules.moves.buckets(words)

    def costs(self, rungs: Collection[str]) -> Mapping[str, int]:
        return self._reader.costs(rungs)

    def connected(self, start: str, end: str, entries: Mapping[str, Entry]) -> bool:
        """Return whether the component ids allow a ladder."""
        scope, moves = self._rules.scope, self._rules.moves
        first, second = self._components(start, entries), self._components(end, entries)
        if not first.isdisjoint(second) or start == end or moves.step(start, end):
            return True
        merged = self._reader.merged_component_ids(first | second, scope, moves)
        return not {merged[n] for n in first}.isdisjoint(merged[n] for n in second)

    def _components(self, word: str, entries: Mapping[str, Entry]) -> set[int]:
        scope = self._rules.scope
        if word in entries and (own := entries[word].component(scope)):
            return {own}
        # An end outside the vocabulary has no component id, so use those of its neighbours.
        near = self._reader.entries(self.expand([word]))
        return {entry.component(scope) or 0 for entry in near.values()}  # it is never None here

    def _next_to_free_ends(self, frontier: Collection[str]) -> dict[str, Entry]:
        found: dict[str, Entry] = {}
        for end, near in self._free.items():
            if end in frontier:
                found |= {w: entry for w, entry in near.items() if entry.is_in(self._rules.scope)}
        return found


def search_for(rules: Rules) -> Search:
    """Return the search for the shortest ladders, or for the plainest."""
    if not rules.plain:
        return shortest_ladders
    from ladderdb.graph.plainest import plainest_ladders

    return plainest_ladders


def graph_for(reader: Reader, rules: Rules, length: int, free: Collection[str] = ()) -> Graph:
    """Record one search from a word of this length, and return the graph to use for it.

    ``free`` ends are not in the index, and only the stored graph can search from those.
    """
    lengths = lengths_for(reader, rules.moves, length)
    if free:
        return StoredGraph(reader, rules, free)
    record_searches(reader, rules, lengths, 1)
    if should_load(reader, rules, lengths):
        return memory_graph(reader, rules, lengths)
    return StoredGraph(reader, rules)


def is_a_wide_fill(
    reader: Reader, rules: Rules, lengths: Sequence[int], slots: Sequence["Slot"]
) -> bool:
    """Return whether ``fill`` would visit so many words that it should use NumPy.

    This ignores earlier searches, so that the same fill always behaves in the same way.
    """
    if reader.word_count(lengths) >= _MOST_WORDS_FOR_A_WIDE_FILL:
        return False
    given = [at for at, slot in enumerate(slots) if slot.word]
    if not given:
        return bool(rules.moves.extras) or len(slots) > _WIDE_REACH
    reach = max(min(abs(at - other) for other in given) for at in range(len(slots)))
    return reach >= (_WIDE_REACH_WITH_MOVES if rules.moves.extras else _WIDE_REACH)


def graph_for_filling(reader: Reader, rules: Rules, lengths: Sequence[int]) -> Graph:
    """Return the graph for a fill that is not wide."""
    if reader.word_count(lengths) < _MOST_WORDS_FOR_A_NARROW_FILL and not rules.moves.extras:
        return memory_graph(reader, rules, lengths)
    return StoredGraph(reader, rules)


def record_searches(reader: Reader, rules: Rules, lengths: Sequence[int], searches: int) -> None:
    """Count searches that are about to be made in a graph."""
    reader.cache.record_uses((rules, *lengths), searches)


def should_load(reader: Reader, rules: Rules, lengths: Sequence[int]) -> bool:
    """Return whether the recorded searches cost more through SQL than loading the graph would."""
    key = (rules, *lengths)
    if key in reader.cache:
        return True
    searches = reader.cache.uses(key)
    words, memberships = size_of(reader, rules.moves, lengths)
    # The Lexicon and the MemoryGraph on top of it each count against the cache's limit.
    too_large = words > MOST_WORDS // 2
    if too_large or searches <= _SEARCHES_IN_ONE_QUESTION:
        return False
    if not cpu_limit.has_time(words / _WORDS_LOADED_PER_SECOND):
        return False
    # Measured costs, in microseconds. With --allow, loading imports NumPy and builds the graph.
    one_search = 500 + memberships / 30
    loading = 100_000 + 2 * words if rules.moves.extras else words / 3
    return searches * one_search > loading


def lengths_for(reader: Reader, moves: Moves, length: int) -> Sequence[int]:
    """Return the word lengths that a ladder from a word of this length may pass through."""
    return list(reader.lengths) if moves.spans_lengths else [length]


def size_of(reader: Reader, moves: Moves, lengths: Sequence[int]) -> tuple[int, int]:
    """Return a graph's size: its words, and roughly its (word, bucket) pairs."""
    counts = [reader.lengths[length] for length in lengths]
    memberships = sum(count.memberships for count in counts)
    if moves.spans_lengths:
        memberships += 2 * sum(count.additions for count in counts)
    return reader.word_count(lengths), memberships


def lexicon_for(reader: Reader, moves: Moves, lengths: Sequence[int]) -> "Lexicon":
    if not moves.extras:
        return reader.lexicon(lengths[0])
    from ladderdb.storage.spanning import lexicon_with

    return lexicon_with(reader, moves, lengths)


def memory_graph(reader: Reader, rules: Rules, lengths: Sequence[int]) -> "MemoryGraph":
    from ladderdb.graph.lexicon import MemoryGraph

    def load() -> MemoryGraph:
        return MemoryGraph(lexicon_for(reader, rules.moves, lengths), rules)

    return reader.cache.get((rules, *lengths), reader.word_count(lengths), load)
