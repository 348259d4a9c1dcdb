import json
import re
from dataclasses import replace
from datetime import date
from itertools import combinations
from random import Random
from unittest.mock import Mock

import naive
import pytest
from click.testing import CliRunner
from naive import Dictionary
from support import SMALL, write

from ladderdb import InputFileError, QueryError, create_app
from ladderdb.cli.puzzle import puzzle as puzzle_command
from ladderdb.puzzles import setter
from ladderdb.solve import query
from ladderdb.words import builtin as data

PINNED = [("hall", "read"), ("tail", "head"), ("heal", "tail")]


def pairs_of(made):
    return [(puzzle.start, puzzle.end) for puzzle in made.puzzles]


@pytest.mark.parametrize("seed", range(20))
def test_exactly_the_fair_pairs_are_dealt(make_index, seed):
    random = Random(seed)
    dictionary = Dictionary.random(random, most=40)
    index = dictionary.build(make_index)
    words, unique = dictionary.vocabularies[0], seed % 2 == 0
    rungs, fair = dictionary.rungs(words), {}
    ends = {word for word in rungs if dictionary.levels[word] <= 20} or rungs
    for a, b in combinations(rungs, 2):
        answers, shortest = dictionary.solve(a, b, words), dictionary.solve(a, b, "all")
        is_fair = bool(answers) and 2 < len(answers[0]) == len(shortest[0])
        assert index.vet(a, b).fair == is_fair
        if is_fair and len(answers[0]) <= 5 and not (unique and len(answers) > 1):
            fair[frozenset((a, b))] = len(answers)

    order = {"length": len(dictionary.words[0]), "steps": (2, 4), "unique": unique, "seed": seed}
    made = index.puzzles(5000, **order)
    dealt = {pair: count for pair, count in fair.items() if pair <= ends}
    assert {frozenset((p.start, p.end)): p.count for p in made.puzzles} == dealt
    assert len(made.puzzles) == len(dealt)
    assert all(p.ladder == dictionary.solve(p.start, p.end, words)[0] for p in made.puzzles)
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
        assert all(levels[word] <= 35 and word not in offensive for word in p.ladder)
        assert max(levels[p.start], levels[p.end]) <= 20
        assert 4 <= p.steps <= 6
        assert not within(p.start, 2) & within(p.end, p.steps - 3)
    ends = [word for pair in pairs_of(made) for word in pair]
    assert sum(word.endswith(("s", "ed")) for word in ends) < len(ends) / 10
    assert len(set(ends)) > 550


def test_a_seed_always_gives_the_same_puzzles(make_index, run):
    """These exact pairs are a promise to setters: a change here breaks their calendars."""
    make_index(SMALL, "ladder.db")
    for hash_seed in "12":
        done = run("puzzle", "--seed", 1, "--count", 3, "--json", env={"PYTHONHASHSEED": hash_seed})
        pairs = [(puzzle["start"], puzzle["end"]) for puzzle in json.loads(done.stdout)["puzzles"]]
        assert pairs == PINNED


def test_a_picked_seed_is_reported_and_makes_the_same_puzzles(builtin, run):
    first = run("puzzle", "--count", 3)
    (seed,) = re.fullmatch(
        r"Seed (\d+): add --seed \1 to make the same again.\n", first.stderr
    ).groups()
    again = run("puzzle", "--count", 3, "--seed", seed)
    assert (again.stdout, again.stderr) == (first.stdout, "")
    assert run("puzzle", "--from", "cold", "--to", "warm").stderr == ""  # nothing was picked


def test_a_larger_count_keeps_the_earlier_puzzles(builtin):
    few = builtin.puzzles(5)
    assert builtin.puzzles(900, seed=few.seed).puzzles[:5] == few.puzzles
    assert builtin.puzzles(5, seed=few.seed + 1).puzzles != few.puzzles


def test_days(builtin):
    made = builtin.puzzles(3, first_day=date(2028, 2, 28))
    assert [str(p.day) for p in made.puzzles] == ["2028-02-28", "2028-02-29", "2028-03-01"]


@pytest.mark.parametrize("style", ["csv", "json"])
def test_earlier_output_can_be_excluded(small, run, style):
    everything = {frozenset(pair) for pair in pairs_of(small.puzzles(99))}
    first = run("puzzle", "--seed", 1, "--count", 3, "--first-day", "2027-01-01", "--format", style)
    rest = pairs_of(small.puzzles(99, exclude=write("used", first.stdout)))
    assert set(map(frozenset, rest)) == everything - set(map(frozenset, PINNED))


def test_excluded_pairs_count_in_either_direction(small):
    (pair,) = pairs_of(small.puzzles(seed=1))
    backwards = [(pair[1].upper(), pair[0])]
    assert set(pair) not in map(set, pairs_of(small.puzzles(99, exclude=backwards)))
    with pytest.raises(InputFileError, match="Line 2"):
        small.puzzles(exclude=write("used", "cold,warm\ncold\n"))


def test_vetting_shows_the_shortcut(builtin):
    vetting = builtin.vet("black", "white")
    assert dict(vetting.pars) == {"everyday": 8, "standard": 7, "all": 7}
    assert (vetting.fair, len(vetting.shortcut)) == (False, 8)
    assert builtin.vet("cold", "warm").puzzle.detour == 0


def test_the_library_vets_two_fixed_ends(builtin):
    day = date(2027, 1, 1)
    fair = builtin.puzzles(start="Cold", end="warm", first_day=day, vet=True)
    assert fair.vetting == builtin.vet("cold", "warm")
    assert (fair.puzzles, fair.shortfall) == ((replace(fair.vetting.puzzle, day=day),), None)

    unfair = builtin.puzzles(start="black", end="white", length=9, vet=True)
    assert (unfair.puzzles, unfair.shortfall) == ((), unfair.vetting.message)
    assert unfair.to_json() == builtin.vet("black", "white").to_json()
    assert builtin.puzzles(start="cold", vet=True).vetting is None
    assert builtin.puzzles(start="cold", end="warm").vetting is None


@pytest.mark.parametrize("vet", [False, True])
@pytest.mark.parametrize(
    "order", [{"steps": 5}, {"unique": True}, {"exclude": [("WARM", "cold")]}], ids=str
)
def test_a_fair_pair_must_suit_the_rest_of_the_order(builtin, order, vet):
    made = builtin.puzzles(start="cold", end="warm", vet=vet, **order)
    assert (made.puzzles, made.shortfall[:7]) == ((), "No such")


def test_a_setters_pair_is_searched_for_no_more_than_vetting_needs(small, monkeypatch):
    search = Mock(wraps=query.shortest_ladders)
    for module in (query, setter):
        monkeypatch.setattr(module, "shortest_ladders", search)

    def searches(ask):
        search.reset_mock()
        assert ask()
        return search.call_count

    get, arguments = create_app().test_client().get, ["--from", "cat", "--to", "dog"]
    needed = searches(lambda: small.vet("cat", "dog").fair)
    assert searches(lambda: small.puzzles(start="cat", end="dog").puzzles) == needed > 0
    assert searches(lambda: get("/api/puzzle?from=cat&to=dog").json["puzzles"]) == needed
    assert (
        searches(lambda: "Fair" in CliRunner().invoke(puzzle_command, arguments).stdout) == needed
    )


def test_a_shortcut_through_a_blocked_word_is_unfair_but_not_shown(make_index):
    vetting = make_index("aa ab bb ca cd bd", block="ab").vet("aa", "bb")
    assert (vetting.fair, vetting.shortcut) == (False, None)
    assert "blocked" in vetting.message


def test_running_out_of_time_says_found_not_exist(builtin):
    assert builtin.puzzles(5, seconds=-1).shortfall.startswith("Found 0 of 5")


@pytest.mark.parametrize(
    "order",
    [
        {"count": 0},
        {"steps": (5, 4)},
        {"length": 60},
        {"start": "cold", "length": 5},
        {"start": min(word for word in data.offensive("strong") if len(word) == 4)},
        {"first_day": date.max, "count": 2},
    ],
)
def test_impossible_orders(builtin, order):
    with pytest.raises(QueryError):
        builtin.puzzles(**order)


def test_no_flood_begins_without_time_for_it(builtin, monkeypatch):
    monkeypatch.setattr("ladderdb.puzzles.dealing._WORDS_A_SECOND", 1)
    monkeypatch.delattr("ladderdb.puzzles.fairness.FairPairs.steps")
    assert builtin.puzzles(seconds=60).shortfall == "Found 0 of 1 puzzle in the time allowed."
