"""ladderdb puzzle"""

import csv
import re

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
    assert "add --words everyday" in run("puzzle", "--from", "head", "--to", "tail").stderr
    assert (
        "rarer words beat it"
        in run("puzzle", "--from", "head", "--to", "tail", "--words", "everyday").stdout
    )


@pytest.mark.parametrize(
    ("options", "last_column"),
    [([], "ladder"), (["--clues", "clues"], "clues"), (["--words", "standard"], "clues")],
)
def test_details_are_printed_only_with_a_newer_option(small, run, options, last_column):
    write("clues", "cord,String\n")
    header = run("puzzle", "--format", "csv", *options).stdout.splitlines()[0]
    assert header.split(",words")[0].split(",")[-1] == last_column


@pytest.mark.parametrize(
    ("ends", "advised"),
    [("black white", True), ("head ache", False), ("cat cot", False), ("arse bare", False)],
)
def test_only_a_pair_that_can_be_set_all_the_same_is_advised_so(builtin, run, ends, advised):
    start, end = ends.split()
    done = run("puzzle", "--from", start, "--to", end)
    assert (done.returncode, "all the same" in done.stderr) == (3, advised)


def test_related_with_both_ends_is_mentioned(builtin, run):
    done = run("puzzle", "--from", "cat", "--to", "pig", "--related")
    assert (done.returncode, done.stdout[:10]) == (0, "cat to pig")
    assert "Ignored --related" in done.stderr
