"""What is said when there are too few puzzles."""

import pytest


@pytest.mark.parametrize(
    ("order", "advice"),
    [
        ({"start": "ache", "steps": 9}, ""),
        ({"start": "cat", "steps": 9}, "Try a wider range of --steps."),
        ({"start": "cold", "end": "warm", "unique": True}, "Try leaving out --unique."),
        ({"start": "head", "end": "ache"}, ""),
        ({"length": 3, "steps": (2, 9), "count": 9}, "Try --length 4."),
    ],
)
def test_advice_is_true(make_index, order, advice):
    index = make_index("cat cot cog dog cold cord card ward warm word worm corm head ache acne")
    assert index.puzzles(**order).shortfall.partition(".")[2].strip() == advice


def test_running_out_of_time_says_found_not_exist(builtin):
    assert builtin.puzzles(5, seconds=-1).shortfall.startswith("Found 0 of 5")
