"""ladderdb worksheet"""

import sys
from typing import Any

import click

from ladderdb.cli import puzzle_options as shared
from ladderdb.cli.options import PATH, db_option, json_flag, number
from ladderdb.cli.terminal import ANSWER_IS_NO, note, progress_bar
from ladderdb.outputs import writing
from ladderdb.puzzles.options import (
    USUAL_TITLE,
    SheetOptions,
)
from ladderdb.reporting import counted, json_text, listed, printable

_SHEET_FORMATS = ["html", "pdf", "json"]


@click.command()
@click.option("--spelling", type=PATH, help="This week's words, to be worked into the ladders.")
@click.option("--count", type=number(1), help="How many ladders.  [default: 6]")
@shared.flags_for(
    SheetOptions, words="children", steps="4-5", title=USUAL_TITLE, wording="the index's"
)
@click.option(
    "--format",
    "style",
    type=click.Choice(_SHEET_FORMATS),
    help="html and pdf are the sheet to print.  [default: html]",
)
@click.option("--output", type=PATH, help="Write to this file, in the format of its ending.")
@shared.paper_option
@shared.large_flag
@db_option
@json_flag
def worksheet(
    output: str | None,
    style: str | None,
    paper: str | None,
    large: bool,
    db: str | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Make a classroom sheet, with a clue on every rung.

    \b
      ladderdb worksheet > sheet.html
      ladderdb worksheet --spelling week3.txt --title "Week 3" --output sheet.pdf
      ladderdb worksheet --related --words familiar > older.html

    Spelling words get whatever moves they need, such as keeping the last three letters,
    unless --allow names some, or is none.
    """
    shared.at_most_one(
        spelling=options["spelling"], related=options["related"], pairs=options["pairs"]
    )
    shared.at_most_one(
        related=options["related"], pairs=options["pairs"], ladders=options["ladders"]
    )
    shared.at_most_one(count=options["count"], pairs=options["pairs"], ladders=options["ladders"])
    style = shared.format_of(output, style, as_json, _SHEET_FORMATS)
    index = shared.open_index_for(options["ladders"], db)
    shared.require_output_is_no_input(output, index, options)
    with progress_bar("Making the sheet"):
        sheet = index.worksheet(note=note, **shared.only_those_given(options))

    if options["spelling"]:
        words = [printable(word) for word in sheet.spelling if word not in sheet.slips]
        note(f"This week's {counted(len(words), 'word')}: {', '.join(words)}.")
    has_content = bool(sheet.puzzles or sheet.practice)
    if style == "json":
        with writing(output or "-") as file:
            file.write(f"{json_text(sheet.to_json())}\n".encode())
    elif has_content:
        page = sheet.to_html(paper=paper, large=large)
        if (name := shared.write_page(page, style, output, "worksheet")) != "-":
            advice = " Open it in a browser to print it." if style == "html" else ""
            note(f"Wrote {printable(name)}.{advice}")

    if options["seed"] is None and not options["pairs"] and not options["ladders"]:
        shared.note_seed(sheet.seed)
    if any(None in puzzle.clues for puzzle in sheet.puzzles):
        note("Rungs with no clue have some letters given. Add your own clues with --clues.")
    if sheet.slips:
        note("To keep a word that is left off, give it a clue with --clues.")
    if sheet.harder:
        note(f"These words may be new to the class: {listed(sheet.harder)}.")
    if sheet.words == "standard" and not options["words"]:
        note(
            "This index does not know which words are common. See --language in: ladderdb build -h"
        )
    if sheet.shortfall:
        note(sheet.shortfall)
    # A spelling word that found no place has a line on the sheet, so that is no failure.
    if not has_content or (sheet.shortfall and not sheet.unplaced):
        sys.exit(ANSWER_IS_NO)
