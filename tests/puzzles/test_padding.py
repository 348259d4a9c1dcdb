"""No generated answer is padded, and no rung is worn out."""

from collections import Counter
from datetime import date
from itertools import combinations

import naive
import pytest
from sites import calendar, ladders

from ladderdb import export_site
from ladderdb.puzzles.padding import is_padded
from ladderdb.words import meanings, related


@pytest.mark.parametrize(
    ("ladder", "language", "padded"),
    [
        ("arch arcs arms aims airs firs fire", "en", True),
        ("arch arcs arms army", "en", False),
        ("cold hold held help", "en", True),
        ("sing sang sand send", "en", True),
        ("gum mum mom mop", "en", True),
        ("tray gray grey prey", "en", True),
        ("tray gray grab crab", "en", False),
        ("gato gatos patos ratos ramos", "es", True),
        ("toma tomo tono", "es", False),
        ("come comí", "es", True),
        ("arcs arms aims", None, False),
        ("arcs arms aims", "ja", False),
    ],
)
def test_what_is_padded(ladder, language, padded):
    assert is_padded(ladder.split(), language) == padded


def has_naive_padding(ladder):
    forms = [meanings.inflections(word) for word in ladder]
    is_s = "".join("s" if {f.form for f in each} & {"plural", "present"} else "-" for each in forms)
    bases = [{word, *(f.lemma for f in each)} for word, each in zip(ladder, forms, strict=True)]
    return "sss" in is_s or any(a & b for a, b in combinations(bases, 2))


@pytest.mark.parametrize("order", [{}, {"related": True}, {"length": 3}], ids=str)
def test_a_year_has_no_padding_and_true_pars(builtin, order):
    made = builtin.puzzles(365, seed=3, **order)
    assert len(made.puzzles) == 365
    solutions = builtin.solve_many([(p.start, p.end) for p in made.puzzles], words="familiar")
    for puzzle, solution in zip(made.puzzles, solutions, strict=True):
        assert not has_naive_padding(puzzle.ladder)
        assert all(map(naive.adjacent, puzzle.ladder, puzzle.ladder[1:]))
        assert puzzle.steps == puzzle.par == solution.steps >= 4
        assert puzzle.title or "related" not in order


@pytest.mark.parametrize("order", [{"steps": 3}, {"difficulty": "easy"}], ids=str)
def test_two_blanks_must_be_asked_for(builtin, order):
    assert 3 in {puzzle.steps for puzzle in builtin.puzzles(30, seed=1, **order).puzzles}


def test_an_own_pair_gets_its_unpadded_answer_or_else_its_only_one(builtin):
    pairs = [("cold", "help"), ("gum", "mop")]
    assert builtin.solve(*pairs[0], words="familiar").ladder == ("cold", "hold", "held", "help")
    assert [p.steps for p in builtin.puzzles(pairs=pairs).puzzles] == [3, 3]


def test_no_rung_is_in_a_tenth_of_a_year_while_other_puzzles_are_left(builtin):
    export_site(builtin, "site", length=5, seed=1, first_day=date(2027, 1, 4))
    uses = Counter(rung for ladder in ladders().values() for rung in ladder[1:-1])
    assert (len(ladders()), max(uses.values()) <= 36) == (365, True)


def test_the_nearest_difficulty_stands_in_for_one_that_is_scarce(builtin):
    export_site(builtin, "site", steps=3, seed=1, days=14, first_day=date(2027, 1, 4))
    grades = [row.split()[2] for row in calendar()["puzzles"]]
    assert (len(grades), grades[:2], "hard" in grades) == (14, ["easy", "easy"], False)


def test_a_title_names_both_ends():
    for (start, end), title in related.titles().items():
        assert [
            word for word in title.replace(",", "").split() if word.isupper() and word != "A"
        ] == [start.upper(), end.upper()], title
