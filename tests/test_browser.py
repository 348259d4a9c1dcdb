"""The page and the worksheet, in headless Chromium."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from support import diamonds, serving

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if not path:
        give_up = pytest.fail if os.environ.get("LADDERDB_REQUIRE_BROWSER") else pytest.skip
        give_up("Chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="module")
def site(builtin):
    with serving("--db", builtin.path) as address:
        yield address


@pytest.fixture
def page(browser):
    page = browser.new_page()
    faults = []
    page.on("pageerror", faults.append)
    page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
    page.on("request", lambda sent: "//127.0.0.1:" in sent.url or faults.append(sent.url))
    yield page
    page.close()
    assert not faults


def rungs(page):
    return page.locator(".ladder li[data-word]").evaluate_all("r => r.map(x => x.dataset.word)")


def heading(page, text):
    expect(page.get_by_role("heading", name=text)).to_be_visible()


def test_solving_by_keyboard(page, site):
    page.goto(site)
    expect(page.get_by_role("link", name="head to tail")).to_be_visible()
    page.get_by_label("From").focus()
    for key in [*"Cold", "Tab", *"warm", "Enter"]:
        page.keyboard.press(key)
    heading(page, "cold to warm in 4 steps")
    assert rungs(page) == ["cold", "cord", "card", "ward", "warm"]
    assert page.locator(".changed").all_text_contents() == list("rawm")
    expect(page.locator(".changed").first).to_have_css("text-decoration-line", "underline")
    expect(page.locator("#solve-status")).to_have_text("4 steps: cold, cord, card, ward, warm")
    expect(page.get_by_text("6 ladders are this short")).to_be_visible()
    assert page.locator(".diagram g.chosen").all_text_contents() == rungs(page)


def test_striking_out_has_its_own_url(page, site):
    page.goto(f"{site}?start=cold&end=warm")
    page.get_by_role("button", name="Strike out card").press("Enter")
    expect(page.locator("#result h2")).to_be_focused()
    assert "card" not in rungs(page)
    page.reload()
    expect(page.get_by_role("button", name="Allow card again")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("button", name="Strike out card")).to_be_visible()


def test_no_ladder_offers_the_wider_vocabulary(page, site):
    page.goto(f"{site}?start=head&end=ache")
    expect(page.get_by_text("ache is on an island")).to_be_visible()
    page.get_by_role("button", name="Allow every word").click()
    heading(page, "head to ache in 7 steps")
    page.get_by_label("Everyday").check()
    heading(page, "No ladder from head to ache")


def test_an_unknown_word_offers_suggestions(page, site):
    page.goto(f"{site}?start=cold&end=wram")
    page.get_by_role("button", name="warm").click()
    heading(page, "cold to warm in 4 steps")


def test_the_finder(page, site):
    page.goto(site)
    expect(page.locator("#find-status")).to_contain_text("Write ?")
    page.get_by_label("Pattern").fill("w?rm")
    page.keyboard.press("Enter")
    expect(page.locator("#matches li")).to_have_text(["warm", "worm"])
    assert "find=w%3Frm" in page.url


def test_text_stays_text(page, site):
    page.goto(f"{site}?start=<img src=x>&end=warm&avoid=<b>x</b>")
    expect(page.locator("#result")).to_contain_text('"<img src=x>" is not a word')
    assert page.locator("#result img, #result b").count() == 0


def test_playing_a_shared_puzzle(page, site):
    page.goto(f"{site}?start=cold&end=warm")
    page.get_by_role("link", name="Share it as a puzzle").click()
    heading(page, "cold to warm in 4 steps")
    assert page.url.endswith("play?start=cold&end=warm&steps=4")
    assert rungs(page) == ["cold", "warm"]
    status = page.locator("#play-status")

    def enter(word, response):
        page.get_by_label("Next word").fill(word)
        page.keyboard.press("Enter")
        expect(status).to_contain_text(response)

    enter("card", "changes 2 letters")
    enter("cord card ward", "one word at a time")
    enter("bold", "bold is good")
    page.get_by_role("button", name="Undo").click()
    for advice in ("4 steps to go. Change letter 3", "Try cord"):
        page.get_by_role("button", name="Hint").click()
        expect(status).to_contain_text(advice)
    enter("CORD", "cord is good")
    enter("word", "word is good")
    enter("worm", "Solved in 4 steps!")
    page.get_by_role("button", name="New puzzle").click()
    expect(status).to_contain_text("Change one letter of")
    assert re.search(r"play\?start=\w{4}&end=\w{4}&steps=[456]$", page.url)


@pytest.mark.parametrize("path", ["?start=head&end=tail", "?start=kettle&end=holder", "play"])
def test_it_fits_a_phone_in_the_dark(page, site, path):
    page.set_viewport_size({"width": 320, "height": 600})
    page.emulate_media(color_scheme="dark")
    page.goto(site + path)
    expect(page.locator(".ladder")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    expect(page.locator("body")).to_have_css("background-color", "rgb(20, 26, 27)")


def test_a_huge_diagram_is_capped(page, make_index):
    words = diamonds(50)
    with serving("--db", make_index(words).path) as address:
        page.goto(f"{address}?start={words[0]}&end={words[-1]}")
        expect(page.get_by_text(f"{2**50:,} ladders")).to_be_visible()
        expect(page.get_by_text("The best 200 of them")).to_be_visible()
        expect(page.get_by_label("Everyday")).to_be_disabled()


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_twelve_puzzles_print_as_one_page_and_a_key(page, builtin, run, paper):
    page.set_content(run("puzzle", "--count", 12, "--steps", 6, "--format", "html").stdout)
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2
