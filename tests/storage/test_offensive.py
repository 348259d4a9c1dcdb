"""An offensive word is accepted from a person, and never volunteered."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from pages import heading, rungs
from playwright.sync_api import expect
from support import serving, write

from ladderdb import Index, InputFileError, create_app, export_site

# Each pair of ends is two steps apart: by a slur or a clean word, and by a slur alone.
WORDS = "cook cock rook rock  slum slut glut  slim slam clam clap"


@pytest.fixture(params=["new", "built before its language was recorded"])
def own(request, make_index):
    make_index(WORDS, "ladder.db").close()
    if request.param != "new":
        with closing(sqlite3.connect("ladder.db")) as db, db:
            db.execute("UPDATE build SET language = NULL")
    with Index() as index:
        yield index


def test_the_builtin_ladders_are_clean_and_plain(builtin):
    assert builtin.solve("cook", "rock").ladder == ("cook", "rook", "rock")
    found = builtin.solve("head", "tail", explain=True)
    assert (found.steps, found.unfamiliar, found.plainer) == (5, (), None)
    assert builtin.unfamiliar("heal hell hall") == ()
    assert builtin.solve("ape", "amp").steps == 2


@pytest.mark.parametrize("strategy", ["sql", "memory", "table"])
def test_on_a_list_it_loses_a_tie_and_changes_no_number(own, monkeypatch, strategy):
    monkeypatch.setattr("ladderdb.batch.strategies.choose_strategy", lambda *_: strategy)
    found = own.solve_many([("cook", "rock"), ("slum", "glut")])
    assert [solution.ladder[1] for solution in found] == ["rook", "slut"]
    assert (own.solve("cook", "rock").count, own.fill("cook _ rock").ladder[1]) == (2, "rook")
    assert own.check("cook cock rock").valid


def test_no_puzzle_sheet_hint_or_suggestion_has_one(own):
    bad = {"cock", "slut"}
    for words in ("standard", "all"):
        made = own.puzzles(99, steps=(2, 9), words=words).puzzles
        assert made
        assert bad.isdisjoint(word for puzzle in made for word in puzzle.ladder)
    sheet = own.worksheet(spelling=["slum", "slut", "cook"], seed=1)
    assert bad.isdisjoint(word for puzzle in sheet.puzzles for word in puzzle.ladder)
    assert (own.hint("cook", "rock").words, own.hint("slum", "glut").steps) == (("rook",), None)
    assert (own.suggest("slux"), own.puzzles(pairs=[("slum", "glut")]).puzzles) == (("slum",), ())
    with pytest.raises(InputFileError, match="cock is a blocked word"):
        own.puzzles(ladders=["cook cock rock"])


def test_a_site_accepts_one_and_never_hints_it(own):
    export_site(own, "site", days=3)
    file = json.loads(Path("site/game/words-4.json").read_bytes())
    grades = dict(zip(file["words"].split(), file["grades"], strict=True))
    assert {word for word in grades if grades[word] == "f"} == {"cock", "slut"}


def test_the_api_leaves_them_out_if_asked_to(own):
    get = create_app().test_client().get
    assert get("/api/solve?start=slum&end=glut").json["steps"] == 2
    assert get("/api/solve?start=slum&end=glut&clean=true").json["status"] == "no_ladder"
    assert get("/api/fill?slots=cook,_,rock&clean=true").json["count"] == 1
    assert get("/api/find?pattern=?ock&clean=true&limit=1").json == {"words": ["rock"], "total": 1}


def test_the_page_shows_one_only_when_asked(page, own):
    with serving("--db", own.path) as address:
        page.goto(f"{address}?start=slum&end=glut&find=slu?")
        heading(page, "No ladder from slum to glut")
        expect(page.locator("#matches")).to_have_text("slum")
        page.get_by_label("Show offensive words too").check()
        heading(page, "slum to glut in 2 steps")
        assert rungs(page) == ["slum", "slut", "glut"]


def test_build_says_how_many_a_list_has(run):
    assert "Offensive: 2 words" in run("build", write("in", WORDS.replace(" ", "\n"))).stdout
    assert "Offensive" not in run("build", "in", "--block", "builtin").stdout


def test_an_english_obscenity_is_not_volunteered_in_another_language(make_index):
    index = make_index("dick dich mich mick sich zwei haus zehn drei fünf baum wald")
    assert (index.info().offensive_words, index.hint("dich", "mick").words) == (2, ("mich",))


@pytest.mark.parametrize("plainest", [False, True])
@pytest.mark.parametrize("is_loaded", [False, True])
def test_no_search_hints_another_languages_rude_word(make_index, monkeypatch, plainest, is_loaded):
    monkeypatch.setattr("ladderdb.solve.graphs.should_load", lambda *_: is_loaded)
    words = "anis anus onus axis oxis oxus"
    index = make_index(words, language="nl", everyday=words)
    assert index.solve("anis", "onus", plainest=plainest).ladder == ("anis", "anus", "onus")
    assert index.hint("anis", "onus", plainest=plainest).words == ("axis",)
