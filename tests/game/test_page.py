"""The game, as the server has it, in headless Chromium."""

from datetime import UTC, datetime, timedelta

import pytest
from pages import copied, heading, hinted, play, press, rungs, solve_by_hints, told
from playwright.sync_api import expect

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


def test_rungs_outlast_a_reload_back_and_the_play_tab(page, site):
    page.goto(site + COLD)
    play(page, "cord", "card")
    for leave_and_return in (
        page.reload,
        lambda: (page.get_by_role("link", name="Solve").click(), page.go_back()),
        page.get_by_role("link", name="Play").click,
    ):
        leave_and_return()
        heading(page, "cold to warm")
        assert rungs(page) == ["cold", "cord", "card"]


def test_an_untouched_puzzle_does_not_stand_in_for_the_daily_one(page, site):
    page.goto(site + COLD)
    heading(page, "cold to warm")
    page.get_by_role("link", name="Play").click()
    expect(page.locator("#kind")).to_contain_text("·")
    press(page, "New puzzle")
    expect(page.locator("#kind")).to_have_text("Practice")
    play(page, hinted(page))
    page.reload()
    page.go_back()
    expect(page.locator("#kind")).to_contain_text("·")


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
    other.get_by_label("Clues").check()
    page.reload()
    expect(page.locator("#board li")).to_have_count(2)


def test_a_second_try_is_owned_up_to(page, site):
    page.goto(site + COLD)
    play(page, "cord", "card", "ward")
    press(page, "Try again")
    play(page, "cord", "card", "ward")
    press(page, "Copy result")
    assert "4 steps, par 4, not at the first try" in copied(page)


def test_midnight_offers_the_new_puzzle_and_keeps_the_old(page, site):
    page.clock.install(time=datetime(2027, 3, 1, 9, 50, tzinfo=UTC))
    page.goto(f"{site}play")
    play(page, hinted(page))
    page.clock.fast_forward("20:00")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#kind")).to_contain_text("Monday 1 March")
    press(page, "Today’s puzzle")
    expect(page.locator("#kind")).to_contain_text("Tuesday 2 March")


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


@pytest.mark.parametrize(
    "ends", ["head&end=tail", "cork&end=dock", "perk&end=zero", "tunes&end=books"]
)
def test_hints_keep_to_familiar_words(page, site, builtin, ends):
    page.goto(f"{site}play?start={ends}")
    ladder = solve_by_hints(page)
    plainest = builtin.solve(ladder[0], ladder[-1], words="all", plainest=True)
    assert (len(ladder), len(builtin.unfamiliar(ladder))) == (
        len(plainest.ladder),
        len(plainest.unfamiliar),
    )


def test_clues_lead_to_the_next_rung(page, site, builtin):
    page.goto(site + COLD)
    expect(page.locator("#clue")).to_be_empty()
    page.get_by_label("Clues").check()
    expect(page.locator("#clue")).to_have_text(f"Clue: {builtin.define(hinted(page)).clue}")


def test_the_daily_puzzle_its_streak_and_its_result(page, site):
    """Noon on the 1st in London is the 2nd where this player is."""
    noon = datetime(2027, 3, 1, 12, tzinfo=UTC)
    for days, name, streak in ((0, "Tuesday 2", 1), (1, "Wednesday 3", 2), (3, "Friday 5", 1)):
        page.clock.set_fixed_time(noon + timedelta(days))
        page.goto(f"{site}play")
        expect(page.locator("#kind")).to_contain_text(f"{name} March")
        ladder = solve_by_hints(page)
        assert page.locator(".figures dd").nth(1).inner_text() == str(streak)
    expect(page.locator(".figures dd")).to_have_text(["3", "1", "2"])
    press(page, "Copy result")
    title, score, squares, link = copied(page).split("\n")
    steps = len(ladder) - 1
    assert (title, squares, link) == ("ladderdb 2027-03-05", "🟩" * steps, f"{site}play")
    assert score.startswith(f"{steps} steps, par {steps}, with ")


@pytest.mark.parametrize("length", [3, 5])
def test_practice_at_a_chosen_length_and_difficulty(page, site, builtin, length):
    page.goto(site + COLD)
    page.get_by_label("Length").select_option(str(length))
    page.get_by_label("Difficulty").select_option("hard")
    press(page, "New puzzle")
    expect(page.locator("#kind")).to_have_text("Practice")
    start, end = page.locator("h1").inner_text().split(" to ")
    puzzle = builtin.puzzles(pairs=[(start, end)]).puzzles[0]
    assert (len(start), len(puzzle.ladder) > 6) == (length, True)
    expect(page.locator("#rules")).to_contain_text(f"Par is {len(puzzle.ladder) - 1} steps")


def test_moves_need_no_server(page, site):
    page.goto(site + COLD)
    heading(page, "cold to warm")
    page.context.set_offline(True)
    assert solve_by_hints(page)[-1] == "warm"


@pytest.mark.parametrize("height", [640, 260])
def test_the_row_and_its_message_stay_in_view(page, site, height):
    page.set_viewport_size({"width": 360, "height": height})
    page.goto(f"{site}play?start=river&end=shore")
    page.get_by_label("Clues").check()
    for _ in range(9):
        for word in ("zzzzzzzz", hinted(page)):
            play(page, word)
            expect(page.locator("#typed")).to_be_in_viewport(ratio=1)
            expect(page.locator("#play-status")).to_be_in_viewport(ratio=1)
            assert page.evaluate("document.documentElement.scrollWidth") <= 360
