"""A player's record: its code, where it is stored, and the games that are left unfinished."""

import json
import shutil
from datetime import date, datetime, timedelta, timezone
from pathlib import Path

import pytest
from pages import copied, give_up, heading, hinted, play, press, rungs, solve_by_hints, streaks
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
        begun.append((page.locator("h1").inner_text(), rungs(page)))
    for title, words in begun:
        visit(page, f"{host}one/", 25)
        press(page, "All unfinished games")
        page.locator("#past button", has_text=f"{title}Unfinished").click()
        heading(page, title)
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
