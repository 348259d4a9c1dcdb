"""Every screen is accessible and fits a phone, and the main path works in Firefox too."""

import shutil
import subprocess
import sys

import pytest
from pages import play, press, solve_by_hints
from playwright.sync_api import expect
from support import ROOT, require

AXE = ROOT / "scripts/js/node_modules/axe-core/axe.min.js"


def open_meanings(page):
    page.locator(".word").nth(1).click()
    page.locator("#matches button").first.click()
    expect(page.locator(".meaning")).to_have_count(2)


def go_wrong(page):
    page.get_by_label("Clues").check()
    play(page, "seep", "see", "zzz")


def opening(panel, shown):
    def open_it(page):
        press(page, panel)
        expect(page.locator(shown).first).to_be_visible()

    return open_it


def hesitate(page):
    press(page, "Give up")


def finish(page):
    solve_by_hints(page)
    press(page, "Copy result")


SCREENS = {
    "": ".examples button",
    "?start=tunes&end=table&find=c??d": open_meanings,
    "?start=bleat&end=table&allow=add-remove,anagram&between=_ _": ".diagram",
    "?start=razor&end=slums&avoid=races": ".ladder",
    "?start=blak&end=white&words=all": "#result .chip",
    "play?start=seed&end=flower&allow=add-remove": go_wrong,
    "play?start=head&end=ache": "#trouble:not(:empty)",
    "play": finish,
    "play?start=cold&end=warm": "#turn",
    "play?start=cat&end=dog": hesitate,
    "play?results": opening("Results", ".bars"),
    "play?past": opening("Past days", "#past-days button"),
    "play?practice": opening("Practice", "#length"),
    "worksheet": "textarea",
    "worksheet?spelling=accommodate,night,freind,rhythm": ".practice",
}


@pytest.mark.parametrize("path", SCREENS)
def test_axe_finds_nothing_serious(page, site, path):
    require(AXE.exists(), "axe-core")
    page.goto(site + path)
    ready = SCREENS[path]
    ready(page) if callable(ready) else expect(page.locator(ready).first).to_be_visible()
    page.evaluate(AXE.read_text("utf-8"))
    for scheme, width in (("light", 1100), ("dark", 320)):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 640})
        found = page.evaluate("axe.run({ preload: false })")["violations"]
        serious = [v for v in found if v["impact"] in ("serious", "critical")]
        assert [(v["id"], v["nodes"][0]["html"]) for v in serious] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width


@pytest.mark.slow
def test_the_main_path_in_firefox(site, tmp_path):
    """In a process of its own, as Marionette's client is not free of warnings."""
    firefox = require(shutil.which("firefox-esr") or shutil.which("firefox"), "Firefox")
    script = [sys.executable, ROOT / "tests/firefox.py", firefox, site, tmp_path]
    done = subprocess.run(script, capture_output=True, encoding="utf-8", timeout=200, check=False)
    assert done.stdout.splitlines() == [
        "cold to warm in 4 steps",
        "That changes 2 letters. Change just one.",
        "3 steps to go. Change letter 2, the o.",
        "cold cord",
        "Solved in 4 steps. That’s par!",
    ], done.stderr
