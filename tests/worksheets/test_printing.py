"""Puzzles as a page to print."""

import re
from dataclasses import replace

import pytest


def test_the_page_keeps_text_as_text_and_answers_off_the_sheet(builtin):
    sheet = builtin.worksheet(
        pairs=[("cat", "coast")], title="<b>&", clues={"cast": "<i>", "coat": "<i>"}
    )
    page, key = sheet.to_html().split('<section class="key">')
    assert ("&lt;b&gt;&amp;" in page, "&lt;i&gt;" in page, "add a letter" in page) == (True,) * 3
    assert (sheet.puzzles[0].ladder[1] in key, "<span></span>" * 4 in page) == (True, True)
    assert not any(mark in page + key for mark in ("http", "src=", "href="))
    unclued = replace(sheet, puzzles=(replace(sheet.puzzles[0], clues=(None,)),))
    assert "<span></span>" * 4 not in unclued.to_html()


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_twelve_puzzles_print_as_one_page_and_a_key(page, builtin, run, paper):
    page.set_content(run("puzzle", "--count", 12, "--steps", 6, "--format", "html").stdout)
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_worksheet_prints_as_one_page_and_a_key(page, builtin, paper):
    page.set_content(builtin.worksheet(seed=1).to_html())
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2


def test_the_worksheet_is_self_contained(small, run):
    page = run("puzzle", "--count", 2, "--format", "html").stdout
    assert page.count('class="given"') == 4
    assert not any(mark in page for mark in ("http", "src=", "href="))
