"""Write an index in one step. The Alembic migrations give it its tables."""

import sqlite3
import threading
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
from alembic import command
from alembic.config import Config
from sqlalchemy import Connection, Table, create_engine
from sqlalchemy.exc import DBAPIError
from sqlalchemy.pool import NullPool

from ladderdb.errors import OutputFileError
from ladderdb.graph.lexicon import Graded
from ladderdb.outputs import Stamp, replacing
from ladderdb.reporting import printable
from ladderdb.storage import schema
from ladderdb.storage.connection import Database
from ladderdb.storage.derived import Columns, Derived, in_parts
from ladderdb.storage.description import Description, write_description

_MOST_VARIABLES = 999  # the lowest limit of any SQLite
# A failed build is thrown away whole, so it needs no journal and need not wait for the disk.
_SETTINGS = ("journal_mode = OFF", "synchronous = OFF", "temp_store = MEMORY", "cache_size = -8000")
# Alembic keeps the running migration in module globals.
_ONE_AT_A_TIME = threading.Lock()


@contextmanager
def new_index(
    path: str, old: Database | None = None, only_if: Stamp | None = None
) -> Iterator[Connection]:
    """Yield a connection to a new, empty index in a temporary file.

    When the ``with`` block ends, that file replaces ``path``. On an exception it is deleted.

    An upgrade passes the ``old`` index, which is copied, migrated and emptied to make the new one,
    and is then closed. It also passes ``only_if``, the size and time that ``path`` had at first,
    so that it fails rather than overwrite an index that was rebuilt in the meantime.
    """
    with replacing(path, only_if) as temporary:
        engine = create_engine(
            "sqlite://", creator=lambda: sqlite3.connect(temporary), poolclass=NullPool
        )
        try:
            if old:
                with closing(sqlite3.connect(temporary)) as copy:
                    copy.execute("PRAGMA journal_mode = OFF")
                    old.connection.backup(copy)
            with engine.begin() as connection:
                for setting in _SETTINGS:
                    connection.exec_driver_sql(f"PRAGMA {setting}")
                upgrade(connection)
                # SQL indexes are smaller and faster to make if they are created after the rows.
                indexes = [i for table in schema.metadata.sorted_tables for i in table.indexes]
                for index in indexes:
                    index.drop(connection)
                if old:
                    for table in schema.metadata.sorted_tables:
                        connection.execute(table.delete())
                yield connection
                for index in indexes:
                    index.create(connection)
        except (DBAPIError, sqlite3.Error) as error:
            cause = getattr(error, "orig", error)
            raise OutputFileError(
                f"Cannot write {printable(path)}: {cause}. Is there room on the disk?"
            ) from None
        if old:
            old.close()  # Windows will not replace an open file


def write_rows(
    connection: Connection, groups: Iterable[tuple[int, Graded]], description: Description
) -> None:
    """Write the words of each length, shortest first, and the description of their build."""
    derived = Derived(groups, description.build["has_moves"])
    for table, columns in derived:
        _insert(connection, table, columns)
    write_description(connection, description, derived.fingerprint, derived.letters)


def _insert(connection: Connection, table: Table, columns: Columns) -> None:
    """Insert many rows with each statement.

    This uses plain SQL, as SQLAlchemy's work on each row would cost more than the inserts. In a
    nullable column, 0 is sent and NULLIF turns it into NULL, as sqlite3 is slow to bind None.
    """
    columns = _worth_sending(table, columns)
    marks = ", ".join("NULLIF(?, 0)" if table.c[name].nullable else "?" for name in columns)
    width = len(columns)
    cells_per_statement = _MOST_VARIABLES // width * width

    def execute(batches: list[tuple[object, ...]]) -> None:
        """Run a multi-row INSERT for each batch. Each has the same number of rows, flattened."""
        rows = ", ".join([f"({marks})"] * (len(batches[0]) // width))
        sql = f"INSERT INTO {table.name} ({', '.join(columns)}) VALUES {rows}"
        connection.exec_driver_sql(sql, batches)

    for part in in_parts(columns):
        cells = _row_by_row(list(part.values()))
        starts = range(0, len(cells), cells_per_statement)
        *full, last = (tuple(cells[start : start + cells_per_statement]) for start in starts)
        if full:
            execute(full)
        execute([last])


def _worth_sending(table: Table, columns: Columns) -> Columns:
    """Return the columns without the all-NULL ones, and without ``id``.

    Our ids count up from 1, so the rowids that SQLite assigns are the same.
    """
    sent = {}
    for name, column in columns.items():
        all_null = table.c[name].nullable and not np.asarray(column).any()
        if name != "id" and not all_null:
            sent[name] = column
    return sent


def _row_by_row(columns: list[list[object]]) -> list[object]:
    """Return the values of these columns as one flat list, in row order."""
    cells: list[object] = [None] * (len(columns[0]) * len(columns))
    for position, column in enumerate(columns):
        cells[position :: len(columns)] = column
    return cells


def alembic_config() -> Config:
    package = Path(__file__).resolve().parent.parent
    installed = package / "_migrations"
    folder = installed if installed.is_dir() else package.parent / "migrations"
    config = Config()
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def upgrade(connection: Connection) -> None:
    config = alembic_config()
    config.attributes["connection"] = connection
    with _ONE_AT_A_TIME:
        command.upgrade(config, "head")
