"""Where output goes: results to stdout, notes and progress to stderr, colour only on a terminal."""

import os
import sys
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager

import click

from ladderdb.reporting import Progress, counted, ignore
from ladderdb.words.moves import CLASSIC

FAILED = 1
ANSWER_IS_NO = 3

_CLEAR_LINE = "\r\x1b[K"
_BAR = 24


def is_terminal(stream: object) -> bool:
    return bool(getattr(stream, "isatty", bool)())


def _can_redraw() -> bool:
    return is_terminal(sys.stderr) and os.environ.get("TERM") != "dumb"


def say(text: str = "") -> None:
    """Print part of a result."""
    print(text)


def say_json(value: object) -> None:
    say(as_json(value))


def as_json(value: object) -> str:
    import json

    return json.dumps(value, ensure_ascii=False)


def note(text: str) -> None:
    if sys.stderr:
        if is_terminal(sys.stdout):
            sys.stdout.flush()
        print(_CLEAR_LINE + text if _can_redraw() else text, file=sys.stderr)


@contextmanager
def progress_bar(wanted: bool = True) -> Iterator[Progress]:
    """A one-line bar on stderr, gone when the work is done."""
    if not wanted or not _can_redraw():
        yield ignore
        return
    drawn = 0.0

    def draw(label: str, share: float | None) -> None:
        nonlocal drawn
        if share is not None and time.monotonic() - drawn < 0.05:
            return
        drawn = time.monotonic()
        if share is not None:
            label = f"[{'#' * round(min(share, 1) * _BAR):.<{_BAR}}] {share:4.0%}  {label}"
        width = os.get_terminal_size(sys.stderr.fileno()).columns or 80
        print(_CLEAR_LINE + label[: width - 1], end="", file=sys.stderr, flush=True)

    try:
        yield draw
    finally:
        if drawn:
            print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)


def _colour() -> bool:
    return not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def say_ladder(ladder: Sequence[str], rare: Collection[str] = ()) -> None:
    """A word a line. On a terminal the changed letter is marked, and not by colour alone."""
    lines = ladder
    if is_terminal(sys.stdout):
        rows = CLASSIC.spelt_out(ladder)
        lines = ["  " + "".join(_marked(c) if changed else c for c, changed in row) for row in rows]
    for word, line in zip(ladder, lines, strict=True):
        say(f"{line} *" if word in rare else line)


def _marked(letter: str) -> str:
    return click.style(letter, fg="cyan", bold=True, underline=True) if _colour() else f"[{letter}]"


def measure(steps: int) -> str:
    """``4 steps (5 words)``."""
    return f"{counted(steps, 'step')} ({counted(steps + 1, 'word')})"


def say_words(words: Sequence[str]) -> None:
    """Wrapped to fit a terminal; otherwise a word a line."""
    if not is_terminal(sys.stdout):
        say("\n".join(words))
        return
    import shutil
    import textwrap

    say(textwrap.fill("  ".join(words), min(shutil.get_terminal_size().columns, 100) - 1))
