"""The verdict on a setter's own pair."""

from dataclasses import replace
from datetime import date

import pytest


def test_vetting_shows_the_shortcut(builtin):
    vetting = builtin.vet("black", "white")
    assert dict(vetting.pars) == {"familiar": 8, "everyday": 8, "standard": 7, "all": 7}
    assert (vetting.fair, len(vetting.shortcut)) == (False, 8)
    assert builtin.vet("cold", "warm").puzzle.detour == 0


def test_the_library_vets_two_fixed_ends(builtin):
    day = date(2027, 1, 1)
    fair = builtin.puzzles(start="Cold", end="warm", first_day=day, vet=True)
    assert fair.vetting == builtin.vet("cold", "warm")
    assert (fair.puzzles, fair.shortfall) == ((replace(fair.vetting.puzzle, day=day),), None)

    assert builtin.puzzles(start="cold", vet=True).vetting is None
    assert builtin.puzzles(start="cold", end="warm").vetting is None


@pytest.mark.parametrize("vet", [False, True])
@pytest.mark.parametrize(
    "order", [{"steps": 5}, {"unique": True}, {"exclude": [("WARM", "cold")]}], ids=str
)
def test_a_fair_pair_must_suit_the_rest_of_the_order(builtin, order, vet):
    made = builtin.puzzles(start="cold", end="warm", vet=vet, **order)
    assert (made.puzzles, f"(--{min(order)})" in made.shortfall) == ((), True)


@pytest.mark.parametrize(
    "order", [{}, {"words": "familiar"}, {"related": True}, {"clues": {}}, {"steps": 8}], ids=str
)
def test_vetting_is_one_rule_whatever_the_other_options(builtin, order):
    made = builtin.puzzles(start="black", end="white", vet=True, **order)
    assert (made.vetting, made.shortfall) == (builtin.vet("black", "white"), None)
    assert [(puzzle.steps, puzzle.fair) for puzzle in made.puzzles] == [(8, False)]
    assert builtin.puzzles(start="black", end="white", fair=True, **order).puzzles == ()


def test_a_shortcut_through_a_blocked_word_is_unfair_but_not_shown(make_index):
    vetting = make_index("aa ab bb ca cd bd", block="ab").vet("aa", "bb")
    assert (vetting.fair, vetting.shortcut) == (False, None)
    assert "blocked" in vetting.message


def test_a_shortcut_in_rarer_words_is_called_that(make_index):
    vetting = make_index("aa ab bb ca cd bd", everyday="aa bb ca cd bd").vet("aa", "bb")
    assert vetting.message.endswith("but rarer words need only 2.")
