"""Every account of a step agrees, and the searches and judges take new kinds of move."""

from itertools import combinations, product
from random import Random

import naive
import pytest
from naive import Dictionary

from ladderdb.graph.buckets import find_buckets
from ladderdb.graph.lexicon import MemoryGraph
from ladderdb.graph.search import shortest_ladders
from ladderdb.words.moves import CLASSIC, ChangeLetter, Moves
from ladderdb.words.vocabulary import BLOCKED


def steps_in(buckets):
    return sorted(pair for bucket in buckets for pair in combinations(sorted(bucket), 2))


@pytest.mark.parametrize("seed", range(15))
def test_every_account_of_a_step_matches_brute_force(make_index, seed):
    words = sorted(Dictionary.random(Random(seed)).words)
    length, alphabet = len(words[0]), set("".join(words))
    mixed = sorted({*words, *(word[1:] for word in words)})
    steps = [pair for pair in combinations(mixed, 2) if naive.adjacent(*pair)]
    assert steps_in(CLASSIC.buckets(mixed)) == steps
    for a, b in product(mixed, mixed):
        assert CLASSIC.is_step(a, b) == (CLASSIC.fault(a, b) is None) == naive.adjacent(a, b)
        assert CLASSIC.could_join(a, b) == (len(a) == len(b))
    strings = map("".join, product(alphabet, repeat=length))
    near = {other for other in strings if naive.adjacent(words[0], other)}
    assert CLASSIC.results(words[0], alphabet) - {words[0]} == near

    buckets = sorted(CLASSIC.buckets(words))
    network, names = find_buckets(words, length)
    built = [[words[i] for i in network.members[network.buckets == n]] for n in range(len(names))]
    assert sorted(built) == buckets
    loaded = MemoryGraph(make_index(words)._reader.lexicon(length), BLOCKED)
    assert sorted(loaded.buckets(words)) == buckets


def test_a_letter_of_several_code_points_changes_as_one():
    assert CLASSIC.buckets(["काम", "नीम", "कमल"]) == [["काम", "नीम"]]
    assert list(CLASSIC.spelt_out(["काम", "नीम"])) == [
        [("का", False), ("म", False)],
        [("नी", True), ("म", False)],
    ]


class Reverse:
    """Turn a word round: a move that changes several letters, and that ladderdb does not have."""

    def buckets(self, words):
        return [[w, w[::-1]] for w in words if w < w[::-1] and w[::-1] in words]

    def marks(self, before, after):
        return list(range(len(after))) if before != after == before[::-1] else None

    def could_join(self, start, end):
        return end in (start, start[::-1])

    def fault(self, before, after):
        return "Nor is it a reversal."


class Shorten:
    """Drop the last letter, or add one: a move between lengths."""

    def buckets(self, words):
        return [[word[:-1], word] for word in words if word[:-1] in words]


class Listed:
    def __init__(self, words, moves):
        self.buckets = moves.buckets
        self._all = moves.buckets(words)

    def expand(self, frontier):
        return {word for bucket in self._all if set(bucket) & set(frontier) for word in bucket}

    def rarities(self, rungs):
        return dict.fromkeys(rungs, 1)


@pytest.mark.parametrize("seed", range(10))
def test_the_search_takes_new_moves_as_they_are(seed):
    random = Random(seed)
    strings = ["".join(word) for size in (2, 3, 4) for word in product("abc", repeat=size)]
    words = random.sample(strings, 50)
    graph = Listed(words, Moves(ChangeLetter(), Reverse(), Shorten()))

    def adjacent(a, b):
        return naive.adjacent(a, b) or a != b == a[::-1] or a == b[:-1] or b == a[:-1]

    for _ in range(20):
        start, end = random.sample(words, 2)
        expected = sorted(naive.shortest_ladders(start, end, words, adjacent))
        found = shortest_ladders(graph, start, end)
        assert list(found or ()) == expected
        if expected:
            assert (found.best, found.count) == (expected[0], len(expected))


def test_judging_and_showing_take_a_new_move_as_it_is():
    moves = Moves(ChangeLetter(), Reverse())
    assert moves.fault("pot", "top") is None
    assert (moves.could_join("pot", "tip"), moves.could_join("pot", "pots")) == (True, False)
    assert (
        moves.fault("pot", "tip") == "pot to tip changes 3 letters, not one. Nor is it a reversal."
    )
    rows = moves.spelt_out(["pot", "top", "tip"])
    shown = ["".join(c.upper() if marked else c for c, marked in row) for row in rows]
    assert shown == ["pot", "TOP", "tIp"]
