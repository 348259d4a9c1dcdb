"""The searches know only what a graph tells them, and order ladders by one tie rule."""

from itertools import combinations, pairwise, product
from random import Random

import naive
import numpy as np
import pytest

from ladderdb.batch.distance_table import best_edges
from ladderdb.graph import ladders, via
from ladderdb.graph.search import shortest_ladders


class Drawn:
    """A graph whose names say nothing about its steps, given as buckets."""

    def __init__(self, buckets, levels):
        self.all_buckets, self.levels = buckets, levels

    @classmethod
    def random(cls, random, size, tries):
        names = [f"{n:x}" * (n % 3 + 1) + "." for n in random.sample(range(99), size)]
        levels = random.choice([[1], [1, 2, 3], [10, 20, 35, 50, 80]])
        graph = cls([], {name: random.choice(levels) for name in names})
        for _ in range(tries):
            bucket = set(random.sample(names, random.choice([2, 2, 2, 3, 4])))
            if all(len(bucket & other) < 2 for other in graph.all_buckets):
                graph.all_buckets.append(bucket)
        return graph

    def adjacent(self, a, b):
        return a != b and any({a, b} <= bucket for bucket in self.all_buckets)

    def expand(self, frontier):
        touched = [bucket for bucket in self.all_buckets if not bucket.isdisjoint(frontier)]
        return set().union(*touched) & self.levels.keys()

    def buckets(self, words):
        among = [list(bucket.intersection(words)) for bucket in self.all_buckets]
        return [bucket for bucket in among if len(bucket) > 1]

    def costs(self, rungs):
        return {rung: self.levels[rung] for rung in rungs}


@pytest.mark.parametrize("seed", range(30))
def test_ladders_counts_and_order_on_any_graph(seed):
    random = Random(seed)
    graph = Drawn.random(random, 40, 60)
    words = list(graph.levels)
    for word in words[:5]:  # these may be ends, but not rungs
        del graph.levels[word]
    for _ in range(15):
        start, end, *avoid = random.sample(words, 4)
        rungs = graph.levels.keys() - avoid
        expected = naive.shortest_ladders(start, end, rungs, graph.adjacent)
        expected = naive.ranked(expected, graph.levels)
        found = shortest_ladders(graph, start, end, set(avoid))
        assert list(found or ()) == expected
        if expected:
            assert (found.best, found.count) == (expected[0], len(expected))
            assert found.first_steps() == list(dict.fromkeys(ladder[1] for ladder in expected))


@pytest.mark.parametrize("seed", range(30))
def test_via_on_any_graph(seed):
    random = Random(seed)
    graph = Drawn.random(random, 11, 15)
    for _ in range(10):
        avoided, start, *stops, end = random.sample(list(graph.levels), random.choice([4, 5]))
        every = naive.every_ladder(start, end, graph.levels.keys() - {avoided}, graph.adjacent)
        fitting = [ladder for ladder in every if [w for w in ladder if w in stops] == stops]
        fitting = naive.ranked(fitting, graph.levels)
        expected = [ladder for ladder in fitting if len(ladder) == len(fitting[0])]
        found = via.shortest_routes(graph, [start, *stops, end], {avoided})
        assert list(found or ()) == expected
        if expected:
            assert (found.best, found.count) == (expected[0], len(expected))


@pytest.mark.parametrize("ends", ["az", "za"])
def test_the_search_goes_on_from_the_smaller_side(ends):
    crowd = [f"z{n}" for n in range(50)]
    buckets = [*map(set, pairwise("abcdez")), {"z", *crowd}]
    graph = Drawn(buckets, dict.fromkeys([*"bcde", *crowd], 1))
    asked, expand = [], graph.expand
    graph.expand = lambda frontier: asked.extend(frontier) or expand(frontier)
    assert shortest_ladders(graph, *ends).steps == 5
    assert sorted(asked) == list("abcdz")


def test_via_untangles_the_tightest_repeat_first():
    assert via._tightest_repeat(["a", "b", "c", "a", "d", "e", "d"]) == "d"
    assert via._tightest_repeat(["a", "b", "ac", "b"]) == "b"
    assert via._tightest_repeat(["a", "bc"]) is None


class Backwards(tuple):
    def __lt__(self, other):
        return tuple(self) > tuple(other)

    def __add__(self, other):
        return Backwards((*self, *other))


@pytest.mark.parametrize("levels", [[1], [1, 2], [1, 5, 8, 2]])
def test_every_order_follows_the_one_definition(monkeypatch, levels):
    def rank(words, costs, remaining_cost=0):
        return remaining_cost + sum(costs.get(word, 0) ** 2 for word in words), Backwards(words)

    for module in (ladders, via):
        monkeypatch.setattr(module, "rank", rank)
    layers = ["a", "bcd", "efg", "h", "ij", "z"]
    edges = [set(pair) for pairs in map(product, layers, layers[1:]) for pair in pairs]
    graph = Drawn(edges, {word: levels[ord(word) % len(levels)] for word in "".join(layers)})
    backwards = sorted(product(*layers), reverse=True)
    expected = sorted(backwards, key=lambda ladder: sum(graph.levels[w] ** 2 for w in ladder))

    direct, routed = shortest_ladders(graph, "a", "z"), via.shortest_routes(graph, "ahz", set())
    assert direct.best == routed.best == expected[0]
    assert list(direct) == list(routed) == expected
    assert direct.first_steps() == list(dict.fromkeys(ladder[1] for ladder in expected))


@pytest.mark.parametrize("seed", range(20))
def test_the_vectorised_twin_keeps_the_ways_that_rank_best(seed):
    random = Random(seed)
    costs = {word: random.choice([10, 20, 30, 10**7]) for word in "abcdefgh"}
    ways = sorted(random.sample(list(combinations(costs, 3)), random.randint(1, 50)))
    ranks = [ladders.rank(way, costs) for way in ways]
    origins = sorted({way[0] for way in ways})
    firsts = [[way[0] for way in ways].index(origin) for origin in origins]
    kept, totals = best_edges(np.array(firsts), np.array([total for total, _ in ranks]))
    best = [min(rank for rank in ranks if rank[1][0] == origin) for origin in origins]
    assert [(total, ways[at]) for at, total in zip(kept, totals, strict=True)] == best
