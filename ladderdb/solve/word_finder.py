"""List words: those next to a word, and those that fit a pattern."""

import re

from ladderdb.errors import QueryError
from ladderdb.reporting import quoted
from ladderdb.solve.lookup import look_up, spelt
from ladderdb.solve.stored_graph import StoredGraph
from ladderdb.storage.reader import Reader
from ladderdb.words.alphabet import MAX_LETTERS, is_word, letters, require_text, trim
from ladderdb.words.rules import Rules
from ladderdb.words.vocabulary import Scope

_WILDCARDS = "[?_.]"
# A wildcard passes through normalising as a letter that no language uses, so that a Greek sigma
# before it is not taken for the end of the word.
_ANY = "\N{MATHEMATICAL BOLD SMALL X}"


def neighbours(reader: Reader, word: str, rules: Rules) -> tuple[str, ...]:
    (word,) = look_up(reader, spelt(reader, word))
    entries = reader.entries(StoredGraph(reader, rules).expand([word]) - {word})
    return tuple(sorted(entries, key=lambda other: (entries[other].rarity, other)))


class Pattern:
    """Letters, among which each ``?``, ``_`` or ``.`` is any one."""

    def __init__(self, reader: Reader, pattern: str) -> None:
        if not (typed := trim(require_text(pattern))):
            raise QueryError("The pattern is empty. Write ? for each unknown letter, as in c?ld.")
        spelling = reader.alphabet.word(re.sub(_WILDCARDS, _ANY, typed))
        self.text = spelling.replace(_ANY, "?")
        self.parts = [None if part == _ANY else part for part in letters(spelling)]
        if len(self.parts) > MAX_LETTERS:
            raise QueryError(f"{quoted(typed, 20)} is over the limit of {MAX_LETTERS} letters.")
        self.possible = all(part is None or is_word(part) for part in self.parts)
        # The index's own letters, as it may have been built with a newer Unicode.
        clusters = "|".join(re.escape(letter) for letter in reader.letters if len(letter) > 1)
        singles = re.escape("".join(letter for letter in reader.letters if len(letter) == 1))
        blank = f"(?:{clusters}|[{singles}_])" if clusters else "."
        self.fits = re.compile("".join(re.escape(p) if p else blank for p in self.parts)).fullmatch
        self._reader, self._exact = reader, not clusters

    def words(self, scope: Scope, limit: int | None = None) -> tuple[str, ...]:
        """Commonest first."""
        if not self.possible:  # no word has such a character, and it must not reach GLOB
            return ()
        found = self._reader.fitting(self.parts, scope, limit if self._exact else None)
        return tuple(filter(self.fits, found))[:limit]

    def count(self, scope: Scope) -> int:
        quick = self.possible and self._exact
        return self._reader.count_fitting(self.parts, scope) if quick else len(self.words(scope))
