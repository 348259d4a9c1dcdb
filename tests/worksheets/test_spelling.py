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
    ("pasted", "taken"),
    [
        ("This week's words are rain, tail, paint and snail.", "rain,tail,paint,snail"),
        ("Week 3\nrain tail paint\nsnail main\n", "rain,tail,paint,snail,main"),
        ("Week 1: rain tail\nWeek 2: boat coat\n", "rain,tail,boat,coat"),
        (
            "Subject: Spellings\nHi all,\n\n• rain\n• ice cream\n\nKind regards,\nAnn",
            "rain,ice cream",
        ),
        (
            "Please help with these words, which we\nwill test on the day.\n\nrain\ntail",
            "rain,tail",
        ),
        ("1) because - I was late because of it.\n2) said (tricky)\n", "because,said"),
        ("cot: a small bed\nrain: water from the sky\n", "cot,rain"),
        ("Word,Sentence\nrain,It is wet.\ntail,A dog has one.\n", "rain,tail"),
        ("Year 4 topic: The Romans\nlegion\nvilla\n", "legion,villa"),
        ("challenge\nlevel\nweek\n", "challenge,level,week"),
        ("the and to said was of they\n", "the,and,to,said,was,of,they"),
        ("Knock\nknee\nknit\n", "knock,knee,knit"),
        ("1 rain   4 day\n2 wait   5 play\n", "rain,day,wait,play"),
    ],
)
def test_words_are_found_in_whatever_was_pasted(builtin, pasted, taken):
    assert builtin.worksheet(spelling=write("week", pasted), seed=1).spelling == tuple(
        taken.split(",")
    )


def test_slips_that_look_like_words_are_kept_from_pupils_but_names_are_not(builtin):
    slips, names = ["Sed", "wich", "did'nt", "my freind"], ["Priya", "New York", "didn't"]
    sheet = builtin.worksheet(spelling=slips + names, seed=1)
    assert sum("It is left off" in warning for warning in sheet.warnings) == len(slips)
    printed = sheet.to_html().split("<article")[1]
    assert ("wich" in printed, "Priya" in printed, "New York" in printed) == (False, True, True)
