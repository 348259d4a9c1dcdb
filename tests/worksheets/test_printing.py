"""Puzzles as a page to print."""

import re
from dataclasses import replace

import pytest

from ladderdb import Puzzle, Worksheet
from ladderdb.words.moves import EVERY_MOVE


def test_the_page_keeps_text_as_text_and_answers_off_the_sheet(builtin):
    sheet = builtin.worksheet(
        pairs=[("cat", "coast")], title="<b>&", clues={"cast": "<i>", "coat": "<i>"}
    )
    page, key = sheet.to_html().split('<section class="key paper">')
    assert ("&lt;b&gt;&amp;" in page, "&lt;i&gt;" in page, "add a letter" in page) == (True,) * 3
    assert (sheet.puzzles[0].ladder[1] in key, "<span></span>" * 4 in page) == (True, True)
    assert not any(mark in page + key for mark in ("http", "src=", "href="))
    unclued = replace(sheet, puzzles=(replace(sheet.puzzles[0], clues=(None,)),))
    assert "<span></span>" * 4 not in unclued.to_html()


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_worksheet_prints_as_one_page_and_a_key(page, builtin, paper):
    page.set_content(builtin.worksheet(seed=1).to_html())
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2


def test_the_worksheet_is_self_contained(small, run):
    page = run("puzzle", "--count", 2, "--format", "html").stdout
    assert page.count('class="boxes given"') == 4
    assert not any(mark in page for mark in ("http", "src=", "href="))


def printed(*words, clues=None, **sheet):
    """The pupil's rows as (boxes, text beside them), and the key's rows as text."""
    puzzle = Puzzle(words, 1, clues=clues or (None,) * (len(words) - 2), allow=EVERY_MOVE.extras)
    page, key = (
        Worksheet("Title", (puzzle,), 1, "all", **sheet).to_html().split('class="key paper"')
    )
    rows = []
    for boxes, beside in re.findall(r'(?s)class="boxes.*?>(.*?)</td>.*?>(.*?)</td>', page):
        letters = (letter or "_" for letter in re.findall("<span.*?>(.*?)</span>", boxes))
        rows.append(("".join(letters), beside))
    return rows, re.findall("<tr><td>(.*?)</td><td>(.*?)</td>", key)


def test_each_step_is_asked_for_and_explained():
    words = ("tot", "top", "stop", "pots", "pot", "hot", "hop")
    rows, key = printed(*words, clues=(None, None, None, None, "Not cold"), spelling=("stop",))
    assert rows == [
        ("tot", ""),
        ("__p", ""),
        ("s___", "<i>add a letter</i>"),
        ("po__", "<i>mix up the letters</i>"),
        ("__t", "<i>take a letter away</i>"),
        ("___", "Not cold"),
        ("hop", ""),
    ]
    assert key == [
        ("tot", ""),
        ("top", "t (letter 3) becomes p"),
        ("<b>stop</b>", "add s"),
        ("pots", "mix up the letters"),
        ("pot", "take away s"),
        ("hot", "p becomes h"),
        ("hop", "t becomes p"),
    ]


@pytest.mark.parametrize(
    ("ladder", "clue", "reads_clues", "has_other_moves"),
    [("cat cot dot", None, False, False), ("cat coat coast", "A jacket", True, True)],
)
def test_the_rules_speak_only_of_what_is_there(ladder, clue, reads_clues, has_other_moves):
    puzzle = Puzzle(tuple(ladder.split()), 1, clues=(clue,))
    page = Worksheet("Title", (puzzle,), 1, "all").to_html()
    assert ("Read each clue" in page, "do that instead" in page) == (reads_clues, has_other_moves)


def test_a_step_that_keeps_a_part_says_which_and_gives_letters_if_there_is_no_clue():
    rows, key = printed("lion", "question", "quest", "queen", clues=(None, "A search"))
    assert rows[1:] == [
        ("quest___", "<i>keep the last 3 letters</i>"),
        ("_____", "<i>keep the first 5 letters</i>A search"),
        ("queen", "<i>keep the first 3 letters</i>"),
    ]
    assert [how for _, how in key] == ["", "keep -ion", "keep quest-", "keep que-"]


def test_a_word_from_the_bank_gets_fewer_letters_but_enough_to_tell_it_from_the_others():
    words = ("lion", "invention", "injection", "onion")
    rows, _ = printed(*words, bank=words[1:2])
    assert rows[1][0] == "i__e_____"
    rows, _ = printed(*words, bank=words[1:3])
    assert rows[1][0] == "i_ve_____"
    page = Worksheet("", (Puzzle(words, 1, clues=(None, None)),), 1, "all", bank=words).to_html()
    assert ("Word bank" in page, "some letters are filled in" in page) == (True, True)


def test_no_word_is_broken_across_lines(page, builtin):
    week = ["responsibility", "misunderstanding", "disappointment", "communication"]
    page.set_viewport_size({"width": 360, "height": 600})
    page.set_content(builtin.worksheet(spelling=week, seed=1).to_html())
    lines = page.locator(".answers b").evaluate_all(
        "all => all.map(b => b.getClientRects().length)"
    )
    assert set(lines) == {1}


def test_control_characters_do_not_reach_the_terminal(builtin):
    clues = dict.fromkeys(["cast", "coat"], "\x1b[2J\x9b\x07")
    page = builtin.worksheet(pairs=[("cat", "coast")], clues=clues, title="\x1b]0;").to_html()
    assert ("[2J" in page, re.findall(r"[\x1b\x9b\x07]", page)) == (True, [])


def test_a_heading_follows_the_direction_of_its_text(page, builtin):
    page.set_content(builtin.worksheet(1, seed=1, title="שבוע 3").to_html())
    for heading in ("h1", ".key h2"):
        assert page.locator(heading).evaluate("h => getComputedStyle(h).direction") == "rtl"


def test_a_ladder_taller_than_a_page_begins_under_the_heading(page):
    """It takes two pages, and the key a third. Kept whole, it would leave a fourth nearly empty."""
    ladder = tuple(f"{chr(0x4E00 + row)}at" for row in range(32))
    puzzle = Puzzle(ladder, 1, clues=(None,) * 30)
    page.set_content(Worksheet("Title", (puzzle,), 1, "all").to_html())
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 3
