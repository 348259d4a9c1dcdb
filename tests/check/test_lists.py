"""Files of ladders as people write them."""

import pytest
from support import write

from ladderdb import InputFileError


def test_a_table_is_marked_by_its_ladder_column(small):
    path = write("in", "pupil,ladder\nAnn,cat cot cog\nBen,cat cog dog\nCy,\n")
    assert [(v.line, v.valid) for v in small.check_file(path)] == [
        (2, True),
        (3, False),
        (4, False),
    ]
    assert [v.line for v in small.check_file(write("in", "start,end\nhead,ache\n"))] == [2]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("cat\ncot\ncog\n\n\ncot\ndot", {1: "cat cot cog", 6: "cot dot"}),
        ("cat\n  cot *\n1 step (2 words). No other ladder is as short.\n", {1: "cat cot"}),
        ("My ladder\n1. cat\n2. cot\n", {2: "cat cot"}),
        ("Cat\ncot\n", {1: "cat cot"}),
        ("cat\ncot\ncat,cot\ndog\ndot\n", {1: "cat cot", 3: "cat cot", 4: "dog dot"}),
        ("cat cot\n\ndog\ndot\n", {1: "cat cot", 3: "dog dot"}),
        ("('cat', 'cot')\n[\"dog\", \"dot\"]", {1: "cat cot", 2: "dog dot"}),
        ("Cat cost dog\ncat cot\n", {1: "cat cost dog", 2: "cat cot"}),
        ("name,ladder\nAnn,cat,cot\n", {2: "cat cot"}),
        ("ladder\ncat cot\n", {2: "cat cot"}),
        ("name,ladder\nBob,\nAnn,cat cot\n", {2: "(no answer)", 3: "cat cot"}),
        ("name,ladder\n#3 Ann,cat cot\nBob # 2,cat dog\n", {2: "cat cot", 3: "cat dog"}),
        ("Class marks\n\nname,ladder\nAnn,cat\n,cot\n", {4: "cat", 5: "cot"}),
        ("1,cat,cot\n2,cot,dot,1\n", {1: "cat cot", 2: "cot dot"}),
        ("1 cat\n2 cot\n1 step\n", {1: "cat cot"}),
        ("ladder\nmadder\n", {1: "ladder madder"}),
        ("['bath', 'path', 'pith']\n", {1: "bath path pith"}),
        ("path,warm\ncat,cot\n", {1: "path warm", 2: "cat cot"}),
        ("cat,path,cot,dot\ncat,cot\n", {1: "cat path cot dot", 2: "cat cot"}),
        ("Ladder:\ncat\ncot\nDone\n", {2: "cat cot"}),
        ("cat -> dog\ncat -> cot -> dot -> dog\n", {2: "cat cot dot dog"}),
        ("cat -> cot\ncot -> dot\n\ndot -> dog\n", {1: "cat cot dot", 4: "dot dog"}),
        ("1. cat\n2. cot\n1. cot\n2. dot\n", {1: "cat cot", 3: "cot dot"}),
        ("homework\n\ncat\ncot\n", {1: "homework", 3: "cat cot"}),
    ],
)
def test_the_ways_of_writing_ladders(small, content, expected):
    assert {v.line: " ".join(v.ladder) for v in small.check_file(write("in", content))} == expected


def test_a_long_python_list_is_one_ladder(builtin):
    ladder, tried = ["bath"], {"bath"}
    while len(ladder) < 1000:  # a depth-first search
        if ways := [word for word in builtin.neighbours(ladder[-1]) if word not in tried]:
            ladder.append(ways[0])
            tried.add(ways[0])
        else:
            ladder.pop()
    (verdict,) = builtin.check_file(write("in", repr(ladder)))
    assert (verdict.valid, list(verdict.ladder)) == (True, ladder)


def test_a_file_with_no_ladder_does_not_pass(small, run):
    done = run("check", "--file", write("in", "bash: python: command not found\n"))
    assert done.returncode == 1
    assert 'line 1: "bash: python: command not found"' in done.stderr


def test_mixed_separators_are_not_joined_up(small):
    path = write("in", "cat,cot,dot dog\n")
    assert "separators differ" in next(small.check_file(path)).problem.message
    with pytest.raises(InputFileError, match=r"Line 1 of in: .* separators differ"):
        small.puzzles(ladders=path)
