"""The one file inside a zip archive."""

import lzma
import os
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from ladderdb.errors import InputFileError

# zipfile raises RuntimeError for a password, or for a way of packing that it does not know.
_SIGNS_OF_DAMAGE = (zipfile.BadZipFile, lzma.LZMAError, RuntimeError, ValueError)


@contextmanager
def opened_zip(file: IO[bytes], name: str) -> Iterator[zipfile.ZipFile]:
    """Damage is reported as a user's error, even if it shows only as the contents are read."""
    try:
        with zipfile.ZipFile(file) as archive:
            yield archive
    except _SIGNS_OF_DAMAGE:
        raise damaged(name) from None


def damaged(name: str) -> InputFileError:
    fault = "is a damaged or locked zip archive or spreadsheet"
    return InputFileError(f"{name} {fault}. Save it as CSV.")


def is_workbook(archive: zipfile.ZipFile) -> bool:
    return "xl/workbook.xml" in archive.namelist()


def only_file(archive: zipfile.ZipFile, name: str) -> zipfile.ZipInfo:
    files = [entry for entry in archive.infolist() if _is_visible_file(entry.filename)]
    if len(files) != 1:
        raise InputFileError(
            f"{name} is a document, or a zip archive of {len(files):,} files. Save "
            "it as CSV, .xlsx or plain text, or unpack the one that you mean."
        )
    return files[0]


def _is_visible_file(path: str) -> bool:
    """A folder's entry ends in a slash, and macOS adds hidden files of its own."""
    name = os.path.basename(path)
    return bool(name) and not name.startswith(".")
