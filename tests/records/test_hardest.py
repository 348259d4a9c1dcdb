"""stats and hardest, against brute force."""

from collections import Counter
from random import Random

import naive
import pytest
from naive import Dictionary

from ladderdb.records import hardest as diameter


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
