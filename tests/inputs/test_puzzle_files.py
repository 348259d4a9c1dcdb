"""A setter's edit is used, or named."""

import csv
import io
import json
from pathlib import Path

import pytest
from support import workbook, write

from ladderdb import InputFileError

COLD = "cold cord card ward warm"


def edited(builtin, notes=None, **cells):
    """Return the puzzle of COLD, once these cells of its CSV have been changed."""
    (row,) = csv.DictReader(io.StringIO(builtin.puzzles(ladders=[COLD]).to_csv()))
    with open("in.csv", "w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([row, (row | cells).values()])
    (puzzle,) = builtin.puzzles(
        ladders="in.csv", note=[].append if notes is None else notes.append
    ).puzzles
    return puzzle


@pytest.mark.parametrize("side", ["start", "end"])
def test_an_end_must_agree_with_its_ladder(builtin, side):
    with pytest.raises(InputFileError, match=f'Line 2 of in.csv: Its {side} is "worm"'):
        edited(builtin, **{side: "worm"})
    assert edited(builtin, start="COLD ", end="").end == "warm"


def test_an_edited_difficulty_is_kept_and_any_other_follows_the_ladder(builtin):
    assert edited(builtin).difficulty == "easy"
    assert edited(builtin, difficulty="Hard").difficulty == "hard"
    longer = "cold bold bolt boat coat cost cast cart card ward warm"
    assert edited(builtin, ladder=longer).difficulty == "hard"
    assert edited(builtin, ladder=longer, difficulty="medium").difficulty == "medium"
    with pytest.raises(InputFileError, match='not "fiendish"'):
        edited(builtin, difficulty="fiendish")


def test_a_title_is_the_setters_or_is_that_of_its_own_pair(builtin):
    assert edited(builtin).title == "Make COLD hands WARM"
    assert edited(builtin, title="'=Thaw out").title == "=Thaw out"
    assert edited(builtin, title="").title is None
    notes = []
    assert edited(builtin, notes, ladder="cold cord card ward", end="ward").title is None
    assert "the title of another pair" in notes[0]


@pytest.mark.parametrize("style", ["csv", "json", "text"])
def test_edits_come_back_from_every_format(builtin, run, style):
    clues = "Chilly|Thick string|One of 52|Part of a hospital|Not quite hot"
    write("in.csv", f"ladder,clues,title,difficulty\n{COLD},{clues},Thaw: (slowly),hard\n")
    write("out", run("puzzle", "--ladders", "in.csv", "--format", style).stdout)
    (puzzle,) = json.loads(run("puzzle", "--ladders", "out", "--json").stdout)["puzzles"]
    assert (puzzle["title"], puzzle["difficulty"]) == ("Thaw: (slowly)", "hard")
    assert puzzle["clues"] == clues.split("|")[1:-1]
    assert puzzle["end_clues"] == ["Chilly", "Not quite hot"]


def test_clues_are_not_moved_to_the_ends_when_two_rungs_go(builtin):
    made = builtin.puzzles(ladders=["cold bold bald bard card ward warm"], clues={"bold": "Brave"})
    text = made.to_csv().replace("bold bald bard card", "cord card").replace("Brave", "Daring")
    with pytest.raises(InputFileError, match="5 clues for 3 rungs"):
        builtin.puzzles(ladders=write("in.csv", text))


@pytest.mark.parametrize("saved_as", ["xlsx", "csv"])
def test_a_clue_that_spilt_into_the_next_column_is_whole(builtin, saved_as):
    rows = [
        ["day,ladder,clues"],
        ['2027-01-01,cat cot dot dog,"A bed, small', ' for a baby | A spot"'],
        ["2027-01-02,hat hot hop top,Warm", " very | Jump", " skip"],
    ]
    if saved_as == "xlsx":
        Path("in.xlsx").write_bytes(workbook(rows))
    else:
        with open("in.csv", "w", encoding="utf-8", newline="") as file:
            csv.writer(file, delimiter=";").writerows([*row, "", ""][:3] for row in rows)
    assert [p.clues for p in builtin.puzzles(ladders=f"in.{saved_as}").puzzles] == [
        ("A bed, small; for a baby", "A spot"),
        ("Warm; very", "Jump; skip"),
    ]


def test_a_line_that_was_saved_as_one_cell_is_a_row(builtin):
    write("in.csv", 'day,ladder,clues\n"2027-01-01,cat cot dot dog,""A bed, small | A spot"""\n')
    assert builtin.puzzles(ladders="in.csv").puzzles[0].clues == ("A bed, small", "A spot")
