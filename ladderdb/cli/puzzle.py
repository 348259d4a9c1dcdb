"""ladderdb puzzle"""

import sys
from collections.abc import Sequence
from datetime import datetime
from typing import TYPE_CHECKING

import click

from ladderdb.cli.options import PATH, db_option, json_option, open_index, span
from ladderdb.cli.terminal import ANSWER_IS_NO, note, say, say_json
from ladderdb.reporting import counted
from ladderdb.words.alphabet import MAX_LETTERS

if TYPE_CHECKING:
    from ladderdb.puzzles.results import Puzzle, Vetting


@click.command()
@click.option(
    "--length", type=click.IntRange(1, MAX_LETTERS), help="Letters in a word.  [default: 4]"
)
@click.option("--steps", type=span(1000), help="A number or a range.  [default: 4-6]")
@click.option("--count", type=click.IntRange(1, 100_000), default=1, help="How many puzzles.")
@click.option("--seed", type=int, help="The same seed gives the same puzzles.")
@click.option("--unique", is_flag=True, help="Only puzzles with one shortest everyday ladder.")
@click.option("--from", "start", metavar="WORD", help="Start every puzzle with this word.")
@click.option("--to", "end", metavar="WORD", help="End every puzzle with this word.")
@click.option(
    "--first-day",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="YYYY-MM-DD",
    help="Date the puzzles, one a day.",
)
@click.option(
    "--exclude",
    type=PATH,
    multiple=True,
    help="Pairs already used: a pairs file, or earlier CSV or JSON output. Repeatable.",
)
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "json", "csv", "html"]),
    default="text",
    show_default=True,
    help="html is a worksheet to print, with an answer key.",
)
@db_option
@json_option
def puzzle(
    length: int | None,
    steps: tuple[int, int] | None,
    count: int,
    seed: int | None,
    unique: bool,
    start: str | None,
    end: str | None,
    first_day: datetime | None,
    exclude: tuple[str, ...],
    style: str,
    db: str | None,
    as_json: bool,
) -> None:
    """Make fair puzzles, or vet a pair of your own.

    \b
      ladderdb puzzle
      ladderdb puzzle --count 12 --steps 3-5 --format html > worksheet.html
      ladderdb puzzle --count 365 --seed 1 --first-day 2027-01-01 --format csv
      ladderdb puzzle --from head --to tail

    Fair means that the answer uses everyday words, and that no other words make it shorter.
    """
    if as_json and style not in ("text", "json"):
        raise click.UsageError(f"--json and --format {style} ask for different things.")
    style = "json" if as_json else style
    index = open_index(db)
    if index.info().everyday_words is None:
        note(
            "This index does not know which words are common, so puzzles draw on the whole list. "
            "See --everyday and --block in: ladderdb build --help"
        )
    made = index.puzzles(
        count,
        length=length,
        steps=steps,
        seed=seed,
        unique=unique,
        start=start,
        end=end,
        exclude=exclude,
        first_day=first_day.date() if first_day else None,
        vet=True,
    )

    if style == "json":
        say_json(made.to_json())
    else:
        for line in _report(made.vetting) if made.vetting else ():
            (say if style == "text" else note)(line)
        if made.puzzles:
            _PRINTERS[style](made.puzzles)
    if seed is None and made.puzzles and not made.vetting:
        note(f"Seed {made.seed}: add --seed {made.seed} to make the same again.")
    if made.shortfall:
        if not made.vetting or made.vetting.fair:  # or the vetting has just said it
            note(made.shortfall)
        sys.exit(ANSWER_IS_NO)


def _report(vetting: "Vetting") -> list[str]:
    lines = [
        f"Par in {words + ':':<10}{'no ladder' if par is None else counted(par, 'step')}"
        for words, par in vetting.pars
    ]
    lines.append(vetting.message)
    if vetting.shortcut:
        lines.append(f"Shortcut: {' '.join(vetting.shortcut)}")
    return lines


def _print_text(puzzles: Sequence["Puzzle"]) -> None:
    for number, item in enumerate(puzzles, 1):
        label = f"{item.day}  " if item.day else f"{number}. " * (len(puzzles) > 1)
        ladders = counted(item.count, "shortest ladder")
        say(
            f"{label}{item.start} to {item.end} in {counted(item.steps, 'step')} "
            f"({ladders}, detour {item.detour})"
        )
        say(f"{' ' * max(len(label), 2)}{' '.join(item.ladder)}")


def _print_csv(puzzles: Sequence["Puzzle"]) -> None:
    import csv

    rows = [{**item.to_json(), "ladder": " ".join(item.ladder)} for item in puzzles]
    writer = csv.DictWriter(sys.stdout, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)


def _print_html(puzzles: Sequence["Puzzle"]) -> None:
    from ladderdb.puzzles.worksheet import worksheet

    say(worksheet(puzzles))


_PRINTERS = {"text": _print_text, "csv": _print_csv, "html": _print_html}
