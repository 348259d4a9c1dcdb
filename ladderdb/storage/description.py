"""What an index says about itself: its one row in ``build``, and its ``sources``."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, select, type_coerce
from sqlalchemy.types import NullType

from ladderdb.storage.connection import Database, checksum
from ladderdb.storage.schema import build, connected, sources

# The columns that the checksum covers, in an order that is part of the format.
_SUMMED_BUILD = build.c[
    "built_with",
    "language",
    "fold_accents",
    "options",
    "has_everyday",
    "has_familiar",
    "has_children",
    "has_moves",
]
_SUMMED_SOURCES = sources.c["role", "name", "sha256", "entries"]


class Description(NamedTuple):
    """Rows by column name, without the columns that are worked out as an index is written."""

    build: Mapping[str, Any]
    sources: Sequence[Mapping[str, Any]]


def read_description(database: Database) -> Description:
    with connected(database) as connection:
        about = connection.execute(select(*_SUMMED_BUILD)).mappings().one()
        lists = connection.execute(select(*_SUMMED_SOURCES).order_by(sources.c.id)).mappings()
        return Description(dict(about), list(map(dict, lists)))


def write_description(
    connection: Connection, description: Description, fingerprint: str, letters: str
) -> None:
    connection.execute(sources.insert(), description.sources)
    row = {**description.build, "fingerprint": fingerprint, "letters": letters, "checksum": 0}
    connection.execute(build.insert(), row)
    connection.execute(build.update().values(checksum=description_checksum(connection)))


def description_checksum(connection: Connection) -> int:
    queries = (
        select(*map(_as_stored, _SUMMED_BUILD)),
        select(*map(_as_stored, _SUMMED_SOURCES)).order_by(sources.c.id),
    )
    cells = [cell for query in queries for row in connection.execute(query) for cell in row]
    return checksum(*(f"{cell}\n" for cell in cells))


def _as_stored(column: ColumnElement[Any]) -> ColumnElement[Any]:
    """Return a column without conversion, which would turn a damaged 3 into True as it does a 1."""
    return type_coerce(column, NullType())
