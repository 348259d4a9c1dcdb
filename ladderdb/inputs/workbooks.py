"""The cells of an .xlsx workbook, as text."""

import csv
import io
import warnings
import zipfile
from collections.abc import Callable, Iterator
from typing import Any

from ladderdb.errors import InputFileError
from ladderdb.inputs.cells import Cells
from ladderdb.reporting import Note, quoted


def sheet_as_text(
    workbook: bytes, name: str, note: Note, check_size: Callable[[int], None]
) -> tuple[str, str | None]:
    """Return the first visible sheet that is not empty, and the delimiter between its cells.

    One column alone is lines of text, as it may be a CSV file that was opened without being split.
    """
    try:
        with warnings.catch_warnings(action="ignore"):
            rows = list(_rows(workbook, name, note, check_size))
    except (InputFileError, MemoryError):
        raise
    except Exception:  # openpyxl has no error of its own for bad contents
        raise zipfile.BadZipFile from None
    if len({at for row in rows for at, cell in enumerate(row) if cell}) < 2:
        return "".join("".join(row) + "\n" for row in rows), None
    csv.writer(text := io.StringIO(), delimiter="\t", lineterminator="\n").writerows(rows)
    return text.getvalue(), "\t"


def _rows(
    workbook: bytes, name: str, note: Note, check_size: Callable[[int], None]
) -> Iterator[Cells]:
    sheets = _visible_sheets(workbook, data_only=False)
    filled = [title for title, sheet in sheets.items() if any(map(any, sheet.values))]
    if not filled:
        return
    if len(filled) > 1:
        note(f"Read only the sheet {quoted(filled[0])} of {name}.")
    results = None  # of formulas, which take a second reading
    size = 0
    for number, row in enumerate(sheets[filled[0]].rows, 1):
        if results is None and any(cell.data_type == "f" for cell in row):
            results = _visible_sheets(workbook, data_only=True)[filled[0]].iter_rows(number)
        cells = list(map(_as_typed, row, next(results) if results else row))
        size += 1 + len(cells) + sum(map(len, cells))
        check_size(size)
        while cells and not cells[-1]:
            cells.pop()
        yield cells


def _visible_sheets(workbook: bytes, data_only: bool) -> dict[str, Any]:
    from openpyxl import load_workbook

    sheets = load_workbook(io.BytesIO(workbook), read_only=True, data_only=data_only).worksheets
    for sheet in sheets:
        sheet.reset_dimensions()  # some programs record them wrongly
    return {sheet.title: sheet for sheet in sheets if sheet.sheet_state == "visible"}


def _as_typed(cell: Any, result: Any) -> str:
    """Return a cell as text.

    A boolean may have been typed as "true" or "wahr", so it is only named.
    """
    if isinstance(result.value, bool):
        return f"<{cell.coordinate} is a boolean>"
    if result.value is None:
        is_unsaved = cell.data_type == "f" and result.data_type == "n"
        return f"<{cell.coordinate} is a formula with no value>" if is_unsaved else ""
    text = str(result.value).replace("_x000D_", "\r").replace("\t", " ")
    return "\n".join(text.splitlines()).strip()
