"""The step that only a spelling sheet has: keep the first or last few letters, and change the rest.

Long words have no neighbours by one letter. But weekly lists are built on shared parts (-dge, kn-,
-tion), and so question can lead to station, and through to throat.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import Literal, NamedTuple

from ladderdb.words.alphabet import letters

FEWEST_KEPT = 3

# Two letters that make one sound, which a kept part should not split.
_ONE_SOUND = re.compile(r"[aeiou][aeiouy]|[aeo]w|[cgpstw]h|ck|ng|qu|dg|([a-z])\1")
_USUAL_ENDING = re.compile(
    r".*([cst]ion|[st]ure|ment|ness|ous|ful|less|[ai]ble|[ae]nce|[^aeiou]le|ly)"
)
_USUAL_BEGINNING = re.compile(r"(dis|mis|sub|inter|super|anti|auto|pre|pro|con|com|over|under).?")
_INFLECTION_AND_A_LETTER = re.compile(r".(ed|es|er)|.[^s]s|ers")


class Kept(NamedTuple):
    side: Literal["first", "last"]
    length: int
    text: str


def kept_part(before: str, after: str) -> Kept | None:
    """Return the longer of the beginning and the ending that two words share, if that is enough."""
    old, new = letters(before), letters(after)
    first, last = _in_common(old, new), _in_common(old[::-1], new[::-1])
    if before == after or max(first, last) < FEWEST_KEPT:
        return None
    if first > last:
        return Kept("first", first, "".join(new[:first]))
    return Kept("last", last, "".join(new[-last:]))


def _in_common(first: Sequence[str], second: Sequence[str]) -> int:
    """Return how many letters two words share at their start."""
    for at, (one, other) in enumerate(zip(first, second, strict=False)):
        if one != other:
            return at
    return min(len(first), len(second))


def is_a_whole_part(kept: Kept, words: Iterable[str]) -> bool:
    """Return whether a part that English words share is a whole syllable or rhyme."""
    if (_USUAL_ENDING if kept.side == "last" else _USUAL_BEGINNING).fullmatch(kept.text):
        return True
    if kept.side == "last" and _INFLECTION_AND_A_LETTER.fullmatch(kept.text):
        return False
    for word in words:
        cut = len(kept.text) if kept.side == "first" else len(word) - len(kept.text)
        if cut > 0 and _ONE_SOUND.fullmatch(word[cut - 1 : cut + 1]):
            return False
    return kept.side == "first" or bool(re.search("[aeiouy]", kept.text))


class SharedParts:
    """The steps of this kind that begin or end at one of the week's words."""

    def __init__(self, week: Collection[str], others: Iterable[str]) -> None:
        self._in_week = Counter(part for word in week for part in _outer_parts(word))
        self._words_with: dict[tuple[str, str], list[str]] = defaultdict(list)
        for word in {*week, *others}:
            for part in _outer_parts(word):
                if part in self._in_week:
                    self._words_with[part].append(word)

    def near(self, word: str) -> set[str]:
        """Return the words that share a part with one of the week's."""
        return {other for part in _outer_parts(word) for other in self._words_with.get(part, ())}

    def is_this_weeks(self, kept: Kept) -> bool:
        """Return whether several of the week's words have this part."""
        first, last = _outer_parts(kept.text)
        return self._in_week[first if kept.side == "first" else last] > 1


def _outer_parts(word: str) -> list[tuple[str, str]]:
    parts = letters(word)
    if len(parts) < FEWEST_KEPT:
        return []
    return [("first", "".join(parts[:FEWEST_KEPT])), ("last", "".join(parts[-FEWEST_KEPT:]))]
