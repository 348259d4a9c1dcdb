"""The sets, the worksheet and the bookmark that 995b931 wrote read back whole."""

import json
from pathlib import Path

import pytest

from ladderdb import create_app

RELEASED = Path(__file__).with_name("995b931")


def stored(name):
    return json.loads((RELEASED / name).read_bytes())


def essentials(puzzles, keys=("day", "ladder", "clues", "par")):
    return [[puzzle.get(key) for key in keys] for puzzle in puzzles]


@pytest.mark.parametrize("name", ["puzzles.csv", "puzzles.json", "dealt.json"])
def test_a_set_keeps_its_days_ladders_and_clues(builtin, name):
    notes = []
    made = builtin.puzzles(ladders=RELEASED / name, note=notes.append).to_json()
    before = stored(name.replace("csv", "json"))
    for now, then in zip(made["puzzles"], before["puzzles"], strict=True):
        gained = zip(then["clues"], now["clues"], strict=True)
        then["clues"] = [stored or built_in for stored, built_in in gained]
    assert (essentials(made["puzzles"]), notes) == (essentials(before["puzzles"]), [])
    assert made["words"] == before["words"]


def test_a_set_with_no_clues_gains_them(builtin):
    made = builtin.puzzles(ladders=RELEASED / "dealt.csv").to_json()["puzzles"]
    assert essentials(made, ["ladder"]) == essentials(stored("dealt.json")["puzzles"], ["ladder"])


def test_a_worksheet_keeps_its_ladders_clues_title_and_words(builtin):
    sheet = builtin.worksheet(ladders=RELEASED / "worksheet.json").to_json()
    before = stored("worksheet.json")
    assert essentials(sheet["puzzles"]) == essentials(before["puzzles"])
    assert (sheet["title"], sheet["spelling"]) == ("Week 3", before["spelling"])


def test_a_bookmark_brings_back_its_sheet(builtin):
    address = (RELEASED / "bookmark.txt").read_text("utf-8").strip().partition("#")[0]
    response = create_app(builtin.path).test_client().get(f"/{address}")
    assert response.status_code == 200
    for text in (
        "Week 3",
        "When owls hunt",
        "<b>February</b>",
        "<td>fridge</td>",
        "<td>onion</td>",
    ):
        assert text in response.text
