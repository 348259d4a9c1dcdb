"""Open a gzip or zip archive. This is imported only for a file that is one."""

import gzip
import io
import lzma
import os
import zipfile
import zlib
from typing import IO

from ladderdb.errors import InputFileError

DAMAGE = (EOFError, zlib.error, lzma.LZMAError, gzip.BadGzipFile, zipfile.BadZipFile)


def open_gzip(file: IO[bytes]) -> gzip.GzipFile:
    return gzip.GzipFile(fileobj=file)


def open_zip(data: bytes) -> zipfile.ZipFile:
    return zipfile.ZipFile(io.BytesIO(data))


def only_file(archive: zipfile.ZipFile, name: str) -> IO[bytes]:
    # A folder's entry ends in a slash, and macOS adds hidden files of its own.
    files = [path for path in archive.namelist() if os.path.basename(path)[:1] not in ("", ".")]
    if len(files) != 1 or files[0].lower().endswith((".xlsx", ".zip", ".gz")):
        raise InputFileError(
            f"{name} is a document, or an archive of more than one plain file. Save "
            "it as CSV, .xlsx or plain text, or unpack the file that you mean."
        )
    try:
        return archive.open(files[0])
    except (RuntimeError, ValueError):  # a password, or a way of packing that zipfile lacks
        raise InputFileError(f"{name} is a locked or damaged zip archive. Unpack it.") from None
