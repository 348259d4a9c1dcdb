"""Judging a ladder."""

import pytest
from support import SMALL, write


@pytest.mark.parametrize(
    "ladder",
    [
        "cold cord card ward warm",
        "COLD,Cord, card -> ward → warm",
        ["cold,", "cord card", "ward;warm"],
    ],
)
def test_any_case_and_spacing(small, ladder):
    verdict = small.check(ladder)
    assert (verdict.valid, verdict.steps, verdict.par, verdict.problem) == (True, 4, 4, None)


def test_a_longer_ladder_is_valid_and_over_par(small):
    verdict = small.check("cold wold word cord corm worm warm")
    assert (verdict.valid, verdict.steps, verdict.par) == (True, 6, 4)


@pytest.mark.parametrize(
    ("ladder", "position", "cause", "par"),
    [
        ("cat cot dog", 3, "changes 2 letters", 3),
        ("cat cat cot", 2, "changes no letter", 1),
        ("cat cot cat", 3, "already used", 0),
        ("cat cut cot dog", 2, "is not in ladder.db", 3),
        ("cut cat", 1, "is not in ladder.db", None),
        ("cat c0t dot", 2, "only letters", 2),
        ("cot cold", 2, "has 4 letters, not 3", None),
        ("head ache", 2, "changes 4 letters", None),
    ],
)
def test_the_first_fault_is_named(small, ladder, position, cause, par):
    verdict = small.check(ladder)
    assert (verdict.valid, verdict.problem.position, verdict.par) == (False, position, par)
    assert verdict.problem.word == ladder.split()[position - 1]
    assert cause in verdict.problem.message


def test_rungs_and_par_come_from_the_same_vocabulary(make_index):
    index = make_index(SMALL, everyday="cold wold word cord corm worm")
    assert index.check("cord card ward").valid
    assert index.check("cord card ward", words="everyday").problem.position == 2
    assert index.check("card ward warm").par == 2
    assert index.check("card cord word worm warm", words="everyday").par == 4


def test_a_file_is_marked_line_by_line(small):
    lines = "# mine\ncat,cot,cog,dog\n\nhead,ache\nhead,tail\nread,head\ncold\nhead,zzzz\n"
    marks = [(v.line, v.valid, v.no_ladder, v.par) for v in small.check_file(write("in", lines))]
    assert marks == [
        (2, True, False, 3),
        (4, True, True, None),
        (5, False, False, 5),
        (6, True, False, 1),
        (7, True, False, 0),
        (8, False, False, None),
    ]


def test_batch_output_is_all_at_par(builtin):
    words = builtin.find("s???")
    pairs = zip(words, reversed(words), strict=True)
    builtin.solve_file(write("in", "\n".join(map(",".join, pairs))), "out")
    verdicts = list(builtin.check_file("out", words="standard"))
    assert len(verdicts) == len(words)
    assert all(verdict.valid and verdict.steps == verdict.par for verdict in verdicts)
