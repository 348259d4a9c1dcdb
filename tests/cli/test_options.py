"""The same thing works the same way in every command."""

import json
import re
import sys

import click
import pytest
from support import on_a_terminal, write

from ladderdb.cli.app import ladderdb

COMMANDS = {name: ladderdb.get_command(None, name) for name in ladderdb.list_commands(None)}


@pytest.mark.parametrize("name", COMMANDS)
def test_json_can_be_asked_for_in_both_ways_and_the_help_is_plain(name):
    command = COMMANDS[name]
    options = {flag: option for option in command.params for flag in option.opts}
    has_format = "--format" in options and "json" in options["--format"].type.choices
    assert has_format == ("--json" in options) == (name not in ("serve", "export"))
    assert not re.search(r"INTEGER|FLOAT|x[<>]=|newer", command.get_help(click.Context(command)))


@pytest.mark.parametrize(
    "command", ["solve cold warm", "neighbours cold", "info", "stats", "batch pairs.txt"]
)
def test_both_ways_print_the_same(small, run, command):
    write("pairs.txt", "cold,warm")
    flagged = run(*command.split(), "--json").stdout
    assert json.loads(flagged)
    assert run(*command.split(), "--format", "json").stdout == flagged


def test_batch_with_no_output_file_prints(small, run):
    assert run("batch", write("pairs.txt", "cat,dog")).stdout == "cat,cot,cog,dog\n"


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("solve cold warm --steps 4-6", "give one number here, not a range such as 4-6."),
        ("puzzle --length 3-5", "give one number here, not a range such as 3-5."),
        ("longest cold warm --seconds 1-2", "give one number here"),
        ("puzzle --count ten", '"ten" is not a whole number.'),
        ("puzzle --count 0", "it must be at least 1."),
        ("site out --days 9999", "it must be at most 3,660."),
    ],
)
def test_a_wrong_number_gets_a_plain_message(run, command, message):
    done = run(*command.split())
    assert (done.returncode, message in done.stderr) == (2, True)


@pytest.mark.parametrize("command", ["neighbours cord", "find c??d"])
def test_lists_of_words_take_a_limit(small, run, command):
    every = run(*command.split()).stdout.split()
    limited = json.loads(run(*command.split(), "--limit", 2, "--json").stdout)
    assert limited == {"words": every[:2], "total": len(every)}


def test_check_names_the_vocabulary_that_changes_its_verdict(builtin, run):
    def check(*arguments):
        return run("check", *arguments, "--db", builtin.path).stdout

    ladder = builtin.solve("head", "tail").ladder
    assert check(*ladder, "--words", "all").endswith("with --words standard, this is par.\n")
    assert check(*ladder).endswith("which is par.\n")
    rare = builtin.solve("head", "tail", words="all").ladder
    assert check(*rare, "--words", "familiar").endswith("With --words all, it is valid.\n")
    assert "With --words standard there is none" in check(
        "--file", write("none.txt", "head,ache"), "--words", "all"
    )
    for wrong in ("cold cord lord word ward warm", "cold card warm", "cold warm"):
        assert builtin.check(wrong).right_with is None


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        "fill cold _ _ _ warm",
        "site out --days 1",
        "puzzle",
        "worksheet",
        "check cat cot",
        "hardest",
    ],
)
def test_slow_work_shows_progress_that_moves_and_then_goes(small, command):
    """The work waits here until its progress has been drawn a few times."""
    program = """
import threading
from ladderdb.cli import main, terminal
from ladderdb.storage.reader import Reader

drawn, draw, lexicon = threading.Semaphore(0), terminal._ProgressLine._draw, Reader.unpack
terminal._ProgressLine._draw = lambda line: (draw(line), drawn.release())

def wait_once(*arguments):
    if threading.active_count() == 1:  # the work has not begun
        return
    Reader.unpack, Reader.entries = lexicon, entries
    assert all(drawn.acquire(timeout=20) for _ in range(4))

entries = Reader.entries
Reader.unpack = lambda *given: wait_once() or lexicon(*given)
Reader.entries = lambda *given: wait_once() or entries(*given)
main()"""
    screen = on_a_terminal(*command.split(), program=[sys.executable, "-c", program])
    assert len(set(re.findall(r"\d\.\d s", screen))) >= 2
    assert not re.search(r"\d\.\d s(?!\r\x1b\[K)", screen)
