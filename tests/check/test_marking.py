"""Marking a class against the pairs that were set."""

import csv
import json

import pytest
from support import write

from ladderdb.batch import strategies

PAIRS = "cat,dog\nread,head\nhead,ache\ncold,warm\n"
RIGHT = "cat,cot,dot,dog\nread,head\nhead,ache\ncold,wold,word,worm,warm\n"


@pytest.mark.parametrize(
    ("answers", "verdicts"),
    [
        (RIGHT, "correct correct correct correct"),
        ("\n".join(RIGHT.upper().split()[::-1]), "correct correct correct correct"),
        ("\n\n".join(RIGHT.split()).replace(",", "\n"), "correct correct missing correct"),
        (RIGHT.split("\n", 1)[1], "missing correct correct correct"),
        ("cat,cot,dot,dog\n" * 3, "correct missing missing missing extra extra"),
        ("cat,dog\nhead,read\nhead,heal,ache\n", "invalid invalid invalid missing"),
        ("cold cord word ward card corm warm\n", "missing missing missing invalid"),
        ("cold wold word cord corm worm warm\n", "missing missing missing over_par"),
        (
            "cat cot dot dog (3 steps)\nread,head,1\nhead,ache,no ladder\ncold warm: No ladder.",
            "correct correct correct invalid",
        ),
        (
            "cat to dog\ncat\ncot\ndot\ndog\nread to head\nread\nhead\nhead to ache\nNone\n",
            "correct correct missing missing",
        ),
        ("No path found\n" * 5, "invalid invalid correct invalid"),
        ("None\n[]\n-1\n", "missing missing missing missing"),
        ("read,head\nNo path found\n", "missing correct correct missing"),
        ("cat cot dot\nhead read\nNo path.\n", "invalid invalid correct missing"),
        ("read,head,no ladder\n", "missing invalid missing missing"),
        ("cat to dog\nhead to ache\n", "missing missing missing missing"),
        ("start,end,ladder\nhead,ache,No ladder\n", "missing missing correct missing"),
        ("", "missing missing missing missing"),
    ],
)
def test_each_pair_gets_its_verdict(small, answers, verdicts):
    (marked,) = small.mark(write("pairs", PAIRS), write("answers", answers))
    assert [mark.verdict for mark in marked.lines] == verdicts.split()
    for verdict in ("correct", "over_par", "invalid", "missing", "extra"):
        assert getattr(marked, verdict) == verdicts.split().count(verdict)


@pytest.mark.parametrize("style", ["ladder", "jsonl"])
@pytest.mark.parametrize(
    "pairs",
    [
        PAIRS * 2 + "cat,cold\ncold,zzzz\nnonsense\nhead,tail\n",
        "cold,cold\ncord,cord\n",
        "start,end\nsource,target\nfrom,to\n",
        "ladder,ladder\nriver,shore\n",
    ],
)
def test_the_output_of_batch_gets_full_marks(builtin, pairs, style):
    builtin.solve_file(write("pairs", pairs), "out", format=style)
    (marked,) = builtin.mark("pairs", ["out"])
    assert (marked.perfect, marked.correct) == (True, pairs.count(",") - pairs.count("start"))


def test_a_slip_in_the_pairs_is_pointed_out(small):
    notes = []
    small.mark(write("pairs", "head,tial\nhead,ache\ncat,cold\n"), "pairs", note=notes.append)
    assert [note.split(",")[0] for note in notes] == [
        "pairs sets head to tial",
        "pairs sets cat to cold",
    ]


def test_par_is_worked_out_once(small, monkeypatch):
    solved, solve = [], strategies.BatchSolver.solve
    monkeypatch.setattr(
        strategies.BatchSolver, "solve", lambda *a: solved.append(a[1]) or solve(*a)
    )
    assert len(small.mark(write("pairs", PAIRS), [write("a", RIGHT)] * 5)) == 5
    assert [len(run.split()) for run in solved] == [4]


def test_the_command(small, run):
    write("pairs", PAIRS), write("ann", RIGHT), write("=1+1", "=cmd,cat\n\x1b[2J,@x\n")
    assert run("mark", "pairs", "ann").returncode == 0
    done = run("mark", "pairs", "gone", "=1+1", "ann")
    assert (done.returncode, "\x1b" in done.stdout) == (3, False)
    assert "  Cannot read gone" in done.stdout
    assert done.stdout.splitlines()[-1].split() == ["ann", "4", "0", "0", "0", "0"]
    rows = list(
        csv.reader(run("mark", "pairs", "=1+1", "ann", "--format", "csv").stdout.splitlines())
    )
    assert [row[:6] for row in rows[1:]] == [["'=1+1", *"00040"], ["ann", *"40000"]]
    assert [row[-1] for row in rows] == ["score", "0", "100"]
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row)
    (file,) = json.loads(run("mark", "pairs", "ann", "--format", "json").stdout)["files"]
    assert (file["file"], file["correct"], file["lines"][3]["line"]) == ("ann", 4, 4)


def test_one_step_over_par_is_not_correct(make_index):
    index = make_index("cat cot cut cog")
    (marked,) = index.mark(write("pairs", "cat,cog\n"), write("answers", "cat,cut,cot,cog\n"))
    (mark,) = marked.lines
    assert (mark.verdict, mark.steps, mark.par, marked.perfect) == ("over_par", 3, 2, False)


def test_a_ladder_is_not_taken_for_a_heading_or_for_none(make_index):
    index = make_index("go to so none nine line bone")
    write("pairs", "go,so\nnone,line\nbone,nine\n")
    write("answers", "go to so\n\nnone\nnine\nline\n\nbone none nine\n")
    (marked,) = index.mark("pairs", "answers")
    assert [mark.verdict for mark in marked.lines] == ["over_par", "correct", "correct"]
    assert marked.score == 66.7


AROUND = [
    "Step 1: {}\nStep 2: {}\nStep 3: {}\nStep 4: {}\nDone in 3 steps",
    "Welcome to the game\nfrom cat all the way to dog\n({}) => ({}) => ({}) => ({})\nBye for now",
    '{{"n":1,"word":"{}"}}\n{{"n":2,"word":"{}"}}\n{{"n":3,"word":"{}"}}\n{{"n":4,"word":"{}"}}',
    '{{\n "start": "cat",\n "end": "dog",\n "path": [\n  "{}",\n  "{}",\n  "{}",\n  "{}"\n ]\n}}',
    "1.{} 2.{} 3.{} 4.{}",
    "{} to {} to {} to {}",
    "\x1b[1m{}\x1b[0m\r\r\n{}\r\r\n{}\r\r\n{}",
    "Ann,cat,dog,{{{}, {}, {}, {}}}",
]


@pytest.mark.parametrize("form", AROUND)
@pytest.mark.parametrize(
    ("rungs", "verdict", "reason"),
    [
        ("cot dot", "correct", None),
        ("cot cox", "invalid", '"cox" is not in'),
        ("cot hot", "invalid", "hot"),
        ("cost dot", "invalid", '"cost" has 4 letters'),
    ],
)
def test_a_list_is_judged_whole_among_other_text(small, form, rungs, verdict, reason):
    write("answers", form.format("cat", *rungs.split(), "dog"))
    (mark,) = small.mark(write("pairs", "cat,dog\n"), "answers")[0].lines
    assert (mark.verdict, mark.steps) == (verdict, 3)
    assert reason is None or reason in mark.message


def test_a_wrong_word_among_right_ones_is_not_passed_over(small):
    for answer in ("cat cot zzzzz dot dog", "cat\ncot\nzzzzz\ndot\ndog", "cat cot cat cot dot dog"):
        (marked,) = small.mark(write("pairs", "cat,dog\n"), write("answers", answer))
        assert [mark.verdict for mark in marked.lines] == ["invalid"]


def test_no_run_is_made_of_the_ends_of_two_answers(builtin):
    builtin.solve_file(write("pairs", "ache,head\nheal,acne\nhead,heal\nhead,ache\n"), "out")
    assert builtin.mark("pairs", "out")[0].correct == 4
