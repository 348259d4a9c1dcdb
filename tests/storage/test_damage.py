"""A flipped bit gives a ladderdb error or the same answers, once the index has been verified."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from random import Random

import naive
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import SMALL, write

from ladderdb import (
    Index,
    IndexFileError,
    LadderError,
    create_app,
    export_site,
)

BOTH = "add-remove,anagram"
QUESTIONS = [
    lambda index: list(index.ladders("cold", "warm")),
    lambda index: index.solve("head", "ache", words="everyday", explain=True),
    lambda index: index.solve("wram", "cold"),
    lambda index: index.solve("cat", "card", allow=BOTH, explain=True),
    lambda index: index.solve("cold", "warm", plainest=True),
    lambda index: list(index.solve_many([("cold", "warm"), ("cat", "dog")] * 3000))[:2],
    lambda index: index.check("CAT cot dot"),
    lambda index: index.find("????", words="children"),
    lambda index: index.stats(allow=BOTH),
    lambda index: index.hardest(),
    lambda index: index.puzzles(2, seed=1),
    lambda index: {**index.info().to_json(), "path": None, "name": None},
]


def answers(index):
    for question in QUESTIONS:
        try:
            yield question(index)
        except LadderError as error:
            yield type(error)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_verify_catches_every_flip_that_changes_an_answer(make_index, seed):
    whole = make_index(SMALL + " cart act", everyday="builtin", block="hell")
    data, expected, random = Path(whole.path).read_bytes(), list(answers(whole)), Random(seed)
    used = [at for at in range(len(data)) if any(data[at - 2 : at + 2])]
    for at in random.sample(used, 50):
        flipped = bytearray(data)
        flipped[at] ^= 1 << random.randrange(8)
        try:
            with Index(write("flipped.db", bytes(flipped))) as index:
                found = list(answers(index))  # with no exception of any other kind
                index.verify()
        except LadderError:
            continue
        assert found == expected, at


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE words SET level = 3 WHERE word = 'cord'",
        "UPDATE words SET component_standard = 1 WHERE word = 'warm'",
        "DELETE FROM bucket_words WHERE word_id = 7",
        "INSERT INTO additions VALUES (1, 9)",
        "UPDATE buckets SET pattern = 'x' WHERE id = 1",
        "UPDATE build SET fold_accents = 1",
        "UPDATE sources SET entries = 1",
    ],
)
def test_info_verify(small, run, sql):
    assert "no damage found" in run("info", "--verify").stdout
    with closing(sqlite3.connect("ladder.db")) as db, db:
        db.execute(sql)
    done = run("info", "--verify")
    assert (done.returncode, done.stdout, "is damaged" in done.stderr) == (1, "", True)


def test_a_value_of_the_wrong_kind_is_reported_as_damage(small, run):
    with closing(sqlite3.connect("ladder.db")) as db, db:
        db.execute("UPDATE words SET level = 'x' WHERE word = 'cord'")
    assert "is damaged" in run("solve", "cold", "warm").stderr


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE sources SET name = CAST(x'ff' AS TEXT)",
        "UPDATE lexicons SET bucket_words = x'ffffff7f'",
        "UPDATE lexicons SET tiers = 7",
        "DELETE FROM lexicons",
    ],
)
def test_damage_inside_a_row(small, sql):
    with closing(sqlite3.connect("ladder.db")) as db, db:
        db.execute(sql)
    with pytest.raises(IndexFileError, match="damaged"):
        (small.info(), small.stats())


@pytest.mark.parametrize(
    "change",
    [
        "words = replace(words, 'cord', 'core')",
        "levels = zeroblob(length(levels))",
        "familiarities = CAST(x'01' || substr(familiarities, 2) AS BLOB)",
    ],
)
def test_packed_words_that_still_make_sense_fail_their_checksum(small, change):
    with closing(sqlite3.connect("ladder.db")) as db, db:
        db.execute(f"UPDATE lexicons SET {change} WHERE length = 4")
    with pytest.raises(IndexFileError, match="4-letter words fail their checksum"):
        list(small)


@pytest.mark.parametrize("ask", ["solve", "ladders", "hint", "solve_many"])
def test_a_false_link_is_damage_and_never_a_step(small, monkeypatch, ask):
    with closing(sqlite3.connect("ladder.db")) as db, db:
        db.execute(
            """INSERT INTO bucket_words SELECT buckets.id, words.id FROM buckets, words
            WHERE pattern = 'c_t' AND word = 'dog'"""
        )
    ends = [[("cat", "dog")]] if ask == "solve_many" else ["cat", "dog"]
    monkeypatch.setattr("ladderdb.batch.strategies.choose_strategy", lambda *_: "sql")
    with pytest.raises(IndexFileError, match="damaged"):
        list(getattr(small, ask)(*ends))


KNOWN = SMALL.split()


@pytest.mark.slow
@settings(max_examples=150)
@given(st.data())
def test_damaged_indexes(small, data):
    whole = bytearray(Path(small.path).read_bytes())
    used = [at for at, byte in enumerate(whole) if byte]
    for _ in range(data.draw(st.integers(1, 4))):
        whole[data.draw(st.sampled_from(used))] = data.draw(st.integers(0, 255))
    with suppress(LadderError), Index.open(write("damaged.db", bytes(whole))) as index:
        # Damage may lose a ladder, but must not make a false one.
        for ladder in index.ladders("cold", "warm"):
            assert (ladder[0], ladder[-1], naive.is_ladder(ladder)) == ("cold", "warm", True)


@settings(max_examples=100)
@given(st.data())
def test_damaged_links(small, data):
    """Few random bytes land on a link, so these go straight for them."""
    with closing(sqlite3.connect(write("damaged.db", Path(small.path).read_bytes()))) as db, db:
        for _ in range(data.draw(st.integers(1, 9))):
            link = data.draw(st.integers(1, 20)), data.draw(st.integers(1, len(KNOWN)))
            db.execute("INSERT OR IGNORE INTO bucket_words VALUES (?, ?)", link)
    with suppress(IndexFileError), Index.open("damaged.db") as index:
        assert naive.is_ladder(index.solve("cold", "warm").ladder)


def test_damage_is_no_traceback_in_a_site_or_the_served_game(small):
    with closing(sqlite3.connect("ladder.db")) as db, db:
        db.execute("UPDATE lexicons SET words = 'x'")
    with pytest.raises(IndexFileError, match="damaged"):
        export_site(small, "site")
    assert create_app().test_client().get("/game/practice-4.json").status_code == 503


def test_ctrl_c_in_the_middle_of_a_query_leaves_the_index_open(small, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    small.verify()
    with monkeypatch.context() as patch:
        patch.setattr("sqlalchemy.engine.default.DefaultDialect.do_execute", interrupt)
        with pytest.raises(KeyboardInterrupt):
            small.verify()
    small.verify()
    assert small.solve("cat", "dog").steps == 3
