"""The tables of an index, as the migrations leave them. docs/index-format.md describes them.

Building, upgrading and verifying use these. Questions are answered through sqlite3, which starts
far sooner than SQLAlchemy does.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import (
    Boolean,
    Column,
    Connection,
    Engine,
    ExceptionContext,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    create_engine,
    event,
)
from sqlalchemy.exc import DBAPIError
from sqlalchemy.pool import StaticPool

from ladderdb.storage.connection import Database

metadata = MetaData()

# One row: how the index was built.
build = Table(
    "build",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("built_with", Text, nullable=False),
    Column("fingerprint", Text, nullable=False),
    Column("letters", Text, nullable=False),
    Column("has_everyday", Boolean, nullable=False),
    Column("language", Text),
    Column("fold_accents", Boolean, nullable=False),
    Column("options", Text, nullable=False),
    Column("has_familiar", Boolean, nullable=False),
    Column("has_children", Boolean, nullable=False),
    Column("has_moves", Boolean, nullable=False),
    Column("checksum", Integer, nullable=False),
)

sources = Table(
    "sources",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("role", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("sha256", Text, nullable=False),
    Column("entries", Integer, nullable=False),
)

# Ids run through one length after another, so a length is a range and needs no index.
lengths = Table(
    "lengths",
    metadata,
    Column("length", Integer, primary_key=True),
    Column("words", Integer, nullable=False),
    Column("everyday_words", Integer, nullable=False),
    Column("standard_words", Integer, nullable=False),
    Column("first_word", Integer, nullable=False),
    Column("memberships", Integer, nullable=False),
    Column("familiar_words", Integer, nullable=False),
    Column("children_words", Integer, nullable=False),
    Column("additions", Integer, nullable=False),
)

words = Table(
    "words",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("word", Text, nullable=False),
    Column("length", Integer, nullable=False),
    Column("level", Integer, nullable=False),
    Column("tier", Integer, nullable=False),
    Column("component_everyday", Integer),
    Column("component_standard", Integer),
    Column("component_all", Integer, nullable=False),
    Column("familiarity", Integer, nullable=False),
    Column("audience", Integer, nullable=False),
    Column("component_familiar", Integer),
    Column("component_children", Integer),
    Index("words_by_word", "word", unique=True),
)

buckets = Table(
    "buckets",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("pattern", Text, nullable=False),
)

bucket_words = Table(
    "bucket_words",
    metadata,
    Column("bucket_id", Integer, ForeignKey("buckets.id"), primary_key=True),
    Column("word_id", Integer, ForeignKey("words.id"), primary_key=True),
    Index("bucket_words_by_word", "word_id"),
    sqlite_with_rowid=False,
)

# Each row is a bucket of two: words that differ by adding a letter.
additions = Table(
    "additions",
    metadata,
    Column("shorter_id", Integer, ForeignKey("words.id"), primary_key=True),
    Column("longer_id", Integer, ForeignKey("words.id"), primary_key=True),
    Index("additions_by_longer", "longer_id"),
    sqlite_with_rowid=False,
)

anagrams = Table(
    "anagrams",
    metadata,
    Column("word_id", Integer, ForeignKey("words.id"), primary_key=True),
    Column("bucket_id", Integer, nullable=False),
    Index("anagrams_by_bucket", "bucket_id"),
)

# Further moves only ever join components, so their ids are kept by component and not by word.
joined_components = Table(
    "joined_components",
    metadata,
    Column("vocabulary", Text, primary_key=True),
    Column("component", Integer, primary_key=True),
    Column("with_add_remove", Integer, nullable=False),
    Column("with_anagram", Integer, nullable=False),
    Column("with_both", Integer, nullable=False),
    sqlite_with_rowid=False,
)

# Each length again, packed: one row loads in a millisecond where its rows above take fifty.
lexicons = Table(
    "lexicons",
    metadata,
    Column("length", Integer, primary_key=True),
    Column("words", Text, nullable=False),
    Column("levels", LargeBinary, nullable=False),
    Column("tiers", LargeBinary, nullable=False),
    Column("bucket_starts", LargeBinary, nullable=False),
    Column("bucket_words", LargeBinary, nullable=False),
    Column("word_starts", LargeBinary, nullable=False),
    Column("word_buckets", LargeBinary, nullable=False),
    Column("checksum", Integer, nullable=False),
    Column("familiarities", LargeBinary, nullable=False),
    Column("audiences", LargeBinary, nullable=False),
    Column("familiarity_checksum", Integer, nullable=False),
)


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
