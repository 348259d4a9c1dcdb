"""Reading a week's words."""

import pytest
from support import write

from ladderdb import InputFileError


def test_each_word_counts_once_and_none_is_lost(small):
    sheet = small.worksheet(spelling=write("week", "cold\nCOLD\ncan't\nx-ray\ncat\n"))
    assert (sheet.spelling, sheet.unplaced) == (
        ("cold", "can't", "x-ray", "cat"),
        ("can't", "x-ray", "cat"),
    )
    assert small.worksheet(spelling=["cold", "COLD"]).spelling == ("cold",)


def test_a_name_gets_no_advice_on_skipping_it_but_other_notes_are_passed_on(small):
    notes = []
    week = write("my--skipping-list", "Spelling list\ncold\nFebruary\ncat\ncot\n")
    assert "February" in small.worksheet(spelling=week, note=notes.append).spelling
    assert notes == ['Left out of my--skipping-list, as not words to learn: "Spelling list".']


def test_a_file_with_no_words(small):
    with pytest.raises(InputFileError, match="no usable words in week"):
        small.worksheet(spelling=write("week", "1\n2\n"))


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("February Mrs night", "February Mrs night"),
        ("february night", "February night"),
        ("FEBRUARY NIGHT LIGHT", "February night light"),
        ("February Night Light", "February night light"),
        ("March May June", "March May June"),
        ("march night light", "march night light"),
    ],
)
def test_words_keep_the_capitals_that_they_need(builtin, typed, shown):
    sheet = builtin.worksheet(spelling=typed.split(), seed=1)
    assert (sheet.spelling, sheet.unknown) == (tuple(shown.split()), ())
    assert all(f"<b>{word}</b>" in sheet.to_html() for word in shown.split())


def test_a_slip_is_named_with_a_suggestion_and_kept_from_pupils(builtin):
    notes = []
    sheet = builtin.worksheet(spelling=["freind", "Febuary", "night"], seed=1, note=notes.append)
    assert sheet.to_json()["unknown"] == ["freind", "Febuary"]
    assert ("Did you mean friend?" in notes[0], "Did you mean February?" in notes[1]) == (True,) * 2
    warnings, printed = sheet.to_html().split("<article")
    assert ("freind" in warnings, "freind" in printed) == (True, False)


def test_an_unknown_word_with_the_teachers_clue_is_taken_to_be_right(builtin):
    sheet = builtin.worksheet(spelling=["snurt"], clues={"snurt": "Our class dragon"}, seed=1)
    assert (sheet.unknown, "snurt" in sheet.puzzles[0].ladder[1:-1]) == (("snurt",), True)


@pytest.mark.parametrize(
    ("slip", "meant"),
    [
        ("Dont", "don't"),
        ("coudn't", "couldn't"),
        ("nessesary", "necessary"),
        ("acomodate", "accommodate"),
        ("Wensday", "Wednesday"),
        ("freind's", "friend's"),
        ("well-knwon", "well-known"),
    ],
)
def test_a_likely_slip_never_reaches_pupils(builtin, slip, meant):
    sheet = builtin.worksheet(spelling=[slip, "night"], seed=1)
    assert sheet.warnings[0].endswith(f"Did you mean {meant}? It is left off the sheet.")
    assert slip[1:4] not in " ".join(sheet.practice + sheet.bank)
    assert slip.lower() not in {word for puzzle in sheet.puzzles for word in puzzle.ladder}


def test_a_large_list_of_ones_own_shows_slips_too(builtin, make_index):
    index = make_index([word for word in builtin.find("?" * 8, words="all") if word != "mountain"])
    assert index.worksheet(spelling=["mountian", "mountain", "night"]).slips == ["mountian"]


def test_names_and_abbreviations_are_no_slips_and_take_no_ordinary_clue(builtin):
    week = ["Amelia", "Harry", "Jack", "Wales", "Romans", "Paris", "Rd.", "Ave", "co-operate"]
    sheet = builtin.worksheet(spelling=week, seed=1)
    assert (sheet.spelling, sheet.slips) == (tuple(week), [])
    rungs = {w: c for p in sheet.puzzles for w, c in zip(p.ladder[1:-1], p.clues, strict=True)}
    assert (rungs["jack"], rungs["harry"], "Jack" in sheet.bank) == (None, None, True)


def test_slips_that_look_like_words_are_kept_from_pupils_but_names_are_not(builtin):
    slips, names = ["Sed", "wich", "did'nt", "my freind"], ["Priya", "New York", "didn't"]
    sheet = builtin.worksheet(spelling=slips + names, seed=1)
    assert sum("It is left off" in warning for warning in sheet.warnings) == len(slips)
    printed = sheet.to_html().split("<article")[1]
    assert ("wich" in printed, "Priya" in printed, "New York" in printed) == (False, True, True)
