"""The sets, worksheets and bookmarks that earlier releases wrote read back whole."""

import json
import re
from pathlib import Path
from urllib.parse import parse_qs

import pytest

from ladderdb import create_app

HERE = Path(__file__).parent
RELEASED = HERE / "995b931"
each_release = pytest.mark.parametrize("commit", ["995b931", "a88febc"])


def stored(name, commit="995b931"):
    return json.loads((HERE / commit / name).read_bytes())


def essentials(puzzles, keys=("day", "ladder", "clues", "par")):
    return [[puzzle.get(key) for key in keys] for puzzle in puzzles]


@pytest.mark.parametrize("name", ["puzzles.csv", "puzzles.json", "dealt.json"])
@each_release
def test_a_set_keeps_its_days_ladders_and_clues(builtin, name, commit):
    notes = []
    made = builtin.puzzles(ladders=HERE / commit / name, note=notes.append).to_json()
    before = stored(name.replace("csv", "json"), commit)
    for now, then in zip(made["puzzles"], before["puzzles"], strict=True):
        gained = zip(then["clues"], now["clues"], strict=True)
        then["clues"] = [stored or built_in for stored, built_in in gained]
    assert (essentials(made["puzzles"]), notes) == (essentials(before["puzzles"]), [])
    assert made["words"] == before["words"]


def test_a_set_with_no_clues_gains_them(builtin):
    made = builtin.puzzles(ladders=RELEASED / "dealt.csv").to_json()["puzzles"]
    assert essentials(made, ["ladder"]) == essentials(stored("dealt.json")["puzzles"], ["ladder"])


@each_release
def test_a_worksheet_keeps_its_ladders_clues_title_and_words(builtin, commit):
    sheet = builtin.worksheet(ladders=HERE / commit / "worksheet.json").to_json()
    before = stored("worksheet.json", commit)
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


def test_a_bookmark_keeps_its_ladders_although_its_paste_is_now_read_otherwise(builtin):
    address = (HERE / "a88febc/bookmark.txt").read_text("utf-8").strip().partition("#")[0]
    response = create_app(builtin.path).test_client().get(f"/{address}")
    assert (response.status_code, "When owls hunt" in response.text) == (200, True)
    ladders = parse_qs(address)["ladder"]
    assert re.findall('name="ladder" value="(.*?)"', response.text) == ladders
    for word in ("snurt", "challenge", "Tuesday", "nessesary"):
        assert f"<td><b>{word}</b>".lower() in response.text.lower()
    assert "<b>badge</b>" not in response.text
