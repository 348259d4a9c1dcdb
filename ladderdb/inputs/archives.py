"""What is inside a zip file: its one file, or if it is a spreadsheet, a sheet as text."""

import csv
import io
import os
import warnings
import zipfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import IO

from ladderdb.errors import InputFileError
from ladderdb.reporting import Note, quoted

File = IO[bytes]
Limit = Callable[[int], None]  # refuses a size that is too large


@contextmanager
def unzipped(file: File, name: str, limit: Limit, note: Note) -> Iterator[tuple[File, str]]:
    """The bytes inside, and the name of their file. A sheet has none, and is in UTF-8."""
    try:
        with zipfile.ZipFile(file) as archive:
            files = list(filter(_is_visible_file, archive.namelist()))
            if "xl/workbook.xml" in files:
                limit(sum(entry.file_size for entry in archive.infolist()))
                yield _sheet(file, name, limit, note), ""
            elif len(files) == 1:
                with archive.open(files[0]) as inside:
                    yield inside, files[0]
            else:
                raise InputFileError(
                    f"{name} is a document, or a zip archive of {len(files):,} files. Save "
                    "it as CSV, .xlsx or plain text, or unpack the one that you mean."
                )
    except (zipfile.BadZipFile, RuntimeError, NotImplementedError):  # as with a password
        fault = "is a damaged or locked zip archive or spreadsheet. Save it as CSV."
        raise InputFileError(f"{name} {fault}") from None


def _is_visible_file(path: str) -> bool:
    """A folder's entry ends in a slash, and macOS adds hidden files of its own."""
    name = os.path.basename(path)
    return bool(name) and not name.startswith(".")


def _sheet(file: File, name: str, limit: Limit, note: Note) -> File:
    """The first visible sheet that is not empty, a row a line, with tabs between its cells."""
    from openpyxl import load_workbook

    text = io.StringIO()
    writer = csv.writer(text, "excel-tab")
    try:
        quiet = warnings.catch_warnings(action="ignore")
        with quiet, closing(load_workbook(file, read_only=True, data_only=True)) as book:
            sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            for sheet in sheets:
                sheet.reset_dimensions()  # some programs record them wrongly
            sheets = [sheet for sheet in sheets if any(any(row) for row in sheet.values)]
            for row in sheets[0].values if sheets else ():
                writer.writerow(map(_as_typed, row))
                limit(text.tell())
    except (InputFileError, MemoryError):
        raise
    except Exception as error:  # openpyxl has no error of its own for bad contents
        raise zipfile.BadZipFile from error
    if len(sheets) > 1:
        note(f"Read only the sheet {quoted(sheets[0].title)} of {name}.")
    return io.BytesIO(text.getvalue().encode(errors="replace"))


def _as_typed(cell: object) -> object:
    if isinstance(cell, bool):  # Excel turns the words true and false into values
        return str(cell).lower()
    if isinstance(cell, str):
        return " ".join(cell.split())  # on one line
    return cell
