"""ladderdb puzzle"""

import sys
from collections.abc import Sequence
from typing import Unpack

import click

from ladderdb.cli.options import db_option, json_flag, number, open_index
from ladderdb.cli.puzzle_options import (
    at_most_one,
    choosing,
    note_if_ungraded,
    note_seed,
    scheduling,
)
from ladderdb.cli.terminal import ANSWER_IS_NO, note, progress_bar, say, say_json
from ladderdb.puzzles.options import MAX_COUNT, USUAL_TITLE, PuzzleOptions
from ladderdb.puzzles.results import Puzzle, PuzzleSet, Vetting
from ladderdb.reporting import counted


@click.command()
@click.option(
    "--count", type=number(1, MAX_COUNT), default=1, show_default=True, help="How many puzzles."
)
@choosing(
    seed="Naming --words everyday changes the set, although it is the default.",
    words="everyday; or familiar with --related, --pairs, --ladders, --difficulty or --allow",
    steps="4-6, or 3-8 if related or graded",
)
@scheduling
@click.option(
    "--title", default=USUAL_TITLE, show_default=True, help="The heading of the HTML page."
)
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "json", "csv", "html"]),
    default="text",
    show_default=True,
    help="html is a page to print, with an answer key.",
)
@db_option
@json_flag
def puzzle(
    count: int,
    title: str,
    style: str,
    db: str | None,
    as_json: bool,
    **options: Unpack[PuzzleOptions],
) -> None:
    """Set puzzles, or vet a pair of your own.

    \b
      ladderdb puzzle --related --count 10
      ladderdb puzzle --count 365 --first-day 2027-01-01 --difficulty week --format csv
      ladderdb puzzle --pairs mine.txt --words familiar
      ladderdb puzzle --ladders january.csv --format html --title January
      ladderdb puzzle --from head --to tail

    A puzzle is fair if no rarer words make it shorter. Nearly all dealt ones are.
    """
    if as_json and style not in ("text", "json"):
        raise click.UsageError(f"--json and --format {style} ask for different things.")
    if options["difficulty"] == "week" and not options["first_day"]:
        raise click.UsageError("To ramp through the week, the puzzles need a --first-day.")
    at_most_one(pairs=options["pairs"], ladders=options["ladders"], related=options["related"])
    at_most_one(pairs=options["pairs"], ladders=options["ladders"], count=count > 1)
    index = open_index(db)
    if not options["ladders"]:
        note_if_ungraded(index)
    options["note"] = note
    with progress_bar("Setting puzzles"):
        made = index.puzzles(count, vet=True, **options)

    if as_json or style == "json":
        say_json(made.to_json())
    else:
        if made.vetting:
            tell = say if style == "text" else note  # so that CSV and HTML stay clean
            for line in _report(made.vetting):
                tell(line)
        if made.puzzles:
            _print(made, style, title)

    has_own_ends = options["pairs"] or options["ladders"] or (options["start"] and options["end"])
    if made.puzzles and options["seed"] is None and not has_own_ends:
        note_seed(made.seed)
    if made.vetting and not made.vetting.fair:  # its verdict is the shortfall, and has been shown
        if made.vetting.beaten:
            note(f"To set it all the same, add --words {made.words}.")
    elif made.shortfall:
        note(made.shortfall)
    if made.shortfall:
        sys.exit(ANSWER_IS_NO)


def _report(vetting: Vetting) -> list[str]:
    lines = []
    for words, par in vetting.pars:
        label = f"Par in {words}:"
        lines.append(f"{label:<17}{'no ladder' if par is None else counted(par, 'step')}")
    lines.append(vetting.message)
    if vetting.shortcut:
        lines.append(f"Shortcut: {' '.join(vetting.shortcut)}")
    return lines


def _print_text(puzzles: Sequence[Puzzle], details: bool) -> None:
    for place, item in enumerate(puzzles, 1):
        label = ""
        if item.day:
            label = f"{item.day}  "
        elif len(puzzles) > 1:
            label = f"{place}. "
        facts = [counted(item.count, "shortest ladder"), f"detour {item.detour}"]
        if details:
            facts.insert(0, str(item.difficulty))
        if item.par < item.steps:
            facts.append(f"par {item.par}")
        elif not item.fair:
            facts.append("rarer words beat it")
        steps = counted(item.steps, "step")
        say(f"{label}{item.start} to {item.end} in {steps} ({', '.join(facts)})")
        indent = " " * max(len(label), 2)
        say(indent + " ".join(item.ladder))


def _print(made: PuzzleSet, style: str, title: str) -> None:
    if style == "text":
        _print_text(made.puzzles, made.detailed)
    elif style == "csv":
        print(made.to_csv(), end="")
    else:
        from ladderdb.worksheets.printing import puzzle_page

        say(puzzle_page(made, title))
    if style != "text" and not made.detailed and (beaten := sum(not p.fair for p in made.puzzles)):
        note(f"Rarer words beat {counted(beaten, 'of these', 'of these')}. See --fair.")
