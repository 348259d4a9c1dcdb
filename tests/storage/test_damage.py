"""A flipped bit gives a ladderdb error or the same answers, once the index has been verified."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from support import SMALL, write

from ladderdb import Index, LadderError, create_app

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


@pytest.mark.parametrize("seed", range(int(os.environ.get("LADDERDB_FLIP_ROUNDS", "4"))))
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


def test_the_server_keeps_its_last_good_index(small, make_index):
    client = create_app().test_client()
    damaged = make_index(SMALL + " zzzz")
    with closing(sqlite3.connect(damaged.path)) as db, db:
        db.execute("DELETE FROM bucket_words WHERE word_id > 5")
    os.replace(damaged.path, "ladder.db")
    assert client.get("/api/solve?start=cold&end=warm").json["steps"] == 4
    make_index("cold warm", "ladder.db")
    assert client.get("/api/solve?start=cold&end=warm").json["steps"] is None
