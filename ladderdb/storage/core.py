"""Query an open index with SQLAlchemy Core, for work that can afford to import it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, Engine, ExceptionContext, create_engine, event
from sqlalchemy.exc import DBAPIError
from sqlalchemy.pool import StaticPool

from ladderdb.storage.connection import Database


@contextmanager
def connected(database: Database) -> Iterator[Connection]:
    """Core on the database's own connection, since a rebuild may have put a new file at its path.

    Other threads wait until the block ends, so keep it short.
    """
    with database.borrowed() as connection:
        if database.engine is None:
            database.engine = _engine_on(connection)
        try:
            with database.engine.connect() as core:
                yield core
        except DBAPIError as error:
            raise database.explained(error.orig) from None


def _engine_on(connection: sqlite3.Connection) -> Engine:
    engine = create_engine("sqlite://", creator=lambda: connection, poolclass=StaticPool)

    @event.listens_for(engine, "handle_error")
    def keep_open(context: ExceptionContext) -> None:
        """After Ctrl-C, SQLAlchemy would close the connection, which the index still needs."""
        context.is_disconnect = False

    return engine
