"""ladderdb puzzle"""

import csv
import re
from pathlib import Path

import pytest
from support import write


def test_a_picked_seed_is_reported_and_makes_the_same_puzzles(builtin, run):
    first = run("puzzle", "--count", 3)
    (seed,) = re.fullmatch(
        r"Seed (\d+): add --seed \1 to make the same again.\n", first.stderr
    ).groups()
    again = run("puzzle", "--count", 3, "--seed", seed)
    assert (again.stdout, again.stderr) == (first.stdout, "")
    assert run("puzzle", "--from", "cold", "--to", "warm").stderr == ""  # nothing was picked


def test_a_setters_own_pairs(builtin, run):
    write("mine", "head,tail\nhead,ache\ncat,dog\nwram,cold\n")
    done = run("puzzle", "--pairs", "mine", "--words", "everyday", "--format", "csv")
    rows = list(csv.DictReader(done.stdout.splitlines()))
    assert [(row["start"], row["steps"], row["fair"]) for row in rows] == [
        ("head", "5", "False"),
        ("cat", "3", "True"),
    ]
    assert (done.returncode, re.findall(r'Left out "(\w+)', done.stderr)) == (3, ["head", "wram"])


@pytest.mark.parametrize(
    ("ends", "code"),
    [
        ("black white", 0),
        ("black white --fair", 3),
        ("head ache", 3),
        ("cat cot", 3),
        ("wram cold", 1),
    ],
)
def test_two_ends_are_vetted_and_set_if_they_can_be(builtin, run, ends, code):
    start, end, *more = ends.split()
    done = run("puzzle", "--from", start, "--to", end, *more)
    assert (done.returncode, "Not fair" in done.stdout) == (code, code != 1)
    assert ("rarer words beat it" in done.stdout) == (code == 0)


def test_text_names_the_word_of_each_clue(builtin, run):
    (puzzle,) = builtin.puzzles(seed=1).puzzles
    title, _, *clues = run("puzzle", "--seed", 1).stdout.splitlines()
    assert f"({puzzle.difficulty}, " in title
    assert clues == [f"    {w}: {c}" for w, c in zip(puzzle.ladder[1:], puzzle.clues, strict=False)]


@pytest.mark.parametrize(
    ("name", "style"), [("a.txt", "text"), ("a.CSV", "csv"), ("a.json", "json"), ("a.html", "html")]
)
def test_output_has_the_format_of_its_ending(small, run, name, style):
    done = run("puzzle", "--seed", 1, "--output", name)
    assert (done.returncode, done.stdout) == (0, "")
    assert Path(name).read_text("utf-8-sig") == run("puzzle", "--seed", 1, "--format", style).stdout


@pytest.mark.parametrize(
    "options",
    [
        "--output a.xlsx",
        "--output a.csv --json",
        "--output a.csv --ladders a.csv",
        "--output a.csv --steps 50",
    ],
)
def test_output_is_not_written_wrongly_or_over_its_input(small, run, options):
    write("a.csv", "cat cot cog")
    assert run("puzzle", *options.split()).returncode
    assert [path.read_text() for path in Path().glob("a.*")] == ["cat cot cog"]


def test_related_with_both_ends_is_mentioned(builtin, run):
    done = run("puzzle", "--from", "cat", "--to", "pig", "--related")
    assert (done.returncode, "cat to pig" in done.stdout) == (0, True)
    assert "Ignored --related" in done.stderr
