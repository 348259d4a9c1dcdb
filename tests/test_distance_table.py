"""The table way: its shortcuts keep the tie rule, and its memory and work keep their bounds."""

from itertools import product
from random import Random

import numpy as np
import pytest
from naive import Dictionary
from support import network_of

from ladderdb.batch import distance_table, table_way, ways
from ladderdb.batch.distance_table import BLOCK_ENDS, DistanceTable, fits
from ladderdb.graph.flood import Flood
from ladderdb.words.rules import Rules
from ladderdb.words.vocabulary import SCOPES

WORDS = ["".join(word) for word in product("abcdef", repeat=4)]
BLOCK_BYTES = 3 * (len(WORDS) + 1) * BLOCK_ENDS // 8  # a bit for each phase, row and end


@pytest.fixture(autouse=True)
def always_the_table(monkeypatch):
    monkeypatch.setattr(ways, "choose_way", lambda *_: "table")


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
    monkeypatch.setattr(distance_table, "_WALK_PROBES", 1)  # every walk is split down to one pair
    random = Random(seed)
    words = sorted(Dictionary.random(random).words)
    dictionary = Dictionary(words, words[len(words) // 2 :], [])
    pairs = [random.sample(words, 2) for _ in range(40)]
    found = [solution.ladder for solution in dictionary.build(make_index).solve_many(pairs)]
    assert found == [next(iter(dictionary.solve(*pair, "standard")), None) for pair in pairs]


def test_a_start_that_is_no_rung_is_not_led_astray_by_equal_rarities():
    # Its neighbours are 1 and 4 steps from the end, which is the same phase.
    words = ["aaa", "aab", "bab", "bbb", "caa", "cba", "cbb"]
    rungs = np.array([word != "aaa" for word in words])
    table = DistanceTable(network_of(words), rungs, np.ones(len(words), dtype=int))
    (found,) = table.solve(np.array([words.index("aaa")]), np.array([words.index("cba")]))
    assert [words[number] for number in found.ladders[0]] == ["aaa", "caa", "cba"]


def test_an_end_is_flooded_once(flooded):
    table = plain_table()
    solve_to(table, [0, 5, 5, 9])
    solve_to(table, [0, 9, 11])
    solve_to(table, range(len(WORDS)))
    assert sorted(flooded) == list(range(len(WORDS)))


@pytest.mark.parametrize(("room", "blocks"), [(0, 1), (3, 3), (4.9, 4), (99, 6)])
def test_a_table_fills_its_room_and_no_more(monkeypatch, room, blocks):
    monkeypatch.setattr(distance_table, "TABLE_BYTES", int(room * BLOCK_BYTES))
    table, used = plain_table(), []
    for at in range(0, len(WORDS), BLOCK_ENDS):
        solve_to(table, range(at, min(at + BLOCK_ENDS, len(WORDS))))
        used.append(table.bytes_used)
    assert max(used) == blocks * BLOCK_BYTES


def test_a_step_of_a_walk_tests_a_bounded_number_of_neighbours(monkeypatch):
    monkeypatch.setattr(distance_table, "_WALK_PROBES", 1000)
    probes, downhill = [], DistanceTable._downhill

    def watch(self, words, pages, *rest):
        assert set(pages.tolist()) == {3}  # of eight each, for 20 neighbours
        probes.append(pages.sum() * 8)
        return downhill(self, words, pages, *rest)

    monkeypatch.setattr(DistanceTable, "_downhill", watch)
    solve_to(plain_table(), range(200))
    assert max(probes) == 25 * 24  # halved until it fits, and in a plain list a pair has one walker


def test_what_fits_in_a_table(monkeypatch):
    def bucket_of(size):
        return network_of([chr(0x4E00 + n) for n in range(size)])

    assert (fits(bucket_of(65)), fits(bucket_of(66))) == (True, False)
    monkeypatch.setattr(distance_table, "MAX_EDGES", 10)
    assert (fits(bucket_of(5)), fits(bucket_of(6))) == (True, False)


def test_the_largest_table_is_dropped_when_together_they_are_too_large(make_index, monkeypatch):
    monkeypatch.setattr(ways, "_ALL_TABLES_BYTES", BLOCK_BYTES)
    solver = ways.BatchSolver(
        make_index([*WORDS, "aa", "ab", "aaa", "aab"])._reader, Rules(SCOPES["standard"])
    )
    kept = []
    for start, end in [("aaaa", "bbbb"), ("aa", "ab"), ("aaa", "aab")]:
        assert solver.solve([start], [end]).ladders[0].endswith(end)
        kept.append(sorted(solver._tables))
    assert kept == [[4], [2, 4], [2, 3]]


def test_rarer_ends_rebuild_a_table_at_most_once(make_index, monkeypatch):
    sizes = []

    def watch(network, *rest):
        sizes.append(len(set(network.members.tolist())))
        return DistanceTable(network, *rest)

    monkeypatch.setattr(table_way, "DistanceTable", watch)
    lexicon = make_index("aa ab ac ad ae af", everyday="aa ab")._reader.lexicon(2)
    way = table_way.TableWay(lexicon, Rules(SCOPES["everyday"]))
    assert way.bytes_used == 0
    for end in ("ac", "ab", "ad", "ae", "af"):
        assert way.solve(["aa"], [end]) == ([f"aa,{end}"], [], [])
    assert sizes == [3, 6]
