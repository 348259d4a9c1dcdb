"""Puzzles that are dealt from a seed."""

import json
from itertools import combinations
from random import Random

import naive
import pytest
from naive import Dictionary
from support import SMALL, write

from ladderdb import Index, InputFileError, QueryError, build_index
from ladderdb.words import builtin as data


def pairs_of(made):
    return [(puzzle.start, puzzle.end) for puzzle in made.puzzles]


@pytest.mark.parametrize("seed", range(20))
def test_exactly_the_fair_pairs_are_dealt(make_index, monkeypatch, seed):
    monkeypatch.setattr("ladderdb.puzzles.ends._is_base_word", lambda _: True)
    random = Random(seed)
    dictionary = Dictionary.random(random, most=40)
    index = dictionary.build(make_index)
    words, unique = dictionary.vocabularies[0], seed % 2 == 0
    rungs, fair = dictionary.rungs(words), {}
    ends = {word for word in rungs if dictionary.levels[word] <= 20} or rungs
    for a, b in combinations(rungs, 2):
        answers, shortest = dictionary.solve(a, b, words), dictionary.solve(a, b, "all")
        is_fair = bool(answers) and 2 < len(answers[0]) == len(shortest[0])
        assert index.puzzles(start=a, end=b, words=words, vet=True).vetting.fair == is_fair
        if is_fair and len(answers[0]) <= 5 and not (unique and len(answers) > 1):
            fair[frozenset((a, b))] = len(answers)

    order = {"length": len(dictionary.words[0]), "steps": (2, 4), "unique": unique}
    order |= {"words": words, "seed": seed}
    made = index.puzzles(5000, **order)
    dealt = {pair: count for pair, count in fair.items() if pair <= ends}
    assert {frozenset((p.start, p.end)): p.count for p in made.puzzles} == dealt
    assert len(made.puzzles) == len(dealt)
    assert all(p.ladder in dictionary.solve(p.start, p.end, words) for p in made.puzzles)
    assert made.shortfall.startswith(f"Only {len(dealt)} " if dealt else "No such")

    fixed = min(rungs)
    ending = pairs_of(index.puzzles(5000, end=fixed, **order))
    assert set(map(frozenset, ending)) == {p for p in fair if fixed in p and p - {fixed} <= ends}
    assert all(end == fixed for _, end in ending)


def test_a_year_of_builtin_puzzles_is_fair_by_an_independent_search(builtin):
    levels = {word: level for word, level in data.levels().items() if len(word) == 4}
    offensive = data.offensive("strong") | data.offensive("mild")
    buckets = {}
    for word in levels:
        for i in range(4):
            buckets.setdefault((i, word[:i], word[i + 1 :]), set()).add(word)

    def within(word, steps):
        found = {word}
        for _ in range(steps):
            found = found.union(*(buckets[i, w[:i], w[i + 1 :]] for w in found for i in range(4)))
        return found

    made = builtin.puzzles(365, seed=7)
    assert len({frozenset(pair) for pair in pairs_of(made)}) == 365
    for p in made.puzzles:
        assert all(map(naive.adjacent, p.ladder, p.ladder[1:]))
        assert all(word not in offensive for word in p.ladder)
        assert max(levels[p.start], levels[p.end]) <= 20
        assert 4 <= p.steps <= 6
        assert within(p.start, 2).isdisjoint(within(p.end, p.steps - 3))
    ends = [word for pair in pairs_of(made) for word in pair]
    assert sum(word.endswith(("s", "ed")) for word in ends) < len(ends) / 10
    assert len(set(ends)) > 450


def test_a_seed_gives_the_same_puzzles_in_any_process(make_index, run):
    expected = pairs_of(make_index(SMALL, "ladder.db").puzzles(3, seed=1))
    for hash_seed in "12":
        done = run("puzzle", "--seed", 1, "--count", 3, "--json", env={"PYTHONHASHSEED": hash_seed})
        pairs = [(puzzle["start"], puzzle["end"]) for puzzle in json.loads(done.stdout)["puzzles"]]
        assert pairs == expected


def test_a_larger_count_keeps_the_earlier_puzzles(builtin):
    few = builtin.puzzles(5)
    assert builtin.puzzles(900, seed=few.seed).puzzles[:5] == few.puzzles
    assert builtin.puzzles(5, seed=few.seed + 1).puzzles != few.puzzles


@pytest.mark.parametrize("style", ["csv", "json"])
def test_earlier_output_can_be_excluded(small, run, style):
    everything = {frozenset(pair) for pair in pairs_of(small.puzzles(99))}
    first = run("puzzle", "--seed", 1, "--count", 3, "--first-day", "2027-01-01", "--format", style)
    rest = pairs_of(small.puzzles(99, exclude=write("used", first.stdout)))
    assert set(map(frozenset, rest)) == everything - set(
        map(frozenset, pairs_of(small.puzzles(3, seed=1)))
    )


def test_excluded_pairs_count_in_either_direction(small):
    (pair,) = pairs_of(small.puzzles(seed=1))
    backwards = [(pair[1].upper(), pair[0])]
    assert set(pair) not in map(set, pairs_of(small.puzzles(99, exclude=backwards)))
    with pytest.raises(InputFileError, match="Line 2"):
        small.puzzles(exclude=write("used", "cold,warm\ncold\n"))


def test_no_flood_begins_without_time_for_it(builtin, monkeypatch):
    monkeypatch.setattr("ladderdb.puzzles.dealing._WORDS_A_SECOND", 1)
    monkeypatch.delattr("ladderdb.puzzles.dealing.FairPairs.steps")
    assert builtin.puzzles(seconds=60).shortfall == "Found 0 of 1 puzzle in the time allowed."


def test_a_list_of_one_length_has_no_plural_ends(builtin):
    build_index(lengths=4)
    with Index() as index:
        assert index.puzzles(365, seed=1) == builtin.puzzles(365, seed=1)


def test_every_word_has_a_turn_before_any_has_two(builtin):
    ends = [word for pair in pairs_of(builtin.puzzles(150, seed=1)) for word in pair]
    assert len(set(ends)) == len(ends)


def test_a_component_that_is_just_large_enough_is_dealt_from(make_index):
    made = make_index("cat cot cog dog").puzzles(length=3, steps=3, seed=1)
    assert set(*pairs_of(made)) == {"cat", "dog"}


def test_ends_have_mixed_lengths_when_steps_may_change_them(builtin):
    def lengths(**order):
        made = builtin.puzzles(30, allow="add-remove", seed=1, **order)
        return {len(word) for pair in pairs_of(made) for word in pair}

    assert (lengths(), lengths(length=4)) == ({3, 4, 5}, {4})


@pytest.mark.parametrize("steps", [(3,), (3, 4, 5), []])
def test_steps_must_have_two_bounds(small, steps):
    with pytest.raises(QueryError, match="fewest, most"):
        small.puzzles(steps=steps)
