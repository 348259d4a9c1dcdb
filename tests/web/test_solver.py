"""The solver's page, in headless Chromium."""

import re

import pytest
from pages import heading, press, rungs
from playwright.sync_api import expect
from support import SMALL, diamonds, serving


def test_solving_by_keyboard(page, site):
    page.goto(site)
    expect(page.get_by_role("button", name="head to tail")).to_be_visible()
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


def test_the_plainer_ladder_stands_beside_the_shortest(page, site, builtin):
    found = builtin.solve("river", "shore", explain=True)
    page.goto(f"{site}?start=river&end=shore")
    heading(page, f"Plainer: {len(found.plainer) - 1} steps")
    assert rungs(page, ".shown:nth-child(2)") == list(found.plainer)
    marked = page.locator("li:has(.tag)").evaluate_all("rows => rows.map(r => r.dataset.word)")
    assert marked == list(found.unfamiliar)
    assert page.locator(".number").all_text_contents()[:9] == ["", *"12345678"]
    shortest, plainer = (ladder.bounding_box() for ladder in page.locator(".ladder").all())
    assert shortest["y"] == plainer["y"]
    page.locator("[data-word=raver] .word").click()
    expect(page.locator(".meaning")).to_contain_text(builtin.define("raver").definitions[0])


def test_more_moves(page, site, builtin):
    page.goto(f"{site}?start=cat&end=mouse")
    press(page, "Allow adding and removing letters")
    heading(
        page, f"cat to mouse in {builtin.solve('cat', 'mouse', allow='add-remove').steps} steps"
    )
    expect(page.get_by_label("Adding or removing")).to_be_checked()
    page.goto(f"{site}?start=bleat&end=able&allow=add-remove,anagram")
    expect(page.locator(".gone").first).to_be_visible()
    expect(page.locator(".mixed").first).to_be_visible()


def test_filling_in(page, site, builtin):
    page.goto(f"{site}?start=cold&end=warm")
    page.get_by_text("Fill in a printed puzzle").click()
    page.get_by_label("Rungs between").fill("_ w??d _ _")
    page.keyboard.press("Enter")
    heading(page, "cold to warm in 5 steps")
    assert rungs(page) == list(builtin.fill("cold _ w??d _ _ warm").ladder)


def test_striking_out_has_its_own_url(page, site):
    page.goto(f"{site}?start=cold&end=warm")
    page.get_by_role("button", name="Strike out card").press("Enter")
    expect(page.get_by_role("button", name="Strike out word")).to_be_focused()
    assert "card" not in rungs(page)
    page.reload()
    expect(page.get_by_role("button", name="Allow card again")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("button", name="Strike out card")).to_be_visible()


def test_a_double_click_strikes_one_word(page, site):
    page.goto(f"{site}?start=cold&end=warm")
    page.get_by_role("button", name="Strike out card").hover()
    page.mouse.down()
    page.mouse.up()
    page.get_by_role("button", name="Strike out word").hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    assert page.url.endswith("avoid=card")


def test_striking_a_rung_of_a_long_ladder_keeps_the_place(page, site):
    page.set_viewport_size({"width": 1000, "height": 500})
    page.goto(f"{site}?start=kettle&end=holder")
    strike = page.locator(".strike").nth(6)
    strike.scroll_into_view_if_needed()
    before = page.evaluate("scrollY")
    strike.click()
    expect(page.get_by_text("Struck out:")).to_be_visible()
    assert page.evaluate("scrollY") > before - 100 > 0


def test_choices_outlast_an_example_and_a_change_of_case(page, site):
    page.goto(site)
    page.get_by_label("Familiar").check()
    press(page, "head to tail")
    expect(page.locator(".ladder").first).to_be_visible()
    expect(page.get_by_label("Familiar")).to_be_checked()
    page.goto(f"{site}?start=COLD&end=warm&avoid=card&words=everyday")
    heading(page, "cold to warm in 4 steps")
    page.get_by_label("From").fill("cold")
    page.keyboard.press("Enter")
    assert page.url.endswith("?start=cold&end=warm&avoid=card&words=everyday")


def test_a_slow_answer_shows_that_it_is_coming(page, site):
    page.goto(f"{site}?start=black&end=white")
    heading(page, "black to white in 7 steps")
    held = []
    page.route("**/api/solve?*", lambda route: held.append(route))
    with page.expect_request("**/api/solve?*"):
        page.get_by_label("Everyday").check()
    expect(page.locator("#result")).to_have_attribute("aria-busy", "true")
    expect(page.locator("#result .card")).to_have_css("opacity", "0.3")
    page.unroute("**/api/solve?*")
    heading(page, "black to white in 8 steps")
    expect(page.locator("#result .card")).to_have_css("opacity", "1")


def test_no_ladder_offers_the_wider_vocabulary(page, site):
    page.goto(f"{site}?start=head&end=ache")
    expect(page.get_by_text("ache is on an island")).to_be_visible()
    press(page, "Allow every word")
    heading(page, "head to ache in 7 steps")
    page.get_by_label("Everyday").check()
    heading(page, "No ladder from head to ache")


def test_blocked_words_are_shown_only_when_asked_for(page, site, builtin):
    crude = builtin.solve("razor", "slums", words="all").ladder
    page.goto(f"{site}?start=razor&end=slums")
    heading(page, "No ladder from razor to slums")
    preview = rungs(page)
    press(page, "Allow every word")
    heading(page, f"razor to slums in {len(preview) - 1} steps")
    assert rungs(page) == preview != list(crude)
    page.get_by_label("Show offensive words too").check()
    heading(page, f"razor to slums in {len(crude) - 1} steps")


@pytest.mark.parametrize(
    ("ends", "meant"),
    [("cold&end=wram", "warm"), ("cold&end=wrms", "arms"), ("blak&end=white", "black")],
)
def test_a_slip_gets_suggestions_that_suit_the_other_end(page, site, ends, meant):
    page.goto(f"{site}?start={ends}")
    heading(page, "Not a word here")
    assert set(map(len, page.locator("#result .chip").all_text_contents())) == {len(meant)}
    press(page, meant)
    assert meant in page.url
    expect(page.locator(".ladder").first).to_be_visible()


def test_on_a_phone_the_answer_comes_into_view(page, site):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(f"{site}?start=black")
    expect(page.locator(".examples")).to_be_visible()
    page.get_by_label("To", exact=True).fill("white")
    press(page, "Find the ladder")
    expect(page.locator("[data-word=blink]")).to_be_in_viewport()


def test_a_box_of_spaces_gets_a_message(page, site):
    page.goto(f"{site}?start=cold&end=warm")
    heading(page, "cold to warm in 4 steps")
    page.get_by_label("To", exact=True).fill("  ")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("Type a word in the To box.")
    heading(page, "cold to warm in 4 steps")


def test_the_finder(page, site):
    page.goto(site)
    expect(page.locator(".examples")).to_be_visible()
    page.get_by_label("From").fill("cold")
    status = page.locator("#find-status")
    for pattern, said in (("c*ld", "Only ? stands for"), ("w?rm", "2 words among standard words")):
        page.get_by_label("Pattern").fill(pattern)
        page.keyboard.press("Enter")
        expect(status).to_contain_text(said)
    expect(page.locator("#matches li")).to_have_text(["warm", "worm"])
    assert "find=w%3Frm" in page.url
    expect(page.get_by_label("From")).to_have_value("cold")
    press(page, "worm")
    expect(page.locator("#picked")).to_contain_text("worm: ")
    press(page, "End here")
    heading(page, "cold to worm in 3 steps")


def test_a_plain_list_offers_only_what_it_can_do(page, make_index):
    words = SMALL.replace("head", "")
    with serving("--db", make_index(words, moves=False).path) as address:
        page.goto(f"{address}?find=c??d")
        expect(page.locator("#find-status")).to_contain_text("3 words, in alphabetical order")
        for control in ("#vocabularies", "#moves", "#offensive"):
            expect(page.locator(control)).to_be_hidden()
        page.locator(".examples button").first.click()
        expect(page.locator(".ladder")).to_be_visible()


def test_text_stays_text(page, site):
    page.goto(f"{site}?start=<img src=x>&end=warm&avoid=<b>x</b>")
    expect(page.locator("#result")).to_contain_text('"<img src=x>" is not a word')
    assert page.locator("#result img, #result b").count() == 0


@pytest.mark.parametrize("width", [320, 1280])
def test_the_diagram_is_legible_and_lists_what_it_shows(page, site, width):
    page.set_viewport_size({"width": width, "height": 600})
    page.goto(f"{site}?start=black&end=white&words=all&allow=add-remove,anagram")
    picture = page.locator(".diagram svg")
    assert picture.bounding_box()["width"] == float(picture.get_attribute("width"))
    caption = page.locator(".diagram summary").inner_text()
    assert page.locator(".diagram li").count() == int(re.search(r"\d+", caption)[0])
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_huge_diagram_is_capped(page, make_index):
    words = diamonds(50)
    with serving("--db", make_index(words).path) as address:
        page.goto(f"{address}?start={words[0]}&end={words[-1]}")
        expect(page.get_by_text(f"{2**50:,} ladders")).to_be_visible()
        expect(page.get_by_text("The best 200 of them")).to_be_visible()


def test_it_says_why_there_are_two_ladders_and_what_its_marks_mean(page, site):
    page.goto(f"{site}?start=black&end=white")
    for text in ("No ladder this short keeps", "✕ strikes a word out", "* marks a word"):
        expect(page.get_by_text(text)).to_be_visible()
    heading(page, "The shortest ladders")
    expect(page.get_by_role("link", name="Credit")).to_have_attribute("href", "NOTICES.txt")


def test_rungs_left_over_get_the_real_reason_and_can_be_cleared(page, site):
    page.goto(f"{site}?start=black&end=white&between=_,w??d,_")
    expect(page.locator("#result")).to_contain_text('"black" has 5 letters and "w??d" has 4')
    assert not re.search("--|slot", page.locator("#result").inner_text())
    press(page, "Clear the rungs between")
    heading(page, "black to white in 7 steps")


@pytest.mark.parametrize(
    ("box", "text", "between"),
    [
        ("#start", "cold _ w??d _ _ warm", "_ w??d _ _"),
        ("#end", "cold -> ____ → word->????, warm", "____ word ????"),
        ("#between", "cold _ w??d _ _ warm", "_ w??d _ _"),
        ("#start", "cold to warm.", ""),
        ("#start", "cold - - ---- warm", "_ _ _"),
        ("#start", "1. cold 2. ____ 3) _ 4. _ 5. warm", "____ _ _"),
        ("#start", "cold-cord-card-ward-warm", "cord card ward"),
        ("#start", "cold - cord - card - ward - warm", "cord card ward"),
    ],
)
def test_a_whole_puzzle_can_be_pasted(page, site, box, text, between):
    page.goto(f"{site}?start=head&end=tail&between=heal,_,_,_")
    heading(page, "head to tail in 5 steps")
    page.locator(box).fill(text)
    page.keyboard.press("Enter")
    expect(page.locator("#result h2")).to_contain_text("cold to warm in")
    boxes = [page.locator(name).input_value() for name in ("#start", "#between", "#end")]
    assert boxes == ["cold", between, "warm"]


@pytest.mark.parametrize("between", ["card _ ward", "crod card ward", "card ???? wa??"])
def test_wrong_rungs_are_not_taken_for_a_whole_puzzle(page, site, between):
    page.goto(f"{site}?start=cold&end=warm&between=cord,_,ward")
    heading(page, "cold to warm in 4 steps")
    page.locator("#between").fill(between)
    page.keyboard.press("Enter")
    assert "start=cold&end=warm" in page.url


def test_nor_are_rungs_that_are_left_over(page, site):
    page.goto(f"{site}?start=cold&end=warm&between=cord,_,ward")
    heading(page, "cold to warm in 4 steps")
    page.locator("#start").fill("black")
    page.locator("#end").fill("white")
    page.keyboard.press("Enter")
    heading(page, "black to white in 7 steps")


def test_start_here_shows_the_box_that_it_fills(page, site):
    page.set_viewport_size({"width": 360, "height": 500})
    page.goto(f"{site}?find=c??d")
    press(page, "cord")
    press(page, "Start here")
    expect(page.get_by_label("From")).to_have_value("cord")
    expect(page.get_by_label("From")).to_be_in_viewport(ratio=1)


def test_a_vocabulary_that_the_list_lacks_gives_way_to_its_own(page, make_index):
    with serving("--db", make_index(SMALL).path) as address:
        page.goto(f"{address}?start=cold&end=warm&words=everyday&find=c??d")
        heading(page, "cold to warm in 4 steps")
        expect(page.locator("#find-status")).to_contain_text("3 words")


def test_two_slips_each_get_suggestions_of_any_length(page, site):
    page.goto(f"{site}?start=blak&end=wrms")
    press(page, "black")
    press(page, "worms")
    expect(page.locator("#result h2")).to_contain_text("black to worms in")


def test_what_is_typed_while_the_page_loads_is_kept(page, site):
    held = []
    page.route("**/api/info", lambda route: held.append(route))
    page.goto(site)
    page.get_by_label("From").fill("cold")
    page.get_by_label("Pattern").fill("c?ld")
    page.unroute("**/api/info")
    expect(page.locator(".examples")).to_be_visible()
    expect(page.get_by_label("From")).to_have_value("cold")
    expect(page.get_by_label("Pattern")).to_have_value("c?ld")


def test_the_diagram_fits_long_words_and_a_phone_that_is_turned(page, make_index):
    words = [f"{'w' * 14}{a}{b}{c}" for a in "ab" for b in "ab" for c in "ab"]
    page.set_viewport_size({"width": 800, "height": 360})
    with serving("--db", make_index(words).path) as address:
        page.goto(f"{address}?start={words[0]}&end={words[-1]}")
        pill = page.locator(".diagram g").first
        word, outline = (pill.locator(part).bounding_box() for part in ("text", "rect"))
        assert word["width"] < outline["width"]
    page.set_viewport_size({"width": 360, "height": 800})
    expect(page.locator(".diagram summary")).to_contain_text("The best")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def ask(page, **boxes):
    for name, text in boxes.items():
        page.locator(f"#{name}").fill(text)
    page.keyboard.press("Enter")


def test_a_new_pair_is_a_new_question(page, site):
    page.goto(site)
    ask(page, start="cold _ _ _ warm")
    heading(page, "cold to warm in 4 steps")
    ask(page, start="love", end="hate")
    heading(page, "love to hate in 3 steps")
    ask(page, start="live", end="hate", between="_ _ _ _")
    heading(page, "live to hate in 5 steps")
    ask(page, pattern="lov?")
    press(page, "love")
    press(page, "Start here")
    heading(page, "love to hate in 3 steps")


@pytest.mark.parametrize("phrase", ["wi-fi", "ice cream", "hot dog", "mother-in-law"])
def test_a_phrase_in_one_box_leaves_the_other_alone(page, site, phrase):
    page.goto(site)
    ask(page, start=phrase, end="warm")
    expect(page.locator(".result")).to_contain_text(phrase)
    expect(page.locator("#end")).to_have_value("warm")


def test_a_full_stop_after_a_word_is_no_blank(page, site):
    page.goto(site)
    ask(page, start="cold", end="warm.")
    heading(page, "cold to warm in 4 steps")


def test_words_are_named_only_if_every_shortest_ladder_has_them(page, site, builtin):
    for pair, text in (
        ("wheat bread", "needs cleat, which"),
        ("river shore", "needs 6 words that"),
    ):
        start, end = pair.split()
        assert builtin.solve(start, end).count == 1
        page.goto(f"{site}?start={start}&end={end}")
        expect(page.get_by_text(text)).to_be_visible()
    star, strike = (page.locator(f"li:has(.tag) {part}").first for part in (".tag", ".strike"))
    assert star.bounding_box()["x"] < strike.bounding_box()["x"]


def test_on_a_phone_an_examples_answer_comes_into_view(page, site):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(site)
    press(page, "head to tail")
    expect(page.locator("[data-word=hear]").first).to_be_in_viewport()


def test_an_unknown_vocabulary_in_a_link_spoils_no_search(page, make_index):
    with serving("--db", make_index(SMALL).path) as address:
        page.goto(f"{address}?start=head&end=tail&words=constructor")
        ask(page, start="cold", end="warm")
        heading(page, "cold to warm in 4 steps")
