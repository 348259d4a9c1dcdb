"""Suggest the words that a misspelling was meant to be."""

from ladderdb.solve.graphs import neighbours_of_string
from ladderdb.storage.reader import Reader
from ladderdb.words.alphabet import Alphabet, letters
from ladderdb.words.moves import moves_of, size
from ladderdb.words.vocabulary import Scope

_MOST = 4
_NEARBY = 60


def suggestions(reader: Reader, word: str, scope: Scope, length: int | None = None) -> list[str]:
    """Return the words of a vocabulary likeliest to have been meant. Never an offensive one."""
    scope = reader.clean(scope)
    entries = neighbours_of_string(reader, word, moves_of("add-remove")) | reader.entries(
        _swaps(word)
    )
    entries = {w: e for w, e in entries.items() if w != word and length in (None, size(w))}
    without_accents = Alphabet(fold_accents=True).normalise

    def likelihood(other: str) -> tuple[bool, bool, int, bool, str]:
        """Return a sort key: a wrong accent first, then swapped letters, then common words."""
        only_accents_differ = without_accents(other) == without_accents(word)
        swapped = sorted(other) == sorted(word)
        same_size = len(other) == len(word)
        return not only_accents_differ, not swapped, entries[other].level, not same_size, other

    close = sorted((other for other in entries if entries[other].is_in(scope)), key=likelihood)
    if close:
        return close[:_MOST]
    import difflib

    nearby = [w for w in reader.around(word, scope, _NEARBY) if length in (None, size(w))]
    return difflib.get_close_matches(word, nearby, _MOST, 0.7)


def _swaps(word: str) -> list[str]:
    """Return the word with each pair of neighbouring letters exchanged."""
    swaps = []
    for at in range(size(word) - 1):
        parts = list(letters(word))
        parts[at], parts[at + 1] = parts[at + 1], parts[at]
        swaps.append("".join(parts))
    return swaps
