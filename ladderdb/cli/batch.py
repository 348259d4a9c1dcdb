"""ladderdb batch"""

import sys
from typing import TYPE_CHECKING, Any

import click

from ladderdb.cli import options
from ladderdb.cli.terminal import FAILED, is_terminal, note, progress_bar
from ladderdb.reporting import counted

if TYPE_CHECKING:
    from ladderdb.batch.files import BatchFormat


@click.command()
@click.argument("pairs", metavar="IN", type=options.PATH)
@click.argument("output", metavar="[OUT]", type=options.PATH, default="-")
@click.option(
    "--format",
    "style",
    type=click.Choice(["ladder", "jsonl", "json"]),
    default="ladder",
    show_default=True,
    help="ladder writes words joined by commas. jsonl and json write a JSON object on each line.",
)
@options.encoding_option
@options.words_option()
@options.allow_option
@options.plainest_option
@options.db_option
@options.json_flag
def batch(pairs: str, output: str, style: str, db: str | None, as_json: bool, **query: Any) -> None:
    """Give a ladder for each pair of words in a file.

    \b
      ladderdb batch pairs.txt ladders.txt
      echo head,tail | ladderdb batch - --json

    The ladders are written to OUT, or else printed. A pair with no ladder is written as its two
    words. A bad line is reported and makes the exit code 1, but still gets a line of output. Give -
    for standard input or output.
    """
    written_as: BatchFormat = "jsonl" if as_json or style != "ladder" else "ladder"
    if written_as == "ladder" and output.lower().endswith((".jsonl", ".json")):
        note("Writing words joined by commas. For JSON, add --format jsonl.")
    index = options.open_index(db)
    ladders_on_screen = output == "-" and is_terminal(sys.stdout)
    with progress_bar("Solving", wanted=not ladders_on_screen) as progress:
        summary = index.solve_file(
            pairs,
            output,
            format=written_as,
            bad_line=lambda number, message: note(f"Line {number}: {message}"),
            note=note,
            progress=progress,
            **query,
        )
    if summary.bad or not summary.pairs or is_terminal(sys.stderr):
        bad = f", {counted(summary.bad, 'bad line')}" if summary.bad else ""
        note(
            f"{counted(summary.pairs, 'pair')}: {summary.solved:,} solved, "
            f"{summary.no_ladder:,} with no ladder{bad}."
        )
    if summary.bad or summary.no_ladder:
        options.note_if_local_index(index, db, query["words"])
    if summary.bad:
        sys.exit(FAILED)
