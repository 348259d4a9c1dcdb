"""The schema, the migrations, and the promise that an old index keeps opening."""

import sqlite3
from contextlib import closing
from random import Random

import naive
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from naive import Dictionary
from sqlalchemy import create_engine
from sqlalchemy.pool import NullPool
from support import ROOT

from ladderdb import Index
from ladderdb.storage import schema
from ladderdb.storage.connection import APPLICATION_ID, FORMAT_VERSION
from ladderdb.storage.writer import alembic_config


def test_the_version_constant_is_alembics_head(small):
    head = ScriptDirectory.from_config(alembic_config()).get_current_head()
    rows = small._reader.database.rows
    assert rows("SELECT version_num FROM alembic_version") == [(head,)] == [(str(FORMAT_VERSION),)]
    assert rows("PRAGMA user_version") == [(FORMAT_VERSION,)]
    assert rows("PRAGMA application_id") == [(APPLICATION_ID,)]


def test_the_models_equal_the_migrated_schema(small):
    with create_engine("sqlite:///ladder.db", poolclass=NullPool).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


@pytest.mark.parametrize("seed", range(10))
def test_plain_sql_sees_the_true_neighbours_and_components(make_index, seed):
    dictionary = Dictionary.random(Random(seed))
    words = dictionary.words
    with closing(sqlite3.connect(dictionary.build(make_index).path)) as db:
        pairs = db.execute("SELECT word, neighbour FROM neighbours").fetchall()
        assert sorted(pairs) == sorted((a, b) for a in words for b in words if naive.adjacent(a, b))
        assert db.execute("PRAGMA foreign_key_check").fetchall() == []
        for vocabulary in dictionary.vocabularies:
            column, rungs = f"component_{vocabulary}", dictionary.rungs(vocabulary)
            sql = f"SELECT group_concat(word) FROM words WHERE {column} NOTNULL GROUP BY {column}"
            stored = {frozenset(group.split(",")) for (group,) in db.execute(sql)}
            assert stored == {frozenset(naive.distances(word, rungs)) for word in rungs}


def test_ids_ascend_from_one_and_name_the_components(make_index):
    index = make_index("bbb aab aaa zz ab aa", everyday="aab ab aa")
    with closing(sqlite3.connect(index.path)) as db:
        sql = "SELECT id, word, component_everyday, component_standard, component_all FROM words"
        assert db.execute(f"{sql} ORDER BY id").fetchall() == [
            *[(1, "aa", 1, 1, 1), (2, "ab", 1, 1, 1), (3, "zz", None, 3, 3)],
            *[(4, "aaa", None, 4, 4), (5, "aab", 5, 4, 4), (6, "bbb", None, 6, 6)],
        ]
        assert db.execute("SELECT * FROM buckets").fetchall() == [(1, "a_"), (2, "aa_")]


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_an_index_of_every_released_format_opens_whole(version):
    """Each dump was made by the release that introduced its format. Never regenerate one."""
    dump = ROOT / f"tests/formats/{version}.sql"
    with closing(sqlite3.connect("old.db")) as db:
        db.executescript(dump.read_text(encoding="utf-8"))
    with Index.open("old.db") as index:
        assert index.info().words == 7
        assert index.solve("COLD", "wärm").ladder == ("cold", "cord", "word", "ward", "warm")
        assert index.solve("cold", "warm", words="all").count == 2
        assert index.hardest([4])[0].steps == 4
