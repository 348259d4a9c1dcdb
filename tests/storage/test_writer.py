"""Writing an index, on other SQLites and on a full disk."""

import os
import sqlite3
from itertools import product
from pathlib import Path
from unittest.mock import patch

import pytest
from support import write

from ladderdb import OutputFileError, build_index

MANY = ["".join(word) for word in product("abcdef", repeat=4)]


def each_connection(prepare):
    """While it is entered, every new SQLite connection is handed to ``prepare`` first."""
    connect = sqlite3.connect

    def watch(*arguments, **options):
        connection = connect(*arguments, **options)
        prepare(connection)
        return connection

    return patch.object(sqlite3, "connect", watch)


def test_a_file_that_only_has_our_mark_in_the_right_place_is_not_replaced(small):
    with pytest.raises(OutputFileError, match="not a ladderdb index"):
        build_index("list-0.txt", write("notes", "x" * 68 + "LADR"))


def test_the_build_keeps_to_the_oldest_limit_on_variables(make_index):
    with each_connection(lambda db: db.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, 999)):
        assert sorted(make_index(MANY).find("????")) == MANY


def test_a_full_database_is_explained(make_index):
    cramped = each_connection(lambda db: db.execute("PRAGMA max_page_count = 20"))
    with (
        cramped,
        pytest.raises(OutputFileError, match=r"disk is full\. Is there room on the disk\?"),
    ):
        make_index(MANY, "ladder.db")
    assert os.listdir() == ["list-0.txt"]


def test_a_build_keeps_no_journal_beside_the_index():
    seen = set()
    build_index(write("words", "cat cold"), progress=lambda *_: seen.update(Path().iterdir()))
    assert sorted(path.suffix for path in seen) == ["", ".tmp"]
