"""Sites and saved games of earlier releases carry on whole.

Each site.zip is as its commit exported it: dead780's on the words of ``SMALL``, and the others on
the built-in words, with two days and some clues of the setter's. Each local-storage.json is of a
player who solved two days and began the third. served-storage.json is the same on a server.
"""

import json
import shutil
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
from pages import copied, heading, play, press, rungs, solve_by_hints, streaks
from playwright.sync_api import expect
from sites import calendar, contents, ladders
from support import hosting

from ladderdb import OutputFileError, export_site

HERE = Path(__file__).parent
COMMITS = ["dead780", "995b931"]


@pytest.fixture(autouse=True)
def before_they_begin(set_today):
    set_today(date(2027, 1, 1))


@pytest.fixture
def unpack(builtin, request):
    """Put a commit's site in ./site, and give its index."""

    def unpack(commit):
        shutil.unpack_archive(HERE / commit / "site.zip", "site")
        return request.getfixturevalue("small") if commit == "dead780" else builtin

    return unpack


def come_back(page, address, saved):
    page.clock.set_fixed_time(datetime(2027, 1, 6, tzinfo=UTC))
    page.goto(f"{address}NOTICES.txt")
    storage = json.loads((HERE / saved).read_bytes())
    page.evaluate("saved => Object.assign(localStorage, saved)", storage)


@pytest.mark.parametrize("options", [{}, {"seed": 1}, {"seed": 99, "first_day": date(2027, 1, 4)}])
@pytest.mark.parametrize("commit", COMMITS)
def test_every_day_and_the_title_are_kept(unpack, commit, options):
    index, published = unpack(commit), calendar()["puzzles"]
    assert export_site(index, "site", days=12, **options).changed == 0
    assert (calendar()["first_day"], len(ladders())) == ("2027-01-04", 12)
    assert calendar()["puzzles"][: len(published)] == published
    title = {"dead780": "Doublets", "995b931": "Pinned &amp; co"}[commit]
    assert f"<title>{title}</title>" in Path("site/index.html").read_text("utf-8")
    assert not list(Path("site").glob(".*"))


@pytest.mark.parametrize("is_exported_again", [False, True])
@pytest.mark.parametrize("commit", ["995b931", "a88febc"])
def test_every_clue_and_option_is_kept(unpack, commit, is_exported_again):
    index = unpack(commit)
    if is_exported_again:
        export_site(index, "site", days=60, avoid="bat")
        assert {len(ladder[0]) for ladder in list(ladders().values())[3:]} == {3}
        assert "pig" not in set().union(*ladders().values())
        clues = json.loads(Path("site/game/words-3.json").read_bytes())["clues"]
        assert clues["cot"] == "Where the baby naps"
    _, cat, cold, *_ = index.puzzles(ladders="site").puzzles
    assert cat.clues[::2] == ("It hangs upside down", "“Wet” ground")
    assert cold.clues[::2] == ("Open country in Lincolnshire", "The early bird’s prize")


@pytest.mark.parametrize("commit", COMMITS)
def test_a_lost_calendar_stops_the_export(unpack, commit):
    index = unpack(commit)
    Path("site/game/calendar.json").unlink()
    before = contents("site")
    with pytest.raises(OutputFileError, match=r"has lost game/calendar\.json"):
        export_site(index, "site")
    assert contents("site") == before
    assert export_site(index, "site", fresh=True, days=2).puzzles == 2


@pytest.mark.parametrize("commit", COMMITS)
def test_a_copy_that_lost_its_hidden_files_keeps_its_days(unpack, commit):
    index, published = unpack(commit), ladders()
    for path in Path("site").glob(".*"):
        path.unlink()
    with pytest.raises(OutputFileError, match=r"index\.html.*Move them"):
        export_site(index, "site")
    for name in ("index.html", "NOTICES.txt"):
        Path("site", name).unlink()
    shutil.rmtree("site/static")
    export_site(index, "site")
    assert ladders() == published


def test_the_command_tells_whether_a_site_was_of_the_builtin_words(unpack, run):
    unpack("dead780")
    Path("site").rename("own")
    unpack("995b931")
    assert (run("site", "site").returncode, run("site", "own").returncode) == (0, 0)
    shutil.rmtree("own")
    shutil.unpack_archive(HERE / "dead780/site.zip", "own")
    Path("ladder.db").unlink()
    assert "Give it with --db" in run("site", "own").stderr


def test_a_player_of_dead780_carries_on(page, unpack):
    export_site(unpack("dead780"), "site")
    with hosting("site") as address:
        come_back(page, address, "dead780/local-storage.json")
        page.goto(address)
        heading(page, "head to tail")
        assert rungs(page) == ["head", "heal"]
        expect(page.get_by_label("Clues")).to_be_checked()
        play(page, "hell", "hall", "hail")
        assert streaks(page) == ["3", "3", "3"]
        press(page, "Copy result")
        assert "with 2 hints and clues" in copied(page)

        page.goto(f"{address}?start=cold&end=warm&words=standard&avoid=card")
        heading(page, "cold to warm")
        assert rungs(page) == ["cold", "cord", "word"]
        expect(page.get_by_label("Length")).to_have_value("3")
        expect(page.get_by_label("Difficulty")).to_have_value("easy")


@pytest.mark.parametrize("commit", ["995b931", "a88febc"])
def test_a_player_carries_on_with_the_setters_day(page, unpack, commit):
    export_site(unpack(commit), "site")
    with hosting("site") as address:
        come_back(page, address, f"{commit}/local-storage.json")
        page.goto(address)
        heading(page, "cold to warm")
        page.get_by_label("Clues").check()
        play(page, "word")
        expect(page.locator("#clue")).to_contain_text("The early bird’s prize")
        assert solve_by_hints(page) == ["cold", "wold", "word", "worm", "warm"]
        assert streaks(page) == ["3", "3", "3"]


@pytest.mark.parametrize(("commit", "begun"), [("995b931", "heat beat"), ("a88febc", "safe sane")])
def test_a_half_played_served_day_survives_a_new_calendar(page, site, commit, begun):
    come_back(page, site, f"{commit}/served-storage.json")
    page.goto(f"{site}play")
    expect(page.locator("#turn")).to_be_visible()
    assert rungs(page) == begun.split()
    solve_by_hints(page)
    assert streaks(page) == ["2", "2", "2"]
    press(page, "Past days")
    expect(page.locator("#past-days button").first).to_contain_text("saw to logPar")


def test_a_site_of_a88febc_keeps_its_days_and_id(unpack):
    index, before = unpack("a88febc"), calendar()
    assert export_site(index, "site", days=12, title="Another").changed == 0
    for name in ("puzzles", "rules"):
        assert calendar()[name][: len(before[name])] == before[name]
    assert calendar()["own"] == before["own"]
    assert 'data-site="2fa85b0bea"' in Path("site/index.html").read_text("utf-8")


def test_a_record_code_of_a88febc_is_taken(page, unpack):
    export_site(unpack("a88febc"), "site")
    with hosting("site") as address:
        page.clock.set_fixed_time(datetime(2027, 1, 6, tzinfo=UTC))
        page.goto(address)
        press(page, "Results")
        page.get_by_label("Paste a code").fill((HERE / "a88febc/code.txt").read_text("utf-8"))
        press(page, "Add it to my record")
        assert streaks(page, "#figures") == ["2", "2", "2"]
