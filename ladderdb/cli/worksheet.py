"""ladderdb worksheet"""

import os
import sys
from typing import Any

import click

from ladderdb.cli.options import PATH, db_option, json_flag, number, open_index
from ladderdb.cli.puzzle_options import at_most_one, choosing, note_seed, wording_option
from ladderdb.cli.terminal import ANSWER_IS_NO, is_terminal, note, progress_bar, say
from ladderdb.errors import OutputFileError
from ladderdb.outputs import same_file, writing
from ladderdb.reporting import json_text, listed, printable


@click.command()
@click.option("--spelling", type=PATH, help="This week's words, to be worked into the ladders.")
@click.option("--title", default="Word ladders", show_default=True, help="The sheet's heading.")
@click.option("--count", type=number(1), help="How many ladders.  [default: 6]")
@wording_option
@choosing("children", "4-5")
@click.option(
    "--format",
    "style",
    type=click.Choice(["html", "json"]),
    default="html",
    show_default=True,
    help="html is the sheet to print.",
)
@click.option("--output", type=PATH, help="Write the sheet to this file.")
@db_option
@json_flag
def worksheet(
    output: str | None,
    style: str,
    db: str | None,
    as_json: bool,
    allow: tuple[str, ...],
    **options: Any,
) -> None:
    """Make a classroom sheet, with a clue on every rung.

    \b
      ladderdb worksheet > sheet.html
      ladderdb worksheet --spelling week3.txt --title "Week 3" --output sheet.html
      ladderdb worksheet --related --words familiar > older.html

    Open the page in a browser to print it. Spelling words get whatever moves they need, such as
    keeping the last three letters, unless --allow names some, or is none.
    """
    at_most_one(spelling=options["spelling"], related=options["related"], pairs=options["pairs"])
    at_most_one(related=options["related"], pairs=options["pairs"], ladders=options["ladders"])
    at_most_one(count=options["count"], pairs=options["pairs"], ladders=options["ladders"])
    # "--allow none" and no --allow both arrive empty, but only the second leaves the moves open.
    allow_source = click.get_current_context().get_parameter_source("allow")
    moves = None if allow_source is click.core.ParameterSource.DEFAULT else allow
    index = open_index(db)
    inputs = [options[name] for name in ("spelling", "pairs", "ladders", "clues", "wording")]
    inputs += [*options["exclude"], index.path]
    if output and any(same_file(path, output) for path in inputs if path):
        raise OutputFileError(f"{printable(output)} is also an input. Choose another name.")
    with progress_bar("Making the sheet"):
        sheet = index.worksheet(allow=moves, note=note, **options)

    has_content = bool(sheet.puzzles or sheet.practice)
    if as_json or style == "json":
        with writing(output or "-") as file:
            file.write(f"{json_text(sheet.to_json())}\n".encode())
    elif has_content and output in (None, "-") and not is_terminal(sys.stdout):
        say(sheet.to_html())
    elif has_content:
        name = output or _unused_file_name()  # a page of HTML is no use on a screen
        sheet.save(name)
        note(f"Wrote {printable(name)}. Open it in a browser to print it.")

    if options["seed"] is None and not options["pairs"] and not options["ladders"]:
        note_seed(sheet.seed)
    if any(None in puzzle.clues for puzzle in sheet.puzzles):
        note("Rungs with no clue have some letters given. Add your own clues with --clues.")
    if sheet.harder:
        note(f"These words may be new to the class: {listed(sheet.harder)}.")
    if sheet.words == "standard" and not options["words"]:
        note(
            "This index does not know which words are common. See --everyday in: ladderdb build -h"
        )
    if sheet.shortfall:
        note(sheet.shortfall)
    # A spelling word that found no place has a line on the sheet, so that is no failure.
    if not has_content or (sheet.shortfall and not sheet.unplaced):
        sys.exit(ANSWER_IS_NO)


def _unused_file_name() -> str:
    name, number = "worksheet.html", 1
    while os.path.lexists(name):
        number += 1
        name = f"worksheet-{number}.html"
    return name
