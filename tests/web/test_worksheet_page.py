"""The teacher's page."""

import re

import pytest
from pages import press
from playwright.sync_api import expect

from ladderdb import create_app


def ladders(page):
    return [table.inner_text() for table in page.locator(".answers table").all()]


def test_a_teacher_makes_corrects_and_prints_a_sheet(page, site):
    page.goto(site)
    page.get_by_role("link", name="Worksheet").click()
    page.get_by_label("This week’s words").fill("1. badge\n2. February\n3. night\n4. freind")
    page.get_by_label("Title").fill("<b>Week 3")
    press(page, "Make the sheet")
    expect(page.locator(".sheet h1")).to_have_text("<b>Week 3")
    expect(page.get_by_text("Did you mean friend?")).to_be_visible()
    before = ladders(page)

    with page.expect_navigation():
        press(page, "Swap ladder 1 for another")
    after = ladders(page)
    assert (after[0] != before[0], after[1:]) == (True, before[1:])

    ladder = page.locator(".puzzle", has=page.get_by_label("Clue for night"))
    ladder.locator("summary").click()
    ladder.get_by_label("Clue for night").fill("When <i>owls</i> fly")
    ladder.get_by_role("button", name="Save the clues").click()
    expect(page.locator(".clue", has_text="When <i>owls</i> fly")).to_be_visible()

    address, sheet = page.url, page.locator(".sheet").inner_text()
    page.goto(site)
    page.goto(address)
    assert (page.locator(".sheet").inner_text(), ladders(page)) == (sheet, after)

    page.emulate_media(media="print")
    printed = page.locator("body").inner_text()
    assert ("Answers" in printed, re.findall("Swap|Reword|Solve|freind", printed)) == (True, [])


def test_no_words_give_the_usual_sheet(builtin):
    client = create_app(builtin.path).test_client()
    answer = client.get("/worksheet?spelling=&title=", follow_redirects=True)
    assert answer.text.count('<section class="puzzle') == 6


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("spelling=" + "+".join(["cat"] * 61), "at most 60 words"),
        ("ladder=" + ",".join(["cat"] * 13), "12 words each"),
        ("ladder=cat,dog,cow", "cat"),
        ("clue.cat=" + "x" * 257, "at most 256"),
        ("ladder=cat,cot,dot&swap=2", "from 1 to 1"),
        ("spelling=12+34", "no usable words"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_request_gets_the_form_back_with_the_reason(builtin, query, reason):
    answer = create_app(builtin.path).test_client().get(f"/worksheet?{query}")
    assert answer.status_code == 400
    assert reason in re.search('role="alert">(.*)', answer.text)[1]


def test_pasted_text_is_never_taken_for_the_name_of_a_file(builtin, tmp_path):
    (tmp_path / "secret").write_text("pineapple\n")
    client = create_app(builtin.path).test_client()
    assert "pineapple" not in client.get("/worksheet?spelling=secret", follow_redirects=True).text
