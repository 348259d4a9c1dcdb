"""When a search goes through SQL, and when a graph is loaded."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from support import statements_of

from ladderdb import (
    IndexFileError,
)


def test_an_index_that_is_asked_again_and_again_leaves_sql_alone(fresh):
    def searches():
        return sum("bucket_id" in sql for sql in statements_of(fresh, ask))

    def ask():
        answers.append(fresh.solve("river", "shore", explain=True))

    answers = []
    counts = [searches() for _ in range(12)]
    assert (min(counts[:4]) > 0, counts[-1]) == (True, 0)
    assert answers == answers[:1] * 12
    fresh.close()
    with pytest.raises(IndexFileError, match="closed"):
        ask()


@pytest.mark.slow
def test_threads_agree_while_graphs_are_loaded_and_dropped(fresh, builtin, monkeypatch):
    monkeypatch.setattr("ladderdb.storage.cache.MOST_WORDS", 12_000)
    monkeypatch.setattr("ladderdb.storage.reader._RECENT_ENTRIES", 50)
    random = Random(0)
    pools = [builtin.find("?" * length) for length in (3, 4, 5)]
    pairs = [random.sample(random.choice(pools), 2) for _ in range(300)]
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda pair: fresh.solve(*pair).ladder, pairs))
    assert found == [solution.ladder for solution in builtin.solve_many(pairs)]


def test_one_index_serves_many_threads(builtin):
    words = builtin.find("b???", words="everyday")
    pairs = list(zip(words, reversed(words), strict=True))
    expected = [builtin.solve(*pair) for pair in pairs]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda pair: builtin.solve(*pair), pairs)) == expected
