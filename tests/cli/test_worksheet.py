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
