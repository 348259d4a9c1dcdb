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
    """Empty tables that replace ``path`` if the block ends well, and vanish if not.

    They are made by migrating a copy of the ``old`` index, if given, which is then closed.
    ``only_if`` is as for ``replacing``.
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
                # Indexes come out smaller, and sooner, when made after their rows.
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


def fill(
    connection: Connection, groups: Iterable[tuple[int, Graded]], description: Description
) -> None:
    """Write the words of each length, shortest first, and the description of their build."""
    derived = Derived(groups, description.build["has_moves"])
    for table, columns in derived:
        _insert(connection, table, columns)
    write_description(connection, description, derived.fingerprint, derived.letters)


def _insert(connection: Connection, table: Table, columns: Columns) -> None:
    """Insert many rows with each statement.

    This is plain SQL, as Core's work on each row would cost more than the inserts themselves. NULL
    is sent as 0 for the same reason: sqlite3 is slow to bind None.
    """
    columns = _worth_sending(table, columns)
    marks = ", ".join("NULLIF(?, 0)" if table.c[name].nullable else "?" for name in columns)
    width = len(columns)
    cells_a_statement = _MOST_VARIABLES // width * width

    def execute(statements: list[tuple[object, ...]]) -> None:
        """Run statements of one size, each given as its cells."""
        rows = ", ".join([f"({marks})"] * (len(statements[0]) // width))
        sql = f"INSERT INTO {table.name} ({', '.join(columns)}) VALUES {rows}"
        connection.exec_driver_sql(sql, statements)

    for part in in_parts(columns):
        cells = _row_by_row(list(part.values()))
        starts = range(0, len(cells), cells_a_statement)
        *full, last = (tuple(cells[start : start + cells_a_statement]) for start in starts)
        if full:
            execute(full)
        execute([last])


def _worth_sending(table: Table, columns: Columns) -> Columns:
    """Return the columns, less what SQLite fills in for itself: ids, and any that is all NULL."""
    sent = {}
    for name, column in columns.items():
        all_null = table.c[name].nullable and not np.asarray(column).any()
        if name != "id" and not all_null:
            sent[name] = column
    return sent


def _row_by_row(columns: list[list[object]]) -> list[object]:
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
