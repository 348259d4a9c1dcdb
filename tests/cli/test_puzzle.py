"""ladderdb puzzle"""

import csv
import re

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
