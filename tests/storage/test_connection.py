"""Opening and closing an index, and what is said of a file that is not one."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import pytest
from support import write

from ladderdb import Index, IndexFileError


def test_what_is_not_a_file_is_not_an_index():
    os.mkfifo("pipe")
    for path, cause in ((".", "is a folder"), ("pipe", "not a regular file"), ("", "is empty")):
        with pytest.raises(IndexFileError, match=cause):
            Index(path)


def test_sqlite_failing_to_open_the_file(small):
    failing = patch.object(
        sqlite3, "connect", side_effect=sqlite3.OperationalError("unable to open")
    )
    with failing, pytest.raises(IndexFileError, match=r"Cannot open ladder\.db: unable to open"):
        Index()


def test_an_index_without_its_description(small):
    with closing(sqlite3.connect("ladder.db")) as db, db:
        db.execute("DELETE FROM build")
    with pytest.raises(IndexFileError, match="description is missing"):
        Index()


def test_a_locked_index_is_not_called_damaged(small):
    small._reader.database.rows("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect("ladder.db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(IndexFileError, match=r"^ladder\.db is locked by another program"):
            small.solve("cat", "dog")
    assert small.solve("cat", "dog").steps == 3


def test_closing_or_dropping_an_index_lets_go_of_its_file(small):
    dropped = Index()
    connections = [index._reader.database.connection for index in (small, dropped)]
    small.close()
    del dropped
    for connection in connections:
        with pytest.raises(sqlite3.ProgrammingError, match="closed"):
            connection.execute("SELECT 1")
    for ask in (small.info, lambda: small.solve("cat", "dog")):
        with pytest.raises(IndexFileError, match=r"^ladder\.db has been closed"):
            ask()


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: b"", "is empty"),
        (lambda data: data[:50], "truncated"),
        (lambda data: data[:-1], "truncated"),
        (lambda data: b"cold\nwarm\n", "not a ladderdb index"),
        (lambda data: data[:68] + bytes(4) + data[72:], "another program's"),
        (lambda data: data[:60] + (99).to_bytes(4) + data[64:], "format 99, newer"),
        (lambda data: data[:200] + b"\xff" * (len(data) - 200), "damaged"),
    ],
)
def test_each_bad_index_has_its_own_message(small, spoil, message):
    with pytest.raises(IndexFileError, match=message):
        Index.open(write("bad.db", spoil(Path("ladder.db").read_bytes())))
