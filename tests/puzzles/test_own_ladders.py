"""A set of puzzles as a file that people edit."""

import csv
import io
import json
from datetime import date, datetime
from random import Random

import pytest
from naive import Dictionary, adjacent
from support import SMALL, workbook, write

from ladderdb import InputFileError, puzzle_page
from ladderdb.words import clues

NEW_YEAR = date(2027, 1, 1)
ORDERS = [
    {},
    {"first_day": NEW_YEAR},
    {"related": True, "first_day": NEW_YEAR},
    {"words": "children", "length": 3},
    {"words": "standard"},
    {"allow": "anagram"},
    {"clues": {"fare": "=A | B, or; “C”", "fore": 'A "golf" cry'}},
]


@pytest.mark.parametrize("order", ORDERS, ids=str)
def test_unedited_output_comes_back_the_same(builtin, order):
    made = builtin.puzzles(20, seed=1, **order)
    assert builtin.puzzles(ladders=write("a.csv", made.to_csv())).to_csv() == made.to_csv()
    again = builtin.puzzles(ladders=write("a.json", json.dumps(made.to_json())))
    assert again.to_json() == made.to_json()
    assert builtin.puzzles(ladders=made).puzzles == made.puzzles


def saved(rows, delimiter=",", encoding="utf-8"):
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(rows)
    return text.getvalue().encode(encoding)


@pytest.mark.parametrize("form", ["%d/%m/%Y", "%m/%d/%y", "%d.%m.%Y", "%Y/%m/%d", "xlsx"])
def test_a_spreadsheet_may_have_saved_it(builtin, form):
    made = builtin.puzzles(13, seed=1, related=True, first_day=NEW_YEAR)
    header, *rows = csv.reader(made.to_csv().splitlines())
    for row in rows:
        day = datetime.fromisoformat(row[0])
        row[0] = day if form == "xlsx" else day.strftime(form)
        row[-3] = row[-3].upper()
    rows = [["January"], [], header, *rows, [""] * len(header)]
    content = workbook(rows) if form == "xlsx" else saved(rows, ";", "utf-8-sig")
    assert builtin.puzzles(ladders=write("month", content)).puzzles == made.puzzles


def test_one_unclear_date_is_refused_unless_the_days_are_given(small):
    write("in", "day,ladder\n01/02/2027,cat cot cog\n")
    with pytest.raises(InputFileError, match=r"which number is the month.*--first-day"):
        small.puzzles(ladders="in")
    assert small.puzzles(ladders="in", first_day=NEW_YEAR).puzzles[0].day == NEW_YEAR


def edited(index, ladder, change=lambda clues: clues):
    """The clues after editing cold cord card ward warm, whose card has the setter's own clue."""
    own = {"card": "A jack or a king", "cord": "String"}
    header, row = csv.reader(
        index.puzzles(ladders=["cold cord card ward warm"], clues=own).to_csv().splitlines()
    )
    row[header.index("ladder")] = ladder
    row[header.index("clues")] = change(row[header.index("clues")])
    return index.puzzles(ladders=write("in", saved([header, row]))).puzzles[0].clues


def test_a_swapped_rung_never_has_the_old_rungs_clue(builtin):
    word, worm = clues.clue("word"), clues.clue("worm")
    assert edited(builtin, "cold cord word worm warm") == ("String", word, worm)
    rewritten = edited(builtin, "cold cord word worm warm", lambda c: c.replace("A jack", "A noun"))
    assert rewritten == ("String", "A noun or a king", worm)


def test_a_clue_follows_its_word_when_rungs_are_added(builtin):
    found = edited(builtin, "cold bold bald bard card ward warm")
    assert (found[3], "String" in found) == ("A jack or a king", False)
    with pytest.raises(InputFileError, match=r'Line 2 of in: It has 3 clues for 5 rungs.*"Rope"'):
        edited(builtin, "cold bold bald bard card ward warm", lambda c: c.replace("String", "Rope"))


def test_an_older_releases_clue_is_not_taken_for_the_setters(builtin):
    write("in", f"day,ladder,clues\n,bats bets bits,{clues.clue('hat')} (more than one)\n")
    assert builtin.puzzles(ladders="in").puzzles[0].clues == (clues.clue("bets"),)


def test_par_grade_and_fairness_are_worked_out(builtin):
    row = "cat,dog,2,9,cat bat bag bog dog,,True"
    write("in", f"start,end,steps,count,ladder,difficulty,fair\n{row}\n")
    (puzzle,) = builtin.puzzles(ladders="in").puzzles
    assert (puzzle.end, puzzle.steps, puzzle.par, puzzle.fair) == ("dog", 4, 3, False)
    assert (puzzle.count, puzzle.difficulty) == (
        len(list(builtin.ladders("cat", "dog", words="familiar"))),
        "easy",
    )
    assert builtin.puzzles(ladders=["cold wold word worm warm"]).puzzles[0].par == 4


def test_every_bad_ladder_is_named_by_its_line(make_index):
    index = make_index(SMALL, block="hell")
    lines = [
        "cat cot cog",
        "cat cog",
        "",
        "cat cut cot",
        "heal hell hall",
        "cat cot",
        "cat cot cat",
    ]
    with pytest.raises(InputFileError) as caught:
        index.puzzles(ladders=write("in", "\n".join(lines)))
    causes = ["changes 2 letters", "is not in", "blocked", "no rungs", "already used"]
    faults = str(caught.value).splitlines()
    assert [fault[:6] for fault in faults] == [f"Line {n}" for n in (2, 4, 5, 6, 7)]
    assert all(map(str.__contains__, faults, causes))


@pytest.mark.parametrize("parting", [",", " ", " -> "])
def test_ladders_given_as_pairs_count_by_their_ends(small, parting):
    write("in", parting.join(["cold", "cord", "word", "worm", "warm"]))
    notes = []
    (puzzle,) = small.puzzles(pairs="in", note=notes.append).puzzles
    assert (puzzle.start, puzzle.end, notes[0][:28]) == (
        "cold",
        "warm",
        "Took the ends of the ladders",
    )
    assert "--exclude" in small.puzzles(pairs=[("warm", "cold")], exclude="in").shortfall


@pytest.mark.parametrize("detailed", [{}, {"related": True}], ids=str)
def test_a_page_has_its_title_no_name_line_and_fits_a_phone(page, builtin, detailed):
    html = puzzle_page(builtin.puzzles(8, seed=1, length=5, **detailed), "<January>")
    page.set_viewport_size({"width": 360, "height": 640})
    page.set_content(html)
    assert (page.inner_text("h1"), page.locator(".name").count()) == ("<January>", 0)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_sheet_excludes_the_ladders_of_an_earlier_one(builtin):
    first = builtin.worksheet(seed=1)
    second = builtin.worksheet(seed=1, exclude=write("week1.html", first.to_html()))
    ends = [frozenset((p.start, p.end)) for sheet in (first, second) for p in sheet.puzzles]
    assert len(set(ends)) == 12


def test_a_clue_keeps_its_word_and_text_when_the_builtin_clues_change(builtin, monkeypatch):
    made = builtin.puzzles(ladders=["cold cord card ward warm"])
    write("in", made.to_csv().replace("cold cord card", "cold wold word"))
    monkeypatch.setattr(clues, "clue", "New clue for {}".format)
    found = builtin.puzzles(ladders="in").puzzles[0].clues
    assert found == ("New clue for wold", "New clue for word", made.puzzles[0].clues[2])


def test_a_typed_clue_stays_even_if_it_is_another_words(builtin):
    borrowed = clues.clue("rope")
    assert (
        edited(builtin, "cold cord card ward warm", lambda c: c.replace("String", borrowed))[0]
        == borrowed
    )


def test_a_clue_that_is_left_out_is_named(builtin):
    made, notes = builtin.puzzles(ladders=["cat cot cog"], clues={"cot": "Crib"}), []
    write("in", made.to_csv().replace("cot cog", "cut cup").replace("cog", "cup"))
    builtin.puzzles(ladders="in", note=notes.append)
    assert notes == ['Line 2 of in: Left out "Crib", the clue for "cot".']


@pytest.mark.parametrize("seed", range(8))
def test_par_is_in_the_sets_words_and_the_ladders_own_rungs(make_index, seed):
    random = Random(seed)
    dictionary = Dictionary.random(random, most=60)
    index, words = dictionary.build(make_index), dictionary.vocabularies[0]
    usable = [word for word in dictionary.words if word not in dictionary.block]
    for _ in range(20):
        ladder = [random.choice(usable)]
        while len(ladder) < 7 and (
            near := [w for w in usable if adjacent(w, ladder[-1]) and w not in ladder]
        ):
            ladder.append(random.choice(near))
        if len(ladder) > 2:
            outside = set(dictionary.words) - set(dictionary.rungs(words)) - set(ladder)
            best = index.solve(ladder[0], ladder[-1], words="all", avoid=outside)
            (puzzle,) = index.puzzles(ladders=[ladder], words=words).puzzles
            assert (puzzle.par, puzzle.count) == (best.steps, best.count)


def test_a_row_with_no_day_runs_on_from_the_dated_one_beside_it(small):
    rows = "day,ladder\n,cat cot dot\n2027-01-10,cold cord card\n,head heal teal\n"
    made = small.puzzles(ladders=write("set.csv", rows))
    assert [puzzle.day for puzzle in made.puzzles] == [date(2027, 1, day) for day in (9, 10, 11)]
