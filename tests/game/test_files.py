"""The JSON that the game loads, as the server gives it and as a site has it."""

from datetime import date

import pytest
from support import RELATED, SMALL

from ladderdb import Puzzle, QueryError, create_app
from ladderdb.game import files
from ladderdb.game.files import ServedGame
from ladderdb.game.page import Masthead, render_page
from ladderdb.game.schedule import dealt_days
from ladderdb.puzzles.orders import days_from, read_order
from ladderdb.puzzles.wording import shipped

MONDAY = date(2027, 1, 4)


def served_game(index):
    return ServedGame(index._reader)


def daily(index, days, **options):
    order = read_order(index._reader, days, {"seed": 1, **options})
    dealt = dealt_days(index._reader, order, days_from(MONDAY, days), {}).values()
    return [Puzzle(day.ladder, 0, difficulty=day.difficulty) for day in dealt]


def practice(reader, length, count, spoilt=(), **options):
    order = read_order(reader, count, {"length": length, "seed": 7, **options})
    return files.practice(reader, order, [(puzzle.start, puzzle.end) for puzzle in spoilt])


def words(reader, **options):
    return files.word_file(reader, read_order(reader, 1, options), 3)


def test_a_word_file_has_the_best_known_first_with_grades_and_clues(make_index):
    known = {"cat": (50, 0), "dog": (90, 1), "cot": (50, 1), "cog": (9, 2), "dot": (99, 0)}
    levels = {"cat": 60, "dog": 10, "cot": 10, "cog": 10, "dot": 10}
    reader = make_index(list(known), everyday=levels, known=known, block="dot")._reader
    file = words(reader)
    assert (file["words"], file["grades"]) == ("dog cot cat cog dot", "1102f")
    assert list(file["clues"]) == ["cat", "cot", "dog"]
    assert words(reader, clues={"cog": "A wheel"})["clues"]["cog"] == "A wheel"


def test_a_plain_list_has_clues_for_all_but_its_blocked_words(make_index):
    file = served_game(make_index("cat cot cog", block="cog")).words(None)
    assert list(file["clues"]) == ["cat", "cot"]


def test_a_browser_is_never_sent_too_many_words(small, monkeypatch):
    monkeypatch.setattr(files, "MOST_WORDS", 23)
    game = served_game(small)
    assert (game.settings()["spanning"], len(game.words(4)["grades"])) == (False, 23)
    with pytest.raises(QueryError, match="over 23 words"):
        game.words(None)
    with pytest.raises(QueryError, match="no words of 9 letters"):
        game.words(9)


def test_the_settings_carry_the_spelling_rules(make_index):
    assert served_game(make_index(SMALL, language="az")).settings() == {
        "words": "standard",
        "allow": (),
        "vocabularies": ["standard", "all"],
        "lengths": [3, 4],
        "spanning": True,
        "practice": [3, 4],
        "dotless_i": True,
        "fold_accents": False,
        "keeps_enye": False,
    }


def test_an_index_without_the_usual_lengths_uses_its_nearest(make_index):
    index = make_index("aaaaaa baaaaa bbaaaa bbbaaa ccccccc")
    assert served_game(index).settings()["practice"] == [6]
    assert len(daily(index, 1)[0].start) == 6


def test_when_one_difficulty_runs_out_the_other_days_take_any(small):
    puzzles = daily(small, 10)
    assert len({frozenset((puzzle.start, puzzle.end)) for puzzle in puzzles}) == 10
    assert {puzzle.difficulty for puzzle in daily(small, 200, difficulty="medium")} == {"medium"}
    assert {puzzle.steps for puzzle in daily(small, 200, steps=3)} == {3}


def test_practice_has_the_difficulty_that_it_says_and_spoils_no_day(builtin):
    spoilt = builtin.puzzles(1, difficulty="easy", steps=(3, 8), length=4, seed=7).puzzles
    assert practice(builtin._reader, 4, 1, related=True)["easy"] == [
        f"{spoilt[0].start} {spoilt[0].end}"
    ]
    pools = practice(builtin._reader, 4, 3, spoilt)
    assert f"{spoilt[0].start} {spoilt[0].end}" not in pools["easy"]
    for difficulty, fewest in (("easy", 3), ("medium", 4), ("hard", 6)):
        puzzles = builtin.puzzles(pairs=[pair.split() for pair in pools[difficulty]]).puzzles
        assert [(p.difficulty, p.steps >= fewest) for p in puzzles] == [(difficulty, True)] * 3


def test_the_server_has_a_calendar_for_each_year(small):
    get = create_app().test_client().get
    first, second = (get(f"/game/calendar.json?year={year}").json for year in (2027, 2028))
    assert (first["first_day"], second["first_day"]) == ("2027-01-01", "2028-01-01")
    assert first["puzzles"] != second["puzzles"]
    assert get("/game/calendar.json").json["first_day"] == f"{date.today().year}-01-01"
    assert get("/game/words-3.json").json != get("/game/words-4.json").json


def test_only_the_served_page_links_to_the_solver(small):
    assert ">Solve</a>" in create_app().test_client().get("/play").text
    assert ">Solve</a>" not in render_page(Masthead("0", shipped()), served=False, notices=False)


def test_daily_puzzles_are_related_pairs_of_any_length_unless_one_is_given(builtin):
    usual = daily(builtin, 28)
    assert RELATED.issuperset((puzzle.start, puzzle.end) for puzzle in usual)
    assert len({len(puzzle.start) for puzzle in usual}) > 1
    assert {len(puzzle.start) for puzzle in daily(builtin, 14, length=5)} == {5}


def test_a_fixed_end_sets_the_length_whatever_else_the_index_has(make_index):
    index = make_index("cat cot cog dog aaaaaa baaaaa bbaaaa bbbaaa")
    assert daily(index, 1, end="aaaaaa")[0].end == "aaaaaa"


def test_practice_takes_short_puzzles_when_there_are_no_others(make_index):
    reader = make_index("cat cot cog")._reader
    assert len(practice(reader, 3, 1)["easy"]) == 1
    assert practice(reader, 3, 1, steps=3)["easy"] == []


def test_one_file_may_have_exactly_the_most_words(small, monkeypatch):
    monkeypatch.setattr("ladderdb.game.files.MOST_WORDS", len(SMALL.split()))
    assert served_game(small).settings()["spanning"]
