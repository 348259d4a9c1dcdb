"""ladderdb mark"""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from ladderdb.cli import options
from ladderdb.cli.terminal import ANSWER_IS_NO, csv_rows, note, say, say_json
from ladderdb.reporting import counted, printable

if TYPE_CHECKING:
    from ladderdb.check.marking import MarkedFile

_COUNTS = ("correct", "over_par", "invalid", "missing", "extra")
_MOST_REASONS = 20


@click.command()
@click.argument("pairs", type=options.PATH)
@click.argument(
    "files",
    metavar="FILE...",
    nargs=-1,
    required=True,
    type=options.PATH,
    callback=options.expanded,
)
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "csv", "json"]),
    default="text",
    show_default=True,
    help="csv has a row for each file, for a gradebook.",
)
@options.encoding_option
@options.words_option()
@options.allow_option
@options.db_option
@options.json_option
def mark(
    pairs: str, files: tuple[str, ...], style: str, db: str | None, as_json: bool, **rules: Any
) -> None:
    """Mark files of answers against the PAIRS that were set.

    \b
      ladderdb mark pairs.txt answers/*.txt
      ladderdb mark pairs.txt answers/*.txt --format csv > marks.csv

    Any shortest ladder is correct, and so are two words alone if they have no ladder.
    """
    marked = options.open_index(db).mark(pairs, files, note=note, **rules)
    if as_json or style == "json":
        say_json({"files": [file.to_json() for file in marked]})
    elif style == "csv":
        rows = ([f.file, *(getattr(f, n) for n in _COUNTS), " ".join(_reasons(f))] for f in marked)
        csv_rows([["file", *_COUNTS, "reasons"], *rows])
    else:
        _print_table(marked)
    if not all(file.perfect for file in marked):
        sys.exit(ANSWER_IS_NO)


def _print_table(marked: Sequence["MarkedFile"]) -> None:
    width = min(max(len(printable(file.file)) for file in marked), 60)
    say(f"{'File':<{width}}" + "".join(f"{n.replace('_', ' ').capitalize():>10}" for n in _COUNTS))
    for file in marked:
        say(
            f"{printable(file.file):<{max(width, 4)}}"
            + "".join(f"{getattr(file, n):>10,}" for n in _COUNTS)
        )
        for reason in _reasons(file):
            say(f"  {reason}")


def _reasons(file: "MarkedFile") -> list[str]:
    if file.error:
        return [file.error]
    wrong = [mark for mark in file.lines if mark.message]
    reasons = [
        printable(
            f"{f'Line {m.line}, ' if m.line else ''}{m.start[:70]} to {m.end[:70]}: {m.message}"
        )
        for m in wrong[:_MOST_REASONS]
    ]
    more = len(wrong) - len(reasons)
    return reasons + [f"And {counted(more, 'other')}; --format json has them all."] * bool(more)
