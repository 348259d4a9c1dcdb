"""Marking a class against the pairs that were set."""

import csv
import json

import pytest
from support import write

from ladderdb.batch import ways

PAIRS = "cat,dog\nread,head\nhead,ache\ncold,warm\n"
RIGHT = "cat,cot,dot,dog\nread,head\nhead,ache\ncold,wold,word,worm,warm\n"


@pytest.mark.parametrize(
    ("answers", "verdicts"),
    [
        (RIGHT, "correct correct correct correct"),
        ("\n".join(RIGHT.upper().split()[::-1]), "correct correct correct correct"),
        ("\n\n".join(RIGHT.split()).replace(",", "\n"), "correct correct correct correct"),
        (RIGHT.split("\n", 1)[1], "missing correct correct correct"),
        ("read,head\n" * 3, "missing correct missing missing extra extra"),
        ("cat,dog\nhead,read\nhead,heal,ache\n", "invalid missing invalid missing extra"),
        ("cold cord word ward card corm warm\n", "missing missing missing invalid"),
        ("cold wold word cord corm worm warm\n", "missing missing missing over_par"),
        (
            "cat cot dot dog (3 steps)\nread,head,1\nhead,ache,no ladder\ncold warm: No ladder.",
            "correct correct correct invalid",
        ),
        (
            "cat to dog\ncat\ncot\ndot\ndog\nread to head\nread\nhead\nhead to ache\nNone\n",
            "correct correct correct missing",
        ),
        ("No path found\n" * 5, "invalid invalid correct invalid extra"),
        ("None\n[]\n-1\n", "invalid invalid correct missing"),
        ("read,head\nNo path found\n", "missing correct correct missing"),
        ("cat cot dot\nhead read\nNo path.\n", "missing missing correct missing extra extra"),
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
    solved, solve = [], ways.BatchSolver.solve
    monkeypatch.setattr(ways.BatchSolver, "solve", lambda *a: solved.append(a[1]) or solve(*a))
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
    assert [row[:6] for row in rows[1:]] == [["'=1+1", *"00042"], ["ann", *"40000"]]
    assert [row[-1] for row in rows] == ["score", "0", "100"]
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row)
    (file,) = json.loads(run("mark", "pairs", "ann", "--format", "json").stdout)["files"]
    assert (file["file"], file["correct"], file["lines"][3]["line"]) == ("ann", 4, 4)


def test_one_step_over_par_is_not_correct(make_index):
    index = make_index("cat cot cut cog")
    (marked,) = index.mark(write("pairs", "cat,cog\n"), write("answers", "cat,cut,cot,cog\n"))
    (mark,) = marked.lines
    assert (mark.verdict, mark.steps, mark.par, marked.perfect) == ("over_par", 3, 2, False)


# How a program prints a ladder, and how it says that there is none.
PRINTED = [
    ("{start} to {end}\n{arrows}", "{start} to {end}\nNo path found"),
    ("Found ladder: {spaces}", "No ladder found."),
    ("Found ladder:\n{column}\n", "There is no word ladder\n"),
    ("{start} -> {end}: {listed}", "{start} -> {end}: None"),
    ("{start} -> {end}\n{listed}", "{start} -> {end}\nno solution"),
    ("Ladder from '{start}' to '{end}':\n{arrows}\nLength: {n}\n", "Couldn't find a path!"),
    ("Shortest path ({n} words): {arrows}", "No path between {start} and {end}."),
    ("Pair {n}: {start} to {end}\n  {arrows}\nTime taken: 0.2 s", "No ladder for {start} -> {end}"),
    ("{arrows} (length {n})", "{start} and {end} are not connected"),
    ("Start: {start}, End: {end}\nPath: {arrows}", "Start: {start}, End: {end}\nPath: []"),
    ("{listed}", "Impossible"),
]


@pytest.mark.parametrize("first", range(4))
@pytest.mark.parametrize(("found", "none"), PRINTED)
def test_what_programs_print_gets_full_marks(small, found, none, first):
    answers = [line.split(",") for line in RIGHT.split()]
    answers = answers[first:] + answers[:first]
    printed = [
        (none if words == ["head", "ache"] else found).format(
            start=words[0],
            end=words[-1],
            n=len(words),
            arrows=" -> ".join(words),
            spaces=" ".join(words),
            column="\n".join(words),
            listed=words,
        )
        for words in answers
    ]
    write("pairs", "".join(f"{words[0]},{words[-1]}\n" for words in answers))
    (marked,) = small.mark("pairs", write("answers", "\n".join(printed)))
    assert [mark.message for mark in marked.lines] == [None] * 4


def test_a_ladder_is_not_taken_for_a_heading_or_for_none(make_index):
    index = make_index("go to so none nine line bone")
    write("pairs", "go,so\nnone,line\nbone,nine\n")
    write("answers", "go to so\n\nnone\nnine\nline\n\nbone none nine\n")
    (marked,) = index.mark("pairs", "answers")
    assert [mark.verdict for mark in marked.lines] == ["over_par", "correct", "correct"]
    assert marked.score == 66.7
