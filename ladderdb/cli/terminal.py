"""Where output goes: results to stdout, notes and progress to stderr, colour only on a terminal."""

import os
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import cache
from typing import Any

import click

from ladderdb.reporting import Progress, counted, ignore, json_text

FAILED = 1
ANSWER_IS_NO = 3

_CLEAR_LINE = "\r\x1b[K"
_BAR = 24
_QUIET_SECONDS, _TICK_SECONDS, _REDRAW_SECONDS = 0.8, 0.2, 0.05
_VIRTUAL_TERMINAL = 4


def is_terminal(stream: Any) -> bool:
    """Return whether output goes to a screen.

    Windows calls NUL a terminal too, but gives it no size.
    """
    try:
        return bool(stream.isatty()) and os.get_terminal_size(stream.fileno()) is not None
    except (AttributeError, OSError, ValueError):
        return False


@cache
def _takes_escapes(stream: Any) -> bool:
    if not is_terminal(stream) or os.environ.get("TERM") == "dumb":
        return False
    if sys.platform == "win32":  # where a classic console shows them raw until told otherwise
        import ctypes
        import msvcrt

        console, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        known = console.GetConsoleMode(handle, ctypes.byref(mode))
        return bool(known and console.SetConsoleMode(handle, mode.value | _VIRTUAL_TERMINAL))
    return True


def say(text: str = "") -> None:
    """Print part of a result."""
    print(text)


def say_json(value: object) -> None:
    say(json_text(value))


def say_csv(text: str) -> None:
    """Print CSV. A new file beyond ASCII gets a byte-order mark, which Excel needs."""
    is_a_new_file = sys.stdout.seekable() and not is_terminal(sys.stdout) and not sys.stdout.tell()
    print("\ufeff" + text if is_a_new_file and not text.isascii() else text, end="")


def note(text: str) -> None:
    if is_terminal(sys.stdout):
        sys.stdout.flush()
    _to_stderr(f"{_CLEAR_LINE if _takes_escapes(sys.stderr) else ''}{text}\n")


def _to_stderr(text: str) -> None:
    """Write to stderr. If that fails, the work still goes on."""
    try:
        if sys.stderr:
            print(text, end="", file=sys.stderr, flush=True)
    except OSError:
        redirect_to_devnull(descriptor=2)


def redirect_to_devnull(descriptor: int) -> None:
    """Discard output to a broken stream, which Python would otherwise try to flush at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)


class _ProgressLine:
    """A line on stderr. A thread of its own keeps it moving, even if the work says nothing."""

    def __init__(self, label: str) -> None:
        self._label = label
        self._share: float | None = None
        self._began = time.monotonic()
        self._drawn = 0.0
        self._lock = threading.Lock()
        self._ended = threading.Event()
        self._ticker = threading.Thread(target=self._tick, daemon=True)
        self._ticker.start()

    def update(self, label: str, share: float | None) -> None:
        self._label, self._share = label, share
        if share is None or time.monotonic() - self._drawn >= _REDRAW_SECONDS:
            self._draw()

    def end(self) -> None:
        self._ended.set()
        self._ticker.join()
        if self._drawn:
            _to_stderr(_CLEAR_LINE)

    def _tick(self) -> None:
        delay = _QUIET_SECONDS
        while not self._ended.wait(delay):
            self._draw()
            delay = _TICK_SECONDS

    def _draw(self) -> None:
        with self._lock:
            self._drawn = time.monotonic()
            line, share, seconds = self._label, self._share, self._drawn - self._began
            if share is not None:
                done = "#" * round(min(share, 1) * _BAR)
                line = f"[{done.ljust(_BAR, '.')}] {share:4.0%}  {line}"
            if seconds >= _QUIET_SECONDS:
                line += f"  {seconds:.1f} s"
            with suppress(OSError):  # the terminal may have gone
                width = os.get_terminal_size(sys.stderr.fileno()).columns or 80
                _to_stderr(_CLEAR_LINE + line[: width - 1])


@contextmanager
def progress_bar(label: str = "Working", wanted: bool = True) -> Iterator[Progress]:
    """Progress on a terminal, gone when the work is done. Quick and silent work shows none."""
    is_being_typed_into = "-" in sys.argv and is_terminal(sys.stdin)
    if not wanted or not _takes_escapes(sys.stderr) or is_being_typed_into:
        yield ignore
        return
    line = _ProgressLine(label)
    try:
        yield line.update
    finally:
        line.end()


def progress_beside_output(label: str) -> AbstractContextManager[Progress]:
    """Return a progress bar for work that prints as it goes, unless it prints to the screen."""
    return progress_bar(label, wanted=not is_terminal(sys.stdout))


def _colour() -> bool:
    return not os.environ.get("NO_COLOR") and _takes_escapes(sys.stdout)


def marked(letter: str) -> str:
    """Return a letter that stands out, and not by colour alone."""
    return click.style(letter, fg="cyan", bold=True, underline=True) if _colour() else f"[{letter}]"


def measure(steps: int) -> str:
    """Return a ladder's size in words: ``4 steps (5 words)``."""
    return f"{counted(steps, 'step')} ({counted(steps + 1, 'word')})"


def wrapped(text: str, indent: str = "", first: str | None = None) -> str:
    """Return text that fits a terminal. A pipe gets it on one line."""
    import shutil
    import textwrap

    first = indent if first is None else first
    width = sys.maxsize
    if is_terminal(sys.stdout):
        width = min(shutil.get_terminal_size().columns, 100) - 1
        width = max(width, len(indent) + 20)
    return textwrap.fill(text, width, initial_indent=first, subsequent_indent=indent)


def say_words(words: Sequence[str]) -> None:
    """Wrapped to fit a terminal; otherwise a word a line."""
    say(wrapped("  ".join(words)) if is_terminal(sys.stdout) else "\n".join(words))
