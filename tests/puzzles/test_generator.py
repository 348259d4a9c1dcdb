"""Sets of puzzles from each source, and what keeps them fresh."""

from datetime import date
from itertools import count
from random import Random

import pytest
from naive import ALLOWS, Dictionary
from support import RELATED, SMALL, write

from ladderdb.words import builtin as data
from ladderdb.words import meanings


@pytest.mark.parametrize("allow", ALLOWS, ids=",".join)
@pytest.mark.parametrize("seed", range(5))
def test_puzzles_are_true_in_every_vocabulary_and_set_of_moves(make_index, seed, allow):
    random = Random(seed)
    dictionary = Dictionary.mixed(random, 70)
    index, words = dictionary.build(make_index), random.choice(dictionary.vocabularies[:4])
    three = [word for word in dictionary.words if len(word) == 3 and word not in dictionary.block]
    own = [random.sample(three, 2) for _ in range(20)]
    dealt = index.puzzles(10, length=3, steps=(2, 9), seed=seed, words=words, allow=allow).puzzles
    chosen = index.puzzles(pairs=own, words=words, allow=allow)
    assert len(chosen.puzzles) + len((chosen.shortfall or "").splitlines()) == len(own)
    assert all(puzzle.fair for puzzle in dealt)
    for puzzle in (*dealt, *chosen.puzzles):
        ladders = dictionary.solve(puzzle.start, puzzle.end, words, allow=allow)
        shortest = dictionary.solve(puzzle.start, puzzle.end, "all", allow=allow)[0]
        assert (puzzle.ladder in ladders, puzzle.count) == (True, len(ladders))
        assert puzzle.fair == (len(shortest) == len(puzzle.ladder))


@pytest.mark.parametrize(
    "order",
    [{"related": True}, {"words": "familiar", "length": 5}, {"difficulty": "hard"}],
    ids=str,
)
def test_a_set_repeats_no_stretch_of_rungs(builtin, order):
    puzzles = builtin.puzzles(50, seed=1, **order).puzzles
    runs = [frozenset(p.ladder[n : n + 3]) for p in puzzles for n in range(p.steps - 1)]
    assert len(set(runs)) == len(runs) > 100
    assert builtin.puzzles(9, seed=1, **order).puzzles == puzzles[:9]


def test_related_ends(builtin):
    made = builtin.puzzles(500, related=True, seed=1)
    assert (len(made.puzzles), made.words) == (500, "familiar")
    assert all((p.start, p.end) in RELATED and None not in p.clues for p in made.puzzles)
    assert {len(p.start) for p in made.puzzles} >= {3, 4, 5}
    assert {len(p.end) for p in builtin.puzzles(9, related=True, length=5).puzzles} == {5}
    assert any(
        len(p.start) != len(p.end)
        for p in builtin.puzzles(30, related=True, allow="add-remove", seed=1).puzzles
    )


def test_related_pairs_can_be_excluded_either_way_round(builtin):
    first, second, third = builtin.puzzles(3, related=True, seed=1).puzzles
    used = [(first.start, first.end), (second.end, second.start)]
    assert builtin.puzzles(related=True, seed=1, exclude=used).puzzles == (third,)


@pytest.mark.parametrize("fixed", ["start", "end"])
def test_a_related_pair_is_turned_round_to_have_the_fixed_end(builtin, fixed):
    puzzles = builtin.puzzles(9, related=True, seed=1, **{fixed: "lamp"}).puzzles
    assert {getattr(puzzle, fixed) for puzzle in puzzles} == {"lamp"}
    assert {"moth"} < {word for puzzle in puzzles for word in puzzle.ladder}


def test_related_pairs_suit_the_rest_of_the_order(builtin):
    order = {"steps": (3, 4), "unique": True, "words": "children"}
    puzzles = builtin.puzzles(30, related=True, seed=1, **order).puzzles
    assert {(puzzle.steps, puzzle.count) for puzzle in puzzles} == {(3, 1), (4, 1)}
    children = {
        word for length in (3, 4, 5) for word in builtin.find("?" * length, words="children")
    }
    assert children.issuperset(word for puzzle in puzzles for word in puzzle.ladder)
    assert builtin.puzzles(30, related=True, seed=2, **order).puzzles != puzzles


@pytest.mark.parametrize(("familiarity", "rung"), [(43, "cog"), (44, "dot")])
def test_an_answer_avoids_a_word_that_is_only_just_familiar(make_index, familiarity, rung):
    levels = {"cat": 10, "cot": 10, "dot": 10, "dog": 10, "cog": 30}
    known = dict.fromkeys(levels, (42, 0)) | {"dot": (familiarity, 1)}
    index = make_index(list(levels), everyday=levels, known=known)
    assert index.solve("cat", "dog").ladder[2] == "dot"
    assert index.puzzles(pairs=[("cat", "dog")]).puzzles[0].ladder[2] == rung


def test_no_dealt_answer_has_a_word_that_is_only_just_familiar(builtin):
    borderline = {
        word for word, code in data.familiarity().items() if code in (42 * 4 + 1, 43 * 4 + 1)
    }
    puzzles = builtin.puzzles(150, words="familiar", seed=1).puzzles
    assert len(borderline) > 100
    assert borderline.isdisjoint(word for puzzle in puzzles for word in puzzle.ladder[1:-1])


def test_a_stretch_is_not_repeated_backwards_unless_there_is_no_other_answer(small):
    pairs = [("cold", "warm"), ("ward", "cold"), ("cold", "card")]
    assert small.solve("ward", "cold").ladder == ("ward", "card", "cord", "cold")
    assert [" ".join(puzzle.ladder) for puzzle in small.puzzles(pairs=pairs).puzzles] == [
        "cold cord card ward warm",
        "ward word cord cold",
        "cold cord card",
    ]


@pytest.mark.parametrize(
    ("pair", "options", "reason"),
    [
        (("dog", "cat"), {}, "It is in the set already."),
        (("cat", "cot"), {}, "It has no rungs to find."),
        (("hell", "tail"), {}, "hell is a blocked word, so it cannot be in a puzzle."),
        (("head", "ache"), {}, "There is no ladder of everyday words."),
        (
            ("head", "tail"),
            {},
            "There is no ladder of everyday words. There is with --words standard.",
        ),
        (
            ("cold", "card"),
            {"exclude": [("card", "cold")]},
            "It has been used already (--exclude).",
        ),
        (("cold", "card"), {"steps": 3}, "It takes 2 steps (--steps)."),
        (("cold", "warm"), {"unique": True}, "It has 6 shortest ladders (--unique)."),
        (("cold", "card"), {"length": 3}, "It has 4 letters (--length)."),
    ],
    ids=str,
)
def test_an_own_pair_that_is_left_out_is_explained(make_index, pair, options, reason):
    everyday = set(SMALL.split()) - {"teal", "cog"}
    index = make_index(SMALL, everyday=everyday, block="hell")
    made = index.puzzles(pairs=[("cat", "dog"), pair], words="everyday", **options)
    assert [puzzle.start for puzzle in made.puzzles] == ["cat"]
    assert made.shortfall == f'Left out "{pair[0]}" to "{pair[1]}": {reason}'


def test_puzzles_with_a_fixed_end_that_repeat_a_stretch_come_last(builtin):
    puzzles = builtin.puzzles(150, end="goal", words="familiar", seed=1).puzzles
    seen, is_fresh = set(), []
    for puzzle in puzzles:
        stretches = {frozenset(puzzle.ladder[n : n + 3]) for n in range(puzzle.steps - 2)}
        is_fresh.append(seen.isdisjoint(stretches))
        seen |= stretches
    assert is_fresh.index(False) > 5
    assert sum(is_fresh[:30]) > sum(is_fresh[30:])


def test_only_the_builtin_grades_make_a_word_borderline(make_index):
    # dot is the last of the commonest twenty, so it is only just familiar. cog is not familiar.
    ranked = ["cat", "cot", "dog", *("z" * n for n in range(4, 20)), "dot", "cog"]
    counts = write("counts", "".join(f"{word} {900 - 10 * n}\n" for n, word in enumerate(ranked)))
    index = make_index(ranked, frequencies=counts, commonest=20)
    assert index._reader.entries(["dot"])["dot"].familiarity == 42
    answer = index.solve("cat", "dog", words="all").ladder
    assert index.puzzles(pairs=[("cat", "dog")], words="all").puzzles[0].ladder == answer


def test_a_related_pair_must_be_in_the_vocabulary(make_index):
    words = "cat cot cog dog"
    assert make_index(words, everyday=words).puzzles(related=True, steps=3).puzzles
    assert not make_index(words, everyday="cot cog dog").puzzles(related=True, steps=3).puzzles
    assert not make_index(words, everyday="cat cot cog").puzzles(related=True, steps=3).puzzles


def test_when_fresh_stretches_run_out_those_that_repeat_one_come_last(builtin):
    puzzles = builtin.puzzles(365, words="familiar", length=5, seed=1).puzzles
    assert len({frozenset((p.start, p.end)) for p in puzzles}) == 365
    runs = [frozenset(p.ladder[n : n + 3]) for p in puzzles[:120] for n in range(p.steps - 1)]
    assert len(set(runs)) == len(runs)


@pytest.mark.parametrize("order", [{}, {"words": "familiar"}, {"related": True}], ids=str)
def test_an_avoided_word_is_in_no_puzzle(builtin, order):
    usual = builtin.puzzles(30, seed=1, **order).puzzles
    earlier = {word for puzzle in usual[:3] for word in puzzle.ladder}
    avoid = [word for word in (usual[3].ladder[1], usual[5].start) if word not in earlier]
    steered = builtin.puzzles(30, seed=1, avoid=",".join(avoid).upper(), **order).puzzles
    assert (len(steered), steered[:3]) == (30, usual[:3])
    assert {word for puzzle in steered for word in puzzle.ladder}.isdisjoint(avoid)
    assert all(puzzle.par == puzzle.steps for puzzle in steered)


def test_avoiding_a_rung_takes_another_answer_if_there_is_one(small):
    made = small.puzzles(pairs=[("cat", "dog"), ("ache", "acre"), ("cat", "dot")], avoid=["cog"])
    assert made.puzzles[0].ladder == ("cat", "cot", "dot", "dog")
    assert "It has cot (--avoid)." in small.puzzles(pairs=[("cat", "dog")], avoid="cot").shortfall


def test_fair_keeps_only_what_no_word_can_beat(builtin):
    assert not all(p.fair for p in builtin.puzzles(30, related=True, seed=1).puzzles)
    for order in ({"related": True}, {"length": 3}):
        puzzles = builtin.puzzles(40, seed=1, fair=True, **order).puzzles
        fewest = [builtin.solve(p.start, p.end, words="all").steps for p in puzzles]
        assert [p.steps for p in puzzles] == fewest


@pytest.mark.parametrize("seconds", [5, 40, 150])
def test_a_time_limit_cuts_a_set_short_and_never_alters_it(builtin, monkeypatch, seconds):
    order = {"seed": 1, "difficulty": "week", "first_day": date(2027, 1, 4)}
    whole = builtin.puzzles(200, **order).puzzles
    monkeypatch.setattr("time.monotonic", count().__next__)
    made = builtin.puzzles(200, seconds=seconds, **order)
    assert made.puzzles == whole[: len(made.puzzles)]
    assert made.shortfall.endswith("in the time allowed.")


def test_a_search_that_finds_nothing_gives_up_by_its_work(builtin, monkeypatch):
    monkeypatch.setattr("ladderdb.puzzles.budget._MOST_FRUITLESS_WORK", 0.05)
    made = builtin.puzzles(2, difficulty="hard", steps=2, seed=1)
    assert "a long search found no more" in made.shortfall


def test_with_no_options_the_words_are_familiar_clued_and_graded(builtin):
    made = builtin.puzzles(365, seed=3)
    assert (made.words, len(made.puzzles)) == ("familiar", 365)
    for puzzle in made.puzzles:
        assert (builtin.unfamiliar(puzzle.ladder), None in puzzle.clues) == ((), False)
        assert puzzle.difficulty in ("easy", "medium", "hard")
        assert not meanings.inflections(puzzle.start) + meanings.inflections(puzzle.end)


@pytest.mark.parametrize(
    ("order", "rivals"), [({"length": 3}, "all"), ({"related": True}, "everyday")]
)
def test_no_puzzle_is_beaten(builtin, order, rivals):
    for puzzle in builtin.puzzles(400, seed=1, **order).puzzles:
        assert (builtin.solve(puzzle.start, puzzle.end, words=rivals).steps or 99) >= puzzle.steps


def test_a_set_never_has_one_pair_in_two_forms(builtin):
    made = builtin.puzzles(pairs=[("ship", "deck"), ("decks", "ships")])
    assert made.shortfall == 'Left out "decks" to "ships": It is in the set already.'
    puzzles = builtin.puzzles(1000, related=True, seed=1).puzzles
    singular = {frozenset(word.removesuffix("s") for word in (p.start, p.end)) for p in puzzles}
    assert len(singular) == len(puzzles)


def test_a_rung_with_no_clue_is_left_until_last(builtin):
    puzzles = builtin.puzzles(8, length=6, steps=(3, 6), seed=1).puzzles
    assert all(None not in puzzle.clues for puzzle in puzzles)
