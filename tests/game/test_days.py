"""The daily puzzle, its streak, past days and practice, on an exported site."""

import json
from datetime import date, datetime, timedelta, timezone

import pytest
from pages import (
    copied,
    give_up,
    hinted,
    play,
    practise,
    press,
    rungs,
    solve_by_hints,
    streaks,
)
from playwright.sync_api import expect
from support import hosting

from ladderdb import export_site

PLAYERS_ZONE = timezone(timedelta(hours=14))


@pytest.fixture(scope="module")
def folder(builtin, tmp_path_factory):
    folder = tmp_path_factory.mktemp("march")
    export_site(builtin, folder, first_day=date(2027, 3, 1), days=31, seed=1, title="Doublets")
    return folder


@pytest.fixture(scope="module")
def march(folder):
    with hosting(folder) as address:
        yield address


def set_clock(page, day, hour=12, minute=0):
    page.clock.set_fixed_time(datetime(2027, 3, day, hour, minute, tzinfo=PLAYERS_ZONE))


def shows(page, day):
    expect(page.locator("#kind")).to_contain_text(f" {day} March")


def visit(page, address, day, hour=12, minute=0):
    set_clock(page, day, hour, minute)
    page.goto(address)
    shows(page, day)


def test_the_streak_the_results_and_the_time_to_the_next_puzzle(page, march):
    for day, streak in ((1, "1"), (2, "2"), (4, "1")):
        visit(page, march, day, 21, 15)
        ladder = solve_by_hints(page)
        assert streaks(page)[1] == streak
    press(page, "Copy result")
    title, score, squares, _, link = copied(page).split("\n")
    steps = len(ladder) - 1
    assert (title, squares, link) == ("Doublets 2027-03-04", "🟩" * steps, march)
    assert score.startswith(f"{steps} steps, par {steps}, with ")

    visit(page, march, 5, 21, 15)
    press(page, "Results")
    assert streaks(page, "#results") == ["3", "1", "2"]
    expect(page.locator("#results")).to_contain_text("is in 2 hours and 45 minutes")
    give_up(page)
    assert streaks(page) == ["3", "0", "2"]
    press(page, "Results")
    assert page.locator(".bars dd").all_text_contents() == list("030001")


def test_trying_again_keeps_the_days_result(page, march):
    visit(page, march, 1)
    ladder = solve_by_hints(page)
    result = page.locator("#result-to-copy").inner_text()
    press(page, "Try again")
    page.reload()
    press(page, "My result")
    assert rungs(page) == ladder
    press(page, "Try again")
    solve_by_hints(page)
    assert (page.locator("#result-to-copy").inner_text(), streaks(page)) == (result, ["1"] * 3)


def test_an_answer_that_was_shown_earns_no_streak(page, march):
    visit(page, march, 1)
    give_up(page)
    press(page, "Try again")
    solve_by_hints(page)
    assert streaks(page) == ["0"] * 3


def test_a_reload_after_midnight_keeps_the_half_played_day_and_the_streak(page, march):
    visit(page, march, 2)
    solve_by_hints(page)
    visit(page, march, 3, 23, 55)
    play(page, hinted(page))
    set_clock(page, 4, 0, 5)
    page.reload()
    shows(page, 3)
    assert len(rungs(page)) == 2
    solve_by_hints(page)
    assert streaks(page) == ["2"] * 3
    page.reload()
    shows(page, 4)


def test_a_day_was_begun_even_if_its_rungs_are_undone(page, march):
    visit(page, march, 3, 23, 55)
    play(page, hinted(page))
    set_clock(page, 4, 0, 5)
    press(page, "Undo")
    page.reload()
    shows(page, 3)
    solve_by_hints(page)
    assert streaks(page) == ["1"] * 3


def test_midnight_offers_the_new_puzzle_and_the_old_can_still_be_finished(page, march):
    visit(page, march, 3, 23, 50)
    play(page, hinted(page))
    title = f"{rungs(page)[0]} to {page.locator('#goal .tiles').text_content()}"
    set_clock(page, 4, 0, 10)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    shows(page, 3)
    press(page, "Today’s puzzle")
    page.reload()
    shows(page, 4)
    press(page, f"Carry on with {title}")
    shows(page, 3)
    solve_by_hints(page)
    assert streaks(page) == ["1"] * 3


def test_a_past_day_can_be_played_but_not_for_the_streak(page, march):
    visit(page, march, 20)
    press(page, "Past days")
    days = page.locator("#past-days button")
    expect(days).to_have_count(14)
    press(page, "Earlier days")
    expect(days).to_have_count(19)
    days.first.click()
    shows(page, 19)
    expect(page.locator("#rules")).to_contain_text("does not count for the streak")
    solve_by_hints(page)
    assert streaks(page) == ["0"] * 3
    expect(page.locator("#result-to-copy")).to_contain_text("?day=2027-03-19")
    press(page, "Past days")
    expect(days.first).to_contain_text("Par")


@pytest.mark.parametrize("day", ["2027-03-21", "2027-02-30", "soon", "1900-01-01"])
def test_a_coming_day_is_not_shown(page, march, day):
    set_clock(page, 20)
    page.goto(f"{march}?day={day}")
    expect(page.locator("#trouble")).to_have_text("There is no puzzle for that day.")


def test_before_its_first_day_a_site_has_only_practice(page, march):
    page.clock.set_fixed_time(datetime(2027, 2, 27, tzinfo=PLAYERS_ZONE))
    page.goto(march)
    expect(page.locator("#trouble")).to_contain_text("1 March 2027")
    expect(page.locator("#table")).to_be_hidden()
    practise(page)
    expect(page.locator("#table")).to_be_visible()


def test_practice_shows_its_difficulty_and_offers_the_next(page, site, builtin):
    page.goto(f"{site}play?start=cold&end=warm")
    practise(page, 5, "hard")
    expect(page.locator("#kind")).to_have_text("Practice · hard")
    title = page.locator("h1").inner_text()
    puzzle = builtin.puzzles(pairs=[title.split(" to ")]).puzzles[0]
    assert (len(puzzle.start), puzzle.steps > 5) == (5, True)
    expect(page.locator("#rules")).to_contain_text(f"Par is {puzzle.steps} steps")
    give_up(page)
    press(page, "Next puzzle")
    expect(page.locator("h1")).not_to_have_text(title)
    expect(page.locator("#kind")).to_have_text("Practice · hard")


def test_practice_repeats_no_pair_until_it_says_that_all_are_played(page, march):
    pool = json.dumps({"medium": ["cold warm", "warm cold", "head tail"]})
    page.route("**/practice-4.json*", lambda route: route.fulfill(body=pool))
    visit(page, march, 1)
    played = set()
    for _ in range(2):
        title = page.locator("h1").inner_text()
        practise(page)
        expect(page.locator("h1")).not_to_have_text(title)
        played.add(min(page.locator("h1").inner_text().split(" to ")))
    assert played == {"cold", "head"}
    practise(page)
    expect(page.locator("#practice-status")).to_contain_text("You have played all")
    practise(page)
    expect(page.locator("#practice")).to_be_hidden()
