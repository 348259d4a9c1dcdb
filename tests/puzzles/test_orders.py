"""What a setter may ask for, and how it is checked."""

from dataclasses import replace
from datetime import date

import numpy as np
import pytest

from ladderdb import Index, QueryError
from ladderdb.puzzles.budget import Budget, CutShort
from ladderdb.puzzles.orders import read_order
from ladderdb.words import builtin as data


def test_days(builtin):
    made = builtin.puzzles(3, first_day=date(2028, 2, 28))
    assert [str(p.day) for p in made.puzzles] == ["2028-02-28", "2028-02-29", "2028-03-01"]


@pytest.mark.parametrize(
    "order",
    [
        {"count": 0},
        {"difficulty": "week"},
        {"seed": "1"},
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


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"count": 0}, "from 1 to 100,000"),
        ({"count": 100_001}, "from 1 to 100,000"),
        ({"steps": range(0)}, "within 2-1000"),
        ({"steps": range(2, 1002)}, "within 2-1000"),
        ({"difficulty": "tricky"}, "easy, medium, hard or week"),
        ({"pairs": (), "related": True}, "--pairs sets a whole file"),
        ({"pairs": (), "end": "cat"}, "--pairs sets a whole file"),
        ({"pairs": (), "difficulty": "easy"}, "--pairs sets a whole file"),
    ],
    ids=str,
)
def test_no_invalid_order_can_be_made_from_a_valid_one(small, change, cause):
    order = read_order(small._reader, 100_000, {"steps": (2, 1000)})
    with pytest.raises(QueryError, match=cause):
        replace(order, **change)


def test_the_last_day_of_all_may_have_a_puzzle(small):
    assert small.puzzles(first_day=date.max).puzzles[0].day == date.max


@pytest.mark.parametrize(
    ("options", "steps"),
    [
        ({}, range(4, 7)),
        ({"start": "cat"}, range(4, 7)),
        ({"related": True}, range(4, 9)),
        ({"difficulty": "hard"}, range(4, 9)),
        ({"difficulty": "easy"}, range(3, 9)),
        ({"start": "cat", "end": "dog", "difficulty": "hard"}, range(2, 1001)),
        ({"pairs": []}, range(2, 1001)),
        ({"pairs": [], "steps": 3}, range(3, 4)),
    ],
    ids=str,
)
def test_the_usual_steps(small, options, steps):
    assert read_order(small._reader, 1, options).allowed_steps == steps


def test_there_is_no_time_limit_unless_one_is_given(monkeypatch):
    unlimited = Budget.for_puzzles(500)
    limited = Budget.for_puzzles(500, seconds=2)
    monkeypatch.setattr("time.monotonic", lambda: float("inf"))
    unlimited.spend(1)
    with pytest.raises(CutShort):
        limited.spend(1)


def test_moves_may_be_read_only_once(builtin):
    made = builtin.puzzles(allow=iter(["anagram"]), seed=1)
    assert (made.words, made.puzzles[0].allow) == ("familiar", ("anagram",))


def test_a_pair_is_two_words(small):
    with pytest.raises(QueryError, match="A pair must be two words"):
        small.puzzles(pairs=[("cat", "cot", "dog")])


TWO_PAIRS = [("cat", "dog"), ("cold", "warm")]
IGNORED_RELATED = "Ignored --related, as --from and --to give both ends."
IGNORED_COUNT = "Ignored the count of {}, as the set is made from the 2 pairs given."


@pytest.mark.parametrize(
    ("call", "options", "notes"),
    [
        (Index.puzzles, {"start": "cat", "end": "pig", "related": True}, [IGNORED_RELATED]),
        (Index.puzzles, {"start": "lamp", "related": True}, []),
        (Index.puzzles, {"end": "lamp", "related": True}, []),
        (Index.puzzles, {"start": "cat", "end": "pig"}, []),
        (Index.puzzles, {"pairs": TWO_PAIRS, "count": 5}, [IGNORED_COUNT.format(5)]),
        (Index.puzzles, {"pairs": TWO_PAIRS, "count": 2}, []),
        (Index.puzzles, {"pairs": TWO_PAIRS}, []),
        (Index.puzzles, {"count": 2}, []),
        (Index.worksheet, {"pairs": TWO_PAIRS, "count": 5}, [IGNORED_COUNT.format(5)]),
        (Index.worksheet, {"pairs": TWO_PAIRS, "count": 1}, [IGNORED_COUNT.format(1)]),
        (Index.worksheet, {"pairs": TWO_PAIRS}, []),
    ],
    ids=lambda value: getattr(value, "__name__", str(value)[:40]),
)
def test_an_option_that_is_overruled_gets_a_note(builtin, call, options, notes):
    said = []
    assert call(builtin, note=said.append, seed=1, **options).puzzles
    assert said == notes
