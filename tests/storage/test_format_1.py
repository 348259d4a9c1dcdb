"""An index in format 1 is read through views that add what it lacks."""

import sqlite3
from contextlib import closing

import pytest
from support import ROOT, statements_of

from ladderdb import Index
from ladderdb.storage import schema
from ladderdb.storage.format_1 import MISSING_TABLES
from ladderdb.words.vocabulary import UNFAMILIAR


@pytest.fixture
def old():
    with closing(sqlite3.connect("ladder.db")) as db:
        db.executescript((ROOT / "tests/formats/1-english.sql").read_text(encoding="utf-8"))
    with Index() as index:
        yield index


def test_every_column_of_today_can_be_read(old):
    for name, table in schema.metadata.tables.items():
        found = {row[1] for row in old._reader.database.rows(f"PRAGMA table_info({name})")}
        assert found == (set() if name in MISSING_TABLES else set(table.columns.keys()))


def test_every_word_is_known_to_few(old):
    graded, entry = old._reader.unpack(4).graded, old._reader.entries(["cold"])["cold"]
    size = len(graded.words)
    assert (graded.familiarities, graded.audiences) == (bytes(size), bytes([UNFAMILIAR]) * size)
    assert (entry.familiarity, entry.audience) == (0, UNFAMILIAR)


def test_the_views_cost_no_query_its_index(old):
    def work():
        old.solve("cold", "warm")
        old.solve("head", "ache", explain=True)
        old.suggest("qqqq")
        old.find("c?ld")

    queries = [sql for sql in statements_of(old, work) if "words" in sql.split("FROM")[-1]]
    assert len(queries) > 5
    for sql in queries:
        plan = [step for *_, step in old._reader.database.rows(f"EXPLAIN QUERY PLAN {sql}")]
        assert not [step for step in plan if step.startswith("SCAN") and "lengths" not in step]
