"""Write an index, in one step."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from typing import Any

import numpy as np
from sqlalchemy import Connection, Table, create_engine
from sqlalchemy.exc import DBAPIError
from sqlalchemy.pool import NullPool

from ladderdb.errors import OutputFileError
from ladderdb.graph.lexicon import Graded
from ladderdb.outputs import replacing
from ladderdb.reporting import printable
from ladderdb.storage import schema
from ladderdb.storage.connection import Database
from ladderdb.storage.derived import Column, Derived
from ladderdb.storage.migrate import upgrade
from ladderdb.storage.reader import description_checksum

_MOST_VARIABLES = 999  # the lowest limit of any SQLite
_ROWS_AT_ONCE = 50_000
_ROOMY = ("temp_store = MEMORY", "cache_size = -8000")


@contextmanager
def new_index(path: str, old: Database | None = None) -> Iterator[Connection]:
    """Empty tables that replace ``path`` if the block ends well, and vanish if not.

    They are made by migrating a copy of the ``old`` index, if given, which is then closed.
    """
    with replacing(path) as temporary:
        engine = create_engine(
            "sqlite://", creator=lambda: sqlite3.connect(temporary), poolclass=NullPool
        )
        try:
            if old:
                with closing(sqlite3.connect(temporary)) as copy:
                    copy.execute("PRAGMA journal_mode = OFF")
                    old.connection.backup(copy)
            with engine.begin() as connection:
                # A failed build is thrown away whole, so it needs no journal.
                for setting in ("journal_mode = OFF", "synchronous = OFF", *_ROOMY):
                    connection.exec_driver_sql(f"PRAGMA {setting}")
                upgrade(connection)
                # Indexes come out smaller, and sooner, when made after their rows.
                indexes = [i for table in schema.metadata.sorted_tables for i in table.indexes]
                for index in indexes:
                    index.drop(connection)
                for table in schema.metadata.sorted_tables if old else ():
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
    connection: Connection,
    groups: Iterable[tuple[int, Graded]],
    build: Mapping[str, Any],
    sources: Sequence[Mapping[str, Any]],
) -> None:
    """Write the words of each length, shortest first, and the description of their build."""
    derived = Derived(groups, build["has_moves"])
    for name, columns in derived:
        _insert(connection, schema.metadata.tables[name], columns)
    connection.execute(schema.sources.insert(), sources)
    connection.execute(schema.build.insert(), {**build, **derived.description, "checksum": 0})
    crc = description_checksum(lambda sql: connection.exec_driver_sql(sql).fetchall())
    connection.execute(schema.build.update(), {"checksum": crc})


def _insert(connection: Connection, table: Table, columns: Mapping[str, Column]) -> None:
    """Insert columns, many rows to a statement.

    SQLAlchemy's per-row handling, and sqlite3's slow path for None, would each cost more than the
    inserts themselves. Nor are the values bound that SQLite would come up with anyway.
    """
    columns = {
        name: column
        for name, column in columns.items()
        if name != "id" and not (table.c[name].nullable and not np.asarray(column).any())
    }
    marks = ", ".join("NULLIF(?, 0)" if table.c[name].nullable else "?" for name in columns)
    head = f"INSERT INTO {table.name} ({', '.join(columns)}) VALUES "
    width = len(columns)
    stride = _MOST_VARIABLES // width * width
    for at in range(0, max(map(len, columns.values())), _ROWS_AT_ONCE):
        parts = [column[at : at + _ROWS_AT_ONCE] for column in columns.values()]
        cells: list[object] = [None] * (len(parts[0]) * width)
        for position, part in enumerate(parts):
            cells[position::width] = part.tolist() if isinstance(part, np.ndarray) else part
        *full, last = (tuple(cells[i : i + stride]) for i in range(0, len(cells), stride))
        for statements in filter(None, (full, [last])):
            values = ", ".join([f"({marks})"] * (len(statements[0]) // width))
            connection.exec_driver_sql(head + values, statements)
