"""The teacher's page."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from urllib.parse import parse_qs, urlsplit

import pytest
from pages import press
from playwright.sync_api import expect
from pypdf import PdfReader
from support import require

from ladderdb import create_app
from ladderdb.worksheets.pdf import pdf_lack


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

    (place,) = [at for at, text in enumerate(before) if "night" in text]
    with page.expect_navigation():
        press(page, f"Swap ladder {place + 1} for another")
    after = ladders(page)
    assert [at for at, text in enumerate(after) if text != before[at]] == [place]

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


def begin(page, site, words):
    page.goto(f"{site}worksheet")
    page.get_by_label("This week’s words").fill(words)
    send(page, "Make the sheet")


def send(page, button):
    with page.expect_navigation():
        page.get_by_role("button", name=button).first.click()


def reword(page, word, clue):
    ladder = page.locator(".puzzle", has=page.get_by_label(f"Clue for {word}"))
    ladder.locator("summary").click()
    ladder.get_by_label(f"Clue for {word}").fill(clue)


def test_no_button_loses_what_was_done_before(page, site):
    begin(page, site, "badge night snurt")
    send(page, "Swap ladder 1")
    swapped = ladders(page)
    reword(page, "badge", "A prefect has one")
    reword(page, "night", "Owl time")
    page.get_by_label("Title").fill("Week 4")
    send(page, "Save the clues")
    page.get_by_label("Title").fill("Week 5")
    send(page, "Update the sheet")
    assert ladders(page) == swapped
    page.get_by_role("checkbox", name="snurt").check()
    send(page, "Update the sheet")
    assert (ladders(page)[:-1], "snurt" in ladders(page)[-1]) == (swapped, True)
    for text in ("Week 5", "A prefect has one", "Owl time"):
        expect(page.locator(".paper").first).to_contain_text(text)


def listed(page):
    """The words that are ticked in the teacher's list."""
    boxes = page.locator(".words [name=tick]:checked + input")
    return boxes.evaluate_all("boxes => boxes.map(box => box.value)")


def test_the_teacher_has_the_last_word(page, site):
    page.set_viewport_size({"width": 360, "height": 640})
    begin(page, site, "Challenge\nbadge\nnight\nrose\nnessesary")
    assert listed(page) == ["badge", "night", "rose"]
    expect(page.get_by_label("Spelling of badge")).to_be_in_viewport()
    assert page.get_by_text("Did you mean necessary?").bounding_box()["width"] > 250
    night = [ladder for ladder in ladders(page) if "night" in ladder]
    page.get_by_role("checkbox", name="Challenge").check()
    page.get_by_role("checkbox", name="badge").uncheck()
    page.get_by_label("Spelling of rose").fill("Rose")
    page.get_by_label("More words").fill("Tuesday")
    send(page, "Use necessary")
    page.reload()
    assert listed(page) == ["night", "Rose", "necessary", "Challenge", "Tuesday"]
    assert night[0] in ladders(page)
    key = page.locator(".key").inner_text()
    assert [word in key for word in ("Rose", "Challenge", "necessary")] == [True] * 3
    assert page.locator(".answers b", has_text="badge").count() == 0
    expect(page.locator(".unclued").get_by_label("Clue for Rose")).to_be_visible()


def test_enter_updates_the_sheet_and_corrects_nothing(page, site):
    begin(page, site, "night\nfreind")
    with page.expect_navigation():
        page.get_by_label("Title").press("Enter")
    assert listed(page) == ["night"]


def test_a_long_clue_is_refused_and_can_be_shortened(page, site):
    begin(page, site, "night")
    address = page.url.partition("#")[0]
    reword(page, "night", "x" * 300)
    send(page, "Save the clues")
    expect(page.get_by_role("alert")).to_contain_text("which has 300")
    assert page.url == address
    page.get_by_label("Clue for night").fill("Owl time")
    send(page, "Update the sheet")
    expect(page.locator(".clue", has_text="Owl time")).to_be_visible()


def test_printing_and_the_download_have_the_latest_edits(page, site):
    require(not pdf_lack(), "WeasyPrint with Pango")
    page.add_init_script("print = () => (window.printed = document.title)")
    begin(page, site, "night")
    page.get_by_label("Title").fill("Owls")
    send(page, "Print, with the answers")
    page.wait_for_function("() => window.printed === 'Owls'")
    page.get_by_label("Title").fill("Bats")
    with page.expect_download() as download:
        press(page, "Download a PDF")
    assert PdfReader(download.value.path()).pages[0].extract_text().startswith("Bats")
    assert (download.value.suggested_filename, "title=Bats" in page.url) == ("Bats.pdf", True)


def test_pdfs_beyond_a_few_are_refused_at_once(builtin, monkeypatch):
    app, inside, finish = create_app(builtin.path), threading.Barrier(3), threading.Event()

    def slow_pdf(_page):
        inside.wait(20)
        finish.wait(20)
        return b"%PDF"

    def status():
        return app.test_client().get("/worksheet.pdf?ladder=cat,cot,dot").status_code

    monkeypatch.setattr("ladderdb.web.worksheet.pdf_lack", lambda: None)
    monkeypatch.setattr("ladderdb.web.worksheet.as_pdf", slow_pdf)
    with ThreadPoolExecutor(2) as pool:
        first = [pool.submit(status) for _ in range(2)]
        inside.wait(20)
        monkeypatch.setattr("ladderdb.web.worksheet.as_pdf", lambda _: b"%PDF")
        assert status() == 503
        finish.set()
    assert [each.result() for each in first] + [status()] == [200] * 3


def test_the_limit_counts_the_words_that_were_taken(builtin):
    email = "We hope that all of you had a very good week. " * 9 + "\nhedge\nledge\nbadge"
    assert posted(builtin, spelling=email)["word"] == ["hedge", "ledge", "badge"]


def test_a_server_that_cannot_make_a_pdf_offers_none(builtin, monkeypatch):
    monkeypatch.setattr("ladderdb.web.worksheet.pdf_lack", lambda: "No extra.")
    client = create_app(builtin.path).test_client()
    assert "PDF" not in client.get("/worksheet?spelling=night", follow_redirects=True).text
    assert client.get("/worksheet.pdf?spelling=night").status_code == 400


def test_a_list_with_no_ladder_says_why_and_offers_no_answers(builtin):
    client = create_app(builtin.path).test_client()
    text = client.get("/worksheet?spelling=can't,+won't", follow_redirects=True).text
    assert ("no apostrophe" in text, "answers" in text.lower()) == (True, False)


def test_no_words_give_the_usual_sheet(builtin):
    client = create_app(builtin.path).test_client()
    answer = client.get("/worksheet?spelling=&title=", follow_redirects=True)
    assert answer.text.count('<section class="puzzle') == 6


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("spelling=" + ",".join(map("".join, product("bcdfghjk", repeat=2))), "at most 60 words"),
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


def posted(builtin, **form):
    """The parameters of the address that a form leads to."""
    answer = create_app(builtin.path).test_client().post("/worksheet", data=form)
    return parse_qs(urlsplit(answer.location).query)


def test_a_word_that_has_gone_takes_its_ladder_with_it(builtin):
    old = {"ladder": "fight,night,light,sight", "had": ["night", "light"]}
    (ladder,) = posted(builtin, spelling="light", **old)["ladder"]
    assert ladder != old["ladder"]


def test_a_new_words_ladder_gives_away_none_of_the_others(builtin):
    old = {"ladder": "judge,fudge,badge,hedge", "had": "badge"}
    first, second = posted(builtin, spelling="badge, wedge", **old)["ladder"]
    assert (first, set(first.split(",")) & set(second.split(","))) == (old["ladder"], set())


def test_only_a_clue_that_was_changed_becomes_the_teachers(builtin):
    clues = {"shown.cot": "A bed", "edit.cot": "A bed", "shown.dot": "A spot", "edit.dot": "Mine"}
    address = posted(builtin, ladder="cat,cot,dot,dog", **clues)
    assert (address["clue.dot"], "clue.cot" in address) == (["Mine"], False)


def test_a_ladder_that_cannot_be_swapped_says_so(make_index):
    client = create_app(make_index("cat cot dot").path).test_client()
    form = {"ladder": "cat,cot,dot", "word": "cot", "had": "cot", "swap": 1, "title": "Kept"}
    answer = client.post("/worksheet", data=form, follow_redirects=True)
    assert "no other ladder" in answer.text
    assert "title=Kept&word=cot&ladder=cat,cot,dot" in answer.request.url
