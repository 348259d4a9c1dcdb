"""Every account of a step agrees."""

from itertools import combinations, product
from random import Random

import naive
import pytest
from naive import ALLOWS, Dictionary

from ladderdb.graph.lexicon import MemoryGraph
from ladderdb.solve.graphs import lexicon_for
from ladderdb.words.moves import EVERY_MOVE, MOVE_SETS, Rules, insertions, shortened, substitutions
from ladderdb.words.vocabulary import SCOPES

every_allow = pytest.mark.parametrize("allow", ALLOWS, ids=",".join)


def steps_in(found):
    return sorted(pair for bucket in found for pair in combinations(sorted(bucket), 2))


@every_allow
@pytest.mark.parametrize("seed", range(5))
def test_every_account_of_a_step_matches_brute_force(make_index, seed, allow):
    words, moves = sorted(Dictionary.mixed(Random(seed)).words), MOVE_SETS[allow]
    steps = [pair for pair in combinations(words, 2) if naive.adjacent(*pair, allow)]
    assert steps_in(moves.buckets(words)) == steps
    for a, b in product(words, words):
        assert bool(moves.step(a, b)) == (moves.fault(a, b) is None) == naive.adjacent(a, b, allow)
    reader = make_index(words)._reader
    groups = [list(reader.lengths)] if moves.spans_lengths else [[n] for n in reader.lengths]
    lexicons = [lexicon_for(reader, moves, lengths) for lengths in groups]
    loaded = (MemoryGraph(x, Rules(SCOPES["all"], moves)).buckets(x.words) for x in lexicons)
    assert steps_in(bucket for some in loaded for bucket in some) == steps


def test_the_strings_a_step_away():
    strings = {"".join(word) for size in range(2, 5) for word in product("abc", repeat=size)}
    near = {other for other in strings if naive.adjacent("aab", other, ALLOWS[1])}
    assert substitutions("aab", "abc") | insertions("aab", "abc") | shortened("aab") == {
        *near,
        "aab",
    }


@pytest.mark.parametrize(
    ("pair", "fault"),
    [
        ("cat dog", "cat to dog changes 3 letters, not one."),
        ("cat coast", "cat to coast adds 2 letters, not one."),
        ("must cat", "must to cat removes 1 letter and alters others."),
    ],
)
def test_a_bad_step_is_named_by_the_moves_allowed(pair, fault):
    rule = " A step changes one letter, adds or removes one or rearranges the letters."
    assert EVERY_MOVE.fault(*pair.split()) == fault + rule


@pytest.mark.parametrize("allow", ALLOWS, ids=",".join)
def test_a_detour_is_counted_from_the_steps_if_every_string_were_a_word(allow):
    strings = [a + b + c for a in "abc" for b in ["", *"abc"] for c in ["", *"abc"]]
    for end, steps in naive.distances("abc", set(strings), naive.step_test(allow)).items():
        assert MOVE_SETS[allow].distance("abc", end) == steps
