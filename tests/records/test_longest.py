"""stats, hardest and longest, against brute force."""

from collections import Counter
from itertools import product
from random import Random

import naive
import numpy as np
import pytest
from naive import Dictionary
from support import network_of

from ladderdb import QueryError
from ladderdb.graph import flood
from ladderdb.records import diameter
from ladderdb.records.longest import block, program


@pytest.mark.parametrize("seed", range(25))
def test_stats_and_hardest_match_brute_force(make_index, monkeypatch, seed):
    monkeypatch.setattr(diameter, "_SOURCES_A_ROUND", 2)  # so that the bounds have work to do
    dictionary = Dictionary.random(Random(seed), most=90)
    index = dictionary.build(make_index)
    for words in dictionary.vocabularies:
        rungs = dictionary.rungs(words)
        reach = {word: naive.distances(word, rungs) for word in rungs}
        sizes = list(map(len, {frozenset(found) for found in reach.values()}))
        degrees = Counter(list(found.values()).count(1) for found in reach.values())

        (s,), (hardest,) = index.stats(words=words), index.hardest(words=words)
        assert (s.words, s.components, s.isolated) == (len(rungs), len(sizes), sizes.count(1))
        assert (s.largest, s.edges * 2) == (max(sizes), sum(degrees.elements()))
        assert +Counter(dict(enumerate(s.neighbour_counts))) == degrees
        assert hardest.steps == max(max(found.values()) for found in reach.values())
        assert hardest.ladder == dictionary.solve(hardest.ladder[0], hardest.ladder[-1], words)[0]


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


@pytest.mark.parametrize("seed", range(30))
def test_longest_matches_brute_force(make_index, seed):
    random = Random(seed)
    dictionary = Dictionary.random(random, most=14)
    index = dictionary.build(make_index)
    start = max(dictionary.words, key=lambda w: len(naive.distances(w, dictionary.words)))
    end = random.choice(sorted(naive.distances(start, dictionary.words)))
    words = random.choice(dictionary.vocabularies)
    ladders = set(naive.every_ladder(start, end, dictionary.rungs(words)))
    most = max((len(ladder) - 1 for ladder in ladders), default=None)

    found = index.longest(start, end, words=words, seconds=60, seed=seed)
    hurried = index.longest(start, end, words=words, seconds=0)
    assert (found.steps, found.bound, found.proven) == (most, most, bool(ladders))
    if ladders:
        assert {found.ladder, hurried.ladder} <= ladders
        assert hurried.bound >= most


@pytest.mark.parametrize("seed", range(60))
def test_every_bound_is_sound_and_the_last_is_exact(seed):
    random = Random(seed)
    size = random.randrange(6, 13)
    near = [{1, 2}, {0, 2}, {0, 1}, *(set() for _ in range(size - 3))]
    for _ in range(random.randrange(size, 2 * size)):
        a, b = random.choices(range(1, size), weights=range(size, 1, -1), k=2)
        if a != b:
            near[a].add(b), near[b].add(a)

    def most(path):
        if path[-1] == 2:
            return len(path)
        return max((most([*path, n]) for n in near[path[-1]] if n not in path), default=0)

    *earlier, last = program.findings([sorted(others) for others in near])
    assert all(finding.bound >= most([0, 1]) for finding in earlier)
    assert [last.bound] == [len(cycle) for cycle in last.cycles] == [most([0, 1])]


def test_a_thinned_bucket_keeps_the_bound_sound(make_index):
    size = block._LARGEST_WHOLE_BUCKET + 20
    words = ["一" + chr(0x4E00 + n) for n in range(size)]
    found = make_index(words).longest(words[3], words[40], seconds=60)
    assert (found.steps, found.bound) == (size - 1, size - 1)


def test_with_no_time_to_find_the_block_the_bound_is_the_word_count(builtin):
    found = builtin.longest("black", "white", seconds=0)
    assert (found.steps, found.bound) == (7, builtin.info().lengths[5] - 1)


def test_bad_requests(small):
    with pytest.raises(QueryError, match="no words of 9 letters"):
        small.hardest([9])
    for seconds in (-1, float("nan"), float("inf")):
        with pytest.raises(QueryError, match="time limit"):
            small.longest("cold", "warm", seconds=seconds)
