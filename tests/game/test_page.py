"""Playing a puzzle, as the server has the game, in headless Chromium."""

import re

import pytest
from pages import copied, give_up, heading, hinted, play, press, rungs, solve_by_hints, told
from playwright.sync_api import expect
from support import serving

COLD = "play?start=cold&end=warm"


def test_a_released_link_is_played_to_the_end(page, site):
    page.goto(f"{site}{COLD}&steps=4")
    heading(page, "cold to warm")
    for word, response in {
        "card": "changes 2 letters",
        "co": "Type 4 letters",
        "cold": "Change a letter",
        "cqld": "not in the word list",
        "bold": "1 step so far",
    }.items():
        play(page, word)
        told(page, response)
    play(page, "cold")
    told(page, "used cold already")
    page.get_by_label("Next word").clear()
    press(page, "Undo")
    for advice in ("4 steps to go. Change letter 3", "Try cord"):
        press(page, "Hint")
        told(page, advice)
    page.keyboard.type("COR")
    expect(page.locator("#typed span")).to_have_text([*"COR", ""])
    play(page, "CORD", "word", "worm")
    heading(page, "Solved in 4 steps. That’s par!")
    expect(page.locator("#best")).to_contain_text("cold → cord")
    page.keyboard.type("warm\n")
    heading(page, "Solved in 4 steps. That’s par!")


def test_rungs_outlast_a_reload_and_back(page, site):
    page.goto(site + COLD)
    play(page, "cord", "card")
    for leave_and_return in (
        page.reload,
        lambda: (page.get_by_role("link", name="Solve").click(), page.go_back()),
    ):
        leave_and_return()
        heading(page, "cold to warm")
        assert rungs(page) == ["cold", "cord", "card"]


def test_play_is_the_daily_puzzle_and_offers_an_unfinished_one(page, site):
    page.goto(site + COLD)
    play(page, "cord")
    page.get_by_role("link", name="Play").click()
    expect(page.locator("#kind")).to_contain_text("day")
    press(page, "Carry on with cold to warm")
    heading(page, "cold to warm")
    assert rungs(page) == ["cold", "cord"]


def test_backspace_mends_a_slip_and_then_reopens_the_last_rung(page, site):
    page.goto(site + COLD)
    play(page, "cord", "card", "wxrd")
    for left in ("wxr", "wx", "w", "", "card", "car"):
        page.keyboard.press("Backspace")
        expect(page.locator("#typed")).to_have_text(left)
    assert rungs(page) == ["cold", "cord"]


def test_a_second_tab_keeps_up(page, site):
    other = page.context.new_page()
    for tab in (other, page):
        tab.goto(site + COLD)
        heading(tab, "cold to warm")
    play(page, "cord")
    expect(other.locator("#board li")).to_have_count(2)
    page.get_by_label("Next word").fill("ca")
    other.get_by_label("Clues").check()
    other.get_by_label("Clues").uncheck()
    expect(page.locator("#typed")).to_have_text("ca")
    page.reload()
    expect(page.locator("#board li")).to_have_count(2)


def test_a_second_try_is_owned_up_to(page, site):
    page.goto(site + COLD)
    play(page, "cord", "card", "ward")
    press(page, "Try again")
    play(page, "cord", "card", "ward")
    press(page, "Copy result")
    assert "4 steps, par 4, not at the first try" in copied(page)


def test_a_link_carries_its_rules_and_par_is_not_believed(page, site, builtin):
    par = builtin.solve("head", "tail", words="everyday", avoid=["heal"]).steps
    page.goto(f"{site}?start=head&end=tail&words=everyday&avoid=heal")
    press(page, "Copy a link to it as a puzzle")
    page.goto(copied(page) + "&steps=9999")
    expect(page.locator("#rules")).to_contain_text(f"Par is {par} steps")
    play(page, "heal")
    told(page, "not allowed in this puzzle")
    play(page, "hear", "heir", "heil")
    told(page, "not among the everyday words")
    press(page, "Undo")
    press(page, "Undo")
    assert len(solve_by_hints(page)) == par + 1


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("start=head&end=ache", "There is no ladder"),
        ("start=<b>x</b>&end=warm", "<b>x</b>"),
        ("start=cold&end=warm&words=constructor", "vocabulary that is not here"),
        ("start=cat&end=warm", "There is no ladder"),
    ],
)
def test_a_bad_link_says_so(page, site, link, message):
    page.goto(f"{site}play?{link}")
    expect(page.locator("#trouble")).to_contain_text(message)
    press(page, "Today’s puzzle")
    expect(page.locator("#turn")).to_be_visible()


def test_with_no_way_on_a_hint_says_how_far_to_go_back(page, site):
    page.goto(f"{site}play?start=poet&end=legs&aim=familiar")
    play(page, "poem")
    press(page, "Hint")
    told(page, "Go back 1 step, to poet.")


def test_hints_make_par_in_a_narrow_vocabulary_with_a_word_struck(page, site):
    page.goto(f"{site}play?start=wheat&end=bread&words=everyday&avoid=cleat")
    solve_by_hints(page)
    heading(page, "Solved in 7 steps. That’s par!")


def test_clues_lead_to_the_next_rung(page, site, builtin):
    page.goto(site + COLD)
    expect(page.locator("#clue")).to_be_empty()
    page.get_by_label("Clues").check()
    expect(page.locator("#clue")).to_have_text(f"Clue: {builtin.define(hinted(page)).clue}")


def test_moves_need_no_server(page, site):
    page.goto(site + COLD)
    heading(page, "cold to warm")
    page.context.set_offline(True)
    assert solve_by_hints(page)[-1] == "warm"


@pytest.mark.parametrize("height", [640, 480])
def test_the_row_the_goal_and_the_message_stay_in_view_and_undo_stays_put(page, site, height):
    page.set_viewport_size({"width": 360, "height": height})
    page.goto(f"{site}play?start=river&end=shore")
    page.get_by_label("Clues").check()
    undo = page.locator("#undo").bounding_box()
    for _ in range(6):
        for word in ("zzzzzzzz", hinted(page)):
            play(page, word)
            expect(page.locator("#typed")).to_be_in_viewport(ratio=1)
            expect(page.locator("#goal")).to_be_in_viewport(ratio=0.9)
            assert page.locator("#undo").bounding_box() == undo
            expect(page.locator("#play-status")).to_be_in_viewport(ratio=1)
            assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_first_visit_explains_the_game(page, site):
    page.goto(site + COLD)
    expect(page.locator("#help")).to_contain_text("Par is the fewest steps")
    expect(page.locator("#example li")).to_have_count(4)
    press(page, "Got it")
    page.reload()
    heading(page, "cold to warm")
    expect(page.locator("#help")).to_be_hidden()
    press(page, "How to play")
    expect(page.locator("#help")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("#help")).to_be_hidden()


def test_giving_up_asks_first_and_shows_an_answer(page, site):
    page.goto(site + COLD)
    press(page, "Give up")
    press(page, "Keep playing")
    play(page, "bold")
    give_up(page)
    expect(page.locator("#best")).to_contain_text("cold → cord")
    page.reload()
    expect(page.locator("#result-to-copy")).to_contain_text("Gave up, par 4")


@pytest.mark.parametrize(
    ("link", "words", "squares", "key"),
    [
        ("cold&end=warm", "cord card ward", "🟩🟩🟩🟩", "🟩 closer"),
        ("cold&end=warm", "cord lord word ward", "🟩🟨🟩🟩🟩", "🟩 closer  🟨 no closer"),
        (
            "black&end=white&aim=familiar",
            "blank blink clink cline chine whine",
            "🟩" * 7 + "⭐",
            "🟩 closer  ⭐ a step under par",
        ),
    ],
)
def test_the_result_is_shown_with_its_key_before_it_is_copied(
    page, site, link, words, squares, key
):
    page.goto(f"{site}play?start={link}")
    play(page, *words.split())
    shown = page.locator("#result-to-copy").inner_text()
    title, _, *rest = shown.split("\n")
    assert [title, *rest] == ["Word ladders", squares, key, page.url]
    press(page, "Copy result")
    assert copied(page) == shown


@pytest.mark.parametrize(
    ("motion", "shake", "hop"), [("no-preference", "shake", "hop"), ("reduce", "none", "none")]
)
def test_a_wrong_word_shakes_and_a_win_hops_unless_motion_is_reduced(
    page, site, motion, shake, hop
):
    page.emulate_media(reduced_motion=motion)
    page.goto(site + COLD)
    play(page, "cqld")
    expect(page.locator("#typed")).to_have_css("animation-name", shake)
    play(page, "cord", "card", "ward")
    expect(page.locator("#board .tiles span").first).to_have_css("animation-name", hop)


def test_hints_make_par_even_where_that_needs_an_unfamiliar_word(page, site, builtin):
    found = builtin.solve("river", "shore")
    assert found.unfamiliar
    page.goto(f"{site}play?start=river&end=shore&words=standard")
    assert len(solve_by_hints(page)) == len(found.ladder)


def test_with_clues_a_dead_end_is_announced_once(page, make_index):
    index = make_index("cold cord card ward warm bold", everyday="builtin")
    with serving("--db", index.path) as address:
        page.goto(f"{address}play?start=cold&end=warm")
        page.get_by_label("Clues").check()
        play(page, "bold")
        assert page.locator("#messages").inner_text() == "bold is a word, but a dead end. Undo it."
        press(page, "Hint")
        assert page.locator("#messages").inner_text().count("Go back") == 1


def test_escape_keeps_playing(page, site):
    page.goto(f"{site}play?start=cold&end=warm")
    press(page, "Give up")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Give up")).to_be_visible()


def test_an_older_safari_has_an_ending_and_struck_letters(page, site):
    page.add_init_script("delete Intl.ListFormat")
    page.goto(f"{site}play")
    solve_by_hints(page)
    expect(page.locator("#ending")).to_contain_text("The next puzzle is in")
    page.goto(f"{site}?start=river&end=shore")
    expect(page.get_by_text("here too is a plainer one")).to_be_visible()
    assert not re.search(
        r"text-decoration:[^;]*px", page.request.get(f"{site}static/style.css").text()
    )
