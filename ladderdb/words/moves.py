"""What a step is: the moves that turn one word into the next.

A move sorts words into buckets, and two words are one step apart when they share one. The searches
know nothing else about spelling, so a new kind of move is defined by a new class here. An index
must then store its buckets too, which is a new format: format 1 has only those of ``ChangeLetter``.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import Protocol

from ladderdb.reporting import counted, quoted
from ladderdb.words.alphabet import letters

WILDCARD = "_"

Bucket = Sequence[str]


class Move(Protocol):
    """One way to turn a word into another. It must work backwards too."""

    def buckets(self, words: Collection[str]) -> list[Bucket]:
        """The groups of two or more of these words, in which any two are this move apart.

        No two words may share more than one bucket, of any move, or their step would count twice.
        """

    def marks(self, before: str, after: str) -> list[int] | None:
        """The positions in ``after`` that show the move, or None if it is not this move."""

    def results(self, word: str, alphabet: Collection[str]) -> set[str]:
        """Every string of these letters that the move makes of a word, and perhaps the word."""

    def could_join(self, start: str, end: str) -> bool:
        """Whether this move alone would lead from one to the other if every string were a word."""

    def fault(self, before: str, after: str) -> str:
        """A sentence on why these two are not this move apart."""


class ChangeLetter:
    """Carroll's move. ``graph/buckets.py`` finds the same buckets for millions of words."""

    def buckets(self, words: Collection[str]) -> list[Bucket]:
        found: dict[str, list[str]] = {}
        for word in words:
            for name in _patterns(word):
                found.setdefault(name, []).append(word)
        return [bucket for bucket in found.values() if len(bucket) > 1]

    def marks(self, before: str, after: str) -> list[int] | None:
        changed = differences(before, after) if self.could_join(before, after) else []
        return changed if len(changed) == 1 else None

    def results(self, word: str, alphabet: Collection[str]) -> set[str]:
        parts = letters(word)
        sides = (("".join(parts[:i]), "".join(parts[i + 1 :])) for i in range(len(parts)))
        found = {before + letter + after for before, after in sides for letter in alphabet}
        # A letter that ends in a virama can fuse with the next, which makes a shorter word.
        return {other for other in found if len(letters(other)) == len(parts)}

    def could_join(self, start: str, end: str) -> bool:
        return len(letters(start)) == len(letters(end))

    def fault(self, before: str, after: str) -> str:
        if not self.could_join(before, after):
            size = counted(len(letters(after)), "letter")
            return f"{quoted(after)} has {size}, not {len(letters(before))}."
        changed = len(differences(before, after))
        amount = f"{changed} letters" if changed else "no letter"
        return f"{before} to {after} changes {amount}, not one."


class Moves:
    """The moves that a ladder may use. Each is one step."""

    def __init__(self, *moves: Move) -> None:
        self._moves = moves

    def buckets(self, words: Collection[str]) -> list[Bucket]:
        return [bucket for move in self._moves for bucket in move.buckets(words)]

    def is_step(self, before: str, after: str) -> bool:
        return self._marks(before, after) is not None

    def results(self, word: str, alphabet: Collection[str]) -> set[str]:
        return set().union(*(move.results(word, alphabet) for move in self._moves))

    def could_join(self, start: str, end: str) -> bool:
        return any(move.could_join(start, end) for move in self._moves)

    def fault(self, before: str, after: str) -> str | None:
        """Why one word cannot follow the other, if it cannot."""
        if self.is_step(before, after):
            return None
        return " ".join(move.fault(before, after) for move in self._moves)

    def spelt_out(self, ladder: Sequence[str]) -> Iterator[list[tuple[str, bool]]]:
        """Each word's letters, each with whether it shows the step that led to the word."""
        for before, word in zip([ladder[0], *ladder], ladder, strict=False):
            marks = self._marks(before, word) or ()
            yield [(letter, at in marks) for at, letter in enumerate(letters(word))]

    def _marks(self, before: str, after: str) -> list[int] | None:
        for move in self._moves:
            if (marks := move.marks(before, after)) is not None:
                return marks
        return None


CLASSIC = Moves(ChangeLetter())


def differences(first: str, second: str) -> list[int]:
    """The positions, from 0, at which two words of one length differ."""
    pairs = zip(letters(first), letters(second), strict=True)
    return [position for position, (old, new) in enumerate(pairs) if old != new]


def pattern(word: str, position: int) -> str:
    """The name of the bucket for changing one of a word's letters: ``c_ld`` for cold and 1."""
    parts = letters(word)
    return f"{''.join(parts[:position])}{WILDCARD}{''.join(parts[position + 1 :])}"


def _patterns(word: str) -> list[str]:
    if word.isalpha():
        return [f"{word[:i]}{WILDCARD}{word[i + 1 :]}" for i in range(len(word))]
    return [pattern(word, i) for i in range(len(letters(word)))]
