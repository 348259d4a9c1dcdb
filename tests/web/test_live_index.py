"""The server follows an index through rebuilds."""

import json
import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from urllib.request import urlopen

import pytest
from support import SMALL, serving, write

from ladderdb import create_app


@pytest.fixture
def get(small):
    client = create_app().test_client()
    return lambda url: client.get(url, buffered=True)


def test_a_missing_or_broken_replacement_leaves_the_old_index_answering(get):
    url = "/api/solve?start=cat&end=dog"
    os.remove("ladder.db")
    assert get(url).json["steps"] == 3
    write("ladder.db", "rubbish")
    assert get(url).json["steps"] == 3


@pytest.mark.slow
def test_a_real_server_follows_rebuilds_and_never_mixes_them(small, make_index):
    lists = [SMALL, "aaa bbb cat dat dot dog"]
    ladders = [["cat", "cot", "cog", "dog"], ["cat", "dat", "dot", "dog"]]
    with serving() as address, ThreadPoolExecutor(4) as pool:

        def ask(_=None):
            with urlopen(f"{address}api/solve?start=cat&end=dog", timeout=30) as response:
                return json.load(response)["ladder"]

        for version in (1, 0, 1):
            during = pool.map(ask, range(40))
            make_index(lists[version], "ladder.db")
            assert ask() == ladders[version]
            assert all(ladder in ladders for ladder in during)


def test_the_server_keeps_its_last_good_index(small, make_index):
    client = create_app().test_client()
    damaged = make_index(SMALL + " zzzz")
    with closing(sqlite3.connect(damaged.path)) as db, db:
        db.execute("DELETE FROM bucket_words WHERE word_id > 5")
    os.replace(damaged.path, "ladder.db")
    assert client.get("/api/solve?start=cold&end=warm").json["steps"] == 4
    make_index("cold warm", "ladder.db")
    assert client.get("/api/solve?start=cold&end=warm").json["steps"] is None
