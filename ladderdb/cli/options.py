"""The options that several commands share."""

import re
import sys
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import click

from ladderdb.cli.terminal import ANSWER_IS_NO, note, progress_bar
from ladderdb.errors import QueryError, UnknownWordError
from ladderdb.index import Index
from ladderdb.reporting import quoted
from ladderdb.storage.connection import LOCAL_INDEX, named_path
from ladderdb.words.alphabet import MAX_LETTERS
from ladderdb.words.moves import moves_of
from ladderdb.words.vocabulary import CHOICES

F = TypeVar("F", bound=Callable[..., Any])

# The library says what is wrong with a path; click only needs to know to complete it.
PATH = click.Path(readable=False, allow_dash=True)

db_option = click.option(
    "--db",
    type=PATH,
    help="The index. Default: $LADDERDB_DB, else ./ladder.db if it exists, else the built-in one.",
)
# For a command that has a --format of its own.
json_flag = click.option("--json", "as_json", is_flag=True, help="The same as --format json.")
encoding_option = click.option(
    "--encoding", metavar="NAME", help="The file's encoding. Default: detected."
)


def json_option(command: F) -> F:
    """Give a command ``--format`` and ``--json``, which reach it as ``as_json``."""

    def note_format(context: click.Context, _parameter: object, style: str) -> None:
        context.meta["format"] = style

    def either(context: click.Context, _parameter: object, as_json: bool) -> bool:
        return as_json or context.meta["format"] == "json"

    flag = click.option(
        "--json", "as_json", is_flag=True, callback=either, help="The same as --format json."
    )
    choice = click.option(
        "--format",
        type=click.Choice(["text", "json"]),
        default="text",
        show_default=True,
        is_eager=True,  # so that it is known before --json is
        expose_value=False,
        callback=note_format,
        help="How to print the result.",
    )
    return choice(flag(command))


def number(lowest: int | None = None, highest: int | None = None) -> Callable[[str], int]:
    """Return a parameter type that reads one whole number, and says plainly what is wrong."""

    def n(value: str) -> int:  # its name stands for it in the help
        try:
            given = int(value)
        except ValueError:
            raise click.BadParameter(_not_a_number(value, "whole number")) from None
        if lowest is not None and given < lowest:
            raise click.BadParameter(f"it must be at least {lowest:,}.")
        if highest is not None and given > highest:
            raise click.BadParameter(f"it must be at most {highest:,}.")
        return given

    return n


def duration(value: str) -> float:
    """Return a parameter type for a number of seconds."""
    try:
        given = float(value)
    except ValueError:
        raise click.BadParameter(_not_a_number(value, "number")) from None
    if given < 0:
        raise click.BadParameter("it must be at least 0.")
    return given


def _not_a_number(value: str, kind: str) -> str:
    if re.fullmatch(r"\d+ *(-|–|\.\.) *\d+", value):
        return f"give one number here, not a range such as {value}."
    return f"{quoted(value, 30)} is not a {kind}."


def moves_named(_context: object, _parameter: object, names: tuple[str, ...]) -> tuple[str, ...]:
    try:
        return moves_of(names).extras
    except QueryError as error:
        raise click.BadParameter(str(error)) from None


allow_option = click.option(
    "--allow",
    multiple=True,
    metavar="MOVE",
    callback=moves_named,
    help="Also allow add-remove (a letter), anagram, or both joined by a comma.",
)
plainest_option = click.option(
    "--plainest", is_flag=True, help="Put fewest unfamiliar rungs before fewest steps."
)


def words_option(description: str = "Which words may be rungs.") -> Callable[[F], F]:
    return click.option(
        "--words",
        type=click.Choice(list(CHOICES), case_sensitive=False),
        default="standard",
        show_default=True,
        help=description,
    )


# For the commands that judge what a person wrote.
judged_words_option = click.option(
    "--words",
    type=click.Choice(list(CHOICES), case_sensitive=False),
    help="Accept only these rungs, and count par in them.  [default: any, with par in standard]",
)


def words_named(_context: object, _parameter: object, given: Sequence[str]) -> list[str]:
    return " ".join(given).replace(",", " ").split()


def word_list(name: str, description: str) -> Callable[[F], F]:
    return click.option(
        name, multiple=True, metavar="WORD", callback=words_named, help=f"{description} Repeatable."
    )


def expanded(_context: object, _parameter: object, paths: tuple[str, ...]) -> tuple[str, ...]:
    """Expand wildcards in paths on Windows, whose shells leave that to the program."""
    if sys.platform == "win32":
        from glob import glob

        found: list[str] = []
        for path in paths:
            found += sorted(glob(path)) or [path]  # left as it is, to be reported as missing
        return tuple(found)
    return paths


def span(highest: int) -> Callable[[str], tuple[int, int]]:
    """Return a parameter type that reads ``5`` or ``3-8`` as its lowest and highest number."""

    def n_or_range(value: str) -> tuple[int, int]:
        parts = value.replace("–", "-").split("-")
        if len(parts) <= 2 and all(part.strip().isdecimal() and len(part) < 9 for part in parts):
            low, high = int(parts[0]), int(parts[-1])
            if 1 <= low <= high <= highest:
                return low, high
        raise click.BadParameter(f"give a number or a range such as 4-6, within 1-{highest}.")

    return n_or_range


Spans = tuple[tuple[int, int], ...]
length_option = click.option(
    "--length", type=span(MAX_LETTERS), multiple=True, help="A word length, or a range. Repeatable."
)


def lengths_in(spans: Spans) -> list[int] | None:
    """Return the word lengths in a repeated ``--length`` option, or None if it was not given."""
    return [length for low, high in spans for length in range(low, high + 1)] or None


def open_index(db: str | None) -> Index:
    """Return the chosen index, closed when the command ends."""
    with progress_bar() as progress:
        index = Index.open(db, note=note, progress=progress)
    context = click.get_current_context()
    context.with_resource(index)

    def on_ending() -> None:
        ending = sys.exception()
        is_no = isinstance(ending, SystemExit) and ending.code == ANSWER_IS_NO
        # The report of mark always names its words.
        if isinstance(ending, UnknownWordError) or (is_no and context.info_name != "mark"):
            note_if_local_index(index, db, context.params.get("words"))

    context.call_on_close(on_ending)
    return index


def note_if_local_index(index: Index, db: str | None, words: str | None) -> None:
    """Name the index in a note, if it is a ./ladder.db that was picked up by default."""
    if not named_path(db) and index.path == LOCAL_INDEX:
        vocabulary = f", and its {CHOICES[words].phrase}" if words else ""
        note(f"Used ./{index.info().name}{vocabulary}. For another index, give --db.")
