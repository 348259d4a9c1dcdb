"""The plainest ladder, against brute force."""

import json
from random import Random

import naive
import pytest
from naive import ALLOWS, Dictionary
from support import on_a_terminal

from ladderdb import QueryError, create_app
from ladderdb.batch import strategies
from ladderdb.words import builtin as data


@pytest.mark.parametrize("seed", range(40))
def test_the_plainest_ladders_match_brute_force(make_index, either_way, monkeypatch, seed):
    random = Random(seed)
    dictionary, allow = Dictionary.mixed(random, 13), random.choice(ALLOWS[1::2])
    index, adjacent = dictionary.build(make_index), naive.step_test(allow)
    for words in random.sample(dictionary.vocabularies, 2):
        options = {"words": words, "allow": allow, "plainest": True}
        pairs, bests = [], []
        for _ in range(6):
            start, end, avoided, via = random.sample(dictionary.words, 4)
            every = list(naive.every_ladder(start, end, dictionary.rungs(words), adjacent))
            pairs.append((start, end))
            bests.append(next(iter(dictionary.plainest(every)), None))
            expected = dictionary.plainest(ladder for ladder in every if avoided not in ladder)
            assert list(index.ladders(start, end, avoid=avoided, **options)) == expected
            found = index.solve(start, end, avoid=avoided, **options)
            assert (found.ladder, found.count) == (next(iter(expected), None), len(expected))
            if via in dictionary.rungs(words):
                routed = dictionary.plainest(ladder for ladder in every if via in ladder)
                assert list(index.ladders(start, end, via=via, **options)) == routed
        for strategy in ("sql", "memory", "table"):
            monkeypatch.setattr(
                strategies, "choose_strategy", lambda *_, strategy=strategy: strategy
            )
            assert [solution.ladder for solution in index.solve_many(pairs, **options)] == bests


def test_real_plainest_ladders_cost_no_more_than_a_plain_search_finds(builtin):
    words, familiar = (set(builtin.find("?????", words=w)) for w in ("standard", "familiar"))
    crude = {word for word, code in data.familiarity().items() if code % 4 == 3}
    near = {word: [] for word in words}
    for at in range(5):
        buckets = {}
        for word in words:
            buckets.setdefault(word[:at] + word[at + 1 :], []).append(word)
        for word in words:
            near[word] += buckets[word[:at] + word[at + 1 :]]

    def toll(word):
        return 1 + 1000 * (word not in familiar) + 10**6 * (word in crude)

    random = Random(1)
    for start in ("river", "tunes", "ocean"):
        totals, waiting = {start: 0}, [start]
        for word in waiting:
            for other in near[word]:
                if totals[word] + toll(other) < totals.get(other, 10**12):
                    totals[other] = totals[word] + toll(other)
                    waiting.append(other)
        for end in random.sample(sorted(words - {start}), 25):
            ladder = builtin.solve(start, end, plainest=True).ladder
            assert (ladder and sum(map(toll, ladder[1:]))) == totals.get(end)


def test_solve_marks_the_unfamiliar_and_shows_a_plainer_ladder(builtin, run):
    found = json.loads(run("solve", "tunes", "table", "--json").stdout)
    plainest = builtin.solve("tunes", "table", plainest=True)
    assert {"nobby", "coble"} <= set(found["unfamiliar"]) < set(found["ladder"])
    assert (found["plainer"], plainest.plainer) == (list(plainest.ladder), None)
    assert not set(plainest.ladder) & data.offensive("mild")
    assert run("solve", "tunes", "table").stdout.split() == found["ladder"]
    screen = on_a_terminal("solve", "tunes", "table", env={"NO_COLOR": "1"})
    assert f"Plainer, {plainest.steps} steps" in screen.splitlines()[0]
    assert screen.count(" *") == len(found["unfamiliar"]) + len(plainest.unfamiliar)
    assert builtin.solve("cold", "warm", explain=True).plainer is None
    assert (
        run("batch", "-", "-", "--plainest", stdin="tunes,table").stdout.strip().split(",")
        == found["plainer"]
    )
    answer = (
        create_app(builtin.path).test_client().get("/api/solve?start=tunes&end=table&plainest=1")
    )
    assert answer.json["ladder"] == found["plainer"]


def test_an_index_that_does_not_know_says_so(small):
    assert small.solve("cold", "warm", explain=True).unfamiliar == ()
    for options in ({"plainest": True}, {"words": "familiar"}, {"words": "children"}):
        with pytest.raises(QueryError, match="Build it again with --language"):
            small.solve("cold", "warm", **options)


def test_a_ladder_that_ties_at_the_last_moment_is_counted(builtin):
    """The second of these is met only when the two sides' totals add up to the best exactly."""
    found = builtin.solve("bubbly", "pitted", plainest=True)
    assert (found.steps, found.count) == (14, 2)
