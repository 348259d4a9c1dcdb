"""The group of commands, and the one place where failures become messages and exit codes."""

import io
import os
import signal
import sys
import threading
from importlib import import_module

import click

from ladderdb._version import __version__
from ladderdb.cli.terminal import FAILED, note, redirect_to_devnull
from ladderdb.errors import LadderError
from ladderdb.reporting import reason

# Each command's module, under its heading in the help. Only the one that runs is imported.
_GROUPS = {
    "Solve a ladder": {
        "solve": "solve",
        "fill": "fill",
        "hint": "hint",
        "define": "words",
        "neighbours": "words",
        "find": "words",
    },
    "Work through files": {"batch": "batch", "check": "check", "mark": "mark"},
    "Set puzzles and play": {
        "puzzle": "puzzle",
        "worksheet": "worksheet",
        "serve": "serve",
        "site": "site",
    },
    "Use your own words": {"build": "build", "info": "build", "upgrade": "build"},
    "Study the words": {
        "stats": "records",
        "hardest": "records",
        "longest": "records",
        "export": "records",
    },
}
_COMMANDS = {name: module for group in _GROUPS.values() for name, module in group.items()}
_ALIASES = {"neighbors": "neighbours"}
_SIGNALLED = 128  # by custom, the exit code is this plus the number of the signal


def _load(name: str) -> click.Command:
    command: click.Command = getattr(import_module(f"ladderdb.cli.{_COMMANDS[name]}"), name)
    return command


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, _COMMANDS))
        for heading, names in _GROUPS.items():
            with formatter.section(heading):
                formatter.write_dl(
                    [(n.ljust(width), _load(n).get_short_help_str(64)) for n in names]
                )

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name = _ALIASES.get(cmd_name, cmd_name)
        if name in _COMMANDS:
            return _load(name)
        # An unknown name. Load every command, as click takes "Did you mean" from self.commands.
        self.commands = {name: _load(name) for name in _COMMANDS}
        return None


@click.group(cls=_LazyGroup)
@click.version_option(__version__, prog_name="ladderdb")
def ladderdb() -> None:
    """Word ladders: change one letter at a time, every rung a real word.

    \b
      ladderdb solve cold warm             with the built-in dictionary
      ladderdb worksheet > sheet.html      a page of puzzles for a class
      ladderdb build words.txt             index your own list as ./ladder.db
      ladderdb batch pairs.txt out.txt     a ladder for each pair in a file

    Exit codes: 0 done, 1 could not do it, 2 wrong usage, 3 the answer is no.
    """


def run(command: str | None) -> None:
    """Run the command line. ``command`` names one command to run by itself, as a script may."""
    if sys.stdout is None:  # closed by the shell, so results have nowhere to go
        sys.stdout = open(os.devnull, "w")  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Files and pipes always get UTF-8; a terminal gets what it can show.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), _unwind)
    sys.unraisablehook = _signal_again
    program = _load(command) if command else ladderdb
    try:
        try:
            program.main(
                prog_name=None if command else "ladderdb",
                help_option_names=["-h", "--help"],
                windows_expand_args=False,  # or w?rm would be expanded as a file name
            )
        finally:
            sys.stdout.flush()
    except LadderError as error:
        _fail(str(error))
    except MemoryError:
        _fail("Ran out of memory.")
    except OSError as error:
        redirect_to_devnull(descriptor=1)  # stdout
        _fail(None if isinstance(error, BrokenPipeError) else f"Stopped: {reason(error)}.")


def _fail(message: str | None) -> None:
    if message:
        note(f"Error: {message}")
    sys.exit(FAILED)


def _unwind(number: int, _frame: object) -> None:
    """End on a signal the way an exception would, so that temporary files are removed."""
    sys.exit(_SIGNALLED + number)


def _signal_again(lost: "sys.UnraisableHookArgs") -> None:
    """Send Ctrl-C or SIGTERM again, if it arrived during a ``__del__``.

    Python discards an exception that is raised there, so the program would carry on running.
    """
    error = lost.exc_value
    if isinstance(error, KeyboardInterrupt):
        number = int(signal.SIGINT)
    elif isinstance(error, SystemExit) and isinstance(error.code, int) and error.code > _SIGNALLED:
        number = error.code - _SIGNALLED
    else:
        sys.__unraisablehook__(lost)
        return
    timer = threading.Timer(0.005, signal.raise_signal, [number])
    timer.daemon = True
    timer.start()
