"""The documentation's examples print what it says they do."""

import doctest
import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import cache
from pathlib import Path

import click
import pytest
from support import ROOT, on_a_terminal

import ladderdb as library
from ladderdb import Index
from ladderdb.cli.app import ladderdb
from ladderdb.storage import schema

PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
EVERYTHING = "\n".join(PAGES[path] for path in sorted(PAGES))


@cache
def flags_in(text):
    return set(re.findall(r"--[a-z]+(?:-[a-z]+)*", text))


def blocks(language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", EVERYTHING)


@pytest.mark.slow
@pytest.mark.parametrize("block", blocks("console"), ids=lambda block: block.split("\n")[0])
def test_console_examples(builtin, block):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = {**os.environ, "PATH": path, "PYTHONUNBUFFERED": "1"}
    for example in re.split(r"(?m)^\$ ", block)[1:]:
        command, output = example.split("\n", 1)
        done = subprocess.run(
            f"({command}) 2>&1", shell=True, env=env, capture_output=True, check=False
        )
        assert done.stdout.decode() == output


def test_the_first_screen_is_what_a_terminal_shows(builtin):
    assert [on_a_terminal("solve", "black", "white", env={"NO_COLOR": "1"})] == blocks("text")


@pytest.mark.parametrize("page", ["README.md", "docs/library.md", "ladderdb/__init__.py"])
def test_python_examples(builtin, page):
    failed, tried = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


FUNCTIONS = ["Index", "build_index", "upgrade_index", "export_site"]
METHODS = "info solve ladders solve_many solve_file check hint neighbours find puzzles vet stats"
METHODS += " hardest longest fill fillings mark count define unfamiliar worksheet suggest"
METHODS += " edges word_rows __iter__"


@pytest.mark.slow
@pytest.mark.parametrize(
    "documented",
    [*(getattr(library, n) for n in FUNCTIONS), *(getattr(Index, n) for n in METHODS.split())],
    ids=lambda documented: documented.__name__,
)
def test_docstring_examples(builtin, documented):
    names = {"index": builtin, **{name: getattr(library, name) for name in FUNCTIONS}}
    examples = doctest.DocTestParser().get_doctest(documented.__doc__, names, "", None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize("block", blocks("sql"))
def test_sql_examples(builtin, block):
    sql, *rows = block.strip().split("\n-- ")
    with closing(sqlite3.connect(builtin.path)) as db:
        assert ["|".join(map(str, row)) for row in db.execute(sql)] == rows


def test_every_command_has_an_example_and_every_option_is_documented():
    context = click.Context(ladderdb)
    for name in ladderdb.list_commands(context):
        command = ladderdb.get_command(context, name)
        assert f"ladderdb {name}" in command.help
        assert f"`{name}`" in EVERYTHING
        for option in command.params:
            assert isinstance(option, click.Argument) or option.opts[0] in flags_in(EVERYTHING)


def test_a_flag_is_not_documented_by_a_longer_one():
    assert flags_in("`--allow-origin` and --allow, or --steps.") == {
        "--allow-origin",
        "--allow",
        "--steps",
    }


def test_every_column_is_documented():
    for table in schema.metadata.tables.values():
        for column in table.columns:
            assert f"`{column.name}`" in PAGES[ROOT / "docs/index-format.md"]


def test_links_lead_somewhere():
    for path, text in PAGES.items():
        for target, anchor in re.findall(r"\]\(([\w./-]+)(?:#([\w-]+))?\)", text):
            assert (path.parent / target).exists()
            if anchor:
                assert f"# {anchor.replace('-', ' ')}\n" in PAGES[path.parent / target].lower()
