"""A site that dead780 exported can be exported again, and its players lose nothing.

site.zip is five days on the words of ``SMALL``. local-storage.json is what its game saved for a
player who solved two of them, began the third, and left a shared puzzle half done.
"""

import json
import shutil
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
from pages import copied, heading, play, press, rungs
from playwright.sync_api import expect
from support import hosting

from ladderdb import export_site

RELEASED = Path(__file__).with_name("dead780")


def calendar():
    return json.loads(Path("site/game/calendar.json").read_bytes())


def export_again(index, days=5):
    export_site(index, "site", first_day=date(2027, 1, 4), days=days, seed=1, title="Doublets")


@pytest.fixture(autouse=True)
def released_site(empty_folder):
    shutil.unpack_archive(RELEASED / "site.zip", "site")


@pytest.fixture
def returning_player(page, small):
    """The player's page on the third day, after today's code has exported the site again."""
    export_again(small)
    saved = json.loads((RELEASED / "local-storage.json").read_bytes())
    page.clock.set_fixed_time(datetime(2027, 1, 6, tzinfo=UTC))
    with hosting("site") as address:
        page.goto(f"{address}NOTICES.txt")
        page.evaluate("saved => Object.assign(localStorage, saved)", saved)
        yield page, address


def test_it_is_extended_in_place_and_keeps_its_days(small):
    published = calendar()
    export_again(small, days=7)
    assert calendar()["first_day"] == published["first_day"]
    assert calendar()["puzzles"][:5] == published["puzzles"]
    assert len(calendar()["puzzles"]) == 7


def test_the_daily_game_and_the_streak_carry_on(returning_player):
    page, address = returning_player
    page.goto(address)
    heading(page, "head to tail")
    assert rungs(page) == ["head", "heal"]
    expect(page.get_by_label("Clues")).to_be_checked()
    play(page, "hell", "hall", "hail")
    expect(page.locator("#ending .figures dd")).to_have_text(["3", "3", "3"])
    press(page, "Copy result")
    assert "with 2 hints and clues" in copied(page)


def test_a_shared_puzzle_and_the_choice_of_practice_carry_on(returning_player):
    page, address = returning_player
    page.goto(f"{address}?start=cold&end=warm&words=standard&avoid=card")
    heading(page, "cold to warm")
    assert rungs(page) == ["cold", "cord", "word"]
    expect(page.get_by_label("Length")).to_have_value("3")
    expect(page.get_by_label("Difficulty")).to_have_value("easy")


def test_it_is_extended_with_no_seed_and_keeps_its_title(small):
    published = calendar()
    assert export_site(small, "site", days=9).changed == 0
    assert calendar()["first_day"] == published["first_day"]
    assert calendar()["puzzles"][:5] == published["puzzles"]
    assert len({frozenset(row.split()[:2]) for row in calendar()["puzzles"]}) == 9
    assert "<title>Doublets</title>" in Path("site/index.html").read_text("utf-8")
