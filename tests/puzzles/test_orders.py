"""What a setter may ask for, and how it is checked."""

from datetime import date

import numpy as np
import pytest

from ladderdb import QueryError
from ladderdb.words import builtin as data


def test_days(builtin):
    made = builtin.puzzles(3, first_day=date(2028, 2, 28))
    assert [str(p.day) for p in made.puzzles] == ["2028-02-28", "2028-02-29", "2028-03-01"]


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


@pytest.mark.parametrize(
    ("steps", "same"),
    [
        (range(4, 7), (4, 6)),
        (range(4, 6), (4, 5)),
        (range(6, 3, -1), (4, 6)),
        (range(4), (2, 3)),
        (range(5, 6), 5),
        ([4, 6], (4, 6)),
        ((-(10**20), 3), (2, 3)),
        (np.int64(5), 5),
    ],
    ids=repr,
)
def test_steps_in_any_form(builtin, steps, same):
    asked = builtin.puzzles(np.int64(9), length=np.int64(3), steps=steps, seed=1)
    assert asked == builtin.puzzles(9, length=3, steps=same, seed=1)


def test_steps_may_be_read_only_once(builtin):
    assert builtin.puzzles(steps=iter([4, 6]), seed=1) == builtin.puzzles(seed=1)


def test_a_range_of_steps_may_skip_some(builtin):
    made = builtin.puzzles(40, steps=range(1, 6, 2), seed=1)
    assert {puzzle.steps for puzzle in made.puzzles} == {3, 5}
