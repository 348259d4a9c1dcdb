"""ladderdb batch"""

import sys
from typing import TYPE_CHECKING

import click

from ladderdb.cli.options import (
    PATH,
    allow_option,
    db_option,
    encoding_option,
    open_index,
    plainest_option,
    words_option,
)
from ladderdb.cli.terminal import FAILED, is_terminal, note, progress_bar
from ladderdb.reporting import counted
from ladderdb.words.vocabulary import Vocabulary

if TYPE_CHECKING:
    from ladderdb.batch.files import BatchFormat


@click.command()
@click.argument("pairs", metavar="IN", type=PATH)
@click.argument("output", metavar="OUT", type=PATH)
@click.option(
    "--format",
    "style",
    type=click.Choice(["ladder", "jsonl"]),
    default="ladder",
    show_default=True,
    help="Words joined by commas, or a JSON object a line.",
)
@encoding_option
@words_option()
@allow_option
@plainest_option
@db_option
def batch(
    pairs: str,
    output: str,
    style: "BatchFormat",
    encoding: str | None,
    words: Vocabulary,
    allow: tuple[str, ...],
    plainest: bool,
    db: str | None,
) -> None:
    """Write a ladder to OUT for each pair of words in IN.

    \b
      ladderdb batch pairs.txt ladders.txt
      echo head,tail | ladderdb batch - - --format jsonl

    A pair with no ladder is written as its two words. A bad line keeps its place, is reported,
    and makes the exit code 1. - is standard input or output.
    """
    if style == "ladder" and output.lower().endswith((".jsonl", ".json")):
        note("Writing words joined by commas. For JSON, add --format jsonl.")
    index = open_index(db)
    ladders_on_screen = output == "-" and is_terminal(sys.stdout)
    with progress_bar(wanted=not ladders_on_screen) as progress:
        summary = index.solve_file(
            pairs,
            output,
            words=words,
            allow=allow,
            plainest=plainest,
            format=style,
            encoding=encoding,
            bad_line=lambda number, message: note(f"Line {number}: {message}"),
            note=note,
            progress=progress,
        )
    if summary.bad or not summary.pairs or is_terminal(sys.stderr):
        bad = f", {counted(summary.bad, 'bad line')}" if summary.bad else ""
        note(
            f"{counted(summary.pairs, 'pair')}: {summary.solved:,} solved, "
            f"{summary.no_ladder:,} with no ladder{bad}."
        )
    if summary.bad:
        sys.exit(FAILED)
