"""Find the lists on one line of text: words in a row, with one same separator."""

import re
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from ladderdb.check.sentences import is_an_example, says_no_ladder
from ladderdb.inputs.cells import QUOTES
from ladderdb.reporting import quoted
from ladderdb.words.alphabet import MAX_CHARACTERS, MAX_LETTERS
from ladderdb.words.moves import Moves, Pair

# \w leaves out the marks that many alphabets put on letters. A digit inside a word spoils it.
_WORD = r"[^\W\d_](?:[\w\u0300-\u060b\u0610-\u1fff\u200c\u200d]|['’](?=\w\b))*+"
_WORDS = re.compile(f"({_WORD})")
_PLAIN_ROW = re.compile(r"[^\W\d_]++(,[^\W\d_]++)+")
_PAIR_ALONE = re.compile(rf'"?{_WORD}"? ?, ?"?{_WORD}"?,*')
# A word alone, perhaps with a label such as "Step 2:" before it, or a remark in brackets after it.
_LONE_WORD = re.compile(
    rf"(?:(?P<label>.{{0,60}}(?:[:=\]](?!>)| \d+\b))\W*+|[\W\d]*+)(?P<word>{_WORD})"
    r"[\W\d]*?(?: \([^()]*\))?"
)
_NOT_SEPARATORS = str.maketrans("", "", f" \xa0{QUOTES}")
_SEPARATOR = re.compile(r"[,;|/\t，；、،–—]|-+|(\(0\)|[)\]])?([→⟶⇒➔➜]|[-=]*>+)[(\[]?")
_FENCE = re.compile(r"[:()\[\]{}|\t0]|=(?!>)")  # parts a list from what is said about it


class Item(NamedTuple):
    """Something that a file holds. Its ``kind`` is one of these:

    list      words that are to be judged as one ladder
    mixed     words that run on like a ladder, but with different separators
    heading   two ends that introduce something, or that stand inside a sentence
    none      two ends whose ladder is given as null, in JSON or a table
    word      a word alone on its line, which may turn out to be part of a list
    prose     any other line, with all its words
    crash     a line of an error from a shell or a runtime
    """

    line: int
    kind: Literal["list", "mixed", "heading", "none", "word", "prose", "crash"]
    words: list[str]
    text: str  # as it was written, for quoting
    label: str = ""  # the words that come before a list on its line, in lower case
    separator: str = ""

    @property
    def ends(self) -> Pair:
        return self.words[0], self.words[-1]

    @property
    def is_pair_alone(self) -> bool:
        """Whether it is two ends and a comma alone on a line, as ``batch`` writes "no ladder"."""
        return len(self.words) == 2 and bool(_PAIR_ALONE.fullmatch(self.text))


def mixed_separators(item: Item) -> str:
    """Return the message for an item that is "mixed"."""
    return f"{quoted(item.text)} is not one list, as its separators differ."


def is_step(before: str, after: str, moves: Moves) -> bool:
    return len(before) <= MAX_CHARACTERS and bool(moves.step(before.lower(), after.lower()))


def is_a_ladder(item: Item, moves: Moves) -> bool:
    """Return whether an item is steps from end to end, and too long to be "is it in"."""
    is_long = len(item.words) > 2 and len(item.words[0]) > 2
    return is_long and all(is_step(*step, moves) for step in pairwise(item.words))


def follows(before: str, after: str, moves: Moves) -> bool:
    """Return whether a word repeats the one before it, or is a step from it."""
    return before.lower() == after.lower() or is_step(before, after, moves)


def items_on_line(number: int, text: str, moves: Moves) -> list[Item]:
    """Return a line's lists, or else the line as one word or as prose."""
    if _PLAIN_ROW.fullmatch(text):  # as most are, and it is far faster
        return [Item(number, "list", text.split(","), text, separator=",")]
    line = _Line(number, text, moves)
    prose = [Item(number, "prose", line.words, text)] if line.words else []
    statement = prose if says_no_ladder(text, names_its_pair=True) else []
    if ladders := [run for run in line.runs if line.is_like_a_ladder(run)]:
        return [line.item(run) for run in ladders] + statement
    if statement:
        return statement
    # A line's other runs are its labels and remarks, so only the likeliest can be a list.
    if runs := [run for run in line.runs if line.is_like_a_list(run)]:
        return [line.item(max(reversed(runs), key=line.likelihood))]
    if lone := _LONE_WORD.fullmatch(text):
        label = " ".join(_WORDS.findall((lone["label"] or "").lower()))
        return [Item(number, "word", [lone["word"]], text, label)]
    return prose


class _Line:
    """A line cut into words and gaps. A run is a range of words with equal gaps between them."""

    def __init__(self, number: int, text: str, moves: Moves) -> None:
        self._number, self._text, self._moves = number, text, moves
        if re.search(r" to \w+ to \w", text):  # "cat to cot to dot"
            text = text.replace(" to ", " → ")
        pieces = _WORDS.split(text)
        self.words = pieces[1::2]
        # Gap n comes before word n. Spaces and quotes do not count, and every number is 0.
        self._gaps = [re.sub(r"\d+", "0", gap.translate(_NOT_SEPARATORS)) for gap in pieces[::2]]
        self.runs = []
        for _, group in groupby(range(1, len(self.words)), key=self._gaps.__getitem__):
            places = list(group)
            self.runs.append(range(places[0] - 1, places[-1] + 1))

    def is_like_a_ladder(self, run: range) -> bool:
        """Return whether a run has too many steps to be a sentence."""
        return self._steps(run) >= max(2, len(run) / 3)

    def is_like_a_list(self, run: range) -> bool:
        """Return whether a run is written as a list, though it has hardly a step."""
        words, separator = self.words[run.start : run.stop], self._gaps[run.start + 1]
        if self._gaps[run.stop].lstrip(")]").startswith((":", "...", "…")):
            return False
        if _SEPARATOR.fullmatch(separator):
            return len(run) == 2 or self._stands_clear(run)
        if not self._stands_clear(run):
            return False
        if separator:  # such as the numbers of "1.cat 2.cot"
            return self._steps(run) > 0 and (len(run) > 2 or separator == self._gaps[run.start])
        is_sentence = not {"to", "into", "and"}.isdisjoint(words[1:-1])
        lengths = list(map(len, words))
        is_even = lengths[0] == lengths[-1] and len(set(lengths)) < 3
        is_overlong = max(lengths) > MAX_LETTERS  # which is no prose, and must be named
        return not is_sentence and (is_even or is_overlong or self._steps(run) == len(run) - 1)

    def likelihood(self, run: range) -> tuple[bool, int, int]:
        return self._stands_clear(run), len(self.words[run.start]) > 1, len(run)

    def item(self, run: range) -> Item:
        words, separator = self.words[run.start : run.stop], self._gaps[run.start + 1]
        label = " ".join(self.words[max(run.start - 12, 0) : run.start]).lower()
        item = Item(self._number, "list", words, self._text, label, separator)
        if self._runs_on_at(run.start) or self._runs_on_at(run.stop):
            return item._replace(kind="mixed")
        if is_an_example(label):
            return item._replace(kind="prose")
        is_repeated = not set(words).isdisjoint(self.words[run.stop :])  # as in "read head: head"
        if len(run) == 2 and (is_repeated or not self._stands_clear(run)):
            return item._replace(kind="heading")
        return item

    def _steps(self, run: range) -> int:
        return sum(
            is_step(*step, self._moves) for step in pairwise(self.words[run.start : run.stop])
        )

    def _is_fence(self, gap: int) -> bool:
        return gap in (0, len(self.words)) or bool(_FENCE.search(self._gaps[gap]))

    def _stands_clear(self, run: range) -> bool:
        return self._is_fence(run.start) and self._is_fence(run.stop)

    def _runs_on_at(self, gap: int) -> bool:
        """Return whether the ladder seems to go on across a gap that is not its separator."""
        if self._is_fence(gap):
            return False
        return follows(self.words[gap - 1], self.words[gap], self._moves)
