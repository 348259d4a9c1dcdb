"""Which of an index's words are never volunteered, whether or not it was built to block them.

They are the strong words of its language and of English. Outside English, whose mild words have
grades of their own, they are the mild ones too. If the language is unknown, they are those of every
language. Only the strong ones lose ties between ladders.
"""

from collections.abc import Callable, Collection, Iterable
from functools import cached_property

from ladderdb.words import builtin, labels
from ladderdb.words.alphabet import Alphabet


class OffensiveWords:
    def __init__(
        self,
        alphabet: Alphabet,
        find_language: Callable[[], str | None],
        unblocked_among: Callable[[Collection[str]], frozenset[str]],
    ) -> None:
        """The two functions query the index, so they are called only when they are needed."""
        self._alphabet = alphabet
        self._find_language = find_language
        self._unblocked_among = unblocked_among

    def labelled(self, strength: str) -> frozenset[str]:
        """Return the ``strong`` or ``mild`` words of the index's own language, if it is known."""
        return labels.labelled(strength, self._alphabet) if self._find_language() else frozenset()

    def strong_among(self, words: Iterable[str]) -> frozenset[str]:
        """Return those of some words that are obscene or slurs."""
        found = self._strong.intersection(words)
        if found and self._find_language() == "en":
            return found & builtin.offensive("strong")
        return found

    @cached_property
    def unblocked(self) -> frozenset[str]:
        """The index's words that are never volunteered, and that it does not block."""
        if self._find_language() == "en":
            return self._unblocked_among(builtin.offensive("strong"))
        return self._unblocked_among(self._strong | self._of_named_language("mild"))

    @cached_property
    def _strong(self) -> frozenset[str]:
        return self._of_named_language("strong") | builtin.offensive("strong")

    def _of_named_language(self, strength: str) -> frozenset[str]:
        if labels.has_labels(self._alphabet.language):
            return labels.labelled(strength, self._alphabet)
        return labels.labelled_anywhere(strength, self._alphabet)
