"""What every command prints, and where, and its exit code."""

import json
import os
import subprocess
import sys
import threading

import pytest
from support import LADDERDB, ROOT, SMALL, diamonds, on_a_terminal, write

import ladderdb


@pytest.mark.parametrize(
    ("command", "code", "stream", "expected"),
    [
        ("solve COLD warm", 0, "stderr", "4 steps (5 words). 6 ladders"),
        ("solve cold cold", 0, "stderr", "the same word: 0 steps (1 word)"),
        ("solve cold warm --avoid card,word", 0, "stdout", "cord\ncorm\nworm\n"),
        ("solve cold warm --avoid crad", 0, "stderr", "changes nothing"),
        ("hardest --length 1-3", 0, "stdout", "3 letters"),
        ("puzzle --steps 1", 1, "stderr", "within 2-"),
        ("puzzle --first-day 9999-12-31", 0, "stdout", "9999-12-31"),
        ("batch - out.jsonl", 0, "stderr", "--format jsonl"),
        ("solve cold warm --via wold", 0, "stdout", "cold\nwold\n"),
        ("solve hat dog --free-ends", 0, "stdout", "hat\ncat\n"),
        ("solve cold warm --limit 2", 0, "stderr", "these are the first 2"),
        ("solve head ache", 3, "stdout", "ache is on an island of 3 words"),
        (
            "solve wram cold",
            1,
            "stderr",
            '"wram" is not in ladder.db (built from list-0.txt). Did you mean w',
        ),
        ("solve cat cold", 1, "stderr", '"cat" has 3 letters and "cold" has 4'),
        ("solve cold warm --words everyday", 1, "stderr", "--everyday"),
        ("solve cold", 2, "stderr", "Give two words"),
        ("solve", 2, "stderr", "Give two words"),
        ("solv a b", 2, "stderr", "No such command"),
        ("check cat cot cog dog", 0, "stdout", "3 steps, which is par"),
        ("check cat cot dog", 3, "stdout", "Invalid at word 3"),
        ("check", 2, "stderr", "either"),
        ("check --file missing", 1, "stderr", "Cannot read missing: no such file"),
        ("neighbors cat", 0, "stdout", "cot\n"),
        ("neighbours zinc", 3, "stderr", "no neighbours"),
        ("find c_?d", 0, "stdout", "card\ncold\ncord\n"),
        ("find z?", 3, "stderr", "No word fits"),
        ("info", 0, "stdout", "list-0.txt (28 words, SHA-256 "),
        ("stats --length 3", 0, "stdout", "cot (3)"),
        ("stats --length 0", 2, "stderr", "within 1-64"),
        ("hardest --length 3", 0, "stdout", "3 letters: cat to dog, 3 steps (4 words)"),
        ("longest cold warm", 0, "stdout", "Proven"),
        ("longest head ache", 3, "stdout", "no ladder"),
        ("puzzle", 0, "stderr", "draw on the whole list"),
        ("puzzle --count 999", 3, "stderr", "puzzles exist"),
        ("puzzle --from cat --to dog", 0, "stdout", "Fair"),
        ("puzzle --from head --to ache", 3, "stdout", "Not fair"),
        ("build --length 9-3", 2, "stderr", "range"),
        ("--version", 0, "stdout", ladderdb.__version__),
    ],
)
def test_messages_and_exit_codes(small, run, command, code, stream, expected):
    done = run(*command.split())
    assert done.returncode == code
    assert [name for name in ("stdout", "stderr") if expected in getattr(done, name)] == [stream]
    assert code not in (1, 2) or done.stdout == ""
    assert "\x1b" not in done.stdout + done.stderr


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("solve cat cog", {"start": "cat", "end": "cog", "status": "ok", "steps": 2, "count": 1}),
        ("solve cat dog --all", {"ladders": [["cat", "cot", w, "dog"] for w in ("cog", "dot")]}),
        ("solve head ache --all", {"ladder": None, "steps": None, "bridge": None, "ladders": []}),
        ("solve WRAM cold", {"start": "wram", "status": "unknown_word", "ladder": None}),
        ("solve cat cold", {"status": "different_lengths", "steps": None}),
        ("check cat cot", {"valid": True, "steps": 1, "par": 1, "problem": None}),
        ("neighbours cat", {"words": ["cot"]}),
        ("find zz", {"words": []}),
        (
            "hardest --length 3",
            {"lengths": [{"length": 3, "steps": 3, "ladder": ["cat", "cot", "cog", "dog"]}]},
        ),
        ("longest cat cog", {"steps": 4, "bound": 4, "proven": True}),
        ("puzzle --from cat --to dog", {"fair": True, "par": {"standard": 3, "all": 3}}),
        ("info", {"format_version": 2, "words": 28}),
    ],
)
def test_json(small, run, command, expected):
    printed = json.loads(run(*command.split(), "--json").stdout)
    assert {key: printed[key] for key in expected} == expected


def test_stats_json(small, run):
    row = json.loads(run("stats", "--json").stdout)["lengths"][0]
    assert row == {
        "length": 3,
        "words": 5,
        "edges": 5,
        "components": 1,
        "isolated": 0,
        "largest": 5,
    }


def test_all_lists_a_hundred_unless_told_otherwise(make_index, run):
    words = diamonds(7)
    make_index(words, "ladder.db")
    for options, lines in ([["--all"], 100], [["--all", "--limit", 0], 128]):
        assert len(run("solve", words[0], words[-1], *options).stdout.splitlines()) == lines


def test_a_pipe_gets_the_words_alone(small, run):
    assert run("solve", "cat", "dog").stdout == "cat\ncot\ncog\ndog\n"


def test_a_terminal_gets_a_prompt_and_marked_letters(small):
    screen = on_a_terminal("solve", typed="cat\ncog\n")
    assert "Start word" in screen
    assert "c\x1b[36m\x1b[1m\x1b[4mo\x1b[0mt\n" in screen
    assert "c[o]t\n  co[g]\n2 steps" in on_a_terminal("solve", "cat", "cog", env={"NO_COLOR": "1"})


@pytest.mark.slow
def test_a_terminal_gets_progress(small):
    write("in", "cat,dog\n")
    assert "Reading in" in on_a_terminal("build", "in")
    assert "Solving" in on_a_terminal("batch", "in", "out")


def test_batch_reports_bad_lines_and_carries_on(small, run):
    done = run("batch", "-", "-", stdin="cat,cog\n\x1b[2J,x\nhead,ache\n")
    assert (done.returncode, done.stdout) == (1, "cat,cot,cog\n\nhead,ache\n")
    assert done.stderr.startswith('Line 2: "\\x1b[2J"')
    assert run("batch", "-", "-", stdin="head,ache\n").returncode == 0


def test_output_is_utf8_in_any_locale(make_index, run):
    make_index("кот кит", "ladder.db")
    done = run("find", "???", env={"LC_ALL": "C", "PYTHONIOENCODING": "ascii"})
    assert done.stdout == "кит\nкот\n"


def test_which_index(small, make_index, run):
    named, flagged = make_index("a b").path, make_index("a b c").path

    def words(*options, **env):
        return json.loads(run("info", "--json", *options, env=env).stdout)["words"]

    assert words("--db", flagged, LADDERDB_DB=named) == 3
    assert words(LADDERDB_DB=named) == 2
    assert words() == 28
    run("build", "-", stdin="a b c d", env={"LADDERDB_DB": named})
    assert (words(LADDERDB_DB=named), words()) == (4, 28)
    os.remove("ladder.db")
    assert words() > 250_000


@pytest.mark.slow
def test_the_build_script_is_the_build_command():
    write("words", SMALL + " it's")
    command = [sys.executable, ROOT / "build_index.py", "words", "--length", "4", "--db", "x.db"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "Built x.db: 23 words of 4 letters" in printed
    assert "1 entry with an apostrophe" in printed


def test_solve_imports_nothing_heavy(builtin, run):
    for ends in ("cold warm", "head ache", "wram cold"):
        imported = run("solve", *ends.split(), env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
        assert "ladderdb.graph.search" in imported
        for heavy in ("sqlalchemy", "alembic", "numpy", "highspy", "flask", "jinja2"):
            assert heavy not in imported


def test_a_plain_file_of_pairs_loads_no_reader_of_archives_or_json(builtin, run):
    done = run("batch", write("pairs", "cat,dog\n"), env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert "inputs.pairs" in done.stderr
    for reader in ("archives", "workbooks", "json_lists", "javascript", "records"):
        assert f"inputs.{reader}" not in done.stderr


def test_completion(run):
    env = {"_LADDERDB_COMPLETE": "bash_complete", "COMP_WORDS": "ladderdb so", "COMP_CWORD": "1"}
    assert run(env=env).stdout == "plain,solve\n"
    assert "complete -o" in run(env={"_LADDERDB_COMPLETE": "bash_source"}).stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "exchanges"),
    [
        (
            "batch - -",
            [("My pairs\n", None), ("end,start\n", None), ("кот,кит\n", "кит,кот"), ("x\n", "")],
        ),
        (
            "batch - -",
            [("cat,cot\r\n", "cat,cot"), ("кот кит\n", "кот,кит"), ('"cat,c\n', "cat,c")],
        ),
        ("check --file -", [("cat cot\n", "Line 1: Valid"), ("кот\nкит\n\n", "Line 2: Valid")]),
        ("check --file - --json", [("cat cot\n", '{"line": 1'), ("cat\n", '{"line": 2')]),
    ],
)
def test_a_pipe_is_answered_a_line_at_a_time(make_index, command, exchanges):
    make_index("cat cot кот кит", "ladder.db")
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*LADDERDB, *command.split()], encoding="utf-8", **pipes) as process:
        watchdog = threading.Timer(60, process.kill)
        watchdog.start()
        for question, answer in exchanges:
            print(question, end="", file=process.stdin, flush=True)
            if answer is not None:
                line = process.stdout.readline()
                assert line.startswith(answer or "\n")
        watchdog.cancel()


def test_json_cannot_drive_a_terminal(small, run):
    for command in (["solve", "a\x9b\x7f\u202e", "b"], ["check", "a\x9b\x7f\u202e"]):
        printed = run(*command, "--json").stdout
        assert printed.rstrip("\n").isprintable()
        assert "a\x9b\x7f\u202e" in (json.loads(printed)["ladder"] or json.loads(printed).values())


def test_every_value_of_a_repeated_option_counts(run):
    write("words", SMALL + " arse"), write("a", "cold"), write("b", "cord\nzzzz")

    def built(*options):
        about = json.loads(run("build", *options, "--length", 4, "--json").stdout)
        return about["words"] - about["standard_words"], about["everyday_words"]

    assert built("words", "--block", "builtin", "--block", "a", "--block", "b")[0] == 3
    assert built("words", "--everyday", "a", "--everyday", "b") == (0, 2)
    assert built("words", "--no-grades") == (0, None)
    write("c", "cold cord\n"), write("d", "cold warm\n")
    done = run("check", "--file", "d", "--file", "c")
    assert (done.returncode, done.stdout.count("\n"), "c, line 1: Valid" in done.stdout) == (
        3,
        2,
        True,
    )
    deal = "puzzle --from cold --to warm --steps 4 --exclude {} --exclude {}"
    assert [run(*deal.format(*files).split()).returncode for files in ("cc", "cd", "dc")] == [
        0,
        3,
        3,
    ]
