"""Name an index, open it read-only, and say exactly what is wrong with a file that is not one."""

import os
import sqlite3
import stat
import threading
import zlib
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from ladderdb.errors import IndexFileError
from ladderdb.reporting import printable, reason

if TYPE_CHECKING:
    from sqlalchemy import Engine

ENVIRONMENT_VARIABLE = "LADDERDB_DB"
LOCAL_INDEX = "ladder.db"
APPLICATION_ID = 0x4C414452  # "LADR"
FORMAT_VERSION = 2

_SQLITE_MAGIC = b"SQLite format 3\0"
_HEADER_BYTES = 100
# Where SQLite's header keeps each number.
_PAGE_SIZE, _PAGE_COUNT = slice(16, 18), slice(28, 32)
_USER_VERSION, _APPLICATION_ID = slice(60, 64), slice(68, 72)
_MOST_VARIABLES = 30_000
_REBUILD = "Make it again with: ladderdb build"


def named_path(path: str | os.PathLike[str] | None) -> str | None:
    """Return the given path, else the one in the environment, if there is either."""
    if path is not None and not os.fspath(path):
        raise IndexFileError("The path of the index is empty.")
    return os.environ.get(ENVIRONMENT_VARIABLE) if path is None else os.fspath(path)


def build_path(path: str | os.PathLike[str] | None) -> str:
    """Return where a build writes."""
    return named_path(path) or LOCAL_INDEX


class Database:
    """One connection, shared by all threads.

    It holds on to the file that it opened, so a rebuild can never mix two indexes in one answer.
    """

    def __init__(self, path: str) -> None:
        self.path = path
        self.engine: Engine | None = None  # made by core.connected, if it is ever needed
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

    @contextmanager
    def borrowed(self) -> Iterator[sqlite3.Connection]:
        """Yield the connection, for this thread alone.

        SQLite's errors come out as ``IndexFileError``.
        """
        with self._lock:
            if self._closed:
                raise IndexFileError(f"{self._name} has been closed.")
            try:
                yield self.connection
            except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
                raise self.explained(error) from None

    def rows(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        with self.borrowed() as connection:
            return connection.execute(sql, parameters).fetchall()

    def rows_for_each(self, sql: str, values: Collection[object], *after: object) -> list[Any]:
        """Run SQL whose ``{}`` is a list of values, in as many statements as SQLite needs."""
        values = list(values)
        most = self._most_variables() - len(after)
        rows = []
        for at in range(0, len(values), most):
            some = values[at : at + most]
            marks = ",".join("?" * len(some))
            rows += self.rows(sql.format(marks), [*some, *after])
        return rows

    def damaged(self, detail: str) -> IndexFileError:
        return IndexFileError(f"{self._name} is damaged ({printable(detail)}). {_REBUILD}")

    def explained(self, error: BaseException | None) -> IndexFileError:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            return IndexFileError(f"{self._name} is locked by another program.")
        return self.damaged(str(error))

    def _most_variables(self) -> int:
        with self.borrowed() as connection:
            return min(connection.getlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER), _MOST_VARIABLES)


def is_index(path: str) -> bool:
    """Return whether a regular file is a ladderdb index, of any format and in any condition."""
    with open(path, "rb") as file:
        header = file.read(_HEADER_BYTES)
    return (
        header.startswith(_SQLITE_MAGIC)
        and int.from_bytes(header[_APPLICATION_ID]) == APPLICATION_ID
    )


def _check_header(path: str, name: str) -> tuple[int, int]:
    """Return the size and format version of the file, if it is a whole index that this version
    reads.
    """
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
    if len(header) == _HEADER_BYTES and int.from_bytes(header[_APPLICATION_ID]) != APPLICATION_ID:
        raise IndexFileError(f"{name} is another program's SQLite database, not a ladderdb index.")
    version = int.from_bytes(header[_USER_VERSION])
    if version > FORMAT_VERSION:
        raise IndexFileError(
            f"{name} is in format {version}, newer than this ladderdb reads ({FORMAT_VERSION}). "
            "Upgrade ladderdb, or build the index again."
        )
    whole_size = int.from_bytes(header[_PAGE_COUNT]) * int.from_bytes(header[_PAGE_SIZE])
    if size < max(whole_size, _HEADER_BYTES):
        raise IndexFileError(f"{name} is truncated: only {size:,} bytes are left. {_REBUILD}")
    if not version:
        raise IndexFileError(f"{name} is damaged (it has no format version). {_REBUILD}")
    return size, version


def _uri(path: str) -> str:
    """Return a read-only URI.

    Path.as_uri() would do, but importing pathlib is a tenth of a solve.
    """
    absolute = os.fsencode(os.path.realpath(path).replace(os.sep, "/"))
    plain = set(range(ord("!"), ord("~") + 1)) - set(b"%?#")
    escaped = "".join(chr(byte) if byte in plain else f"%{byte:02X}" for byte in absolute)
    if not escaped.startswith("/"):  # as with C:/ on Windows
        escaped = f"/{escaped}"
    return f"file://{escaped}?mode=ro"


def checksum(*values: object) -> int:
    """Return the CRC-32 of the values, one after another.

    Any that is not bytes counts as its text.
    """
    crc = 0
    for value in values:
        crc = zlib.crc32(value if isinstance(value, bytes) else str(value).encode(), crc)
    return crc
