"""Sheets and books as PDF."""

import builtins
import io
import re
import sys
from datetime import date
from html import unescape
from pathlib import Path

import pytest
from pypdf import PdfReader
from support import require, write

from ladderdb import OutputFileError, QueryError, as_pdf, puzzle_page
from ladderdb.worksheets.pdf import pdf_lack

pytestmark = pytest.mark.slow
A4, LETTER = (595, 842), (612, 792)
CLUE_STYLES = {"beside": "clue beside a row", "jumbled": "out of order", "none": "no clues"}


@pytest.fixture(autouse=True)
def needs_pango():
    require(not pdf_lack(), "WeasyPrint with Pango")


def pages_of(data):
    return PdfReader(io.BytesIO(data)).pages


def texts_of(data):
    return [" ".join(page.extract_text().split()) for page in pages_of(data)]


def size_of(page):
    return round(page.mediabox.width), round(page.mediabox.height)


def smallest_type(page):
    """In points. The page is drawn in CSS pixels."""
    sizes = []
    page.extract_text(visitor_text=lambda text, *more: text.strip() and sizes.append(more[-1]))
    return round(min(sizes) * 0.75)


@pytest.mark.parametrize(("flags", "size"), [([], A4), (["--paper", "Letter"], LETTER)])
def test_a_sheet_is_a_page_and_a_key(run, builtin, flags, size):
    done = run("worksheet", "--seed", 1, "--title", "<b>Week 3", "--output", "sheet.PDF", *flags)
    data = Path("sheet.PDF").read_bytes()
    assert (done.returncode, [size_of(page) for page in pages_of(data)]) == (0, [size] * 2)
    sheet, key = texts_of(data)
    assert (sheet.startswith("<b>Week 3"), key.startswith("Answers: <b>Week 3")) == (True, True)
    for puzzle in builtin.worksheet(seed=1).puzzles:
        assert all(clue.split()[-1] in sheet for clue in puzzle.clues)
        assert set(puzzle.ladder) <= set(key.split())


def test_save_goes_by_the_ending_and_large_print_is_large(builtin):
    builtin.worksheet(2, seed=1).save("sheet.pdf", large=True)
    assert smallest_type(pages_of(Path("sheet.pdf").read_bytes())[0]) >= 16


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("per_page", [1, 2, 4, 6])
def test_a_book_has_so_many_on_a_page_even_if_they_are_long(builtin, page, per_page, paper):
    made = builtin.puzzles(per_page + 1, length=5, steps=(8, 9), seed=1)
    book = puzzle_page(made, "Doublets", per_page=per_page, paper=paper)
    page.set_content(book)
    ours = texts_of(as_pdf(book))
    for cover, first, second, answers in (ours, texts_of(page.pdf(prefer_css_page_size=True))):
        assert (cover.startswith("Doublets"), "How to play" in cover) == (True, True)
        assert [text.count(" links") for text in (first, second)] == [per_page, 1]
        assert all(" ".join(puzzle.ladder) in answers.lower() for puzzle in made.puzzles)
    assert [text[-1] for text in ours[1:]] == ["2", "3", "4"]


def headings(book):
    return re.findall(r'<p class="facts">(.*?)</p>', book)


def test_a_book_runs_from_easy_to_hard_and_its_answers_keep_their_numbers(builtin):
    made = builtin.puzzles(30, related=True, seed=1)
    book = puzzle_page(made)
    grades = [facts.split()[-1] for facts in headings(book)]
    assert grades == sorted((p.difficulty for p in made.puzzles), key="easy medium hard".index)
    starts = re.findall(r'(?s)id="ladder-(\d+)".*?"boxes given".*?>(.*?)</td>', book)
    answers = re.findall(r"<p><b>(\d+)</b> <span>(\w+)", book)
    assert [(number, re.sub("<.*?>", "", boxes)) for number, boxes in starts] == answers


def test_a_dated_set_stays_in_order_of_date(builtin):
    made = builtin.puzzles(9, related=True, seed=1, first_day=date(2027, 1, 1))
    expected = [f"{p.day} · {p.steps - 1} links · {p.difficulty}" for p in made.puzzles]
    assert headings(puzzle_page(made)) == expected


def test_a_book_gives_no_letters_of_a_rung_with_no_clue(make_index):
    book = puzzle_page(make_index("xat xot xog zog").puzzles(ladders=["xat xot xog zog"]))
    assert book.count("<span></span>" * 3) == 2


@pytest.mark.parametrize(
    "layout", [{"per_page": 3}, {"per_page": 4, "large": True}, {"paper": "a"}]
)
def test_impossible_layouts(builtin, layout):
    with pytest.raises(QueryError, match=r"page holds|a4 or letter"):
        puzzle_page(builtin.puzzles(seed=1), **layout)


def test_the_three_ways_to_print(builtin):
    made = builtin.puzzles(12, related=True, seed=1, steps=5)
    pages = {style: unescape(puzzle_page(made, clues=style)) for style in CLUE_STYLES}
    for puzzle in made.puzzles:
        own = {
            style: page.split(f">{puzzle.title}<")[1].split("</section>")[0]
            for style, page in pages.items()
        }
        places = {
            style: [text.find(f">{clue}<") for clue in puzzle.clues] for style, text in own.items()
        }
        assert places["none"] == [-1] * 4
        assert 0 < places["beside"][0] < places["beside"][1] < places["beside"][3]
        assert min(places["jumbled"]) > 0
        assert places["jumbled"] != sorted(places["jumbled"])
    for style, phrase in CLUE_STYLES.items():
        assert [other for other, page in pages.items() if phrase in page] == [style]


@pytest.mark.parametrize("style", CLUE_STYLES)
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_no_page_of_a_book_runs_over(builtin, page, paper, style, cases):
    made = builtin.puzzles(cases(40), related=True, seed=2)
    book = puzzle_page(made, clues=style, paper=paper)
    page.set_content(book)
    for data in (as_pdf(book), page.pdf(prefer_css_page_size=True)):
        assert len(pages_of(data)) == book.count('paper">')


def test_a_rung_with_no_clue_is_named_unless_the_book_has_no_clues(run):
    write("in.txt", "cold wold word worm warm\n")
    flags = ["puzzle", "--ladders", "in.txt", "--output", "book.html"]
    assert "There is no clue for wold (puzzle 1)." in run(*flags, "--jumbled").stderr
    assert "no clue" not in run(*flags, "--no-clues").stderr
    assert run(*flags, "--no-clues", "--jumbled").returncode == 2


def test_nothing_is_fetched():
    secret = write("secret.css", 'p::after { content: "leaked"; }').absolute().as_uri()
    assert texts_of(as_pdf(f'<link rel="stylesheet" href="{secret}"><p>safe</p>')) == ["safe"]


@pytest.mark.parametrize("command", ["worksheet", "puzzle"])
@pytest.mark.parametrize(("error", "advice"), [("ImportError", ".[pdf]"), ("OSError", "Pango")])
def test_what_is_lacking_is_named_and_nothing_is_written(run, command, error, advice):
    write("weasyprint.py", f"print('Its own advice')\nraise {error}")
    done = run(command, "--output", "out.pdf", env={"PYTHONPATH": "."})
    assert (done.returncode, done.stdout, advice in done.stderr) == (1, "", True)
    assert not Path("out.pdf").exists()


def test_the_library_names_the_lack_too(builtin, monkeypatch):
    monkeypatch.setitem(sys.modules, "weasyprint", None)
    monkeypatch.setattr("ladderdb.worksheets.pdf.pdf_lack", pdf_lack.__wrapped__)
    with pytest.raises(OutputFileError, match="extra"):
        builtin.worksheet(1).save("sheet.pdf")


def test_large_print_never_shrinks_to_fit(builtin):
    book = puzzle_page(builtin.puzzles(3, steps=9, seed=1), large=True)
    assert min(map(float, re.findall(r'style="font-size: (\S+)pt', book))) >= 16


def test_a_set_for_one_page_has_a_title_page_only_if_it_is_asked_to_be_a_book(builtin):
    made = builtin.puzzles(4, seed=1)
    assert ["How to play" in puzzle_page(made, per_page=n) for n in (None, 4)] == [False, True]


def test_letters_with_no_font_are_an_error(run):
    done = run("worksheet", "--count", 1, "--title", "\U00016fe0", "--output", "sheet.pdf")
    assert (done.returncode, "no font for \U00016fe0" in done.stderr) == (1, True)
    assert not Path("sheet.pdf").exists()


def test_a_pdf_leaves_standard_output_alone(monkeypatch):
    seen, original = [], builtins.__import__
    monkeypatch.setattr("ladderdb.worksheets.pdf.pdf_lack", pdf_lack.__wrapped__)
    monkeypatch.setattr(builtins, "__import__", lambda *a: seen.append(sys.stdout) or original(*a))
    as_pdf("<p>text</p>")
    assert set(seen) == {sys.stdout}
