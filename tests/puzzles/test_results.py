"""Puzzles as JSON."""

from datetime import date

from ladderdb import Puzzle, PuzzleSet


def test_a_puzzle_has_a_day_and_moves_only_if_it_was_given_them():
    ladder = ("cat", "cot", "cog", "dog")
    assert Puzzle(ladder, 2).to_json().keys().isdisjoint({"day", "allow"})
    keys = Puzzle(ladder, 2, date(2027, 1, 4), allow=("anagram",)).to_json()
    assert (keys["day"], keys["allow"], keys["detour"]) == ("2027-01-04", ["anagram"], 0)


def test_a_set_has_a_message_only_if_it_is_short():
    assert PuzzleSet((), 1, "all").to_json() == {"puzzles": [], "seed": 1, "words": "all"}
    assert PuzzleSet((), 1, "all", "Too few.").to_json()["message"] == "Too few."


def test_a_vetted_set_has_the_verdict(make_index):
    index = make_index("aa ab bb ca cd bd", everyday="aa bb ca cd bd")
    fair = index.puzzles(start="aa", end="cd", vet=True, seed=1).to_json()
    assert (fair["fair"], fair["shortcut"], fair["seed"]) == (True, None, 1)
    assert index.vet("aa", "cd").to_json()["puzzles"] == fair["puzzles"] != []
    unfair = index.puzzles(start="aa", end="bb", vet=True).to_json()
    assert (unfair["fair"], unfair["shortcut"]) == (False, ["aa", "ab", "bb"])
    assert [puzzle["fair"] for puzzle in unfair["puzzles"]] == [False]
