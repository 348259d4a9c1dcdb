"""Corrections to the built-in dictionary, which must not change the puzzles that a seed gives.

Dealing depends on exactly which pairs are fair, so one word more or less would change most of a
set. Puzzles are therefore dealt from the dictionary as it was first released.
"""

from ladderdb.storage.reader import Reader
from ladderdb.words import builtin
from ladderdb.words.vocabulary import BLOCKED, RARE, STANDARD, STANDARD_LEVEL, Scope


def added_words(reader: Reader) -> frozenset[str]:
    """The words that the index has only by a correction. A user's own words are never rare."""
    entries = reader.entries(builtin.added())
    return frozenset(word for word, entry in entries.items() if entry.tier == RARE)


def former_rungs(reader: Reader, scope: Scope) -> list[str]:
    """The words that were in a vocabulary until a correction blocked them."""
    if not added_words(reader):  # the index is not of the corrected dictionary
        return []
    return [
        word
        for word, entry in reader.entries(builtin.later_slurs()).items()
        if entry.tier == BLOCKED
        and scope.admits(STANDARD if entry.level <= STANDARD_LEVEL else RARE, entry.audience)
    ]
