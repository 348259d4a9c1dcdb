"""Answers that were published, or computed without ladderdb."""

import csv

import pytest
from support import SHARED, write

PAIRS = ["head tail", "cold warm", "this that", "black white", "wheat bread", "head ache"]


@pytest.mark.parametrize(
    ("words", "steps"),
    [
        ("everyday", [5, 4, 3, 8, 6, None]),
        ("standard", [5, 4, 3, 7, 6, None]),
        ("all", [4, 4, 3, 7, 6, 7]),
    ],
)
def test_builtin_ladders(builtin, words, steps):
    assert [builtin.solve(*pair.split(), words=words).steps for pair in PAIRS] == steps


def test_builtin_bridge(builtin):
    why = builtin.solve("head", "ache", explain=True).explanation
    assert (len(why.bridge) - 1, why.bridge_words, why.rare) == (7, "all", ("aine",))


@pytest.mark.parametrize(
    ("name", "pair", "steps", "count"),
    [
        ("dictall.txt", "head tail", 5, 8),
        ("dictall.txt", "hate love", 3, 3),
        ("dictall.txt", "read head", 1, 1),
        ("dictall.txt", "hazy frog", 10, 4),
        ("dictall.txt", "cold warm", 4, 6),
        ("dictall.txt", "abbe tied", 10, 21),
        ("dictall.txt", "head ache", None, 0),
        ("sgb-words.txt", "chaos order", 12, 37),
        ("sgb-words.txt", "nodes graph", 9, 2),
        ("sgb-words.txt", "pound marks", None, 0),
        ("unixdict.txt", "boy man", 3, 3),
        ("unixdict.txt", "girl lady", 7, 1),
        ("unixdict.txt", "john jane", 5, 1),
        ("unixdict.txt", "child adult", None, 0),
        ("enable1.txt", "anlagen cabaret", 52, 80),
    ],
)
def test_public_ladders(public_index, name, pair, steps, count):
    solution = public_index(name).solve(*pair.split())
    assert (solution.steps, solution.count) == (steps, count)


@pytest.mark.parametrize(
    ("name", "length", "figures"),
    [
        ("dictall.txt", 4, (2546, 11475, 98, 79, 2415, 15)),
        ("dictall.txt", 5, (5119, 12423, 791, 612, 3933, 26)),
        ("dictall.txt", 6, (8301, 11198, 2910, 2240, 3941, 43)),
        ("sgb-words.txt", 5, (5757, 14135, 853, 671, 4493, 29)),
        ("enable1.txt", 4, (3903, 21002, 78, 65, 3807, 17)),
        ("enable1.txt", 5, (8636, 24912, 912, 742, 7396, 30)),
        ("enable1.txt", 6, (15232, 24854, 4370, 3252, 8403, 39)),
    ],
)
def test_public_figures(public_index, name, length, figures):
    (s,), (hardest,) = public_index(name).stats([length]), public_index(name).hardest([length])
    assert (s.words, s.edges, s.components, s.isolated, s.largest, hardest.steps) == figures


@pytest.mark.parametrize("pair", ["head tail", "hate love"])
def test_the_longest_ladders_of_the_exercise(public_index, pair):
    index = public_index("dictall.txt")
    found = index.longest(*pair.split(), seconds=120)
    assert (len(found.ladder), found.proven) == (2276, True)
    assert [found.ladder[0], found.ladder[-1]] == pair.split()
    assert index.check(found.ladder).valid


def test_the_exercises_sample(public_index, tmp_path):
    public_index("dictall.txt").solve_file(SHARED / "homework-pairs.txt", "out")
    lines = (tmp_path / "out").read_text().splitlines()
    assert (lines[0], lines[2], lines[4]) == (
        *("head,heal,hell,hall,hail,tail", "read,head", "head,ache"),
    )


@pytest.mark.skipif(not (SHARED / "carroll.csv").exists(), reason="needs the public carroll.csv")
def test_carrolls_doublets(builtin):
    rows = list(csv.DictReader((SHARED / "carroll.csv").read_text().splitlines()))
    found = builtin.solve_many((row["start"], row["end"]) for row in rows)
    saved = [int(row["steps"]) - s.steps for row, s in zip(rows, found, strict=True) if s.steps]
    assert (sum(n >= 0 for n in saved), sum(n > 0 for n in saved)) == (38, 22)
    verdicts = builtin.check_file(write("chains", "\n".join(row["chain"] for row in rows)))
    faults = {v.ladder[0]: v.problem.word for v in verdicts if not v.valid}
    assert faults == {"beans": "shame", "cain": "abel"}


@pytest.mark.parametrize(
    ("allow", "start", "end", "steps", "count"),
    [
        ("add-remove", "cat", "mouse", 5, 9),
        ("add-remove", "bet", "beet", 1, 1),
        ("add-remove", "head", "ache", 6, 38),
        ("add-remove", "rain", "storm", 7, 33),
        ("anagram", "pot", "top", 1, 1),
        ("anagram", "head", "tail", 5, 18),
        ("anagram", "angel", "devil", 9, 1),
        ("add-remove,anagram", "black", "white", 6, 3),
        ("add-remove,anagram", "winter", "summer", 8, 3),
    ],
)
def test_ladders_with_other_moves(public_index, allow, start, end, steps, count):
    found = public_index("dictall.txt").solve(start, end, allow=allow)
    assert (found.steps, found.count) == (steps, count)
    assert end != "mouse" or " ".join(found.ladder) == "cat cast mast must muse mouse"


@pytest.mark.parametrize(
    ("allow", "figures"),
    [
        ("add-remove", [104_706, 33_870, 17_720, 22_542]),
        ("anagram", [67_242, 50_636, 43_016, 5_095]),
        ("add-remove,anagram", [111_963, 32_141, 17_092, 25_556]),
    ],
)
def test_graphs_with_other_moves(public_index, allow, figures):
    rows = public_index("dictall.txt").stats(allow=allow)
    totals = [
        sum(getattr(row, name) for row in rows) for name in ("edges", "components", "isolated")
    ]
    assert [*totals, max(row.largest for row in rows)] == figures
