"""Text to rows of cells, without its comments, and a cell to its words."""

import csv
import re
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from ladderdb.words.alphabet import trim

Cells = list[str]
NO_DELIMITER = "\x1f"
# Matches ["cold"] and {"cold": 1}, but not a title such as [Animals].
JSON = re.compile(r"""\s*(\{\s*(["'}]|$)|\[\s*([\[\]{"']|null\b|-?\d+\s*,|$))""")

# "#,From,To" and "#1 pet,dog" could be rows of a table, and so could "; cold; warm".
_COMMENT_LINE = re.compile(r'[\s\ufeff]*("?#(?!"?[,;\t]|\d.*[,;\t])|//|[;%]+ [^;]*$|```|"?sep=)')
_COMMENT_AFTER = re.compile(r'("[^"]*"?)|\s(?:#|//)(?:\s.*|[^,;\t|"]*$)')
_SIMPLE = re.compile(r"(?:[\w,;\t\n]++|\.\d)*+")  # no quote, comment or stray space to see to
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
    text = text[: text.rfind("\n", 0, 20_000) + 1 or 20_000]
    text = re.sub(r'(?m)(^|[,;\t|] ?)"(?:[^"]|"")*+"', r"\1x", text) if '"' in text else text
    # In "cold 1,234" the comma is part of a number.
    lines = re.sub(r"(?m)\d(?<=\w \d)\d*(,\d{3})+(?=\s|$)|^\d+(,\d{3})+(?= )", "", text).split("\n")
    lines = [x for x in lines if uncommented(x).strip() and not _COMMENT_LINE.match(x)] or [text]
    # A mark in a comment counts only if the first line, which may be a header, has it outside one.
    bare = [uncommented(line).strip() for line in lines]
    shares = {m: sum(m in x.strip() for x in (lines if m in bare[0] else bare)) for m in "\t;,|"}
    usual = [mark for mark, share in shares.items() if share >= max(shares.values()) * 0.9]
    # Of marks that are on every line, the later ones are inside a definition or a decimal.
    line = next((line for line in reversed(lines) if all(mark in line for mark in usual)), "")
    best = min(usual, key=lambda mark: (mark != "\t", line.find(mark)))
    return best if shares[best] * 2 >= len(lines) else NO_DELIMITER


def rows_in(
    text: str, number: int, delimiter: str, more: Iterator[str], literal: bool = False
) -> Iterator[Row]:
    """The rows of these lines, from this number. A quoted cell may run on into ``more``."""
    waiting = deque(text.split("\n")[:-1])
    taken: list[str] = []
    if _SIMPLE.fullmatch(text) and "\t" not in text.replace(delimiter, ""):
        for at, line in enumerate([*waiting, ""], number):
            yield Row(at, line.split(delimiter) if line.strip(delimiter) else [])
        return

    def is_literal(line: str) -> bool:
        return literal and delimiter in line and not _RULE.fullmatch(line)

    def next_line() -> str | None:
        if not waiting:
            waiting.extend(next(more, "").split("\n")[:-1])
        if not waiting:
            return None
        taken.append(waiting.popleft())
        line = taken[-1] if taken[1:] or is_literal(taken[0]) else uncommented(taken[0])
        # A quote mark alone is a token in a frequency list, and opens no cell.
        return (line[1:] if line.startswith('"\t') and not taken[1:] else line) + "\n"

    while waiting:
        reader = csv.reader(
            iter(next_line, None), delimiter=delimiter, skipinitialspace=True, strict=True
        )
        try:
            while waiting:
                taken.clear()
                if _COMMENT_LINE.match(waiting[0]) and not is_literal(waiting[0]):
                    waiting.popleft()
                else:
                    yield _row(number, next(reader))
                number += len(taken) or 1
        except csv.Error:  # a stray quote must not swallow the lines below it
            waiting.extendleft(reversed(taken[1:]))
            yield _row(number, uncommented(taken[0]).split(delimiter))
            number += 1
    yield Row(number, [])  # says where the next text begins


def _row(number: int, cells: list[str]) -> Row:
    cells = [cell if cell.isalnum() else unquoted(_BULLET.sub("", cell)) for cell in cells]
    return Row(number, cells if any(cells) else [])


def unquoted(cell: str) -> str:
    cell = trim(cell)
    quoted = len(cell) > 1 and cell[0] in _QUOTES and cell[-1] in _QUOTES
    return trim(cell[1:-1]) if quoted else cell
