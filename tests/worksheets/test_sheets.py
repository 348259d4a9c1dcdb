"""Which ladders go on a worksheet."""

import pytest
from naive import ALLOWS
from support import write

WEEK = """night light right knee know write climb half again every great door floor father water
    house friend badge edge bridge because"""


@pytest.mark.parametrize("related", [False, True])
@pytest.mark.parametrize("seed", range(5))
def test_a_sheet_needs_no_options(builtin, seed, related):
    sheet = builtin.worksheet(seed=seed, related=related)
    assert (len(sheet.puzzles), sheet.shortfall, sheet) == (
        6,
        None,
        builtin.worksheet(seed=seed, related=related),
    )
    for puzzle in sheet.puzzles:
        assert builtin.check(puzzle.ladder, words="children").valid
        assert len(list(filter(None, puzzle.clues))) == puzzle.steps - 1 >= 2


def test_spelling_words_are_worked_in_or_named(builtin):
    week = WEEK.split()
    sheet = builtin.worksheet(spelling=write("week", "Week 3\n" + "\n".join(week).upper()), seed=1)
    placed = {word for puzzle in sheet.puzzles for word in puzzle.ladder}
    assert (sheet.unplaced, set(week) - placed) == (("because",), {"because"})
    assert all(
        builtin.check(p.ladder, allow=ALLOWS[3]).valid and all(p.clues) for p in sheet.puzzles
    )
    assert any({"night", "light", "right"} <= set(puzzle.ladder) for puzzle in sheet.puzzles)
    assert "because" in sheet.shortfall
    assert all(
        builtin.check(p.ladder).valid
        for p in builtin.worksheet(spelling=week, allow="none").puzzles
    )
