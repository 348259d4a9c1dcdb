"""Which ladders go on a worksheet."""

import json
from itertools import pairwise

import pytest
from naive import ALLOWS
from support import RELATED, SMALL, write

from ladderdb import QueryError

WEEK = """night light right knee know write climb half again every great door floor father water
    house friend badge edge bridge because"""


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
    week = [*WEEK.split(), "rhythm"]
    sheet = builtin.worksheet(spelling=write("week", "Week 3\n" + "\n".join(week).upper()), seed=1)
    assert set(sheet.unplaced) == set(week) - words_on(sheet) >= {"rhythm"}
    assert len(sheet.puzzles) < len(week) * 2 / 3
    assert "rhythm" in sheet.shortfall


@pytest.mark.parametrize("allow", ALLOWS)
def test_allow_restricts_the_moves_of_a_spelling_sheet(builtin, allow):
    puzzles = builtin.worksheet(spelling=WEEK.split(), allow=allow or "none", seed=1).puzzles
    assert {builtin.check(puzzle.ladder, allow=allow).valid for puzzle in puzzles} == {True}


def words_on(sheet):
    return {word for puzzle in sheet.puzzles for word in puzzle.ladder}


def test_a_blocked_spelling_word_is_in_no_ladder(make_index):
    sheet = make_index(SMALL, block="cord").worksheet(spelling=["cold", "cord", "ward"], seed=1)
    assert ("cord" in sheet.unplaced, "cord" in words_on(sheet)) == (True, False)


def test_an_avoided_word_is_neither_brought_in_nor_placed(builtin):
    first = words_on(builtin.worksheet(spelling=["night", "light"], seed=1)) - {"night"}
    sheet = builtin.worksheet(spelling=["night", "light"], avoid=first, seed=1)
    assert (words_on(sheet) & first, "night" in words_on(sheet)) == (set(), True)


def test_no_blocked_word_is_brought_in_even_from_all(make_index):
    sheet = make_index(SMALL, block="cord hell").worksheet(words="all", seed=1, steps=3)
    assert {"cord", "hell"}.isdisjoint(words_on(sheet))
    assert sheet.puzzles


def test_only_the_pair_that_needs_harder_words_gets_them(make_index):
    known = dict.fromkeys(["cat", "cot", "cog", "dog", "dot", "cold", "cord"], (60, 0))
    known |= dict.fromkeys(["cog", "card", "ward"], (60, 1))
    index = make_index(list(known), everyday=dict.fromkeys(known, 10), known=known)
    pairs = [("cat", "dog"), ("cold", "ward")]
    sheet = index.worksheet(pairs=pairs)
    assert [puzzle.ladder[2] for puzzle in sheet.puzzles] == ["dot", "card"]
    assert (sheet.harder, sheet.shortfall, sheet.words) == (("card",), None, "children")
    assert "card" in sheet.to_html().split("may be new to the class")[1].split("</p>")[0]
    assert "Left out" in index.worksheet(pairs=pairs, words="children").shortfall


@pytest.mark.parametrize(
    ("options", "allow"),
    [
        ({}, ()),
        ({"allow": "anagram"}, ("anagram",)),
        ({"pairs": [("cat", "dog")]}, ()),
        ({"pairs": [("cat", "coast")]}, ALLOWS[3]),
        ({"spelling": ["night"]}, ALLOWS[3]),
        ({"spelling": ["night"], "allow": "none"}, ()),
    ],
    ids=str,
)
def test_further_moves_are_used_only_when_needed_or_asked_for(builtin, options, allow):
    assert {puzzle.allow for puzzle in builtin.worksheet(seed=1, **options).puzzles} == {allow}


def test_an_index_without_moves_still_takes_spelling_words(make_index):
    assert make_index(SMALL, moves=False).worksheet(spelling=["cold"]).unplaced == ()


def test_the_count_length_and_steps(builtin):
    usual = builtin.worksheet(12, seed=1).puzzles
    assert {puzzle.steps for puzzle in usual} <= {4, 5}
    assert {len(puzzle.start) for puzzle in usual} == {3, 4}
    assert [len(puzzle.start) for puzzle in usual] == sorted(len(puzzle.start) for puzzle in usual)
    assert len(words_on(builtin.worksheet(seed=1))) >= 30
    chosen = builtin.worksheet(3, length=5, steps=3, seed=1).puzzles
    assert [(len(puzzle.start), puzzle.steps) for puzzle in chosen] == [(5, 3)] * 3
    assert {puzzle.steps for puzzle in builtin.worksheet(20, related=True, seed=1).puzzles} == {
        3,
        4,
        5,
    }
    assert builtin.worksheet(seed=2).puzzles != builtin.worksheet(seed=1).puzzles


def test_a_count_limits_a_spelling_sheet_or_fills_it_up(builtin):
    week = ["thumb", "night", "light", "right"]
    short = builtin.worksheet(1, spelling=week, seed=1)
    assert short.unplaced == ("thumb",)
    assert short.shortfall.startswith('Could not place "thumb" in 1 ladder.')
    filled = builtin.worksheet(4, spelling=week, seed=1)
    assert (len(filled.puzzles), filled.unplaced, filled.shortfall) == (4, (), None)
    assert len(builtin.worksheet(spelling=week, seed=1).puzzles) == 2


def test_too_few_ladders_are_owned_up_to(make_index):
    sheet = make_index("cat cot cog dog dot").worksheet(3, seed=1)
    assert sheet.shortfall == sheet.to_json()["message"] == "Found only 1 of 3 ladders."


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"spelling": ["cat"], "related": True}, "only one of"),
        ({"spelling": ["cat"], "pairs": []}, "only one of"),
        ({"related": True, "pairs": []}, "only one of"),
        ({"count": 201}, "at most 200"),
        ({"pairs": [("cat", "dog")] * 201}, "at most 200"),
        ({"spelling": ["a" * (n % 50 + 1) + "b" * (n // 50) for n in range(201)]}, "at most 200"),
        ({"count": 0, "pairs": []}, "from 1"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_impossible_sheets(small, options, cause):
    with pytest.raises(QueryError, match=cause):
        small.worksheet(**options)


def test_a_length_that_a_spelling_sheet_cannot_use_is_mentioned(small):
    for options, notes in (({"length": 3}, 1), ({"length": 3, "count": 2}, 0), ({}, 0)):
        said = []
        small.worksheet(spelling=["cold"], note=said.append, **options)
        assert [note[:16] for note in said] == ["Ignored --length"] * notes


@pytest.mark.parametrize("loaded", [False, True])
def test_a_spelling_word_that_is_not_in_the_index_may_be_a_rung(make_index, monkeypatch, loaded):
    monkeypatch.setattr("ladderdb.solve.graphs.should_load", lambda *_, **__: loaded)
    index = make_index("cat cot dot dog")
    sheet = index.worksheet(spelling=["hot"], clues={"hot": "Not cold"}, allow="none", seed=1)
    (puzzle,) = sheet.puzzles
    assert ("hot" in puzzle.ladder[1:-1], puzzle.count, puzzle.fair) == (True, 1, False)


def test_a_spelling_word_with_an_apostrophe_is_in_no_ladder(make_index):
    sheet = make_index("cant want wart").worksheet(spelling=["can't", "want"], seed=1)
    assert sheet.unplaced == ("can't",)


def test_the_vocabulary_is_the_easiest_unless_one_is_given(builtin):
    assert builtin.worksheet(1, seed=1).words == "children"
    assert builtin.worksheet(1, seed=1, words="everyday").words == "everyday"
    assert builtin.worksheet(1, seed=1, steps=0) == builtin.worksheet(1, seed=1)


def test_a_related_sheet_has_related_ends(builtin):
    puzzles = builtin.worksheet(related=True, seed=1).puzzles
    assert RELATED.issuperset((puzzle.start, puzzle.end) for puzzle in puzzles)


def test_a_swap_changes_one_ladder_and_keeps_its_spelling_words(builtin):
    week = ["badge", "edge", "bridge", "night", "light", "school"]
    old = [puzzle.ladder for puzzle in builtin.worksheet(spelling=week, seed=1).puzzles]
    sheet = builtin.worksheet(spelling=week, ladders=old, swap=1, seed=2)
    new = [puzzle.ladder for puzzle in sheet.puzzles]
    assert (old[0] in new, new[1 - len(old) :], sheet.practice) == (False, old[1:], ())
    for ladder in new[: 1 - len(old)]:
        assert set(ladder) & set(old[0]) <= set(week)
        assert {*pairwise(ladder), *pairwise(ladder[::-1])}.isdisjoint(pairwise(old[0]))
    with pytest.raises(QueryError, match="ladder to swap must be from 1"):
        builtin.worksheet(ladders=old, spelling=week, swap=len(old) + 1)


def test_a_spelling_sheet_comes_back_the_same_from_its_json(builtin):
    week = ["February", "question", "station", "night", "rhythm"]
    sheet = builtin.worksheet(spelling=week, title="Week 3", seed=1)
    saved = write("sheet.json", json.dumps(sheet.to_json()))
    assert builtin.worksheet(ladders=saved).to_html() == sheet.to_html()


def test_a_rude_word_is_not_brought_in_even_from_standard(make_index):
    index = make_index("bell hell tell sell", language="en")
    for seed in range(4):
        assert "hell" not in words_on(
            index.worksheet(spelling=["tell"], words="standard", seed=seed)
        )


def test_a_swap_that_would_lose_a_spelling_word_changes_nothing(make_index):
    index = make_index("pot cot cat cab dot hot", language="en")
    ladder = ("pot", "cot", "cat", "cab")  # cot has other neighbours, but cat has none
    sheet = index.worksheet(ladders=[ladder], spelling=["cot", "cat"], allow="none", swap=1, seed=1)
    assert [puzzle.ladder for puzzle in sheet.puzzles] == [ladder]
    assert "no other ladder" in sheet.shortfall
