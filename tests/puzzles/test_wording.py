"""A game or a sheet in another language."""

import json
import re
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
from pages import heading
from playwright.sync_api import expect
from support import ROOT, hosting, write

from ladderdb import InputFileError, create_app, export_site
from ladderdb.puzzles.wording import SHIPPED, read_wording, shipped

GERMAN = "haus maus laus laut haut hast last lust"


def blanks(phrase):
    return set(re.findall(r"\{(\w+)\}", json.dumps(phrase)))


@pytest.mark.parametrize("name", SHIPPED[1:])
def test_a_shipped_wording_has_every_phrase_with_its_blanks(name):
    english, other = shipped().phrases, shipped(name).phrases
    assert {key: blanks(other[key]) for key in other} == {k: blanks(english[k]) for k in english}


def test_every_phrase_that_the_code_names_is_there():
    files = [path for kind in ("js", "html", "py") for path in ROOT.glob(f"ladderdb/**/*.{kind}")]
    code = "".join(path.read_text("utf-8") for path in files)
    named = set(re.findall(r"""say\(["'](\w+\.\w+)["']""", code))
    assert len(named) > 60
    assert named <= shipped().phrases.keys()


def test_a_german_game_has_german_words_plurals_and_dates(page, make_index):
    options = {"pairs": [("haus", "last")], "first_day": date(2027, 3, 1)}
    export_site(make_index(GERMAN), "site", wording="de", **options)
    page.clock.set_fixed_time(datetime(2027, 3, 1, tzinfo=UTC))
    with hosting("site") as address:
        page.goto(address)
        expect(page.locator("#kind")).to_contain_text("Montag, 1. März")
        expect(page.locator("html")).to_have_attribute("lang", "de")
        page.keyboard.type("haut\n")
        expect(page.locator("#play-status")).to_contain_text("1 Schritt")
        page.keyboard.type("hast\n")
        heading(page, shipped("de").say("end.solved", n=3) + " " + shipped("de").say("end.par"))


def test_a_site_remembers_a_file_of_ones_own_and_its_text_stays_text(page, small, run):
    own = {
        "language": "pl",
        "play.hint": "</script><b>Podpowiedź",
        "rules.par": {"one": "{n} krok", "few": "{n} kroki", "other": "{n} kroków"},
    }
    write("polish.json", "\ufeff" + json.dumps(own, ensure_ascii=False))
    assert run("site", "site", "--db", small.path, "--wording", "polish.json").returncode == 0
    Path("polish.json").unlink()
    export_site(small, "site")
    with hosting("site") as address:
        page.goto(f"{address}?start=cold&end=warm")
        expect(page.locator("#rules")).to_contain_text("4 kroki")
        expect(page.locator("#hint")).to_have_text(own["play.hint"])
        expect(page.locator("#undo")).to_have_text("Undo")


def test_sheets_and_the_server_take_a_wording(make_index, run):
    index = make_index(GERMAN)
    write("ladders.txt", "haus haut hast last")
    sheet = run("worksheet", "--db", index.path, "--ladders", "ladders.txt", "--wording", "de")
    served = create_app(index.path, wording="de").test_client().get("/play").text
    for html in (sheet.stdout, served):
        assert '<html lang="de"' in html
        assert f"<title>{shipped('de').say('title')}</title>" in html
    assert shipped("de").say("key.about") in sheet.stdout


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "one that ships: en"),
        ("{", "is not valid JSON"),
        ("[]", "must be a JSON object"),
        ('{"play.hnt": "x"}', "is not the name of a phrase"),
        ('{"play.hint": 1}', "must be text"),
        ('{"rules.par": {"one": "x"}}', 'needs a form called "other"'),
        ('{"rules.par": "{steps}"}', "has no value called {steps}"),
        ('{"language": "en_GB"}', "must be a language tag"),
        ('{"direction": "up"}', "must be ltr or rtl"),
    ],
)
def test_a_bad_file_says_what_is_wrong(content, message):
    if content:
        write("own.json", content)
    with pytest.raises(InputFileError, match=re.escape(message)):
        read_wording("own.json")
