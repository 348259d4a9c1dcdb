"""The table way: its shortcuts keep the tie rule, and its memory and work keep their bounds."""

from itertools import product
from random import Random

import numpy as np
import pytest
from naive import Dictionary
from support import network_of

from ladderdb.batch import distance_table, strategies
from ladderdb.batch.distance_table import DistanceTable, fits
from ladderdb.graph.flood import Flood

WORDS = ["".join(word) for word in product("abcdef", repeat=4)]


@pytest.fixture(autouse=True)
def always_the_table(monkeypatch):
    monkeypatch.setattr(strategies, "choose_strategy", lambda *_: "table")


@pytest.fixture
def flooded(monkeypatch):
    """The ends that floods have started from."""
    ends, levels = [], Flood.levels

    def watch(self, sources):
        ends.extend(sources.tolist())
        return levels(self, sources)

    monkeypatch.setattr(Flood, "levels", watch)
    return ends


def plain_table():
    everywhere = np.ones(len(WORDS), dtype=int)
    return DistanceTable(network_of(WORDS), everywhere > 0, everywhere)


def solve_to(table, ends):
    ends = np.array(ends)
    found = table.solve((ends + 7) % len(WORDS), ends)
    assert sum(len(some.pairs) for some in found) == len(ends)


@pytest.mark.parametrize("seed", range(6))
def test_two_levels_in_alphabetical_order_are_not_a_plain_list(make_index, monkeypatch, seed):
    monkeypatch.setattr(distance_table, "_MOST_PROBES", 1)  # so the ends go one at a time
    random = Random(seed)
    words = sorted(Dictionary.random(random).words)
    dictionary = Dictionary(words, words[len(words) // 2 :], [])
    pairs = [random.sample(words, 2) for _ in range(40)]
    found = [solution.ladder for solution in dictionary.build(make_index).solve_many(pairs)]
    assert found == [next(iter(dictionary.solve(*pair, "standard")), None) for pair in pairs]


def test_a_start_that_is_no_rung_is_not_led_astray_by_equal_costs():
    # Its neighbours are 1 and 4 steps from the end, which is the same phase.
    words = ["aaa", "aab", "bab", "bbb", "caa", "cba", "cbb"]
    rungs = np.array([word != "aaa" for word in words])
    table = DistanceTable(network_of(words), rungs, np.ones(len(words), dtype=int))
    (found,) = table.solve(np.array([words.index("aaa")]), np.array([words.index("cba")]))
    assert [words[number] for number in found.ladders[0]] == ["aaa", "caa", "cba"]


def test_what_fits_in_a_table(monkeypatch):
    def bucket_of(size):
        return network_of([chr(0x4E00 + n) for n in range(size)])

    assert (fits(bucket_of(65)), fits(bucket_of(66))) == (True, False)
    monkeypatch.setattr(distance_table, "MAX_EDGES", 10)
    assert (fits(bucket_of(5)), fits(bucket_of(6))) == (True, False)


def test_an_end_is_flooded_once(flooded):
    solve_to(plain_table(), [*range(len(WORDS)), 5, 5, 9])
    assert sorted(flooded) == list(range(len(WORDS)))


@pytest.fixture
def probed(monkeypatch):
    """How many spots each step down was taken from."""
    counts, downhill = [], DistanceTable._downhill

    def watch(self, columns, *rest):
        found = downhill(self, columns, *rest)
        counts.append(len(columns))
        return found

    monkeypatch.setattr(DistanceTable, "_downhill", watch)
    return counts


def test_pairs_with_one_end_share_their_spots(probed):
    starts = np.arange(1, len(WORDS)).repeat(3)
    assert sum(len(found.pairs) for found in plain_table().solve(starts, starts * 0)) == len(starts)
    assert sum(probed) == len(WORDS) - 1


def test_a_step_down_tests_a_bounded_number_of_neighbours(monkeypatch, probed):
    monkeypatch.setattr(distance_table, "_MOST_PROBES", 1000)
    solve_to(plain_table(), range(200))
    assert 500 < max(probed) * 24 <= 1000  # 20 neighbours take three pages of eight
