"""How hard a puzzle is said to be."""

from datetime import date
from types import SimpleNamespace

import naive
import pytest

from ladderdb.puzzles.difficulty import estimate
from ladderdb.words.moves import CLASSIC


def test_difficulty_rises_with_steps_and_ramps_through_the_week(builtin):
    made = builtin.puzzles(70, difficulty="week", first_day=date(2027, 1, 6), seed=1).puzzles
    assert [p.difficulty[0] for p in made[:7]] == list("mmmhhee")
    steps = {
        grade: [p.steps for p in made if p.difficulty == grade]
        for grade in ("easy", "medium", "hard")
    }
    easy, medium, hard = (sum(some) / len(some) for some in steps.values())
    assert easy + 1 < medium < hard - 0.5


STRAIGHT = "aaaaaa baaaaa bbaaaa bbbaaa bbbbaa bbbbba bbbbbb"


@pytest.mark.parametrize(
    ("ladder", "tempting", "familiarities", "grade"),
    [
        (STRAIGHT, "", [], "easy"),  # 6 points
        (STRAIGHT, "aaaaab", [], "medium"),  # 6.5
        (STRAIGHT, "aaaaac", [99], "easy"),  # no nearer
        (STRAIGHT, "", [45], "medium"),  # 6.5
        (STRAIGHT, "", [46], "easy"),  # 6.45
        (STRAIGHT, "", [0, 0, 0, 36], "medium"),  # 9.95
        (STRAIGHT, "", [35] * 4, "hard"),  # 10
        ("aaa caa cba cbb bbb", "", [], "easy"),  # 4 steps and a detour of 1: 5.5
        ("aaa caa cba cbb bbb", "", [35], "medium"),  # 6.5
    ],
)
def test_the_points_are_those_of_the_manual(ladder, tempting, familiarities, grade):
    ladder = ladder.split()
    words = [*ladder, *tempting.split()]
    graph = SimpleNamespace(expand=lambda some: {w for w in words if naive.adjacent(w, some[0])})
    assert estimate(graph, CLASSIC, ladder, ladder, familiarities) == grade
