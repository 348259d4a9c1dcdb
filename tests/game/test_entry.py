"""The row that is typed in, by the keys on the screen and by a real keyboard."""

import pytest
from pages import heading, play, press, rungs, told
from playwright.sync_api import expect
from support import serving


@pytest.fixture
def cold(page, site):
    page.goto(f"{site}play?start=cold&end=warm")
    heading(page, "cold to warm")
    press(page, "Got it")
    return page


def tap_keys(page, *keys):
    for key in keys:
        press(page, key)


def caret(page):
    return page.locator("#typed span").evaluate_all(
        "tiles => tiles.findIndex(tile => tile.matches('.caret'))"
    )


def test_the_keys_on_the_screen_play_and_keep_a_phones_own_away(cold):
    expect(cold.get_by_label("Next word")).to_have_attribute("inputmode", "none")
    tap_keys(cold, *"cox", "Delete a letter")
    assert caret(cold) == 2
    tap_keys(cold, *"rd", "Add this word")
    assert rungs(cold) == ["cold", "cord"]


@pytest.mark.parametrize("focus", ["#scroller", "#hint", "#clues", ".brand"])
def test_a_real_keyboard_works_wherever_the_focus_is(cold, focus):
    cold.locator(focus).focus()
    cold.keyboard.type("cord\n")
    assert rungs(cold) == ["cold", "cord"]


@pytest.mark.parametrize("on_screen", [False, True])
def test_the_next_letter_replaces_a_wrong_word_and_its_message(cold, on_screen):
    play(cold, "cqld")
    told(cold, "not in the word list")
    tap_keys(cold, "b") if on_screen else cold.keyboard.type("b")
    expect(cold.locator("#typed")).to_have_text("b")
    expect(cold.locator("#play-status")).to_be_empty()


def test_a_hint_stays_while_its_word_is_typed_and_goes_with_the_move(cold):
    press(cold, "Hint")
    cold.keyboard.type("cord")
    told(cold, "Change letter 3")
    cold.keyboard.press("Enter")
    expect(cold.locator("#play-status")).to_have_text("1 step so far.")


def test_a_tapped_tile_is_the_one_that_is_edited(cold):
    tiles = cold.locator("#typed span")
    tiles.nth(2).click()
    assert caret(cold) == 2
    tap_keys(cold, "x", "Delete a letter", "r")
    expect(cold.locator("#typed")).to_have_text("cord")
    tiles.nth(0).click()
    cold.keyboard.type("bold")
    expect(cold.locator("#typed")).to_have_text("bold")


def test_letters_that_cannot_be_shown_are_not_taken(cold):
    cold.keyboard.type("cordxxxxxxxx")
    expect(cold.get_by_label("Next word")).to_have_value("cordxxx")


def test_a_list_in_focus_keeps_its_keys(cold):
    press(cold, "Practice")
    cold.get_by_label("Difficulty").press("h")
    expect(cold.get_by_label("Difficulty")).to_have_value("hard")


def test_the_row_is_in_view_after_a_reload(cold):
    cold.set_viewport_size({"width": 360, "height": 640})
    play(cold, "cord", "lord", "load", "loan", "lean")
    cold.reload()
    expect(cold.locator("#goal")).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize(
    ("words", "keys"),
    [
        ("bär bar bad", "ä qwertyuiop asdfghjkl zxcvbnm"),
        ("кот кит кин", "икнот"),
        (" ".join(f"山{chr(0x4E00 + n)}" for n in range(100)), ""),
    ],
)
def test_the_keys_are_the_letters_of_the_index(page, make_index, words, keys):
    start, end, *_ = words.split()
    with serving("--db", make_index(words).path) as address:
        page.goto(f"{address}play?start={start}&end={end}")
        heading(page, f"{start} to {end}")
    rows = page.locator("#keyboard div").all_text_contents()
    assert " ".join(row.strip("↵⌫") for row in rows) == keys
    assert page.get_by_label("Next word").get_attribute("inputmode") == ("none" if keys else "text")
