"""How hard a puzzle is said to be."""

from datetime import date


def test_difficulty_rises_with_steps_and_ramps_through_the_week(builtin):
    made = builtin.puzzles(70, difficulty="week", first_day=date(2027, 1, 6), seed=1).puzzles
    assert [p.difficulty[0] for p in made[:7]] == list("mmmhhee")
    steps = {
        grade: [p.steps for p in made if p.difficulty == grade]
        for grade in ("easy", "medium", "hard")
    }
    easy, medium, hard = (sum(some) / len(some) for some in steps.values())
    assert easy + 1 < medium < hard - 0.5
