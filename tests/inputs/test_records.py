"""What one command writes, the others read, even after a spreadsheet has had it."""

import codecs
import subprocess
import sys
from pathlib import Path

import pytest
from support import workbook, write

from ladderdb import InputFileError, build_index
from ladderdb.inputs import source


@pytest.mark.parametrize("ending", ["txt", "csv", "json", "html"])
def test_every_command_reads_a_set_of_puzzles(builtin, run, ending):
    name, days = f"set.{ending}", ["--first-day", "2027-01-01", "--db", builtin.path]
    run("puzzle", "--count", 3, "--seed", 1, "--output", name, *days)
    made = builtin.puzzles(ladders=name) if ending != "html" else builtin.puzzles(pairs=name)
    pairs = [(puzzle.start, puzzle.end) for puzzle in made.puzzles]
    assert builtin.solve_file(name, "out").solved == len(pairs) == 3
    ladders = [line.split(",") for line in Path("out").read_text().split()]
    assert [(ladder[0], ladder[-1]) for ladder in ladders] == pairs
    assert builtin.mark(name, "out")[0].correct == 3
    if ending != "html":
        assert [str(puzzle.day) for puzzle in made.puzzles][-1] == "2027-01-03"
        assert [verdict.valid for verdict in builtin.check_file(name)] == [True] * 3
        (marked,) = builtin.mark(name, name, words="familiar")
        assert (marked.perfect, marked.correct) == (True, 3)


@pytest.mark.parametrize("style", ["ladder", "jsonl"])
def test_batch_and_check_read_what_batch_wrote(small, style):
    small.solve_file(write("in", "cat,dog\nhead,ache\n"), "first", format=style)
    small.solve_file("first", "again", format=style)
    assert Path("again").read_bytes() == Path("first").read_bytes()
    assert [verdict.valid for verdict in small.check_file("first")] == [True, True]


def test_csv_in_a_file_tells_excel_its_encoding(small, run):
    write("set", "ladder,clues\ncat cot cog,A baby’s bed\n"), write("pairs", "cat,dog\n")
    with open("a.csv", "wb") as file:
        command = ["-c", "from ladderdb.cli import main; main()", "puzzle", "--format", "csv"]
        subprocess.run([sys.executable, *command, "--ladders", "set"], stdout=file, check=True)
    run("mark", "pairs", "pairs", "--output", "b.csv"), run("export", "edges", "--output", "c.csv")
    starts = [Path(f"{name}.csv").read_bytes()[:7] for name in "abc"]
    assert starts == [codecs.BOM_UTF8 + start for start in (b"star", b"file", b"sour")]
    assert small.puzzles(ladders="a.csv").puzzles[0].clues == ("A baby’s bed",)
    assert run("mark", "pairs", "b.csv", "--output", "b.csv").returncode == 1


@pytest.mark.parametrize(("cell", "kind"), [(True, "boolean"), ("=A1", "formula with no value")])
def test_a_cell_that_is_not_text_is_named(small, cell, kind):
    summary = build_index(write("in", workbook([["cat"], [cell], ["dog"]])), "other.db")
    assert (summary.info.words, summary.skipped[0].examples) == (2, (f"<A2 is a {kind}>",))
    with pytest.raises(InputFileError, match=f"Cell B1 is a {kind}"):
        small.puzzles(clues=write("in", workbook([["cot", cell]])))
    with pytest.raises(InputFileError, match=f"Cell B2 is a {kind}"):
        small.puzzles(ladders=write("in", workbook([["ladder", "clue"], ["cat cot cog", cell]])))


def test_a_column_that_is_not_understood_is_named(small):
    notes = []
    small.puzzles(
        ladders=write("in", "Theme,Ladder,steps\nPets,cat cot cog,2\n"), note=notes.append
    )
    assert notes[0].startswith('Ignored "Theme" in in.')


@pytest.mark.parametrize("option", ["spelling", "clues", "ladders", "pairs", "wording"])
def test_every_kind_of_file_has_a_limit(small, option):
    with open("huge", "wb") as file:
        file.truncate(source.MAX_DOCUMENT + 1)
    with pytest.raises(InputFileError, match="huge is over the limit"):
        small.worksheet(**{option: "huge"})
