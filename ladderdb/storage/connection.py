"""Open an index read-only, and say exactly what is wrong with a file that is not one."""

import os
import sqlite3
import stat
import threading
from collections.abc import Collection, Sequence
from typing import Any

from ladderdb.errors import IndexFileError
from ladderdb.reporting import printable, reason

APPLICATION_ID = 0x4C414452  # "LADR"
FORMAT_VERSION = 2

_SQLITE_MAGIC = b"SQLite format 3\0"
_HEADER_BYTES = 100
_REBUILD = "Make it again with: ladderdb build"


class Database:
    """One connection, shared by all threads.

    It holds on to the file that it opened, so a rebuild can never mix two indexes in one answer.
    """

    def __init__(self, path: str) -> None:
        self.path = path
        self._name = printable(path)
        self._lock = threading.Lock()
        self._closed = False
        self.size, self.version = _check_header(path, self._name)
        try:
            self.connection = sqlite3.connect(_uri(path), uri=True, check_same_thread=False)
        except sqlite3.Error as error:
            raise IndexFileError(f"Cannot open {self._name}: {error}.") from None

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self.connection.close()

    def __del__(self) -> None:
        if hasattr(self, "connection"):
            self.connection.close()

    def rows(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        with self._lock:
            if self._closed:
                raise IndexFileError(f"{self._name} has been closed.")
            try:
                return self.connection.execute(sql, parameters).fetchall()
            except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
                if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                    raise IndexFileError(f"{self._name} is locked by another program.") from None
                raise self.damaged(str(error)) from None

    def rows_for_each(self, sql: str, values: Collection[object], *after: object) -> list[Any]:
        """Run SQL whose ``{}`` is a list of values, in as many statements as SQLite needs."""
        values = list(values)
        most = min(self._most_variables(), 30_000) - len(after)
        rows = []
        for at in range(0, len(values), most):
            some = values[at : at + most]
            rows += self.rows(sql.format("?," * (len(some) - 1) + "?"), [*some, *after])
        return rows

    def damaged(self, detail: str) -> IndexFileError:
        return IndexFileError(f"{self._name} is damaged ({printable(detail)}). {_REBUILD}")

    def _most_variables(self) -> int:
        with self._lock:
            limit = sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER
            return 999 if self._closed else self.connection.getlimit(limit)


def is_index(path: str) -> bool:
    """Whether a regular file is a ladderdb index, of any format and in any condition."""
    with open(path, "rb") as file:
        header = file.read(_HEADER_BYTES)
    return header.startswith(_SQLITE_MAGIC) and _field(header, 68) == APPLICATION_ID


def _field(header: bytes, offset: int, size: int = 4) -> int:
    return int.from_bytes(header[offset : offset + size], "big")


def _check_header(path: str, name: str) -> tuple[int, int]:
    """The size and format version of the file, if it is a whole index that this version reads."""
    try:
        if not stat.S_ISREG(os.stat(path).st_mode):
            kind = "a folder" if os.path.isdir(path) else "not a regular file"
            raise IndexFileError(f"{name} is {kind}, so it cannot be an index.")
        with open(path, "rb") as file:
            header, size = file.read(_HEADER_BYTES), os.fstat(file.fileno()).st_size
    except FileNotFoundError:
        raise IndexFileError(
            f"There is no index at {name}. Make one with: ladderdb build"
        ) from None
    except OSError as error:
        raise IndexFileError(f"Cannot open {name}: {reason(error)}.") from None
    if not header:
        raise IndexFileError(f"{name} is empty. Make an index with: ladderdb build")
    if not _SQLITE_MAGIC.startswith(header[: len(_SQLITE_MAGIC)]):
        raise IndexFileError(
            f"{name} is not a ladderdb index. If it is a word list, index it with: ladderdb build"
        )
    if len(header) == _HEADER_BYTES and _field(header, 68) != APPLICATION_ID:
        raise IndexFileError(f"{name} is another program's SQLite database, not a ladderdb index.")
    if (version := _field(header, 60)) > FORMAT_VERSION:
        raise IndexFileError(
            f"{name} is in format {version}, newer than this ladderdb reads ({FORMAT_VERSION}). "
            "Upgrade ladderdb, or build the index again."
        )
    if size < max(_field(header, 28) * _field(header, 16, 2), _HEADER_BYTES):
        raise IndexFileError(f"{name} is truncated: only {size:,} bytes are left. {_REBUILD}")
    if not version:
        raise IndexFileError(f"{name} is damaged (it has no format version). {_REBUILD}")
    return size, version


def _uri(path: str) -> str:
    """A read-only URI. Path.as_uri() would do, but importing pathlib is a tenth of a solve."""
    absolute = os.fsencode(os.path.realpath(path).replace(os.sep, "/"))
    escaped = "".join(chr(b) if 32 < b < 127 and b not in b"%?#" else f"%{b:02X}" for b in absolute)
    return f"file://{'' if escaped.startswith('/') else '/'}{escaped}?mode=ro"
