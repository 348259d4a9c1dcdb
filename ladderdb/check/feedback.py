"""Name the bug in a student's answer that does not run from its start to its end."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from ladderdb.reporting import quoted
from ladderdb.words.moves import Pair


def fault_of_ends(words: Sequence[str], pair: Pair, starts: Collection[str]) -> str | None:
    """Return what is wrong with a list's ends, if anything. ``starts`` are those of every pair."""
    start, end = pair
    if (words[0], words[-1]) == pair and len(set(words)) == len(words):
        return None
    if (words[-1], words[0]) == pair and start != end:
        return "The ladder runs backwards."
    if words[-1] != end and _runs_into_another(words, end, starts):
        return "The answers run together, as if all were on one line. Give each its own line."
    if start not in words:
        return f"The start word, {start}, is missing."
    if end not in words:
        return f"The end word, {end}, is missing."
    if words[0] != start:
        return f"{quoted(words[0])} comes before the start word, {start}."
    if words[-1] != end:
        return f"The ladder goes on after the end word, {end}, to {quoted(words[-1])}."
    for word, name in ((start, "start"), (end, "end")):
        if words.count(word) > 1:
            return f"The {name} word, {word}, comes twice."
    for before, after in pairwise(words):
        if before == after:
            return f"{quoted(before)} comes twice."
    return None


def _runs_into_another(words: Sequence[str], end: str, starts: Collection[str]) -> bool:
    """Return whether another pair's start follows the end, with a separator or without."""
    for word, following in pairwise(words):
        if word.startswith(end) and (word.removeprefix(end) or following) in starts:
            return True
    return False
