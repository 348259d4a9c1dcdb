"""Find an index's offensive words, whether or not it was built to block them.

The data files call offensive words "strong", and rude words "mild". Puzzles and hints withhold:

- in English, the strong words. Its mild words are kept out by their grades;
- in another known language, its strong and mild words, and the strong English ones;
- in an unknown language, the strong and mild words of every language.
"""

from collections.abc import Collection
from functools import cache, cached_property, partial

from ladderdb.storage.connection import Database
from ladderdb.storage.language import Language
from ladderdb.words import builtin, labels
from ladderdb.words.alphabet import Alphabet
from ladderdb.words.vocabulary import BLOCKED


class OffensiveWords:
    def __init__(self, database: Database, alphabet: Alphabet, language: Language) -> None:
        self._database, self._alphabet, self._language = database, alphabet, language
        self._strong_of_length = cache(partial(labels.strong_anywhere, alphabet=alphabet))

    def labelled(self, strength: str) -> frozenset[str]:
        """Return the ``strong`` or ``mild`` words of the index's own language, if it is known."""
        return labels.labelled(strength, self._alphabet) if self._language.code else frozenset()

    def among(self, words: Collection[str]) -> frozenset[str]:
        """Return those of some words that are obscene or slurs."""
        if labels.has_labels(self._alphabet.language):
            return self._strong.intersection(words)
        of_any_language = map(self._strong_of_length, set(map(len, words)))
        found = frozenset().union(*of_any_language).intersection(words)
        if found and self._language.code == "en":
            return found & builtin.offensive("strong")
        return found

    @cached_property
    def to_withhold(self) -> frozenset[str]:
        """The index's words that are never volunteered, apart from those that it blocks itself."""
        if self._language.code == "en":
            return self._unblocked_among(builtin.offensive("strong"))
        return self._unblocked_among(self._strong | self._of_named_language("mild"))

    @cached_property
    def _strong(self) -> frozenset[str]:
        return self._of_named_language("strong") | builtin.offensive("strong")

    def _of_named_language(self, strength: str) -> frozenset[str]:
        if labels.has_labels(self._alphabet.language):
            return labels.labelled(strength, self._alphabet)
        return labels.labelled_anywhere(strength, self._alphabet)

    def _unblocked_among(self, words: Collection[str]) -> frozenset[str]:
        sql = "SELECT word FROM words WHERE word IN ({}) AND tier < ?"
        return frozenset(word for (word,) in self._database.rows_for_each(sql, words, BLOCKED))
