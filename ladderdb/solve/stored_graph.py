"""The index as a graph: neighbours through SQL, and component ids to rule a search out."""

from collections.abc import Collection, Mapping, Sequence

from ladderdb.storage.reader import Entry, Reader
from ladderdb.words.moves import AddRemove, Bucket, ChangeLetter, Moves, size
from ladderdb.words.rules import Rules
from ladderdb.words.vocabulary import SCOPES


def lookalikes(reader: Reader, word: str, moves: Moves) -> dict[str, Entry]:
    """The words a step from a string. It need not be in the index, so buckets cannot be used."""
    found: set[str] = set()
    # Each try is a look-up, so none is made at a length that the index lacks.
    if size(word) in reader.lengths:
        found |= ChangeLetter().results(word, reader.letters)
    if moves.spans_lengths:
        letters_to_add = reader.letters if size(word) + 1 in reader.lengths else []
        found |= AddRemove().results(word, letters_to_add)
    if moves.rearranges:
        # An anagram has one of the word's own letters in every place, which narrows the search.
        any_of_its_letters = f"[{word}]" if word.isalpha() else None
        possible = reader.fitting([any_of_its_letters] * size(word), SCOPES["all"])
        found.update(other for other in possible if moves.step(word, other))
    return reader.entries(found)


class StoredGraph:
    """The index as a graph to search by some rules. ``free`` ends are not in it."""

    def __init__(self, reader: Reader, rules: Rules, free: Collection[str] = ()) -> None:
        self._reader = reader
        self._rules = rules
        self._free = {word: lookalikes(reader, word, rules.moves) for word in free}

    def expand(self, frontier: Collection[str]) -> set[str]:
        found = self._reader.neighbours(frontier, self._rules.scope, self._rules.moves)
        if self._free:
            found.update(self._next_to_free_ends(frontier))
        return found

    def expand_by_penalty(self, frontier: Collection[str]) -> Mapping[int, set[str]]:
        found = self._reader.neighbours_by_penalty(frontier, self._rules.scope, self._rules.moves)
        near = self._next_to_free_ends(frontier)
        for word, cost in self._reader.costs(near).items():
            found[cost - near[word].level].add(word)
        return found

    def buckets(self, words: Collection[str]) -> Sequence[Bucket]:
        # For so few words, spelling is faster than a query. It also works for a free end.
        return self._rules.moves.buckets(words)

    def costs(self, rungs: Collection[str]) -> Mapping[str, int]:
        return self._reader.costs(rungs)

    def connected(self, start: str, end: str, entries: Mapping[str, Entry]) -> bool:
        """Whether the component ids allow a ladder."""
        scope, moves = self._rules.scope, self._rules.moves
        first, second = self._components(start, entries), self._components(end, entries)
        if not first.isdisjoint(second) or start == end or moves.step(start, end):
            return True
        joined = self._reader.joined(first | second, scope, moves)
        return not {joined[n] for n in first}.isdisjoint(joined[n] for n in second)

    def _components(self, word: str, entries: Mapping[str, Entry]) -> set[int]:
        scope = self._rules.scope
        if word in entries and (own := entries[word].component(scope)):
            return {own}
        # An end outside the vocabulary has no id, and belongs wherever its neighbours do.
        near = self._reader.entries(self.expand([word]))
        return {entry.component(scope) or 0 for entry in near.values()}

    def _next_to_free_ends(self, frontier: Collection[str]) -> dict[str, Entry]:
        found: dict[str, Entry] = {}
        for end, near in self._free.items():
            if end in frontier:
                found |= {w: entry for w, entry in near.items() if entry.is_in(self._rules.scope)}
        return found
