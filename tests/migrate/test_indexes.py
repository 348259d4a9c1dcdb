"""An index of the first release goes on answering, and can be upgraded without its lists."""

import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from support import ROOT, SMALL, write

from ladderdb import Index, IndexFileError, OutputFileError, QueryError, build_index, upgrade_index

FORMATS = ROOT / "tests/formats"
TABLES = "words buckets bucket_words lengths lexicons additions anagrams joined_components"


@pytest.fixture
def old():
    """What 7ea8e27 built from these words, with --everyday builtin --block builtin."""
    write("words", SMALL + " arse cast act")
    with closing(sqlite3.connect("ladder.db")) as db:
        db.executescript((FORMATS / "1-english.sql").read_text(encoding="utf-8"))
    return Path("ladder.db")


def contents(path):
    with closing(sqlite3.connect(path)) as db:
        return [db.execute(f"SELECT * FROM {table}").fetchall() for table in TABLES.split()]


def test_format_1_answers_unchanged_and_says_what_it_lacks(old):
    before = old.read_bytes()
    with Index() as index:
        index.verify()
        found = index.solve("cold", "warm", words="everyday", explain=True)
        assert (found.steps, found.unfamiliar, found.plainer) == (4, (), None)
        assert next(index.solve_many([("cold", "warm")] * 5000)).steps == 4
        assert index.puzzles(seed=1).puzzles
        for options in ({"words": "familiar"}, {"plainest": True}, {"allow": "anagram"}):
            with pytest.raises(QueryError, match=r"format 1.*ladderdb upgrade"):
                index.solve("cold", "warm", **options)
    assert old.read_bytes() == before


def test_an_upgrade_equals_a_new_build(old, run, monkeypatch):
    """Except that an upgrade keeps each word's tier, where a build may lower it."""
    monkeypatch.setattr(
        "ladderdb.build.grades.Grades._with_familiar_inside_everyday", lambda _, graded: graded
    )
    with closing(sqlite3.connect(old)) as db:
        db.execute("CREATE TABLE mine AS SELECT word, level, tier FROM words")
    with Index() as index:
        before = index.info()
    assert "Upgraded ladder.db to format 2" in run("upgrade").stdout
    build_index("words", "new.db", everyday="builtin", block="builtin")
    assert contents(old) == contents("new.db")
    with Index() as index, closing(sqlite3.connect(old)) as db:
        index.verify()
        assert (index.info().fingerprint, index.info().sources) == (
            before.fingerprint,
            before.sources,
        )
        assert (
            db.execute("SELECT * FROM mine EXCEPT SELECT word, level, tier FROM words").fetchall()
            == []
        )
        assert db.execute("SELECT * FROM alembic_version").fetchall() == [("2",)]
    after = old.read_bytes()
    assert "already up to date" in run("upgrade").stdout
    assert old.read_bytes() == after


def test_the_words_of_an_everyday_file_become_familiar():
    with closing(sqlite3.connect("ladder.db")) as db:
        db.executescript((FORMATS / "1.sql").read_text(encoding="utf-8"))
    info = upgrade_index()
    assert (info.familiar_words, info.children_words) == (info.everyday_words, None)
    with Index() as index:
        assert index.find("????", words="familiar") == index.find("????", words="everyday") != ()


@pytest.mark.slow
@pytest.mark.parametrize(
    "moment", ["ladderdb.storage.writer.upgrade", "ladderdb.storage.writer._insert", "os.fsync"]
)
def test_a_kill_leaves_the_old_index(old, moment):
    before = old.read_bytes()
    script = f"""
import os, signal, ladderdb.storage.writer
real = {moment}
{moment} = lambda *a: (real(*a), os.kill(os.getpid(), signal.SIGKILL))
ladderdb.upgrade_index()"""
    assert subprocess.call([sys.executable, "-c", script]) == -signal.SIGKILL
    assert old.read_bytes() == before
    assert upgrade_index().format_version == 2


def test_damage_is_not_upgraded(old):
    with closing(sqlite3.connect(old)) as db, db:
        db.execute("UPDATE build SET fold_accents = 1")
    with pytest.raises(IndexFileError, match="damaged"):
        upgrade_index()


def test_buckets_of_letters_with_marks_are_numbered_as_format_1_has_them(make_index):
    """Or verifying, and so upgrading, would take such an index for damaged."""
    index = make_index("कमल कमर अमर किला मिला मिली काम नाम")
    released = ["_म", "_ला", "मि_", "_मर", "कम_"]
    assert index._reader.database.rows("SELECT pattern FROM buckets ORDER BY id") == list(
        zip(released)
    )


def test_the_builtin_block_list_does_not_make_an_index_english():
    with closing(sqlite3.connect("ladder.db")) as db, db:
        db.executescript((FORMATS / "1.sql").read_text(encoding="utf-8"))
        db.execute("UPDATE sources SET name = 'builtin' WHERE role = 'block'")
    info = upgrade_index()
    assert (info.familiar_words, info.children_words) == (info.everyday_words, None)


def test_an_index_that_is_built_meanwhile_is_kept(old):
    def build_once(label, _share):
        if label.startswith("Upgrading") and not Path("newer").exists():
            build_index(write("newer", "new now"))

    with pytest.raises(OutputFileError, match="was replaced or removed in the meantime"):
        upgrade_index(progress=build_once)
    with Index() as index:
        assert list(index) == ["new", "now"]
    assert not list(Path().glob(".*.tmp"))


@pytest.mark.slow
@pytest.mark.parametrize(("name", "code"), [("SIGINT", 1), ("SIGTERM", 143)])
def test_a_signal_that_arrives_in_a_finaliser_still_stops_it(old, name, code):
    program = f"""
import signal, time
from ladderdb.migrate import indexes as upgrade
from ladderdb.cli import main

class Garbage:
    def __del__(self):
        signal.raise_signal(signal.{name})

def write_rows(*_):
    Garbage()
    for _ in range(2000):
        time.sleep(0.01)

signal.signal(signal.SIGINT, signal.default_int_handler)
upgrade.write_rows = write_rows
main()"""
    before, command = old.read_bytes(), [sys.executable, "-c", program, "upgrade"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, "Traceback" in done.stderr, old.read_bytes()) == (code, False, before)
