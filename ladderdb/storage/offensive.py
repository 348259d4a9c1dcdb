"""Which of an index's words are never volunteered, whether or not it was built to block them.

They are the strong words of its language and of English. Outside English, whose mild words have
grades of their own, they are the mild ones too. If the language is unknown, they are those of every
language. Only the strong ones lose ties between ladders.
"""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from ladderdb.words import builtin, labels
from ladderdb.words.vocabulary import BLOCKED

if TYPE_CHECKING:
    from ladderdb.storage.reader import Reader


class OffensiveWords:
    def __init__(self, reader: "Reader") -> None:
        self._reader = reader

    def labelled(self, strength: str) -> frozenset[str]:
        """Return the ``strong`` or ``mild`` words of the index's own language, if it is known."""
        reader = self._reader
        return labels.labelled(strength, reader.alphabet) if reader.language else frozenset()

    def strong_among(self, words: Iterable[str]) -> frozenset[str]:
        """Return those of some words that are obscene or slurs."""
        return self._strong.intersection(words)

    @cached_property
    def unblocked(self) -> frozenset[str]:
        """The index's words that are never volunteered, and that it does not block."""
        mild = frozenset() if self._reader.is_english else self._of_its_language("mild")
        entries = self._reader.entries(self._strong | mild)
        return frozenset(word for word, entry in entries.items() if entry.tier != BLOCKED)

    @cached_property
    def _strong(self) -> frozenset[str]:
        return self._of_its_language("strong") | builtin.offensive("strong")

    def _of_its_language(self, strength: str) -> frozenset[str]:
        if labels.has_labels(self._reader.language):
            return self.labelled(strength)
        return labels.labelled_anywhere(strength, self._reader.alphabet)
