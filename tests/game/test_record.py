"""A player's record: its code, where it is stored, and the games that are left unfinished."""

import json
import shutil
from datetime import date, datetime, timedelta, timezone
from pathlib import Path

import pytest
from pages import (
    copied,
    give_up,
    heading,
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

OPTIONS = {"first_day": date(2027, 3, 1), "days": 31, "length": 4}


@pytest.fixture(scope="module")
def folder(builtin, tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    export_site(builtin, folder / "one", seed=1, **OPTIONS)
    export_site(builtin, folder / "other", seed=2, **OPTIONS)
    shutil.copytree(folder / "one", folder / "moved")
    return folder


@pytest.fixture(scope="module")
def host(folder):
    with hosting(folder) as address:
        yield address


def visit(page, address, day):
    page.clock.set_fixed_time(datetime(2027, 3, day, 12, tzinfo=timezone(timedelta(hours=14))))
    page.goto(address)
    expect(page.locator("#table")).to_be_visible()


def solve_days(page, address, *days):
    for day in days:
        visit(page, address, day)
        solve_by_hints(page)


def paste(page, code):
    page.get_by_label("Paste a code").press_sequentially(code)
    page.keyboard.press("Enter")
    return page.locator("#code-status").inner_text()


def test_a_code_merges_two_records_and_a_bad_one_changes_nothing(page, browser, host):
    solve_days(page, f"{host}one/", 1, 2, 4)
    press(page, "Results")
    press(page, "Copy my code")
    code = copied(page)

    with browser.new_context(timezone_id="Pacific/Kiritimati") as context:
        phone = context.new_page()
        solve_days(phone, f"{host}one/", 3)
        visit(phone, f"{host}one/", 4)
        give_up(phone)
        visit(phone, f"{host}one/", 5)
        press(phone, "Results")
        for bad in ("hello", code[:-3], code.replace(".o", ".g", 1)):
            assert "not a whole code" in paste(phone, bad)
            phone.get_by_label("Paste a code").clear()
        assert streaks(phone, "#results") == ["1", "0", "1"]
        assert paste(phone, f'"{code[:20]} {code[20:]}"') == "Added 3 days to your record."
        assert streaks(phone, "#results") == ["4", "4", "4"]
        assert "already" in paste(phone, code)

        visit(phone, f"{host}other/", 5)
        press(phone, "Results")
        assert "another game" in paste(phone, code)
        assert streaks(phone, "#results") == ["0", "0", "0"]


def test_a_code_holds_every_kind_of_result(page, host):
    visit(page, f"{host}one/", 1)
    results = {
        "2027-01-01": {"over": 0, "late": False},
        "2027-01-02": {"over": -2, "late": True},
        "2027-01-05": {"over": 12, "late": False},
        "2028-02-29": {"gaveUp": True, "late": True},
        "2028-03-01": {"late": False},
    }
    there_and_back = """async (results) => {
      const { codeOf, resultsInCode } = await import("./static/code.js");
      return resultsInCode(codeOf(results));
    }"""
    assert page.evaluate(there_and_back, results) == results


def test_the_record_follows_the_site_to_another_folder(page, host):
    solve_days(page, f"{host}one/", 1)
    solve_days(page, f"{host}moved/", 2)
    assert streaks(page) == ["2", "2", "2"]
    solve_days(page, f"{host}other/", 2)
    assert streaks(page) == ["1", "1", "1"]


def test_a_record_that_was_stored_by_folder_is_found_by_its_puzzles(page, folder, host):
    start, end, *_ = json.loads((folder / "one/game/calendar.json").read_text())["puzzles"][
        0
    ].split()
    game = {"id": f"2027-03-01 {start} {end} familiar all  ", "words": [start, end]}
    visit(page, f"{host}one/", 2)
    for name, value in {"games": [game], "days": ["2027-03-01"]}.items():
        key = f"ladderdb /html/123/ {name}"
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(value)])
    for site, expected in (("moved", ["1", "1", "1"]), ("other", ["0", "0", "0"])):
        visit(page, f"{host}{site}/", 2)
        press(page, "Results")
        assert streaks(page, "#results") == expected


def test_the_id_and_the_description_outlast_later_exports(small):
    def head():
        return Path("site/index.html").read_text("utf-8").partition("</head>")[0]

    export_site(small, "site", days=2, description='Tea & "toast"', title="Daily")
    site_id = head().split('data-site="')[1][:10]
    export_site(small, "site", days=3)
    for tag in ('name="description"', 'property="og:description"'):
        assert f'<meta {tag} content="Tea &amp; &#34;toast&#34;">' in head()
    assert '<meta property="og:title" content="Daily">' in head()
    export_site(small, "site", days=2, fresh=True)
    assert (site_id in head(), "Turn the first word" in head()) == (True, True)


def test_the_page_loads_without_its_trailing_slash(page, folder, host):
    page.route(f"{host}one?*", lambda route: route.fulfill(path=folder / "one/index.html"))
    visit(page, f"{host}one?day=2027-03-01", 2)
    solve_by_hints(page)


def test_yesterdays_unfinished_puzzle_keeps_the_streak_and_results_says_so(page, host):
    solve_days(page, f"{host}one/", 1, 2)
    visit(page, f"{host}one/", 3)
    play(page, hinted(page))
    visit(page, f"{host}one/?daily=1", 4)
    press(page, "Results")
    assert streaks(page, "#results") == ["2", "2", "2"]
    expect(page.locator("#results")).to_contain_text("Solve it today to keep your streak")
    expect(page.locator("#results")).to_contain_text("played late are left out")
    visit(page, f"{host}one/", 5)
    press(page, "Results")
    assert streaks(page, "#results") == ["2", "0", "2"]


def test_every_unfinished_game_can_be_reached(page, host):
    links = [
        "start=cold&end=warm&words=everyday&avoid=word",
        "start=head&end=tail",
        "day=2027-03-01",
    ]
    begun = []
    for link in [*links, "day=2027-03-19"]:
        visit(page, f"{host}one/?{link}", 20)
        play(page, hinted(page))
        begun.append(
            (f"{rungs(page)[0]} to {page.locator('#goal .tiles').text_content()}", rungs(page))
        )
    for title, words in begun:
        visit(page, f"{host}one/", 25)
        press(page, "All unfinished games")
        page.locator("#past button", has_text=f"{title}Unfinished").click()
        expect(page.locator("#board li").last).to_have_attribute("data-word", words[-1])
        assert rungs(page) == words


def test_an_unfinished_game_is_not_forgotten_for_newer_ones(page, host):
    visit(page, f"{host}one/?start=cold&end=warm", 1)
    play(page, "cord")
    page.evaluate("""async () => {
      const { saveGames } = await import("./static/saved.js");
      for (let n = 0; n < 70; n++) saveGames([{ id: ` a b${n} all all  `, words: ["a", `b${n}`] }]);
    }""")
    page.reload()
    heading(page, "cold to warm")
    assert rungs(page) == ["cold", "cord"]


def code_for(page, results):
    return page.evaluate("async (r) => (await import('./static/code.js')).codeOf(r)", results)


@pytest.mark.parametrize(
    ("result", "verdict"),
    [({"over": 1}, "1 over par."), ({"gaveUp": True}, "You gave up on this day"), ({}, "Solved")],
    ids=str,
)
def test_a_day_whose_result_came_by_code_says_so(page, host, result, verdict):
    visit(page, f"{host}one/", 2)
    press(page, "Results")
    paste(page, code_for(page, {"2027-03-02": result}))
    for day in (2, 20):
        expect(page.locator("#ending h2")).to_contain_text(verdict)
        visit(page, f"{host}one/?day=2027-03-02", day)
    press(page, "Try again")
    solve_by_hints(page)
    expect(page.locator("#ending")).to_contain_text("Your first result is the one that counts.")
    press(page, "Try again")
    press(page, "My result")
    expect(page.locator("#ending h2")).to_contain_text(verdict)


def test_the_end_screen_follows_a_merged_code(page, host):
    solve_days(page, f"{host}one/", 3)
    press(page, "Results")
    paste(page, code_for(page, {"2027-03-01": {"over": 0}, "2027-03-02": {"over": 0}}))
    assert streaks(page) == ["3", "3", "3"]


def test_the_best_streak_never_falls(page, host):
    solve_days(page, f"{host}one/", 1, 2)
    visit(page, f"{host}one/", 3)
    play(page, hinted(page))
    solve_days(page, f"{host}one/", 4)
    assert streaks(page) == ["3", "1", "2"]
    solve_days(page, f"{host}one/?day=2027-03-03", 4)
    assert streaks(page) == ["4", "4", "4"]


def test_giving_up_says_whether_it_ends_the_streak(page, host):
    for link, ends_it in [("", True), ("?start=cold&end=warm", False), ("?day=2027-03-01", False)]:
        visit(page, f"{host}one/{link}", 5)
        press(page, "Give up")
        assert ("ends your streak" in page.locator("#play-status").inner_text()) == ends_it


def test_a_longer_ladder_than_the_players_is_not_called_best(page, site):
    page.goto(f"{site}play?start=head&end=tail&par=familiar")
    play(page, "heal", "teal", "teil")
    expect(page.locator("#ending")).to_contain_text("1 under par!")
    expect(page.locator("#ending")).to_contain_text("A ladder that makes par")


def test_a_practice_puzzle_that_comes_round_again_is_blank(page, make_index):
    export_site(make_index("cat cot dot dog"), "site", ladders=["cat cot dot"], steps=3, length=3)
    with hosting("site") as address:
        page.goto(address)
        practise(page, difficulty="easy")
        expect(page.locator("#kind")).to_contain_text("Practice")
        solve_by_hints(page)
        press(page, "Next puzzle")
        expect(page.locator("#practice-status")).to_contain_text("You have played all")
        press(page, "New puzzle")
        expect(page.locator("#turn")).to_be_visible()


@pytest.mark.parametrize("height", [560, 640])
def test_the_goal_is_on_a_phones_screen_in_french(page, builtin, height):
    export_site(builtin, "site", days=1, length=5, wording="fr", title="Les doublets du jour")
    page.set_viewport_size({"width": 360, "height": height})
    with hosting("site") as address:
        page.goto(address)
        expect(page.locator("#table")).to_be_visible()
        page.locator("#help .close").click()
        for _ in range(2):
            expect(page.locator("#goal")).to_be_in_viewport(ratio=0.9)
            page.reload()
