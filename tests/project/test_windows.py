"""What Windows does differently, injected. None of this has been run on Windows itself."""

import mimetypes
import os
import subprocess
import sys
from pathlib import Path

import pytest
from support import ROOT, on_a_terminal, write

from ladderdb import Index, OutputFileError, build_index, create_app


def program(patches):
    return [sys.executable, "-c", f"{patches}\nfrom ladderdb.cli import main\nmain()"]


def outcome(patches, *arguments):
    command = [*program(patches), *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.mark.slow
def test_wildcards_name_files_only_where_files_are_meant(small):
    patches = """
import click.core, os, sys, types, ladderdb.cli.options as options
click.core.os = types.SimpleNamespace(**{**vars(os), "name": "nt"})
options.sys = types.SimpleNamespace(platform="win32")"""
    write("cart", "a"), write("a.csv", "aa"), write("b.csv", "bb")
    assert outcome(patches, "find", "c?r?").stdout == "card\ncord\ncorm\n"
    assert ": 2 words" in outcome(patches, "build", "*.csv").stdout


def test_scripts_keep_their_type_whatever_the_registry_says(small, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    client = create_app().test_client()
    kinds = {
        "/": "text/html",
        "/static/main.js": "text/javascript",
        "/static/style.css": "text/css",
    }
    assert {url: client.get(url, buffered=True).mimetype for url in kinds} == kinds


@pytest.mark.slow
def test_nul_is_not_a_terminal(small):
    patches = """
import io, sys
class Nul(io.TextIOWrapper):
    def isatty(self): return True
sys.stderr = Nul(sys.stderr.detach())"""
    done = outcome(patches, "build", write("words", "cold\ncord\n"), "--no-grades")
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("able", [True, False])
def test_a_console_gets_escape_codes_only_once_it_takes_them(small, able):
    patches = f"""
import ctypes, sys, types, ladderdb.cli.terminal as terminal
Fake = types.SimpleNamespace
terminal.sys = Fake(platform="win32", argv=sys.argv, stdout=sys.stdout, stderr=sys.stderr)
import subprocess
sys.modules["msvcrt"] = Fake(get_osfhandle=int)
set_mode = lambda _, mode: {able} and mode & 4
ctypes.windll = Fake(kernel32=Fake(GetConsoleMode=lambda *_: 1, SetConsoleMode=set_mode))"""
    screen = on_a_terminal("solve", "cat", "cot", program=program(patches))
    assert ("\x1b" in screen, "c[o]t" in screen) == (able, not able)


def test_an_open_file_cannot_be_replaced(small, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Access is denied")

    before = Path("ladder.db").read_bytes()
    monkeypatch.setattr(os, "replace", refuse)
    with pytest.raises(OutputFileError, match="close any program that has it open"):
        build_index(write("words", "a b"))
    assert (Path("ladder.db").read_bytes(), list(Path().glob(".*"))) == (before, [])


def test_the_builtin_index_of_a_process_that_got_there_first(small, tmp_path, monkeypatch):
    def beaten(_, target):
        Path(target).write_bytes(Path("ladder.db").read_bytes())
        raise PermissionError(13, "Access is denied")

    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr("ladderdb.words.builtin.levels", lambda: {"cat": 10})
    monkeypatch.setattr(os, "replace", beaten)
    with Index.builtin() as index:
        assert Path(index.path).parent == tmp_path / "ladderdb"


@pytest.mark.slow
def test_the_tests_collect_without_posix():
    script = """
import filelock, os, pytest, signal, sys
sys.modules.update(pty=None, resource=None, termios=None, fcntl=None)
del signal.SIGHUP, signal.SIGKILL, os.geteuid, os.mkfifo
sys.exit(pytest.main(["--collect-only", "-q", "-p", "no:cacheprovider"]))"""
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, check=False
    )
    assert done.returncode == 0, done.stdout[-2000:]
