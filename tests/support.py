"""Data and helpers that several test files share."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# Public word lists are not part of the project. Tests that need them skip without this folder.
SHARED = Path(os.environ.get("LADDERDB_TEST_DATA", ROOT.parent / "shared" / "data"))
LADDERDB = [sys.executable, "-m", "ladderdb"]

SMALL = """
    cold cord card ward warm word worm corm wold  head heal teal tell tall tail hell hall hail read
    ache acne acre  zinc  cat cot cog dog dot
"""


def write(name, content, encoding="utf-8"):
    path = Path(name)
    path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
    return path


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


def statements_of(index, action):
    seen = []
    index._reader.database.connection.set_trace_callback(seen.append)
    action()
    index._reader.database.connection.set_trace_callback(None)
    return seen
