"""Rows of cells, as every kind of table has them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ladderdb.errors import InputFileError
from ladderdb.words.alphabet import trim

Cells = list[str]

QUOTES = "\"'“”‘’„«»"
BULLET = re.compile(r"^\s*(?:[-*•] +|\d{1,9}[.):](?: +|(?=[^\W\d]{2})))")
UNREADABLE = re.compile(r"<([A-Z]+\d+ is a (?:boolean|formula with no value))>")
"""What stands for a workbook's cell that holds no text."""

_SEPARATORS = re.compile(r"[\s,;|，；、→⟶⇒➔➜]|[-=]{0,9}>")
_NUMBER = re.compile(r"[-+(#]?\d(?:[\d.,]|\s\d{3})*(e[-+]?\d+)?[%.:)]?", re.IGNORECASE)


class Row(NamedTuple):
    """A row that is not blank, and the number of its first line."""

    line: int
    cells: Cells

    @property
    def filled(self) -> Cells:
        return list(filter(None, map(trim, self.cells)))

    @property
    def text(self) -> str:
        return ", ".join(self.filled)

    def cell(self, column: int) -> str:
        """Return the cell in a column, which is empty if the row stops short of it."""
        return self.cells[column] if column < len(self.cells) else ""


def mostly(tests: Iterable[object]) -> bool:
    """Return whether there are any, and at least three in four are true."""
    flags = list(map(bool, tests))
    return len(flags) > 0 and sum(flags) >= 0.75 * len(flags)


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def case_of(text: str) -> str:
    """Return how the first word of a text is written: in lower case, in capitals, mixed, or
    caseless.
    """
    match = re.search(r"[^\W\d_]+", text)
    word = match[0] if match else ""
    if word == word.lower():
        return "caseless" if word == word.upper() else "lower"
    return "upper" if word == word.upper() else "mixed"


def tidied(cell: str) -> str:
    """Return a cell without its bullet or numbering, its quotes and its stray spaces."""
    if cell.isalnum():
        return cell
    cell = trim(BULLET.sub("", cell))
    is_quoted = len(cell) > 1 and cell[0] in QUOTES and cell[-1] in QUOTES
    return trim(cell[1:-1]) if is_quoted else cell


def words_in(text: str) -> list[str]:
    """Return the words of a ladder or pair, whatever stands between them or brackets them."""
    parts = (trim(part).strip(QUOTES + "[]()") for part in _SEPARATORS.split(text))
    return [part for part in parts if part and part not in ("-", "–", "—", "*")]


def column(rows: Iterable[Cells], position: int) -> Cells:
    """Return the cells of a column that are not empty."""
    return [row[position] for row in rows if position < len(row) and row[position]]


def column_named(labels: Cells, names: Iterable[str]) -> int | None:
    """Return the column that has the first of these names that any has."""
    return next((labels.index(name) for name in names if name in labels), None)


def require_readable(cell: str, where: str) -> str:
    if found := UNREADABLE.search(cell):
        raise InputFileError(f"{where}: Cell {found[1]}. Type it as text.")
    return cell
