"""One pair at a time, against brute force."""

import dataclasses
import pickle
import sqlite3
from itertools import islice, product
from random import Random

import naive
import pytest
from naive import Dictionary
from support import SMALL, diamonds, statements_of

from ladderdb import (
    DifferentLengthsError,
    Index,
    QueryError,
    UnknownWordError,
)
from ladderdb.words import builtin as data


@pytest.mark.parametrize("seed", range(25))
def test_ladders_counts_and_order_match_brute_force(make_index, either_way, seed):
    random = Random(seed)
    dictionary = Dictionary.random(random)
    index = dictionary.build(make_index)
    alphabet, length = sorted(set("".join(dictionary.words)) | {"z"}), len(dictionary.words[0])
    for _ in range(40):
        free = random.random() < 0.25
        start, end = random.choices(dictionary.words, k=2)
        if free:
            start, end = ("".join(random.choices(alphabet, k=length)) for _ in range(2))
        words = random.choice(dictionary.vocabularies)
        avoid = set(random.sample(dictionary.words, random.randrange(4))) - {start, end}
        query = {"words": words, "avoid": avoid, "free_ends": free}
        expected = dictionary.solve(start, end, words, avoid)

        solution = index.solve(start, end, explain=True, **query)
        assert list(index.ladders(start, end, **query)) == expected
        assert solution.count == len(expected)
        assert solution.ladder == (expected[0] if expected else None)
        if not expected:
            wider = dictionary.solve(start, end, "standard", avoid) if words == "everyday" else []
            assert solution.explanation.bridge == (wider[0] if wider else None)


@pytest.mark.slow
@pytest.mark.parametrize("words", ["everyday", "standard", "all"])
def test_real_ladders_are_in_the_order_of_the_tie_rule(builtin, words):
    random, levels, block = Random(words), data.levels(), data.offensive("strong")
    audiences = {word: code % 4 for word, code in data.familiarity().items()}
    pairs = [random.sample(builtin.find("????", words=words), 2) for _ in range(100)]
    for pair, in_bulk in zip(pairs, builtin.solve_many(pairs, words=words), strict=True):
        ladders = list(builtin.ladders(*pair, words=words))
        assert ladders == naive.ranked(ladders, levels, block, audiences)
        assert (
            builtin.solve(*pair, words=words).ladder == in_bulk.ladder == next(iter(ladders), None)
        )


def test_commonness_is_a_plain_sum_of_levels(make_index):
    def best(*levels):
        rungs = dict(zip(["aab", "abb", "baa", "bba"], levels, strict=True))
        return make_index(["aaa", *rungs, "bbb"], everyday=rungs).solve("aaa", "bbb").ladder[1]

    assert best(40, 40, 10, 69) == "baa"  # though it has the rarest rung
    assert best(10, 70, 40, 39) == "baa"  # though the other has the commonest
    assert best(40, 40, 10, 70) == best(10, 70, 40, 40) == "aab"


def test_different_components_need_no_neighbour_lookup(small):
    (only,) = statements_of(small, lambda: small.solve("head", "ache"))
    assert "bucket" not in only
    assert any("bucket" in sql for sql in statements_of(small, lambda: small.solve("cold", "warm")))


def test_batch_does_not_pay_for_explanations(small):
    statements = statements_of(small, lambda: list(small.solve_many([("head", "ache")])))
    assert not any("bucket_id" in sql for sql in statements)


def test_no_search_query_scans_a_large_table(fresh):
    def work():
        fresh.solve("head", "ache", explain=True)
        fresh.solve("hxt", "cog", free_ends=True)
        fresh.find("c?ld")
        with pytest.raises(UnknownWordError):
            fresh.solve("abcdefg", "ladders")

    queries = [sql for sql in statements_of(fresh, work) if "words" in sql.split("FROM")[-1]]
    assert len(queries) > 10
    for sql in queries:
        plan = fresh._reader.database.rows(f"EXPLAIN QUERY PLAN {sql}")
        assert not [step for *_, step in plan if step.startswith("SCAN") and "lengths" not in step]


def test_a_low_variable_limit_changes_nothing(make_index):
    index = make_index("".join(word) for word in product("abcde", repeat=4))
    expected = index.solve("aaaa", "edcb")
    # A new connection, since a statement that is already prepared is not held to the limit.
    index = Index(index.path)
    index._reader.database.connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, 5)
    assert index.solve("aaaa", "edcb") == expected
    assert expected.count == 24


def test_astronomical_counts_are_exact_and_listing_is_lazy(make_index):
    words = diamonds(50)
    index = make_index(words)
    assert index.solve(words[0], words[-1]).count == 2**50
    first = list(islice(index.ladders(words[0], words[-1]), 100))
    assert first == sorted(set(first))
    assert len(first) == 100


def test_a_ladder_may_be_longer_than_the_recursion_limit(make_index):
    han = [chr(0x4E00 + n) for n in range(801)]
    words = [word for n in range(800) for word in (han[n] * 2, han[n + 1] + han[n])]
    assert list(make_index(words).ladders(words[0], words[-1])) == [tuple(words)]


def test_the_order_of_the_list_does_not_matter(make_index):
    forwards, backwards = make_index(SMALL), make_index(SMALL.split()[::-1])
    assert forwards.info().fingerprint == backwards.info().fingerprint
    assert forwards.solve("cold", "warm") == backwards.solve("cold", "warm")


def test_free_ends(make_index):
    solution = make_index("hot dot dog lot log cog").solve("hit", "cog", free_ends=True)
    assert (solution.steps, solution.count) == (4, 2)


def test_a_free_end_has_no_neighbours_of_another_length(make_index):
    index = make_index("न्मल न्मर जगत् अन्")
    solution = index.solve("कमल", "पमर", free_ends=True, explain=True)
    assert solution.explanation.islands == (("कमल",), ("पमर",))


def test_no_variants_are_looked_up_of_a_word_whose_length_the_index_lacks(small):
    def ask():
        assert small.solve("qqqqqqq", "xxxxxxx", free_ends=True).status == "no_ladder"
        with pytest.raises(UnknownWordError):
            small.neighbours("qqqqqqq")

    sent = " ".join(statements_of(small, ask))
    assert ("'qqqqqqq'" in sent, "'cqqqqqq'" in sent) == (True, False)


def test_any_case_and_spacing(small):
    assert small.solve(" COLD\u00a0", "Warm").ladder == ("cold", "cord", "card", "ward", "warm")
    assert "COLD" in small
    assert "\udcff" not in small


def test_bad_ends_raise_their_own_errors(small):
    with pytest.raises(UnknownWordError, match=r"ladder\.db \(built from list-0\.txt\)") as caught:
        small.solve("wram", "cold")
    assert pickle.loads(pickle.dumps(caught.value)).suggestions[0] == "warm"
    with pytest.raises(DifferentLengthsError):
        small.solve("cat", "cold")
    for bad in (
        {"avoid": "cold"},
        {"avoid": "cord,card"},
        {"via": "warm"},
        {"words": "rude"},
        {"via": ["c'ld"]},
    ):
        with pytest.raises(QueryError):
            small.solve("cold", "warm", **bad)
    with pytest.raises(QueryError, match="--everyday"):
        small.solve("cold", "warm", words="everyday")


def test_results_are_frozen(small):
    with pytest.raises(dataclasses.FrozenInstanceError):
        small.solve("cold", "warm").ladder = ()


def test_explanations(small):
    def reasons(*ends, **query):
        return small.solve(*ends, explain=True, **query).explanation.reasons

    assert reasons("zinc", "ache") == (
        "zinc has no neighbours.",
        "ache is on an island of 3 words: ache, acne and acre.",
    )
    assert "tail has no neighbours left." in reasons("head", "tail", avoid=["tall", "hail"])
    assert reasons("head", "tail", via="read") == ("Every way through repeats a word.",)


def test_blocked_words_are_never_offered(make_index):
    index = make_index("aaa aab abb bbb ccc", everyday="aaa bbb", block="aab")
    assert index.solve("aaa", "bbb", words="all").steps == 3
    assert index.solve("aaa", "bbb", words="everyday", explain=True).explanation.bridge is None
    assert index.solve("aaa", "ccc", words="all", explain=True).explanation.islands[0] == (
        *("aaa", "abb", "bbb"),
    )
    assert index.hint("aaa", "bbb", words="all").steps is None
    assert index.check("aaa aab abb bbb").valid
    with pytest.raises(UnknownWordError) as caught:
        index.solve("aac", "bbb")
    assert caught.value.suggestions == ("aaa",)


@pytest.mark.parametrize("seed", range(8))
def test_hints_neighbours_and_patterns_match_brute_force(make_index, seed):
    random = Random(seed)
    dictionary = Dictionary.random(random, graded=True)
    index = dictionary.build(make_index)
    standard = sorted(dictionary.rungs("standard"), key=lambda w: (dictionary.levels[w], w))
    for _ in range(20):
        current, end, *used = random.sample(dictionary.words, 4)
        ladders = dictionary.solve(current, end, "standard", used)
        hint = index.hint(current, end, used=[*used, current])
        assert hint.steps == (len(ladders[0]) - 1 if ladders else None)
        assert list(hint.words) == list(dict.fromkeys(ladder[1] for ladder in ladders))
        assert list(index.neighbours(end)) == [w for w in standard if naive.adjacent(w, end)]
        pattern = random.choice("?_.") + end[1:].upper().replace("SS", "ß")
        assert list(index.find(pattern)) == [w for w in standard if w[1:] == end[1:]]


@pytest.mark.parametrize("pattern", ["c%", "c*", "c%ld", "c*ld", "[c]old", "c'ld", "\udcff"])
def test_other_characters_are_not_wildcards(small, pattern):
    assert small.find(pattern) == ()
