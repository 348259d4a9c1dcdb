"""Text to rows of cells, without its comments, and a cell to its words."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ladderdb.inputs.account import Account
from ladderdb.words.alphabet import trim

Cells = list[str]
NO_DELIMITER = "\x1f"
MOST_COLUMNS = 1000  # that are told apart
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


@dataclass
class Dialect:
    """How the lines of one file become cells."""

    delimiter: str = NO_DELIMITER
    joins_lines: bool = True  # whether a quoted cell may run on to the next line
    width: int = MOST_COLUMNS  # the most cells that a row should have
    literal: bool = False  # a row of cells has no comment, as its first cell may be any text
    verbatim: bool = False  # cells are left exactly as they are written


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


def width_of(text: str, delimiter: str) -> int:
    """The most cells that a row has, going by the lines that leave no quote open."""
    lines = [line for line in text.split("\n") if delimiter in line and line.count('"') % 2 == 0]
    return max((line.count(delimiter) + 1 for line in lines), default=MOST_COLUMNS)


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
    text: str, number: int, dialect: Dialect, more: Iterator[str], account: Account
) -> Iterator[Row]:
    """The rows of these lines, which are numbered from this number. Comments are counted.

    A quoted cell may run on into ``more``. So that the caller knows where the next text begins, an
    extra empty row comes last.
    """
    lines, delimiter = text.split("\n")[:-1], dialect.delimiter
    if _SIMPLE.fullmatch(text) and "\t" not in text.replace(delimiter, ""):
        for at, line in enumerate([*lines, ""], number):
            yield Row(at, line.split(delimiter) if line.strip(delimiter) else [])
        return

    feed = _Feed(lines, more, dialect)
    reader = _csv_rows(feed, dialect)
    while feed.waiting:
        if feed.skip_comment():
            account.comments += 1
            number += 1
            continue
        feed.taken.clear()
        try:
            cells = next(reader)
            is_stray = len(feed.taken) > 1 and _swallows_rows(cells, feed.taken, dialect)
        except csv.Error:
            is_stray = True
        if is_stray:  # the quote is then a character like any other
            cells = feed.first_line_alone().split(delimiter)
        row = _row(number, cells, dialect)
        if not row.cells and trim(feed.taken[0].replace(delimiter, "").replace('""', "")):
            account.comments += 1  # an underline, or a bullet with nothing after it
        yield row
        number += len(feed.taken)
    yield Row(number, [])


def cells_in(line: str, dialect: Dialect) -> Cells:
    """The cells of a line that stands alone."""
    try:
        return next(_csv_rows([line], dialect))
    except csv.Error:
        return line.split(dialect.delimiter)


def sheet_rows(rows: Iterable[Row], dialect: Dialect, account: Account) -> Iterator[Row]:
    """A workbook's rows, with their comments and bullets taken out as they are from text."""
    for number, cells in rows:
        if all(map(str.isalnum, cells)):
            yield Row(number, cells)
            continue
        has_comments = not (dialect.literal and len(cells) > 1)
        if has_comments and _COMMENT_LINE.match("\t".join(cells)):
            account.comments += 1
            continue
        if has_comments and not dialect.verbatim:
            cells = list(map(uncommented, cells))
        row = _row(number, cells, dialect)
        if not row.cells:
            account.comments += 1
        yield row


def _csv_rows(lines: Iterable[str], dialect: Dialect) -> Iterator[Cells]:
    return csv.reader(
        lines, delimiter=dialect.delimiter, skipinitialspace=not dialect.verbatim, strict=True
    )


def _swallows_rows(cells: Cells, lines: list[str], dialect: Dialect) -> bool:
    """Whether a row of several lines is really rows that lie between two stray quotes.

    A line inside the quotes shows that it is a row by a delimiter that is not punctuation: one with
    no space after it, and not inside a number. It takes half of the lines, or else the last one,
    if that has as many cells as the first. Other signs are a row that the quotes have made too
    wide, and a cell with no letter in it.
    """
    if len(cells) > dialect.width and "\n" not in cells[-1]:
        return True
    delimiter = dialect.delimiter
    mark = re.escape(delimiter)
    parting = mark if delimiter == "\t" else rf"{mark}(?=\S)(?<!\d.(?=\d{{3}}\b))"
    ends_as_it_began = lines[-1].count(delimiter) >= lines[0].count(delimiter)
    for cell in (cell for cell in cells if "\n" in cell):
        are_rows = [bool(re.search(parting, line)) for line in f'{cell}"'.split("\n")]
        if sum(are_rows) >= len(are_rows) / 2 or (are_rows[-1] and ends_as_it_began):
            return True
        if not any(map(str.isalpha, cell)):
            return True
    return False


class _Feed:
    """Hands lines to a CSV reader. ``taken`` are those that have gone into its current row."""

    def __init__(self, lines: list[str], more: Iterator[str], dialect: Dialect) -> None:
        self.waiting = deque(lines)
        self.taken: list[str] = []
        self._more = more
        self._dialect = dialect

    def __iter__(self) -> "_Feed":
        return self

    def __next__(self) -> str:
        if self.taken and not self._dialect.joins_lines:
            raise StopIteration
        if not self.waiting:
            self.waiting.extend(next(self._more, "").split("\n")[:-1])
        if not self.waiting:
            raise StopIteration
        line = self.waiting.popleft()
        self.taken.append(line)
        if len(self.taken) == 1:  # any further line is inside quotes, and is left as it is
            line = self._uncommented(line)
        return line + "\n"

    def skip_comment(self) -> bool:
        """Drop the next line if it is a comment, and say whether it was."""
        line = self.waiting[0]
        if _COMMENT_LINE.match(line) and not self._is_literal(line):
            self.waiting.popleft()
            return True
        return False

    def first_line_alone(self) -> str:
        """The first line of the current row. The others are put back, to be read again."""
        self.waiting.extendleft(reversed(self.taken[1:]))
        del self.taken[1:]
        return self._uncommented(self.taken[0])

    def _uncommented(self, line: str) -> str:
        if self._dialect.verbatim or self._is_literal(line):
            return "" if _RULE.fullmatch(line) else line
        return uncommented(line)

    def _is_literal(self, line: str) -> bool:
        return self._dialect.literal and self._dialect.delimiter in line


def _row(number: int, cells: Cells, dialect: Dialect) -> Row:
    if dialect.verbatim:
        return Row(number, cells if any(map(trim, cells)) else [])
    cells = [cell if cell.isalnum() else tidied(cell) for cell in cells]
    return Row(number, cells if any(cells) else [])


def tidied(cell: str) -> str:
    """A cell without its bullet or numbering, its quotes and its stray spaces."""
    return unquoted(_BULLET.sub("", cell))


def unquoted(cell: str) -> str:
    cell = trim(cell)
    quoted = len(cell) > 1 and cell[0] in _QUOTES and cell[-1] in _QUOTES
    return trim(cell[1:-1]) if quoted else cell
