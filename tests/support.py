"""Data and helpers that several test files share."""

import io
import os
import re
import subprocess
import sys
import zipfile
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import openpyxl
import pytest

from ladderdb.graph.buckets import find_buckets, letter_grid
from ladderdb.words import builtin

ROOT = Path(__file__).resolve().parent.parent
# Public word lists are not part of the project. Tests that need them skip without this folder.
SHARED = Path(os.environ.get("LADDERDB_TEST_DATA", ROOT.parent / "shared" / "data"))
LADDERDB = [sys.executable, "-m", "ladderdb"]

SMALL = """
    cold cord card ward warm word worm corm wold  head heal teal tell tall tail hell hall hail read
    ache acne acre  zinc  cat cot cog dog dot
"""
RELATED = {(start, end) for start, end, *_ in builtin.rows("related.tsv")}


def write(name, content, encoding="utf-8"):
    path = Path(name)
    path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
    return path


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def workbook(*sheets):
    book = openpyxl.Workbook(write_only=True)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def diamonds(count):
    """A few words with 2**count shortest ladders from the first to the last."""
    alphabet = [chr(0x4E00 + n) for n in range(count + 1)]
    # A third letter, changed between diamonds, keeps each from touching the next.
    words = []
    for old, new in zip(alphabet, alphabet[1:], strict=False):  # noqa: RUF007
        words += [old * 3, new + old + old, old + new + old, new + new + old]
    return [*words, alphabet[-1] * 3]


@contextmanager
def serving(*options):
    """A real server on a free loopback port; gives its address."""
    command = [*LADDERDB, "serve", "--port", "0", *map(str, options)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stderr.readline())[0]
        finally:
            server.terminate()


@contextmanager
def hosting(folder):
    """A plain file server on a free loopback port, as a static host is; gives its address."""

    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def require(found, what):
    """What the browser tests need may be missing, except in CI."""
    if not found:
        give_up = pytest.fail if os.environ.get("LADDERDB_REQUIRE_BROWSER") else pytest.skip
        give_up(f"{what} is not installed")
    return found


def on_a_terminal(*arguments, typed="", env=None, program=LADDERDB):
    ours, theirs = pytest.importorskip("pty").openpty()
    env = {**os.environ, "TERM": "xterm", **(env or {})}
    with subprocess.Popen(
        [*program, *arguments], stdin=theirs, stdout=theirs, stderr=theirs, env=env
    ):
        os.close(theirs)
        os.write(ours, typed.encode())
        screen = b""
        with suppress(OSError):  # how Linux says that the other side has closed
            while data := os.read(ours, 4096):
                screen += data
    os.close(ours)
    return screen.decode().replace("\r\n", "\n")


def network_of(words):
    return find_buckets(words, letter_grid(words, len(words[0]), {}))[0]


def statements_of(index, action):
    seen = []
    index._reader.database.connection.set_trace_callback(seen.append)
    action()
    index._reader.database.connection.set_trace_callback(None)
    return seen
