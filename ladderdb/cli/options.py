"""The options that several commands share."""

import sys
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import click

from ladderdb.cli.terminal import note, progress_bar
from ladderdb.errors import QueryError
from ladderdb.index import Index
from ladderdb.words.moves import moves_of
from ladderdb.words.vocabulary import CHOICES, Vocabulary

F = TypeVar("F", bound=Callable[..., Any])

# The library says what is wrong with a path; click only needs to know to complete it.
PATH = click.Path(readable=False, allow_dash=True)

db_option = click.option(
    "--db",
    type=PATH,
    help="The index. Default: $LADDERDB_DB, else ./ladder.db if it exists, else the built-in one.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
encoding_option = click.option(
    "--encoding", metavar="NAME", help="The file's encoding. Default: detected."
)


def _moves(_context: object, _parameter: object, names: tuple[str, ...]) -> tuple[str, ...]:
    try:
        return moves_of(names).extras
    except QueryError as error:
        raise click.BadParameter(str(error)) from None


allow_option = click.option(
    "--allow",
    multiple=True,
    metavar="MOVE",
    callback=_moves,
    help="Also allow add-remove (a letter), anagram, or both joined by a comma.",
)
plainest_option = click.option(
    "--plainest", is_flag=True, help="Put fewest unfamiliar rungs before fewest steps."
)


def words_option(default: Vocabulary | None = "standard") -> Callable[[F], F]:
    return click.option(
        "--words",
        type=click.Choice(list(CHOICES), case_sensitive=False),
        default=default,
        show_default=True,
        help="Which words may be rungs.",
    )


def word_list(name: str, description: str) -> Callable[[F], F]:
    def split(_context: object, _parameter: object, given: Sequence[str]) -> list[str]:
        return " ".join(given).replace(",", " ").split()

    return click.option(
        name, multiple=True, metavar="WORD", callback=split, help=f"{description} Repeatable."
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
    """A parameter type that reads ``5`` or ``3-8`` as its lowest and highest number."""

    def n_or_range(value: str) -> tuple[int, int]:
        parts = value.replace("–", "-").split("-")
        if len(parts) <= 2 and all(part.strip().isdecimal() and len(part) < 9 for part in parts):
            low, high = int(parts[0]), int(parts[-1])
            if 1 <= low <= high <= highest:
                return low, high
        raise click.BadParameter(f"give a number or a range such as 4-6, within 1-{highest}.")

    return n_or_range


def lengths_in(spans: tuple[tuple[int, int], ...]) -> list[int] | None:
    """The word lengths in a repeated ``--length`` option, or None if it was not given."""
    return [length for low, high in spans for length in range(low, high + 1)] or None


def open_index(db: str | None) -> Index:
    """The chosen index, closed when the command ends."""
    with progress_bar() as progress:
        index = Index.open(db, note=note, progress=progress)
    return click.get_current_context().with_resource(index)
