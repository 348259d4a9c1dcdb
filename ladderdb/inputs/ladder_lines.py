"""What one line of a ladder file says, whether a person or a program wrote it."""

import re
from collections.abc import Container
from itertools import pairwise
from typing import NamedTuple

from ladderdb.inputs.rows import words_in
from ladderdb.words.alphabet import is_word
from ladderdb.words.moves import Moves, Pair

# The lines with which solve ends.
_SUMMARY = re.compile(r"[\d,]+ steps? \([\d,]+ words?\)\.|Unfamiliar: |Plainer, in |marks a word")
# A number before a ladder, or after it a number or "3 steps".
_REMARK = re.compile(
    r"(?i)^\d+,? (?!steps?$)|(^|[\s,:(=-]{1,9})((length|steps)[ :=]{1,3})?\d+( steps?| words?)?\W*$"
)
# "Length: 4" or "Time taken: 0.2 s".
_FIGURE = re.compile(r"([^:=]+)[:=] *\d[\d.,]* ?\w*\.?")
_NO_LADDER = re.compile(
    r"""(?ix)
      \bno\ (\w+[ -]){0,2}(ladder|path|solution|chain|route|sequence|connection|transformation)s?\b
    | (\bnot|n['’]t|\bunable\ to)\ (be\ )?(found|find|exist|possible|connected|reachable|solved?)\b
    | \b(impossible|unreachable|unsolvable)\b
    """
)
NO_LADDER_ALONE = {"none", "null", "nil", "[]", "-1"}
_QUOTED_WORD = r"""['"‘“]?([^\W\d]+)['"’”]?"""
_NAMED_PAIR = re.compile(
    rf"(?i)\b(?:from|between) {_QUOTED_WORD} (?:to|and) {_QUOTED_WORD}"
    rf"|\bstart(?: word)?[:=] ?{_QUOTED_WORD},? (?:end|goal|target)(?: word)?[:=] ?{_QUOTED_WORD}"
    rf"|(?:^|: ){_QUOTED_WORD} to {_QUOTED_WORD}(?!,? \w+,? \w)"
)


class Line(NamedTuple):
    """With none of these, it is only a label or a figure."""

    words: list[str]
    pair: Pair | None = None  # which it names, as "cat to dog" does
    says_none: bool = False  # as "No path found" does


def read_line(text: str, moves: Moves, asked: Container[Pair]) -> Line:
    """``asked`` is the pairs that were set, in lower case."""
    if _SUMMARY.match(text):
        return Line([])
    words = _words(text)
    if len(words) > 1 and _is_a_ladder(words, moves):  # even if it is "go to so"
        return Line(words)

    if claim := _NO_LADDER.search(text):
        pair = _pair_named(text) or _pair_in(text[: claim.start()], moves, asked)
        pair = pair or _pair_in(
            re.sub(r"(?i)^ ?(found)? ?(for)?", "", text[claim.end() :]), moves, asked
        )
        if pair or len(words) > 1:  # "impossible" alone may be a rung
            return Line(words, pair, says_none=True)

    if figure := _FIGURE.fullmatch(text):
        words = _words(figure[1])
        if not _could_be_an_answer(words, moves, asked):
            return Line([])
    label, colon, rest = _REMARK.sub("", text).rpartition(":")
    if colon and not figure:
        if not _pair_named(label) and (pair := _pair_named(text)):  # as in "Pair 1: cat to dog"
            return Line([], pair)
        pair = _pair_named(label) or _pair_in(label, moves, asked)
        if rest.strip(" .").lower() in NO_LADDER_ALONE:
            return Line(words, pair, says_none=True)
        return Line(_words(rest), pair)
    if pair := _pair_named(text):
        return Line([], pair)
    return Line(words or ([text] if text in NO_LADDER_ALONE else []))


def _words(text: str) -> list[str]:
    if text in NO_LADDER_ALONE:
        return []
    return words_in(_REMARK.sub("", text))


def _is_a_ladder(words: list[str], moves: Moves) -> bool:
    return all(moves.step(before.lower(), after.lower()) for before, after in pairwise(words))


def _could_be_an_answer(words: list[str], moves: Moves, asked: Container[Pair]) -> bool:
    lower = [word.lower() for word in words]
    if len(lower) < 2:
        return False
    return (lower[0], lower[-1]) in asked or any(moves.step(*step) for step in pairwise(lower))


def _pair_named(text: str) -> Pair | None:
    match = _NAMED_PAIR.search(text)
    if not match:
        return None
    start, end = filter(None, match.groups())
    return start, end


def _pair_in(text: str, moves: Moves, asked: Container[Pair]) -> Pair | None:
    """Two words alone, as in "cat -> dog", if they could be a pair and are not just a label."""
    words = words_in(text.strip(" :=-.!(").rpartition(":")[2])
    if len(words) != 2 or not all(map(is_word, words)):
        return None
    start, end = words
    is_parted_by_a_sign = not re.search(rf"{start} +{end}", text)
    if (start.lower(), end.lower()) in asked or (is_parted_by_a_sign and moves.could_join(*words)):
        return start, end
    return None
