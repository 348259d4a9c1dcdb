"""Words close to a string that is not in the index."""

from collections.abc import Iterator

from ladderdb.solve.stored_graph import candidates
from ladderdb.storage.reader import Reader
from ladderdb.words.alphabet import Alphabet, letters
from ladderdb.words.moves import ChangeLetter
from ladderdb.words.vocabulary import RARE

_MOST = 4
_NEARBY = 60


def suggestions(reader: Reader, word: str) -> list[str]:
    """The likeliest words to have been meant. Never a blocked one."""
    slips = set(_slips(reader, word))
    entries = reader.entries(slips | candidates(reader, word, ChangeLetter()))
    plain = Alphabet(fold_accents=True).normalise

    def likelihood(other: str) -> tuple[bool, bool, int, bool, str]:
        swapped = sorted(other) == sorted(word)
        same_size = len(other) == len(word)
        return plain(other) != plain(word), not swapped, entries[other].level, not same_size, other

    close = sorted((other for other in entries if entries[other].tier <= RARE), key=likelihood)
    if close:
        return close[:_MOST]
    import difflib

    return difflib.get_close_matches(word, reader.around(word, RARE, _NEARBY), _MOST, 0.7)


def _slips(reader: Reader, word: str) -> Iterator[str]:
    """The word with two letters swapped, one left out, or one put in."""
    parts = list(letters(word))
    for i in range(len(parts) + 1):
        before, after = "".join(parts[:i]), parts[i:]
        yield before + "".join(after[1:])
        yield before + "".join([*reversed(after[:2]), *after[2:]])
        if len(parts) + 1 in reader.lengths:
            rest = "".join(after)
            yield from (before + letter + rest for letter in reader.letters)
