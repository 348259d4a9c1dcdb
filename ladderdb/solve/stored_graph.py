"""The index as a graph: neighbours through SQL, and component ids to rule a search out."""

from collections.abc import Collection, Mapping, Sequence

from ladderdb.storage.reader import Entry, Reader
from ladderdb.words.alphabet import letters
from ladderdb.words.moves import CLASSIC, Bucket, Move, Moves


def candidates(reader: Reader, word: str, moves: Move | Moves) -> set[str]:
    """The strings a step from a word that could be in the index, which the word need not be."""
    if len(letters(word)) not in reader.lengths:  # spares a look-up for each letter of the alphabet
        return set()
    return moves.results(word, reader.letters)


class StoredGraph:
    """The index as a graph to search, with rungs up to a tier. ``free`` ends are not in it."""

    def __init__(self, reader: Reader, tier: int, free: Collection[str] = ()) -> None:
        self._reader = reader
        self._tier = tier
        self._free = {word: self._lookalikes(word) for word in free}

    def expand(self, frontier: Collection[str]) -> set[str]:
        found = self._reader.neighbours(frontier, self._tier)
        return found.union(*(near for word, near in self._free.items() if word in frontier))

    def buckets(self, words: Collection[str]) -> Sequence[Bucket]:
        # Sooner than a query for so few words, and a free end is in no stored bucket.
        return CLASSIC.buckets(words)

    def rarities(self, rungs: Collection[str]) -> Mapping[str, int]:
        return {word: entry.rarity for word, entry in self._reader.entries(rungs).items()}

    def connected(self, start: str, end: str, entries: Mapping[str, Entry]) -> bool:
        """Whether the component ids allow a ladder."""
        if start == end or CLASSIC.is_step(start, end):
            return True
        return not self._components(start, entries).isdisjoint(self._components(end, entries))

    def _components(self, word: str, entries: Mapping[str, Entry]) -> set[int | None]:
        if word in entries and (own := entries[word].component(self._tier)):
            return {own}
        # An end outside the vocabulary has no id, and belongs wherever its neighbours do.
        near = self._reader.entries(self.expand([word]))
        return {entry.component(self._tier) for entry in near.values()}

    def _lookalikes(self, word: str) -> set[str]:
        # Buckets will not do: one that would hold a single word is not stored.
        entries = self._reader.entries(candidates(self._reader, word, CLASSIC))
        return {other for other, entry in entries.items() if entry.tier <= self._tier}
