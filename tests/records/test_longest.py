"""The longest ladder and its bound, against brute force."""

from random import Random

import naive
import pytest
from naive import Dictionary

from ladderdb import QueryError
from ladderdb.records.longest import block, program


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
