"""Ladders through given words."""

from random import Random

import naive
import pytest
from naive import Dictionary

from ladderdb import (
    SearchLimitError,
)
from ladderdb.graph import via


@pytest.mark.parametrize("seed", range(30))
def test_via_gives_the_shortest_ladders_that_repeat_nothing(make_index, seed):
    random = Random(seed)
    dictionary = Dictionary.random(random, most=13)
    index = dictionary.build(make_index)
    for _ in range(12):
        start, *stops, end = random.sample(dictionary.words, random.choice([3, 3, 4]))
        words = random.choice(dictionary.vocabularies)
        every = naive.every_ladder(start, end, dictionary.rungs(words) | set(stops))
        fitting = dictionary.ranked(x for x in every if [w for w in x if w in stops] == stops)
        expected = [ladder for ladder in fitting if len(ladder) == len(fitting[0])]

        solution = index.solve(start, end, via=stops, words=words)
        assert solution.ladder == (expected[0] if expected else None)
        assert solution.count == len(expected)
        assert list(index.ladders(start, end, via=stops, words=words)) == expected


def test_via_reroutes_an_early_leg_to_leave_a_way_out(make_index):
    index = make_index("aaa baa bba aca acb bcb bbb bbc caa")
    assert index.solve("aaa", "caa", via="bba").ladder == (
        *("aaa", "aca", "acb", "bcb", "bbb", "bba", "baa", "caa"),
    )


def test_via_says_when_it_gives_up(builtin, monkeypatch):
    monkeypatch.setattr(via, "MAX_COUNTING_SEARCHES", -1)
    uncounted = builtin.solve("cold", "bold", via=["warm"])
    assert uncounted.count is None
    assert "warm" in uncounted.ladder
    with pytest.raises(SearchLimitError, match="too many ways to list"):
        builtin.ladders("cold", "bold", via=["warm"])
    monkeypatch.setattr(via, "MAX_SEARCHES", 2)
    assert builtin.solve("cold", "warm", via=["card"]).steps == 4  # a search for each leg
    monkeypatch.setattr(via, "MAX_SEARCHES", 1)
    with pytest.raises(SearchLimitError):
        builtin.solve("cold", "warm", via=["card"])
    with pytest.raises(SearchLimitError, match="Gave up after 1 search"):
        builtin.solve("cold", "bold", via=["warm"])
