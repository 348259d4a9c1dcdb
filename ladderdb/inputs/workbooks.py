"""The cells of an .xlsx workbook."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from typing import IO, Any

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from ladderdb.errors import InputFileError
from ladderdb.inputs.archives import damaged
from ladderdb.inputs.rows import MOST_COLUMNS, Cells, Row
from ladderdb.reporting import Note, quoted


def read_sheet(file: IO[bytes], name: str, limit: Callable[[int], None], note: Note) -> list[Row]:
    """The rows of the first visible sheet that is not empty. ``limit`` refuses too large a size."""
    try:
        quiet = warnings.catch_warnings(action="ignore")
        with quiet, closing(load_workbook(file, read_only=True, data_only=True)) as book:
            sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            for sheet in sheets:
                sheet.reset_dimensions()  # some programs record them wrongly
            sheets = [sheet for sheet in sheets if any(any(row) for row in sheet.values)]
            rows = list(_rows(sheets[0], limit)) if sheets else []
    except (InputFileError, MemoryError):
        raise
    except Exception:  # openpyxl has no error of its own for bad contents
        raise damaged(name) from None
    if len(sheets) > 1:
        note(f"Read only the sheet {quoted(sheets[0].title)} of {name}.")
    return rows


def _rows(sheet: Any, limit: Callable[[int], None]) -> Iterator[Row]:
    """One blank row stands for any run of them."""
    size, after_a_blank = 0, True
    for number, values in enumerate(sheet.values, 1):
        cells = _cells(values)
        size += len(cells) + sum(map(len, cells))
        limit(size)
        if cells or not after_a_blank:
            yield Row(number, cells)
        after_a_blank = not cells


def _cells(values: Sequence[object]) -> Cells:
    """Up to the last that is filled. One formatted cell can make a row 16,384 wide."""
    near = list(values[:MOST_COLUMNS])
    far = list(filter(None, values[MOST_COLUMNS:]))
    if not far:
        while near and near[-1] is None:
            near.pop()
    cells = ["" if value is None else _as_typed(value) for value in near + far]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _as_typed(value: object) -> str:
    if isinstance(value, bool):  # Excel turns the words true and false into values
        return str(value).lower()
    # Excel writes a carriage return as _x000D_.
    return "\n".join(unescape(str(value)).splitlines()).strip()
