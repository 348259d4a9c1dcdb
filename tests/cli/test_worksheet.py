"""ladderdb worksheet"""

import json

from support import on_a_terminal, write


def test_the_worksheet_command(builtin, run, tmp_path):
    assert run("worksheet", "--seed", 1).stdout == builtin.worksheet(seed=1).to_html() + "\n"
    assert (
        len(json.loads(run("worksheet", "--count", 2, "--format", "json").stdout)["puzzles"]) == 2
    )
    write("worksheet.html", "precious")
    assert "Wrote worksheet-2.html" in on_a_terminal("worksheet")
    assert (tmp_path / "worksheet.html").read_text() == "precious"


def test_output_is_written_even_for_words_that_fit_no_ladder(run, tmp_path):
    done = run("worksheet", "--spelling", write("week", "rhythm\nfreind\n"), "--output", "s.html")
    assert (done.returncode, done.stdout) == (0, "")
    assert "Did you mean friend?" in done.stderr
    assert "<b>rhythm</b>" in (tmp_path / "s.html").read_text(encoding="utf-8")


def test_output_never_replaces_an_input_or_a_good_sheet_with_nothing(run, tmp_path):
    write("week", "night\n")
    write("s.html", "precious")
    assert "also an input" in run("worksheet", "--spelling", "week", "--output", "./week").stderr
    assert run("worksheet", "--spelling", "missing", "--output", "s.html").returncode
    assert [(tmp_path / name).read_text() for name in ("week", "s.html")] == ["night\n", "precious"]
