"""Find the answers to known pairs in any text, such as what a program printed.

The layout is not parsed. An answer is a run of words from a pair's start to its end, whatever
stands around it or between its words. Of a pair's runs, the surest comes first:

    LADDER      each word is a step from the last
    ATTEMPT     it is written like a ladder, or is mostly one
    SAYS_NONE   the two ends, and then some such words as "no path found"
    ENDS        the two ends side by side, which is how batch says "no ladder"
    IN_TURN     "no path found" alone, which answers the pair that is next
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from statistics import fmean
from typing import NamedTuple

from ladderdb.check.ladder_files import Written
from ladderdb.inputs.source import Source
from ladderdb.words.alphabet import Alphabet
from ladderdb.words.moves import Moves, Pair

LADDER, ATTEMPT, SAYS_NONE, ENDS, IN_TURN, HEADING = range(6)

# Letters with their marks, which \w leaves out. A digit inside a word makes it a wrong one.
_LETTERS = r"(?:[^\W\d_]|[\u0300-\u1fff\u200c\u200d])++"
_WORD = re.compile(rf"{_LETTERS}(?:\d{_LETTERS})?")
_COMMA_OR_ARROW = re.compile(", ?| ?-> ?")
_COLOUR = re.compile(r"\x1b\[[\d;]*m|\\n")
_ESCAPED = re.compile(r"\\u([\da-fA-F]{4})")
_NO_LADDER = re.compile(
    r"""(?x)
      \bno\ (\w+[ -]){0,2}(ladder|path|solution|chain|route|sequence|connection|transformation)s?\b
    | (\bnot|n['’]t|\bunable\ to)\ (be\ )?(found|find|exist|possible|connected|reachable|solved?)\b
    | \b(impossible|unreachable|unsolvable|no_ladder)\b
    | (^[^"]*:|^|(ladder|path|chain|result|solution)"?\s?[:=])\s*(none|null|nil|\[\]|-1)(\W?$|[,}])
    """
)
_BETWEEN_ENDS = {"to", "and", "into", "end", "goal", "target"}
_LONGEST_RUN = 3000  # words


class _Word(NamedTuple):
    text: str
    line: int
    start: int  # in the whole text
    end: int


class _Found(NamedTuple):
    answer: Written
    sureness: int


def read_answers(
    source: Source, pairs: Sequence[Pair], alphabet: Alphabet, moves: Moves
) -> list[Written]:
    """An answer for each pair that has one, and then any further ladders."""
    source.require_plain_text()
    text = _ESCAPED.sub(lambda code: chr(int(code[1], 16)), _COLOUR.sub(" ", source.text()))
    found = _Search(alphabet.normalise(text), pairs, moves).found()
    places, answers, further = Counter(pairs), [], []
    for answer, sureness in sorted(_in_turn(found, pairs, moves), key=lambda each: each.sureness):
        ends = answer.words[0], answer.words[-1]
        if places[ends] and sureness != HEADING:
            places[ends] -= 1
            answers.append(answer)
        elif sureness <= ATTEMPT or (sureness == ENDS and ends not in places):
            further.append(answer)
    return answers + sorted(further)


def _in_turn(found: list[_Found], pairs: Sequence[Pair], moves: Moves) -> Iterator[_Found]:
    """Give each "no ladder" to the pair that was just named, or else to the one that is next."""
    places = {pair: place for place, pair in reversed(list(enumerate(pairs)))}
    turn, named = 0, None
    for answer, sureness in sorted(
        found, key=lambda each: (each.answer.line, each.answer.says_none)
    ):
        due = pairs[turn] if turn < len(pairs) else None
        if answer.says_none:
            is_a_step = named and named.sureness == ENDS and moves.step(*named.answer.words)
            if named and (named.answer.line == answer.line or not is_a_step):
                yield _Found(answer._replace(words=named.answer.words), SAYS_NONE)
            elif due:
                yield _Found(answer._replace(words=list(due)), IN_TURN)
                turn += 1
            named = None
            continue
        start, end = answer.words[0], answer.words[-1]
        named = _Found(answer, sureness) if sureness >= ENDS and start != end else None
        if (start, end) != due and (start, end) in places:
            turn = places[start, end] + 1
        elif due and (start in due or end in due):  # even if it went astray, or backwards
            turn += 1
        yield _Found(answer, sureness)


class _Search:
    """One text's search for answers. A run is a list of places in ``_words``."""

    def __init__(self, text: str, pairs: Sequence[Pair], moves: Moves) -> None:
        self._text, self._moves, self._asked = text, moves, set(pairs)
        self._found: list[_Found] = []
        self._words: list[_Word] = []
        self._taken: set[int] = set()
        self._lines: dict[int, str] = {}  # that hold no ladder so far
        start = 0
        for number, line in enumerate(text.split("\n"), 1):
            if words := self._whole_answer_on(line):
                sureness = LADDER if len(words) > 2 else ENDS
                self._found.append(_Found(Written(number, words), sureness))
                self._taken.add(len(self._words))
                self._words.append(_Word("", number, start, start))
            else:
                self._lines[number] = line
                for word in _WORD.finditer(text, start, start + len(line)):
                    self._words.append(_Word(word[0], number, *word.span()))
            start += len(line) + 1

    def _whole_answer_on(self, line: str) -> list[str]:
        """The words of a line that is just a pair's answer, after any label."""
        text = line.rpartition(": ")[2]
        words = _COMMA_OR_ARROW.split(text)
        if len(words) == 1 and len(set(map(len, text.split()))) == 1 and " and " not in text:
            words = text.split()  # which, being of one length, are not a sentence
        is_asked = (words[0], words[-1]) in self._asked and words[-1] not in words[1:-1]
        return words if is_asked and len(words) > 1 and all(map(str.isalpha, words)) else []

    def found(self) -> list[_Found]:
        pairs = {(start, end) for start, end in self._asked if start != end}
        # Ladders are taken first, so that no wrong run reaches across a right one.
        self._take_runs(pairs, LADDER)
        self._take_runs({(end, start) for start, end in pairs}, LADDER)
        self._take_runs(pairs, HEADING)
        places = [at for at in range(len(self._words)) if at not in self._taken]
        for _, line in groupby(places, key=lambda at: self._words[at].line):
            self._take_what_is_left(list(line))
        for number, text in self._lines.items():
            if _NO_LADDER.search(text):
                self._found.append(_Found(Written(number, [], says_none=True), IN_TURN))
        return self._found

    def _take_runs(self, pairs: set[Pair], least_sure: int) -> None:
        starts = {start for start, _ in pairs}
        for first, word in enumerate(self._words):
            if word.text in starts and first not in self._taken:
                run = self._run_from(first, pairs)
                if run and (sureness := self._sureness(run)) <= least_sure:
                    self._take(run, sureness)

    def _take_what_is_left(self, line: list[int]) -> None:
        """A ladder for a pair that was not set, two ends backwards, or two that are the same."""
        words = self._spelt(line)
        is_long = len(words) > 2 and len(words[0]) > 2  # unlike "is it in"
        if is_long and all(self._steps(line)):
            self._take(line, LADDER)
        elif tuple(reversed(words)) in self._asked and self._is_whole_line(line):
            self._take(line, ENDS)
        for at, word in zip(line, words, strict=True):
            if (word, word) in self._asked and at not in self._taken:
                self._take([at], ENDS)

    def _take(self, run: list[int], sureness: int) -> None:
        words = self._spelt([run[0], run[-1]] if sureness == HEADING else run)
        self._found.append(_Found(Written(self._words[run[0]].line, words), sureness))
        if sureness != HEADING:
            self._taken.update(range(run[0], run[-1] + 1))
        for at in run if sureness <= ATTEMPT else ():
            self._lines.pop(self._words[at].line, None)

    def _run_from(self, first: int, pairs: set[Pair]) -> list[int]:
        """The words from a start to one of its ends, if that comes before any other answer."""
        start = self._words[first].text
        for last in range(first + 1, min(first + _LONGEST_RUN, len(self._words))):
            word = self._words[last].text
            if last in self._taken or (
                word == start and not all(self._steps(range(first, last + 1)))
            ):
                break
            if (start, word) in pairs:
                run = max(self._readings(first, last), key=lambda run: fmean(self._steps(run)))
                return self._whole_ladder(run, pairs) if all(self._steps(run)) else run
        return []

    def _readings(self, first: int, last: int) -> Iterator[list[int]]:
        """The words between two places: all of them, those that are not labels, and one a line."""
        words = self._words
        # A program may print each step on a line, and so each rung twice.
        inner = [at for at in range(first + 1, last) if not self._repeats_the_line_above(at)]
        yield [first, *inner, last]

        if len(words[first].text) > 2:  # single letters then say what changed
            inner = [at for at in inner if len(words[at].text) > 1]
        counts = Counter(self._spelt(inner))
        rungs = max(list(counts.values()).count(1), 1)
        yield [first, *(at for at in inner if counts[words[at].text] <= rungs), last]

        down = [first]
        for number, places in groupby(inner, key=lambda at: words[at].line):
            if words[first].line < number < words[last].line:
                down.append(max(places, key=lambda at: self._steps([down[-1], at])))
        if len(down) > 1:
            yield [*down, last]

    def _whole_ladder(self, run: list[int], pairs: set[Pair]) -> list[int]:
        """A run, carried on to any further end, or nothing if it is part of a longer ladder."""
        stride, gap = run[-1] - run[-2], self._gap(run[-2], run[-1])
        longer = list(run)
        while self._follows(longer[-1], longer[-1] + stride, gap):
            longer.append(longer[-1] + stride)
            if tuple(self._spelt([run[0], longer[-1]])) in pairs:
                run = list(longer)
        is_a_part = longer != run or self._follows(run[0] - stride, run[0], gap)
        return [] if is_a_part and "\n" not in gap else run

    def _sureness(self, run: list[int]) -> int:
        steps, words = self._steps(run), self._spelt(run)
        if len(run) == 2:
            return ENDS if run[1] - run[0] == 1 else HEADING
        if all(steps):
            return LADDER
        gaps = set(map(self._gap, run, run[1:]))
        text = self._text[self._words[run[0]].start : self._words[run[-1]].end]
        if _NO_LADDER.search(text) or _BETWEEN_ENDS.issuperset(words[1:-1]):
            return HEADING
        is_unlike_a_sentence = gaps != {""} or any(steps) or self._is_whole_line(run)
        is_listed = len(gaps) == 1 and is_unlike_a_sentence
        return ATTEMPT if is_listed or fmean(steps) > 0.5 else HEADING

    def _spelt(self, run: Sequence[int]) -> list[str]:
        return [self._words[at].text for at in run]

    def _steps(self, run: Sequence[int]) -> list[bool]:
        return [bool(self._moves.step(*step)) for step in pairwise(self._spelt(run))]

    def _gap(self, before: int, after: int) -> str:
        """What stands between two words, less any numbers and spaces."""
        return re.sub(r"[\d ]", "", self._text[self._words[before].end : self._words[after].start])

    def _follows(self, before: int, after: int, gap: str) -> bool:
        is_free = (
            before >= 0 and after < len(self._words) and self._taken.isdisjoint([before, after])
        )
        return is_free and self._gap(before, after) == gap and all(self._steps([before, after]))

    def _repeats_the_line_above(self, at: int) -> bool:
        above, word = self._words[at - 1], self._words[at]
        return word.text == above.text and word.line != above.line

    def _is_whole_line(self, run: list[int]) -> bool:
        line = self._lines.get(self._words[run[0]].line, "")
        return _WORD.findall(line) == self._spelt(run)
