"""The verdict on a setter's own pair."""

from dataclasses import replace
from datetime import date
from unittest.mock import Mock

import pytest
from click.testing import CliRunner

from ladderdb import create_app
from ladderdb.cli.puzzle import puzzle as puzzle_command
from ladderdb.puzzles import setter
from ladderdb.solve import query


def test_vetting_shows_the_shortcut(builtin):
    vetting = builtin.vet("black", "white")
    assert dict(vetting.pars) == {"everyday": 8, "standard": 7, "all": 7}
    assert (vetting.fair, len(vetting.shortcut)) == (False, 8)
    assert builtin.vet("cold", "warm").puzzle.detour == 0


def test_the_library_vets_two_fixed_ends(builtin):
    day = date(2027, 1, 1)
    fair = builtin.puzzles(start="Cold", end="warm", first_day=day, vet=True)
    assert fair.vetting == builtin.vet("cold", "warm")
    assert (fair.puzzles, fair.shortfall) == ((replace(fair.vetting.puzzle, day=day),), None)

    unfair = builtin.puzzles(start="black", end="white", length=9, vet=True)
    assert (unfair.puzzles, unfair.shortfall) == ((), unfair.vetting.message)
    assert unfair.to_json() == builtin.vet("black", "white").to_json()
    assert builtin.puzzles(start="cold", vet=True).vetting is None
    assert builtin.puzzles(start="cold", end="warm").vetting is None


@pytest.mark.parametrize("vet", [False, True])
@pytest.mark.parametrize(
    "order", [{"steps": 5}, {"unique": True}, {"exclude": [("WARM", "cold")]}], ids=str
)
def test_a_fair_pair_must_suit_the_rest_of_the_order(builtin, order, vet):
    made = builtin.puzzles(start="cold", end="warm", vet=vet, **order)
    assert (made.puzzles, made.shortfall[:7]) == ((), "No such")


def test_a_setters_pair_is_searched_for_no_more_than_vetting_needs(small, monkeypatch):
    search = Mock(wraps=query.shortest_ladders)
    for module in (query, setter):
        monkeypatch.setattr(module, "shortest_ladders", search)

    def searches(ask):
        search.reset_mock()
        assert ask()
        return search.call_count

    get, arguments = create_app().test_client().get, ["--from", "cat", "--to", "dog"]
    needed = searches(lambda: small.vet("cat", "dog").fair)
    assert searches(lambda: small.puzzles(start="cat", end="dog").puzzles) == needed > 0
    assert searches(lambda: get("/api/puzzle?from=cat&to=dog").json["puzzles"]) == needed
    assert (
        searches(lambda: "Fair" in CliRunner().invoke(puzzle_command, arguments).stdout) == needed
    )


def test_a_shortcut_through_a_blocked_word_is_unfair_but_not_shown(make_index):
    vetting = make_index("aa ab bb ca cd bd", block="ab").vet("aa", "bb")
    assert (vetting.fair, vetting.shortcut) == (False, None)
    assert "blocked" in vetting.message


def test_a_shortcut_in_rarer_words_is_called_that(make_index):
    vetting = make_index("aa ab bb ca cd bd", everyday="aa bb ca cd bd").vet("aa", "bb")
    assert vetting.message.endswith("but rarer words need only 2.")
