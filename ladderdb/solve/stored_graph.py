"""The index as a graph: neighbours through SQL, and component ids to rule a search out."""

from collections.abc import Collection, Mapping, Sequence

from ladderdb.storage.reader import Entry, Reader
from ladderdb.words.alphabet import letters
from ladderdb.words.moves import AddRemove, Bucket, ChangeLetter, Moves, size
from ladderdb.words.rules import Rules
from ladderdb.words.vocabulary import SCOPES, TOLLS, strangeness


def lookalikes(reader: Reader, word: str, moves: Moves) -> dict[str, Entry]:
    """The words a step from a string, which need not be in the index and so in any bucket."""
    found: set[str] = set()
    # Asking about the lengths spares a look-up for each letter of the alphabet.
    if size(word) in reader.lengths:
        found |= ChangeLetter().results(word, reader.letters)
    if moves.spans_lengths:
        found |= AddRemove().results(
            word, reader.letters if size(word) + 1 in reader.lengths else ()
        )
    if moves.rearranges:
        parts = [f"[{word}]" if word.isalpha() else None] * len(letters(word))
        found.update(w for w in reader.fitting(parts, SCOPES["all"]) if moves.step(word, w))
    return reader.entries(found)


class StoredGraph:
    """The index as a graph to search by some rules. ``free`` ends are not in it."""

    def __init__(self, reader: Reader, rules: Rules, free: Collection[str] = ()) -> None:
        self._reader = reader
        self._rules = rules
        self._free = {word: lookalikes(reader, word, rules.moves) for word in free}

    def expand(self, frontier: Collection[str]) -> set[str]:
        return set().union(*(words for _, words in self._near(frontier, False)))

    def expand_by_toll(self, frontier: Collection[str]) -> Mapping[int, set[str]]:
        found: dict[int, set[str]] = {}
        for audience, words in self._near(frontier, True):
            found.setdefault(TOLLS[audience], set()).update(words)
        return found

    def buckets(self, words: Collection[str]) -> Sequence[Bucket]:
        # Sooner than a query for so few words, and a free end is in no stored bucket.
        return self._rules.moves.buckets(words)

    def rarities(self, rungs: Collection[str]) -> Mapping[str, int]:
        entries = self._reader.entries(rungs)
        if self._rules.plain:
            return {word: strangeness(entry.familiarity) for word, entry in entries.items()}
        return {word: entry.rarity for word, entry in entries.items()}

    def connected(self, start: str, end: str, entries: Mapping[str, Entry]) -> bool:
        """Whether the component ids allow a ladder."""
        scope, moves, _ = self._rules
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

    def _near(self, frontier: Collection[str], by_audience: bool) -> list[tuple[int, list[str]]]:
        scope, moves, _ = self._rules
        found = list(self._reader.neighbours(frontier, scope, moves, by_audience))
        for word in self._free.keys() & frontier if self._free else ():
            near = self._free[word].items()
            found += [(entry.audience, [other]) for other, entry in near if entry.is_in(scope)]
        return found
