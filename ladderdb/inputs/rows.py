"""Text to rows of cells, without its comments, and a cell to its words."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ladderdb.words.alphabet import trim

Cells = list[str]
NO_DELIMITER = "\x1f"
_DELIMITERS = "\t;,|"
_SAMPLED = 20_000  # characters, in which the delimiter is looked for
# Matches ["cold"] and {"cold": 1}, but not a title such as [Animals].
JSON = re.compile(r"""\s*(\{\s*(["'}]|$)|\[\s*([\[\]{"']|null\b|-?\d+\s*,|$))""")

# "#,From,To" and "#1 pet,dog" could be rows of a table, and so could "; cold; warm".
_COMMENT_LINE = re.compile(r'[\s\ufeff]*("?#(?!"?[,;\t]|\d.*[,;\t])|//|[;%]+ [^;]*$|```|"?sep=)')
# The group is quoted text, to be kept. The rest is a # or // after a space, and all that follows.
_COMMENT_AFTER = re.compile(r'("[^"]*"?)|\s(?:#|//)(?:\s.*|[^,;\t|"]*$)')
# Text with no quote, comment or stray space, which can simply be split.
_SIMPLE = re.compile(r"(?:[\w,;\t\n]++|\.\d)*+")
_QUOTED_CELL = re.compile(r'(?m)(^|[,;\t|] ?)"(?:[^"]|"")*+"')
# The commas in "cold 1,234" and "1,234 cold" are parts of numbers.
_THOUSANDS = re.compile(r"(?m)\d(?<=\w \d)\d*(,\d{3})+(?=\s|$)|^\d+(,\d{3})+(?= )")
# An underline, or the line under the header of a Markdown table.
_RULE = re.compile(r"[\s|:]*+[-=]{3}[-=|:\s]*")
_BULLET = re.compile(r"^\s*(?:[-*•] +|\d{1,9}[.):](?: +|(?=[^\W\d]{2})))")
_SEPARATORS = re.compile(r"[\s,;|，；、→⟶⇒➔➜]|[-=]{0,9}>")
_QUOTES = "\"'“”‘’„«»"
_NUMBER = re.compile(r"[-+(#]?\d[\d.,]*(e[-+]?\d+)?[%.:)]?", re.IGNORECASE)


class Row(NamedTuple):
    """``cells`` is empty for a blank line."""

    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def text(self) -> str:
        return ", ".join(self.filled)

    def cell(self, column: int) -> str:
        """Empty if the row stops short of the column."""
        return self.cells[column] if column < len(self.cells) else ""


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def column_named(labels: Cells, names: Iterable[str]) -> int | None:
    """The column that has the first of these names that any has."""
    return next((labels.index(name) for name in names if name in labels), None)


def uncommented(line: str) -> str:
    """A line without the comment at its end. An underline is as good as blank."""
    line = _COMMENT_AFTER.sub(r"\1", line) if "#" in line or "//" in line else line
    return "" if _RULE.fullmatch(line) else line


def words_in(text: str) -> list[str]:
    """The words of a ladder or pair, whatever stands between them or brackets them."""
    parts = (trim(part).strip(_QUOTES + "[]()") for part in _SEPARATORS.split(text))
    return [part for part in parts if part and part not in ("-", "–", "—", "*")]


def delimiter_of(text: str) -> str:
    """The tab, semicolon, comma or bar that parts at least half of the lines."""
    lines = _sample_lines(text)
    bare = [uncommented(line).strip() for line in lines]
    counts = {}
    for mark in _DELIMITERS:
        # What looks like a comment may be a cell, if the first line has the mark outside of one.
        counts[mark] = sum(mark in line.strip() for line in (lines if mark in bare[0] else bare))
    common = [mark for mark in _DELIMITERS if counts[mark] >= max(counts.values()) * 0.9]

    # If several are on nearly every line, a tab wins, and otherwise the one that comes first. The
    # later ones are inside a definition or a decimal.
    example = next((line for line in reversed(lines) if all(mark in line for mark in common)), "")
    best = "\t" if "\t" in common else min(common, key=example.find)
    return best if counts[best] * 2 >= len(lines) else NO_DELIMITER


def _sample_lines(text: str) -> list[str]:
    """The first lines of data, without the marks that are inside quotes or numbers."""
    whole_lines = text.rfind("\n", 0, _SAMPLED) + 1
    text = text[: whole_lines or _SAMPLED]
    if '"' in text:
        text = _QUOTED_CELL.sub(r"\1x", text)
    lines = _THOUSANDS.sub("", text).split("\n")
    data = [line for line in lines if uncommented(line).strip() and not _COMMENT_LINE.match(line)]
    return data or [text]


def rows_in(
    text: str, number: int, delimiter: str, more: Iterator[str], literal: bool = False
) -> Iterator[Row]:
    """The rows of these lines, which are numbered from this number.

    A quoted cell may run on into ``more``. So that the caller knows where the next text begins, an
    extra empty row comes last. If it is ``literal``, a line with the delimiter has no comment.
    """
    lines = text.split("\n")[:-1]
    if _SIMPLE.fullmatch(text) and "\t" not in text.replace(delimiter, ""):
        for at, line in enumerate([*lines, ""], number):
            yield Row(at, line.split(delimiter) if line.strip(delimiter) else [])
        return

    feed = _Feed(lines, more, delimiter if literal else None)
    reader = csv.reader(feed, delimiter=delimiter, skipinitialspace=True, strict=True)
    while feed.waiting:
        if feed.skip_comment():
            number += 1
            continue
        feed.taken.clear()
        try:
            cells = next(reader)
        except csv.Error:  # a stray quote must not swallow the lines below it
            feed.keep_only_first()
            cells = uncommented(feed.taken[0]).split(delimiter)
        yield _row(number, cells)
        number += len(feed.taken)
    yield Row(number, [])


class _Feed:
    """Hands lines to a CSV reader. ``taken`` are those that have gone into its current row."""

    def __init__(self, lines: list[str], more: Iterator[str], literal_mark: str | None) -> None:
        self.waiting = deque(lines)
        self.taken: list[str] = []
        self._more = more
        self._literal_mark = literal_mark

    def __iter__(self) -> "_Feed":
        return self

    def __next__(self) -> str:
        if not self.waiting:
            self.waiting.extend(next(self._more, "").split("\n")[:-1])
        if not self.waiting:
            raise StopIteration
        line = self.waiting.popleft()
        self.taken.append(line)
        if len(self.taken) == 1:  # any further line is inside quotes, and is left as it is
            if not self._is_literal(line):
                line = uncommented(line)
            if line.startswith('"\t'):  # a frequency list's count of quote marks opens no cell
                line = line[1:]
        return line + "\n"

    def skip_comment(self) -> bool:
        """Drop the next line if it is a comment, and say whether it was."""
        line = self.waiting[0]
        if _COMMENT_LINE.match(line) and not self._is_literal(line):
            self.waiting.popleft()
            return True
        return False

    def keep_only_first(self) -> None:
        """Put back the other lines of the current row, to be read again."""
        self.waiting.extendleft(reversed(self.taken[1:]))
        del self.taken[1:]

    def _is_literal(self, line: str) -> bool:
        mark = self._literal_mark
        return mark is not None and mark in line and not _RULE.fullmatch(line)


def _row(number: int, cells: list[str]) -> Row:
    cells = [cell if cell.isalnum() else unquoted(_BULLET.sub("", cell)) for cell in cells]
    return Row(number, cells if any(cells) else [])


def unquoted(cell: str) -> str:
    cell = trim(cell)
    quoted = len(cell) > 1 and cell[0] in _QUOTES and cell[-1] in _QUOTES
    return trim(cell[1:-1]) if quoted else cell
