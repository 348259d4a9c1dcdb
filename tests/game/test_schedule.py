"""Exporting again: a published day changes only if the setter asks for that."""

import json
import shlex
from datetime import date
from itertools import count
from pathlib import Path

import pytest
from support import write

from ladderdb import InputFileError, QueryError, create_app, export_site

MONDAY = date(2027, 1, 4)


def calendar(folder="site"):
    return json.loads(Path(folder, "game/calendar.json").read_bytes())


def days():
    return [row.split() for row in calendar()["puzzles"]]


@pytest.fixture
def published(builtin):
    export_site(builtin, "site", days=14, length=3, first_day=MONDAY, title="Mine", end="dog")
    return days()


def test_more_days_change_none_and_keep_the_options(builtin, published):
    notes = []
    made = export_site(builtin, "site", days=20, note=notes.append)
    assert (made.changed, made.first_day, notes) == (0, MONDAY, [])
    assert (days()[:14], {day[1] for day in days()}) == (published, {"dog"})
    assert "<title>Mine</title>" in Path("site/index.html").read_text("utf-8")
    assert export_site(builtin, "site").puzzles == 20


@pytest.mark.parametrize(
    "options",
    [{"end": "cat"}, {"seed": -1}, {"first_day": date(2027, 1, 5)}, {"days": 10}],
    ids=str,
)
def test_an_option_that_changes_days_works_and_says_how_many(builtin, published, options):
    notes = []
    made = export_site(builtin, "site", note=notes.append, **options)
    assert 0 < made.changed <= 14
    assert f"This changed {made.changed} of the 14 published days." in notes


def test_a_fresh_export_forgets_everything(builtin, published):
    made = export_site(builtin, "site", days=3, fresh=True)
    assert (made.first_day, [day[1] for day in days()] == ["dog"] * 3) == (date.today(), False)


def test_avoiding_a_word_replaces_only_its_days(builtin, published):
    word = published[3][0]
    export_site(builtin, "site", avoid=word)
    assert [new != old for new, old in zip(days(), published, strict=True)] == [
        word in old for old in published
    ]
    assert word not in [each for day in days() for each in day]


def test_a_dated_ladder_replaces_only_its_day_and_stays(builtin, published):
    write("one.csv", "day,ladder,clues\n2027-01-06,pig big bag bat,Huge | \n")
    assert export_site(builtin, "site", ladders="one.csv").changed == 1
    assert days()[:2] + days()[3:] == published[:2] + published[3:]
    export_site(builtin, "site", seed=-1, days=15)
    assert days()[2][:2] == ["pig", "bat"]
    assert calendar()["own"]["2"]["big"] == "Huge"


def test_own_ladders_are_the_whole_calendar_until_it_is_extended(small):
    notes = []
    write("a.csv", "day,ladder\n2027-01-04,cat cot dot dog\n,cold cord word worm warm\n")
    assert export_site(small, "site", ladders="a.csv").puzzles == 2
    write("b.csv", "day,ladder\n2027-01-06,head heal teal tell\n")
    assert export_site(small, "site", ladders="b.csv").puzzles == 3
    own = days()
    export_site(small, "site", days=5, note=notes.append)
    assert (days()[:3], len(days())) == (own, 5)
    assert notes[0] == "Set new puzzles for the 2 days that had no ladder of yours."


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"ladders": ["cat cot dog"]}, InputFileError),
        ({"ladders": ["cat cot cog"], "avoid": "cot"}, QueryError),
    ],
)
def test_a_bad_ladder_publishes_nothing(small, options, error):
    with pytest.raises(error, match="Ladder 1"):
        export_site(small, "site", **options)
    assert not Path("site").exists()


def test_offensive_days_are_named_with_a_command_that_cures_them(run):
    words = "slut slot slat slit spot spit spat shot shut soot boot boat coat cost lost last"
    run("build", write("words", words.replace(" ", "\n")), "--db", "my words.db")
    done = run("site", "site", "--days", 12, "--seed", 1, "--db", "my words.db")
    assert "does not know which words are common" in done.stderr
    bad = next(place for place, day in enumerate(days()) if "slut" in day)
    assert str(date.fromordinal(date.today().toordinal() + bad)) in done.stderr
    cured = run(*shlex.split(done.stderr.split("run: ladderdb")[1]))
    assert (cured.returncode, "offensive" in cured.stderr) == (0, False)
    assert not any("slut" in day for day in days())


@pytest.mark.slow
def test_the_clock_chooses_no_day(builtin, monkeypatch):
    options = {"days": 365, "seed": 1, "first_day": MONDAY}
    export_site(builtin, "idle", **options)
    served = create_app(builtin.path).test_client().get("/game/calendar.json?year=2027").json
    monkeypatch.setattr("time.monotonic", count(step=1000).__next__)
    export_site(builtin, "paused", **options)
    assert calendar("paused") == calendar("idle")
    assert (
        create_app(builtin.path).test_client().get("/game/calendar.json?year=2027").json == served
    )


@pytest.mark.slow
def test_the_api_sets_puzzles_that_add_and_remove_letters(builtin, monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: 0)
    answer = create_app(builtin.path).test_client().get("/api/puzzle?allow=add-remove&count=3")
    assert len(answer.json["puzzles"]) == 3
