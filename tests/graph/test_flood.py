"""Searching from many words at once, against brute force."""

from itertools import product
from random import Random

import naive
import numpy as np
import pytest
from naive import Dictionary
from support import network_of

from ladderdb.graph import flood


@pytest.mark.slow
@pytest.mark.parametrize("slots", [1, 2, 64])
@pytest.mark.parametrize("seed", range(5))
def test_flooding_matches_brute_force(monkeypatch, slots, seed):
    monkeypatch.setattr(flood, "_MOST_SLOTS", slots)
    words = Dictionary.random(Random(seed), most=70).words
    search = flood.Flood(network_of(words))
    sources = np.arange(len(words))
    levels = zip(search.levels(sources), search.sole_levels(sources), strict=True)
    found = {}
    for steps, (reached, sole) in enumerate(levels):
        for a, b in zip(*np.nonzero(flood.unpack(reached)[search.rows]), strict=True):
            found[words[a], words[b]] = steps, flood.unpack(sole)[search.rows[a], b]
    for a, b in Random(seed).choices(list(product(words, words)), k=150):
        ladders = naive.shortest_ladders(a, b, words)
        expected = (len(ladders[0]) - 1, len(ladders) == 1) if ladders else None
        assert a == b or found.get((a, b)) == expected


@pytest.mark.parametrize("count", [1, 64, 65, 129])
def test_a_flood_has_a_bit_for_each_source(count):
    words = ["".join(word) for word in product("abcdef", repeat=3)]
    search = flood.Flood(network_of(words))
    first = flood.unpack(next(search.levels(np.arange(count))))[search.rows]
    assert np.argwhere(first).tolist() == [[n, n] for n in range(count)]


@pytest.mark.parametrize("words", [["aa", "bb"], ["zz", "yy", "aa", "ab"]])
def test_a_flood_from_isolated_words_reaches_nothing(words):
    assert list(flood.Flood(network_of(words)).levels(np.array([0, 1]))) == []


def test_part_of_a_network_has_only_the_buckets_still_shared():
    network = network_of(["aa", "ab", "ba", "bb"]).among(np.array([1, 1, 0, 1]) > 0)
    assert (network.buckets.tolist(), network.members.tolist()) == ([0, 0, 1, 1], [1, 3, 0, 1])
