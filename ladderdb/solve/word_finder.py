"""Find the words that are next to a word, or that fit a pattern."""

import re

from ladderdb.errors import QueryError
from ladderdb.reporting import quoted
from ladderdb.solve.graphs import StoredGraph
from ladderdb.solve.lookup import look_up
from ladderdb.storage.reader import Reader
from ladderdb.words.alphabet import MAX_LETTERS, is_word, letters, require_text, trim
from ladderdb.words.moves import Rules
from ladderdb.words.vocabulary import Scope

_WILDCARDS = "[?_.]"
# A wildcard passes through normalising as a letter that no language uses, so that a Greek sigma
# before it is not taken for the end of the word.
_ANY = "\N{MATHEMATICAL BOLD SMALL X}"


def neighbours(reader: Reader, word: str, rules: Rules) -> tuple[str, ...]:
    word = reader.alphabet.word(word)
    look_up(reader, [word], rules)
    costs = reader.costs(StoredGraph(reader, rules).expand([word]) - {word})
    return tuple(sorted(costs, key=lambda other: (costs[other], other)))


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
        self.has_blanks = None in self.parts
        self.possible = all(part is None or is_word(part) for part in self.parts)
        self._reader = reader
        # SQL counts code points, so it can match exactly only if each letter is a single one.
        self._sql_is_exact = all(len(letter) == 1 for letter in reader.letters)
        blank = "." if self._sql_is_exact else _any_of(reader.letters)
        expression = "".join(re.escape(part) if part else blank for part in self.parts)
        self.fits = re.compile(expression).fullmatch

    def words(self, scope: Scope, limit: int | None = None) -> tuple[str, ...]:
        """Return the words that fit, commonest first."""
        if not self.possible:  # no word has such a character, and it must not reach GLOB
            return ()
        found = self._reader.fitting(self.parts, scope, limit if self._sql_is_exact else None)
        return tuple(filter(self.fits, found))[:limit]

    def count(self, scope: Scope) -> int:
        if self.possible and self._sql_is_exact:
            return self._reader.count_fitting(self.parts, scope)
        return len(self.words(scope))


def _any_of(alphabet: list[str]) -> str:
    """Return an expression for one of an index's own letters, which a newer Unicode may have
    defined.
    """
    clusters = "|".join(re.escape(letter) for letter in alphabet if len(letter) > 1)
    singles = re.escape("".join(letter for letter in alphabet if len(letter) == 1))
    return f"(?:{clusters}|[{singles}_])"  # the _ keeps the brackets from being empty
