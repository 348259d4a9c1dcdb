"""Just a hint, on the solver, and what else a stuck player meets there."""

import re

import pytest
from pages import heading, press, rungs, solve_by_hints
from playwright.sync_api import expect
from support import serving


@pytest.fixture
def phone(page, site):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(site)
    return page


def ask(page, start, end, button="Just a hint"):
    page.get_by_label("From").fill(start)
    page.get_by_label("To", exact=True).fill(end)
    press(page, button)


def says(page, text):
    expect(page.locator("#hint")).to_contain_text(text)
    expect(page.locator("#hint")).to_be_in_viewport(ratio=0.9)


def test_each_press_tells_a_little_more_and_a_link_keeps_it(phone):
    ask(phone, "cold", "warm")
    says(phone, "4 steps to go.")
    without_styles = re.sub(r'class="[^"]*"', "", phone.content())  # one of which is "card"
    assert not re.search(r"\b(cord|card|ward|letter 3)\b", without_styles)
    press(phone, "Which letter?")
    says(phone, "Change letter 3, the l.")
    phone.reload()
    says(phone, "Change letter 3")
    phone.get_by_label("Familiar").check()
    phone.get_by_label("From").press("Enter")
    says(phone, "Try cord.")
    assert not re.search("card|ward", phone.locator("#result").inner_text())
    press(phone, "Add cord")
    says(phone, "3 steps to go.")
    press(phone, "Show the whole answer")
    heading(phone, "cold to warm in 4 steps")


@pytest.mark.parametrize(("start", "end"), [("cold cord", "warm"), ("COLD, CORD, WARM", "")])
def test_the_rungs_so_far_may_be_given(phone, start, end):
    ask(phone, start, end)
    says(phone, "3 steps to go.")
    assert rungs(phone) == ["cold", "cord", "warm"]
    phone.get_by_label("Your next word").fill("wart")
    press(phone, "Add")
    expect(phone.locator("#result")).to_contain_text("changes 3 letters")
    phone.get_by_label("Your next word").fill("corn")
    press(phone, "Add")
    expect(phone.locator("#result li[data-word=corn]")).to_be_visible()


def test_a_refused_word_is_struck_out_for_another(phone, site):
    phone.goto(f"{site}?start=cold&end=warm&rungs=cord&hint=3")
    press(phone, "My game refuses card")
    says(phone, "Try word.")
    press(phone, "Allow card again")
    says(phone, "Try card.")


def test_from_a_dead_end_it_says_how_far_to_go_back(phone, site):
    phone.goto(f"{site}?start=ache&end=acid&rungs=acre,acme&hint=1&words=familiar")
    expect(phone.locator("#hint")).to_contain_text("no ladder from ache to acid")
    phone.goto(f"{site}?start=onto&end=into&rungs=unto&hint=1&avoid=undo")
    says(phone, "Go straight to into.")
    phone.goto(f"{site}?start=knot&end=snow&rungs=knit,unit&hint=1&words=familiar")
    says(phone, "unit is a dead end. Go back 2 steps, to knot.")
    press(phone, "Go back to knot")
    says(phone, "2 steps to go.")


def play_it(phone, start, end):
    ask(phone, start, end, "Find the ladder")
    phone.get_by_role("link", name="Play it").click()


def test_play_it_sets_the_par_of_the_plainer_ladder(phone, builtin):
    steps = len(builtin.solve("price", "noise", explain=True).plainer) - 1
    play_it(phone, "price", "noise")
    expect(phone.locator("#rules")).to_contain_text(f"Par is {steps} steps")
    press(phone, "Hint")
    expect(phone.locator("#play-status")).to_contain_text(f"{steps} steps to go")


def test_hints_alone_make_that_par(phone):
    play_it(phone, "black", "white")
    expect(phone.locator("#rules")).to_contain_text("Par is 8 steps")
    solve_by_hints(phone)
    expect(phone.locator("#ending h2")).to_contain_text("That’s par!")


def test_correcting_an_end_keeps_the_pasted_rungs(phone):
    ask(phone, "colf _ _ _ _ warm", "", "Find the ladder")
    heading(phone, "That didn’t work")
    ask(phone, "cold", "warm", "Find the ladder")
    heading(phone, "cold to warm in 5 steps")
    press(phone, "Clear the rungs between")
    heading(phone, "cold to warm in 4 steps")


@pytest.mark.parametrize("pasted", ["COLD TO WARM", "cold _____ _____ _____ warm"])
def test_a_paste_is_understood(phone, pasted):
    ask(phone, pasted, "", "Find the ladder")
    heading(phone, "cold to warm in 4 steps")


def test_markup_in_one_box_leaves_the_other_alone(phone):
    ask(phone, "<b>cold</b>", "warm", "Find the ladder")
    expect(phone.locator("#result")).to_contain_text("only letters are allowed")
    expect(phone.get_by_label("To", exact=True)).to_have_value("warm")


def test_an_answer_names_its_further_moves(phone, site):
    phone.goto(f"{site}?start=cat&end=coast&allow=add-remove,anagram")
    expect(phone.locator("#result")).to_contain_text("this answer adds a letter.")


def test_meanings_are_not_offered_where_there_are_none(page, make_index):
    with serving("--db", make_index("gato pato palo", language="es", grades=False).path) as address:
        page.goto(f"{address}?start=gato&end=palo&find=pa?o")
        heading(page, "gato to palo in 2 steps")
        expect(page.locator("#find-status")).to_contain_text("2 words")
        assert "meaning" not in page.locator("body").inner_text()
        assert page.locator("button.word").count() == 0


def test_on_a_phone_what_was_asked_for_is_on_the_screen(phone):
    ask(phone, "cold", "warm", "Find the ladder")
    copy = phone.get_by_role("button", name="Copy a link")
    copy.evaluate("button => { button.scrollIntoView(false); button.click(); }")
    expect(phone.get_by_text("Copied.")).to_be_in_viewport(ratio=0.9)
    phone.get_by_label("Pattern").fill("c?ld")
    phone.get_by_label("Pattern").evaluate("box => box.scrollIntoView(false)")
    phone.keyboard.press("Enter")
    expect(phone.locator("#matches li").first).to_be_in_viewport(ratio=0.9)
