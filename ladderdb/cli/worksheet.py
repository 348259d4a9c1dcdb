"""ladderdb worksheet"""

import os
import sys
from typing import Any

import click

from ladderdb.cli.options import PATH, db_option, json_option, open_index
from ladderdb.cli.puzzle_options import at_most_one, choosing, note_seed
from ladderdb.cli.terminal import ANSWER_IS_NO, is_terminal, note, say, say_json
from ladderdb.outputs import writing
from ladderdb.reporting import listed


@click.command()
@click.option("--spelling", type=PATH, help="This week's words, to be worked into the ladders.")
@click.option("--title", default="Word ladders", show_default=True, help="The sheet's heading.")
@click.option("--count", type=click.IntRange(1), help="How many ladders.  [default: 6]")
@choosing("children", "4-5")
@click.option(
    "--format", "style", type=click.Choice(["html", "json"]), default="html", show_default=True
)
@db_option
@json_option
def worksheet(
    style: str, db: str | None, as_json: bool, allow: tuple[str, ...], **options: Any
) -> None:
    """Make a classroom sheet, with a clue on every rung.

    \b
      ladderdb worksheet > sheet.html
      ladderdb worksheet --spelling week3.txt --title "Week 3" > sheet.html
      ladderdb worksheet --related --words familiar > older.html

    Open the page in a browser to print it. Spelling words get whatever moves they need, unless
    --allow names some, or is none.
    """
    at_most_one(spelling=options["spelling"], related=options["related"], pairs=options["pairs"])
    at_most_one(related=options["related"], pairs=options["pairs"], ladders=options["ladders"])
    at_most_one(count=options["count"], pairs=options["pairs"], ladders=options["ladders"])
    # "--allow none" and no --allow both arrive empty, but only the second leaves the moves open.
    allow_source = click.get_current_context().get_parameter_source("allow")
    moves = None if allow_source is click.core.ParameterSource.DEFAULT else allow
    sheet = open_index(db).worksheet(allow=moves, note=note, **options)

    if as_json or style == "json":
        say_json(sheet.to_json())
    elif sheet.puzzles and not is_terminal(sys.stdout):
        say(sheet.to_html())
    elif sheet.puzzles:  # a page of HTML is no use on a screen
        name = _unused_file_name()
        with writing(name) as file:
            file.write(sheet.to_html().encode())
        say(f"Wrote {name}. Open it in a browser to print it.")

    if options["seed"] is None and not options["pairs"] and not options["ladders"]:
        note_seed(sheet.seed)
    if any(None in puzzle.clues for puzzle in sheet.puzzles):
        note("Some rungs have no clue, so their new letter is given. Add your own with --clues.")
    if sheet.harder:
        note(f"These words may be new to the class: {listed(sheet.harder)}.")
    if sheet.words == "standard" and not options["words"]:
        note(
            "This index does not know which words are common. See --everyday in: ladderdb build -h"
        )
    if sheet.shortfall:
        note(sheet.shortfall)
    # A spelling word that found no place is listed on the sheet, so that is no failure.
    if not sheet.puzzles or (sheet.shortfall and not sheet.unplaced):
        sys.exit(ANSWER_IS_NO)


def _unused_file_name() -> str:
    name, number = "worksheet.html", 1
    while os.path.lexists(name):
        number += 1
        name = f"worksheet-{number}.html"
    return name
