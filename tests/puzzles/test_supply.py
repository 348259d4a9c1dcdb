"""Related ends, own pairs, difficulty, advice, and the classroom worksheet."""

import csv
import json
import re
from dataclasses import replace
from datetime import date
from random import Random

import naive
import pytest
from naive import ALLOWS, Dictionary
from support import on_a_terminal, write

from ladderdb import Index, build_index, create_app
from ladderdb.words import builtin as data
from ladderdb.words.moves import MOVE_SETS

WEEK = """night light right knee know write climb half again every great door floor father water
    house friend badge edge bridge because"""


@pytest.mark.parametrize("allow", ALLOWS, ids=",".join)
@pytest.mark.parametrize("seed", range(5))
def test_puzzles_are_true_in_every_vocabulary_and_set_of_moves(make_index, seed, allow):
    random = Random(seed)
    dictionary = Dictionary.mixed(random, 70)
    index, words = dictionary.build(make_index), random.choice(dictionary.vocabularies[:4])
    three = [word for word in dictionary.words if len(word) == 3 and word not in dictionary.block]
    own = [random.sample(three, 2) for _ in range(20)]
    dealt = index.puzzles(10, length=3, steps=(2, 9), seed=seed, words=words, allow=allow).puzzles
    chosen = index.puzzles(pairs=own, words=words, allow=allow)
    assert len(chosen.puzzles) + len((chosen.shortfall or "").splitlines()) == len(own)
    assert all(puzzle.fair for puzzle in dealt)
    for puzzle in (*dealt, *chosen.puzzles):
        ladders = dictionary.solve(puzzle.start, puzzle.end, words, allow=allow)
        shortest = dictionary.solve(puzzle.start, puzzle.end, "all", allow=allow)[0]
        assert (puzzle.ladder in ladders, puzzle.count) == (True, len(ladders))
        assert puzzle.fair == (len(shortest) == len(puzzle.ladder))


@pytest.mark.parametrize("allow", ALLOWS, ids=",".join)
def test_a_detour_is_counted_from_the_steps_if_every_string_were_a_word(allow):
    strings = [a + b + c for a in "abc" for b in ["", *"abc"] for c in ["", *"abc"]]
    for end, steps in naive.distances("abc", set(strings), naive.step_test(allow)).items():
        assert MOVE_SETS[allow].distance("abc", end) == steps


@pytest.mark.parametrize(
    "order",
    [{"related": True}, {"words": "familiar", "length": 6}, {"difficulty": "hard"}],
    ids=str,
)
def test_a_set_repeats_no_stretch_of_rungs(builtin, order):
    puzzles = builtin.puzzles(50, seed=1, **order).puzzles
    runs = [frozenset(p.ladder[n : n + 3]) for p in puzzles for n in range(p.steps - 1)]
    assert len(set(runs)) == len(runs) > 100
    assert builtin.puzzles(9, seed=1, **order).puzzles == puzzles[:9]


def test_related_ends(builtin):
    related = {(start, end) for start, end, _ in data.rows("related.tsv")}
    made = builtin.puzzles(500, related=True, seed=1)
    assert (len(made.puzzles), made.words) == (500, "familiar")
    assert all((p.start, p.end) in related and None not in p.clues for p in made.puzzles)
    assert {len(p.start) for p in made.puzzles} >= {3, 4, 5}
    assert {len(p.end) for p in builtin.puzzles(9, related=True, length=5).puzzles} == {5}
    assert any(
        len(p.start) != len(p.end)
        for p in builtin.puzzles(30, related=True, allow="add-remove", seed=1).puzzles
    )


def test_a_setters_own_pairs(builtin, run):
    write("mine", "head,tail\nhead,ache\ncat,dog\nwram,cold\n")
    done = run("puzzle", "--pairs", "mine", "--words", "everyday", "--format", "csv")
    rows = list(csv.DictReader(done.stdout.splitlines()))
    assert [(row["start"], row["steps"], row["fair"]) for row in rows] == [
        ("head", "5", "False"),
        ("cat", "3", "True"),
    ]
    assert (done.returncode, re.findall(r'Left out "(\w+)', done.stderr)) == (3, ["head", "wram"])
    assert "add --words everyday" in run("puzzle", "--from", "head", "--to", "tail").stderr
    assert (
        "rarer words beat it"
        in run("puzzle", "--from", "head", "--to", "tail", "--words", "everyday").stdout
    )


def test_difficulty_rises_with_steps_and_ramps_through_the_week(builtin):
    made = builtin.puzzles(70, difficulty="week", first_day=date(2027, 1, 6), seed=1).puzzles
    assert [p.difficulty[0] for p in made[:7]] == list("mmmhhee")
    steps = {
        grade: [p.steps for p in made if p.difficulty == grade]
        for grade in ("easy", "medium", "hard")
    }
    easy, medium, hard = (sum(some) / len(some) for some in steps.values())
    assert easy + 1 < medium < hard - 0.5


@pytest.mark.parametrize(
    ("order", "advice"),
    [
        ({"start": "ache", "steps": 9}, ""),
        ({"start": "cat", "steps": 9}, "Try a wider range of --steps."),
        ({"start": "cold", "end": "warm", "unique": True}, "Try leaving out --unique."),
        ({"start": "head", "end": "ache"}, ""),
        ({"length": 3, "steps": (2, 9), "count": 9}, "Try --length 4."),
    ],
)
def test_advice_is_true(make_index, order, advice):
    index = make_index("cat cot cog dog cold cord card ward warm word worm corm head ache acne")
    assert index.puzzles(**order).shortfall.partition(".")[2].strip() == advice


def test_a_list_of_one_length_has_no_plural_ends(builtin):
    build_index(lengths=4)
    with Index() as index:
        assert index.puzzles(365, seed=1) == builtin.puzzles(365, seed=1)


def test_the_api_has_clues(builtin):
    made = (
        create_app(builtin.path)
        .test_client()
        .get("/api/puzzle?related=1&seed=2&difficulty=easy&words=children")
    )
    assert (
        made.json
        == builtin.puzzles(related=True, seed=2, difficulty="easy", words="children").to_json()
    )
    assert all(made.json["puzzles"][0]["clues"])


@pytest.mark.parametrize("related", [False, True])
@pytest.mark.parametrize("seed", range(5))
def test_a_sheet_needs_no_options(builtin, seed, related):
    sheet = builtin.worksheet(seed=seed, related=related)
    assert (len(sheet.puzzles), sheet.shortfall, sheet) == (
        6,
        None,
        builtin.worksheet(seed=seed, related=related),
    )
    for puzzle in sheet.puzzles:
        assert builtin.check(puzzle.ladder, words="children").valid
        assert len(list(filter(None, puzzle.clues))) == puzzle.steps - 1 >= 2


def test_spelling_words_are_worked_in_or_named(builtin):
    week = WEEK.split()
    sheet = builtin.worksheet(spelling=write("week", "Week 3\n" + "\n".join(week).upper()), seed=1)
    placed = {word for puzzle in sheet.puzzles for word in puzzle.ladder}
    assert (sheet.unplaced, set(week) - placed) == (("because",), {"because"})
    assert all(
        builtin.check(p.ladder, allow=ALLOWS[3]).valid and all(p.clues) for p in sheet.puzzles
    )
    assert any({"night", "light", "right"} <= set(puzzle.ladder) for puzzle in sheet.puzzles)
    assert "because" in sheet.shortfall
    assert all(
        builtin.check(p.ladder).valid
        for p in builtin.worksheet(spelling=week, allow="none").puzzles
    )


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


def test_the_worksheet_command(builtin, run, tmp_path):
    assert run("worksheet", "--seed", 1).stdout == builtin.worksheet(seed=1).to_html() + "\n"
    assert (
        len(json.loads(run("worksheet", "--count", 2, "--format", "json").stdout)["puzzles"]) == 2
    )
    write("worksheet.html", "precious")
    assert "Wrote worksheet-2.html" in on_a_terminal("worksheet")
    assert (tmp_path / "worksheet.html").read_text() == "precious"
