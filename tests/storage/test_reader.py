"""Opening an index, what the reader loads and keeps, and the writer on other SQLites."""

import os
import sqlite3
import sys
from contextlib import closing
from itertools import product
from pathlib import Path
from unittest.mock import patch

import pytest
from support import statements_of, write

from ladderdb import Index, IndexFileError, OutputFileError, build_index
from ladderdb.storage import reader
from ladderdb.words.vocabulary import SCOPES

MANY = ["".join(word) for word in product("abcdef", repeat=4)]


def each_connection(prepare):
    """While it is entered, every new SQLite connection is handed to ``prepare`` first."""
    connect = sqlite3.connect

    def watch(*arguments, **options):
        connection = connect(*arguments, **options)
        prepare(connection)
        return connection

    return patch.object(sqlite3, "connect", watch)


def test_loaded_lengths_are_kept_up_to_a_number_of_words(make_index, monkeypatch):
    monkeypatch.setattr("ladderdb.storage.loaded.MOST_WORDS", 5)
    index = make_index("aa ab  aaa aab abb  aaaa aaab")

    def loads(length):
        statements = statements_of(index, lambda: index.stats(length))
        return any("FROM lexicons" in sql for sql in statements)

    assert [loads(length) for length in (2, 3, 2, 3)] == [True, True, False, False]
    assert [loads(length) for length in (4, 4, 2, 4, 3)] == [True, False, True, False, True]


def test_what_is_not_a_file_is_not_an_index():
    os.mkfifo("pipe")
    for path, cause in ((".", "is a folder"), ("pipe", "not a regular file"), ("", "is empty")):
        with pytest.raises(IndexFileError, match=cause):
            Index(path)


def test_a_file_that_only_has_our_mark_in_the_right_place_is_not_replaced(small):
    with pytest.raises(OutputFileError, match="not a ladderdb index"):
        build_index("list-0.txt", write("notes", "x" * 68 + "LADR"))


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


def test_many_words_take_few_statements(builtin):
    words = builtin.find("????")
    with Index.builtin() as index:
        assert len(statements_of(index, lambda: index._reader.entries(words))) == 1


@pytest.mark.parametrize(
    ("lists", "name"), [("abc", "a, b and c"), ("abcd", "a, b and 2 more lists")]
)
def test_an_index_is_named_by_its_lists(lists, name):
    built = build_index([write(path, "cat") for path in lists])
    assert built.info.name == f"ladder.db (built from {name})"


def test_only_the_cached_index_is_called_the_builtin_dictionary(builtin):
    assert builtin.info().name == "the built-in dictionary"
    own = build_index(lengths=2).info.name
    assert own == "ladder.db (built from the built-in dictionary)"


def test_a_pattern_is_narrowed_down_in_sql(small, make_index):
    assert small._reader.fitting(["c", None, "t"], SCOPES["all"]) == [
        "cat",
        "cot",
    ]
    assert make_index("काम नाम")._reader.fitting(["का", None], SCOPES["all"]) == ["काम"]


def test_packed_numbers_are_little_endian_on_any_machine(monkeypatch):
    one = (1).to_bytes(4, "little")
    assert list(reader._unpacked(one)) == [1]
    monkeypatch.setattr(sys, "byteorder", {"little": "big", "big": "little"}[sys.byteorder])
    assert list(reader._unpacked(one)) == [2**24]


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
