"""What is said when there are too few puzzles."""

import pytest


@pytest.mark.parametrize(
    ("order", "advice"),
    [
        ({"start": "ache", "steps": 9}, ""),
        ({"start": "cat", "steps": 9}, "Try a wider range of --steps."),
        (
            {"start": "cold", "steps": 4, "unique": True},
            "Try a wider range of --steps or leaving out --unique.",
        ),
        ({"start": "head", "end": "ache"}, ""),
        ({"length": 3, "steps": (2, 9), "count": 9}, "Try --length 4."),
        ({"start": "ache", "steps": (2, 9), "difficulty": "hard"}, ""),
        ({"start": "cat", "steps": 3, "difficulty": "hard"}, "Try leaving out --difficulty."),
        (
            {"start": "cat", "steps": (2, 9), "exclude": [("cat", "cog"), ("cat", "dog")]},
            "Try a shorter --exclude list.",
        ),
    ],
)
def test_advice_is_true(make_index, order, advice):
    index = make_index("cat cot cog dog cold cord card ward warm word worm corm head ache acne")
    assert index.puzzles(**order).shortfall.partition(".")[2].strip() == advice


def test_running_out_of_time_says_found_not_exist(builtin):
    assert builtin.puzzles(5, seconds=-1).shortfall.startswith("Found 0 of 5")


def test_a_wider_vocabulary_is_advised(make_index):
    index = make_index("cat cot cog dog", everyday="cat dog")
    assert index.puzzles(start="cat", steps=3).shortfall.endswith("Try --words standard.")
    assert index.puzzles(start="cat", end="dog").shortfall.endswith("with --words standard.")


@pytest.mark.parametrize(
    ("order", "sentence"),
    [
        ({"related": True, "steps": 30}, "No such puzzle exists among the related pairs"),
        (
            {"related": True, "length": 3},
            "Only 1 such puzzle exists, of the 9 asked for among the related pairs",
        ),
        ({"start": "cat", "words": "all"}, "Only 1 such puzzle exists, of the 9 asked for"),
    ],
)
def test_the_sentence_says_where_it_looked(make_index, order, sentence):
    made = make_index("cat cot cog dog").puzzles(9, **{"steps": 3, **order})
    assert made.shortfall.partition(".")[0] == sentence


def test_another_length_is_no_advice_for_a_fixed_end(make_index):
    index = make_index("cat at cold cord card cart")
    made = index.puzzles(9, start="cart", length=3, steps=(2, 9), allow="add-remove")
    assert (made.puzzles, "--length" in made.shortfall) == ((), False)
