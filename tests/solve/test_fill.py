"""Filling in a ladder, and hints."""

import json
import re
from itertools import permutations
from random import Random

import naive
import pytest
from naive import ALLOWS, Dictionary

from ladderdb import QueryError, SearchLimitError, create_app
from ladderdb.graph import filling
from ladderdb.graph.bounds import GraphBounds
from ladderdb.solve import fill
from ladderdb.solve import graphs as loading


def fitting(dictionary, slots, words, allow, avoid):
    """Every ladder that fits, by trying every word in every slot."""
    given = [slot for slot in slots if slot.isalpha()]
    ladders = [()]
    for slot in slots:
        rungs = dictionary.rungs(words) - {avoid, *given}
        fit = (
            [slot] if slot in given else [w for w in rungs if slot == "_" or re.fullmatch(slot, w)]
        )
        ladders = [
            (*ladder, word)
            for ladder in ladders
            for word in fit
            if word not in ladder and (not ladder or naive.adjacent(ladder[-1], word, allow))
        ]

    def rank(ladder):
        chosen = [word for word in ladder if word not in given]
        faults = naive.faults(["", *chosen, ""], dictionary.block, dictionary.audiences)
        return faults, sum(map(dictionary.levels.get, chosen)), ladder

    return sorted(ladders, key=rank)


@pytest.mark.parametrize("seed", range(60))
def test_fillings_match_brute_force(make_index, monkeypatch, seed):
    random = Random(seed)
    dictionary = Dictionary.mixed(random, 16) if seed % 2 else Dictionary.random(random, 16)
    index, allow = dictionary.build(make_index), random.choice(ALLOWS[1::2]) if seed % 2 else ()
    monkeypatch.setattr(loading, "_MOST_WORDS_FOR_A_NARROW_FILL", random.choice([0, 99]))
    for _ in range(12):
        wide = random.random() < 0.5
        monkeypatch.setattr(fill, "is_a_wide_fill", lambda *_, wide=wide: wide)
        words, (avoid, *some) = (
            random.choice(dictionary.vocabularies),
            random.sample(dictionary.words, 4),
        )
        slots = ["_"] * random.randint(2, 7)
        for at, word in zip([0, -1, random.randrange(len(slots))], some, strict=True):
            pattern = "".join(random.choice([c, ".", "."]) for c in word[1:]) + "."
            slots[at] = random.choice([word, word, pattern, slots[at] if at else pattern])
        expected = fitting(dictionary, slots, words, allow, avoid)
        options = {"words": words, "allow": allow, "avoid": avoid}
        assert list(index.fillings(slots, **options)) == expected
        found = index.fill(slots, **options)
        assert (found.ladder, found.count) == (next(iter(expected), None), len(expected))
        assert bool(found.explanation) == (not expected)


@pytest.mark.parametrize(
    ("slots", "count"),
    [
        ("cold _ _ _ _ warm", 89),
        ("cold _ w??d _ _ warm", 44),
        ("head _ _ t??? _ _ tail", 27),
        ("head _ _ _ tail", 0),
    ],
)
def test_known_answers(public_index, slots, count):
    assert public_index("dictall.txt").fill(slots).count == count


@pytest.mark.parametrize(
    ("slots", "reason"),
    [
        ("head _ _ _ tail", "standard words, par is 5 steps, and this has only 4."),
        ("head _ _ ache", "no ladder of any length joins head to ache."),
        ("cold _ q??? _ warm", "No word fits row 3, q???"),
        ("cold _ h??? _ _ warm", "Row 3, h???, is the obstacle"),
        ("cold _ _ _ ?o?d warm", "Row 5, ?o?d, is the obstacle"),
        ("cat _ _ _ _ _ _ _ dog", "but no ladder has just 8"),
        ("cat _ _ _ _ dog", "use a word twice"),
    ],
)
def test_the_obstacle_is_named(small, slots, reason):
    assert reason in small.fill(slots).explanation.reasons[0]


@pytest.mark.parametrize(
    "slots", ["cold", "_ _", "cold _ cat", "cold c*ld warm", "cold _ cold", "cold _ zzzz"]
)
def test_slots_that_make_no_sense(small, slots):
    with pytest.raises(QueryError):
        small.fill(slots)


def test_rarer_words_are_offered_where_they_would_do(builtin, run):
    why = builtin.fill("head _ _ _ tail").explanation
    assert (len(why.bridge), why.bridge_words, bool(why.rare)) == (5, "all", True)
    assert "There is with --words all." in run("hint", "head", "ache").stdout
    assert "Take back a rung" in run("hint", "ashy", "acre", "--used", "achy").stdout


def test_a_dozen_rungs_take_little_work(builtin, monkeypatch):
    monkeypatch.setattr(filling, "MAX_WORK", 200_000)
    for start, end in (("cold", "warm"), ("black", "white"), ("quick", "quack"), ("item", "stem")):
        ladder = next(builtin.fillings([start, *"_" * 12, end]))
        assert (len(ladder), builtin.check(ladder).valid) == (14, True)


def test_a_huge_bucket_is_gone_through_once_for_each_slot(make_index, monkeypatch):
    index = make_index(list(map("".join, permutations("abcdefg"))))
    looks, choices = [], GraphBounds.choices
    monkeypatch.setattr(GraphBounds, "choices", lambda *given: looks.append(1) or choices(*given))
    assert (index.fill("abcdefg _ gfedcba", allow="anagram").count, len(looks)) == (5038, 2)


def test_a_bound_is_never_reported_as_no_ladder(small, monkeypatch):
    monkeypatch.setattr(filling, "MAX_COUNTING_WORK", 3)
    assert (small.fill("cold _ _ _ warm").steps, small.fill("cold _ _ _ warm").count) == (4, None)
    monkeypatch.setattr(filling, "MAX_WORK", 3)
    with pytest.raises(SearchLimitError, match="Gave up"):
        small.fill("cold _ _ _ warm")


def test_the_command_line_and_the_api(small, run):
    filled = run("fill", "cold", *"____", "warm", "--json", "--limit", 2).stdout
    assert run("solve", "cold", "warm", "--steps", 5, "--json", "--limit", 2).stdout == filled
    get = create_app().test_client().get
    assert get("/api/fill?slots=cold,_,_,_,_,warm&limit=2").json == json.loads(filled)
    assert get("/api/fill?slots=cold" + ",_" * 16).status_code == 400
    assert run("fill", "cat", "_", "d??").stdout == "cat\ncot\ndot\n"
    assert run("solve", "cold", "warm", "--steps", 3).returncode == 3


def test_a_hint_gives_one_word_away(small, run):
    assert run("hint", "cord", "warm", "--used", "card,corm").stdout == "3 steps left. Try word.\n"
    answer = create_app().test_client().get("/api/hint?current=cord&end=warm").json
    assert json.loads(run("hint", "cord", "warm", "--json").stdout) == answer
    assert run("hint", "cat", "dog", "--used", "cot").returncode == 3
