"""Write a new index, one word length at a time."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
from sqlalchemy import Connection, Table, create_engine
from sqlalchemy.exc import DBAPIError
from sqlalchemy.pool import NullPool

from ladderdb.errors import OutputFileError
from ladderdb.graph.buckets import find_buckets
from ladderdb.graph.network import Flags, Ints, Network, within
from ladderdb.outputs import replacing
from ladderdb.reporting import printable
from ladderdb.storage import schema
from ladderdb.storage.migrate import upgrade
from ladderdb.storage.reader import checksum
from ladderdb.words.vocabulary import EVERYDAY, STANDARD

_MOST_VARIABLES = 999  # the lowest limit of any SQLite
_ROWS_AT_ONCE = 50_000


@contextmanager
def new_index(path: str) -> Iterator["Writer"]:
    """A writer whose index replaces ``path`` if the block ends well, and vanishes if not."""
    with replacing(path) as temporary:
        engine = create_engine(
            "sqlite://", creator=lambda: sqlite3.connect(temporary), poolclass=NullPool
        )
        try:
            with engine.begin() as connection:
                # A failed build is thrown away whole, so it needs no journal.
                for setting in ("journal_mode = OFF", "synchronous = OFF", "temp_store = MEMORY"):
                    connection.exec_driver_sql(f"PRAGMA {setting}")
                upgrade(connection)
                # Indexes come out smaller, and sooner, when made after their rows.
                indexes = [i for table in schema.metadata.sorted_tables for i in table.indexes]
                for index in indexes:
                    index.drop(connection)
                yield Writer(connection)
                for index in indexes:
                    index.create(connection)
        except DBAPIError as error:
            raise OutputFileError(
                f"Cannot write {printable(path)}: {error.orig}. Is there room on the disk?"
            ) from None


class Writer:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._next_word = 1
        self._next_bucket = 1

    def describe(self, build: Mapping[str, Any], sources: Sequence[Mapping[str, Any]]) -> None:
        self._connection.execute(schema.build.insert(), build)
        self._connection.execute(schema.sources.insert(), sources)

    def add_length(
        self, length: int, words: Sequence[str], levels: Sequence[int], tiers: Sequence[int]
    ) -> None:
        """Add the words of one length, which must be distinct and in code-point order."""
        network, patterns = find_buckets(words, length)
        first_word, first_bucket = self._next_word, self._next_bucket
        self._next_word += len(words)
        self._next_bucket += len(patterns)
        everyday, standard = (within(bytes(tiers), tier) for tier in (EVERYDAY, STANDARD))
        component_all = network.components() + first_word

        def component_ids(inside: Flags) -> Ints:
            return component_all if inside.all() else _component_ids(network, inside, first_word)

        self._insert(
            schema.words,
            id=range(first_word, self._next_word),
            word=words,
            length=[length] * len(words),
            level=levels,
            tier=tiers,
            component_everyday=component_ids(everyday),
            component_standard=component_ids(standard),
            component_all=component_all,
        )
        self._insert(schema.buckets, id=range(first_bucket, self._next_bucket), pattern=patterns)
        self._insert(
            schema.bucket_words,
            bucket_id=network.buckets + first_bucket,
            word_id=network.members + first_word,
        )
        sizes = {
            "length": length,
            "words": len(words),
            "everyday_words": int(everyday.sum()),
            "standard_words": int(standard.sum()),
            "first_word": first_word,
            "memberships": len(network.members),
        }
        self._connection.execute(schema.lengths.insert(), sizes)
        by_word = np.argsort(network.members, kind="stable")
        text = "\n".join(words)
        blobs = {
            "levels": bytes(levels),
            "tiers": bytes(tiers),
            "bucket_starts": _starts(network.bucket_sizes),
            "bucket_words": _packed(network.members),
            "word_starts": _starts(np.bincount(network.members, minlength=len(words))),
            "word_buckets": _packed(network.buckets[by_word]),
        }
        crc = checksum(text, *blobs.values())
        lexicon = {"length": length, "words": text, **blobs, "checksum": crc}
        self._connection.execute(schema.lexicons.insert(), lexicon)

    def _insert(self, table: Table, **columns: Sequence[object] | Ints) -> None:
        """Insert columns, many rows to a statement. In a nullable column, 0 stands for NULL.

        SQLAlchemy's per-row handling, and sqlite3's slow path for None, would each cost more
        than the inserts themselves.
        """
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
                self._connection.exec_driver_sql(head + values, statements)


def _packed(numbers: Ints) -> bytes:
    return numbers.astype("<i4").tobytes()


def _starts(sizes: Ints) -> bytes:
    return _packed(np.concatenate([[0], np.cumsum(sizes)]))


def _component_ids(network: Network, inside: Flags, first_word: int) -> Ints:
    """Each word's component in a vocabulary, named by its first word's id; 0 outside it."""
    return np.where(inside, network.among(inside).components() + first_word, 0)
