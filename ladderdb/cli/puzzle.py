"""ladderdb puzzle, and the options that choose puzzles for the other commands too"""

import sys
from collections.abc import Callable, Mapping, Sequence
from datetime import date, datetime
from functools import reduce
from typing import TYPE_CHECKING, Any

import click

from ladderdb.cli.options import PATH, F, allow_option, db_option, json_option, open_index, span
from ladderdb.cli.terminal import ANSWER_IS_NO, csv_rows, note, say, say_json
from ladderdb.reporting import counted, listed
from ladderdb.words.alphabet import MAX_LETTERS
from ladderdb.words.vocabulary import CHOICES

if TYPE_CHECKING:
    from ladderdb.puzzles.results import Puzzle, Vetting


def _day(_context: object, _parameter: object, day: datetime | None) -> date | None:
    return day.date() if day else None


def at_most_one(options: Mapping[str, object], *names: str) -> None:
    if len(given := [f"--{name}" for name in names if options[name]]) > 1:
        raise click.UsageError(f"{listed(given)} cannot be given together.")


def choosing(words: str, steps: str) -> Callable[[F], F]:
    """The options that every command for setting puzzles takes, given what its defaults are."""
    options = [
        click.option(
            "--related", is_flag=True, help="Ends that go together, such as head and tail."
        ),
        click.option("--pairs", type=PATH, help="Set the pairs in this file."),
        click.option("--length", type=click.IntRange(1, MAX_LETTERS), help="Letters in a word."),
        click.option("--steps", type=span(1000), help=f"A number or a range.  [default: {steps}]"),
        click.option(
            "--words",
            type=click.Choice(list(CHOICES), case_sensitive=False),
            help=f"Which words the answers use.  [default: {words}]",
        ),
        allow_option,
        click.option("--clues", type=PATH, help="Your own clues, as word,clue on each line."),
        click.option("--seed", type=int, help="The same seed gives the same puzzles."),
    ]
    return lambda command: reduce(lambda f, option: option(f), reversed(options), command)


def scheduling(command: F) -> F:
    """The further options of a dated run."""
    options = [
        click.option(
            "--difficulty",
            type=click.Choice(["easy", "medium", "hard", "week"]),
            help="An estimate. week ramps from easy on Monday to hard at the weekend.",
        ),
        click.option("--unique", is_flag=True, help="Only puzzles with one shortest ladder."),
        click.option("--from", "start", metavar="WORD", help="Start every puzzle with this word."),
        click.option("--to", "end", metavar="WORD", help="End every puzzle with this word."),
        click.option(
            "--first-day",
            type=click.DateTime(["%Y-%m-%d"]),
            callback=_day,
            metavar="YYYY-MM-DD",
            help="Date the puzzles, one a day.",
        ),
        click.option(
            "--exclude",
            type=PATH,
            multiple=True,
            help="Pairs already used: a pairs file, or earlier CSV or JSON output. Repeatable.",
        ),
    ]
    return reduce(lambda f, option: option(f), reversed(options), command)


@click.command()
@click.option("--count", type=click.IntRange(1, 100_000), default=1, help="How many puzzles.")
@choosing("everyday, or with any newer option, familiar", "4-6, or 3-8 if related or graded")
@scheduling
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "json", "csv", "html"]),
    default="text",
    show_default=True,
    help="html is a page to print, with an answer key.",
)
@db_option
@json_option
def puzzle(style: str, db: str | None, as_json: bool, **order: Any) -> None:
    """Set puzzles, or vet a pair of your own.

    \b
      ladderdb puzzle --related --count 10
      ladderdb puzzle --count 365 --first-day 2027-01-01 --difficulty week --format csv
      ladderdb puzzle --pairs mine.txt --words familiar
      ladderdb puzzle --from head --to tail

    A puzzle is fair if no rarer words make it shorter. Those dealt at random always are.
    """
    if as_json and style not in ("text", "json"):
        raise click.UsageError(f"--json and --format {style} ask for different things.")
    if order["difficulty"] == "week" and not order["first_day"]:
        raise click.UsageError("To ramp through the week, the puzzles need a --first-day.")
    at_most_one(order, "pairs", "related")
    at_most_one({**order, "count": order["count"] > 1}, "pairs", "count")
    style = "json" if as_json else style
    index = open_index(db)
    if index.info().everyday_words is None:
        note(
            "This index does not know which words are common, so puzzles draw on the whole list. "
            "See --frequencies, --everyday and --block in: ladderdb build --help"
        )
    made = index.puzzles(vet=True, note=note, **order)
    # The options of the first release print just what they did, as schedules are made from them.
    fuller = any(order[n] for n in ("words", "allow", "related", "difficulty", "pairs", "clues"))

    if style == "json":
        say_json(made.to_json())
    else:
        for line in _report(made.vetting) if made.vetting else ():
            (say if style == "text" else note)(line)
        if made.puzzles:
            _PRINTERS[style](made.puzzles, fuller)
    own = order["pairs"] or (order["start"] and order["end"])
    if order["seed"] is None and made.puzzles and not own:
        note(f"Seed {made.seed}: add --seed {made.seed} to make the same again.")
    if made.vetting and not made.vetting.fair:
        if (made.vetting.pars[0][1] or 0) > 1 and "ends" not in made.vetting.message:
            note(f"To set it all the same, add --words {made.words}.")
    elif made.shortfall:
        note(made.shortfall)
    if made.shortfall:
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


def _print_text(puzzles: Sequence["Puzzle"], fuller: bool) -> None:
    for number, item in enumerate(puzzles, 1):
        label = f"{item.day}  " if item.day else f"{number}. " * (len(puzzles) > 1)
        facts = [counted(item.count, "shortest ladder"), f"detour {item.detour}"]
        if fuller:
            facts = [str(item.difficulty), *facts, *([] if item.fair else ["rarer words beat it"])]
        steps = counted(item.steps, "step")
        say(f"{label}{item.start} to {item.end} in {steps} ({', '.join(facts)})")
        say(f"{' ' * max(len(label), 2)}{' '.join(item.ladder)}")


def _print_csv(puzzles: Sequence["Puzzle"], fuller: bool) -> None:
    names = ["day"] * bool(puzzles[0].day) + ["start", "end", "steps", "count", "detour", "ladder"]
    names += ["difficulty", "fair", "clues"] * fuller
    rows = (
        item.to_json()
        | {"ladder": " ".join(item.ladder), "clues": " | ".join(c or "" for c in item.clues)}
        for item in puzzles
    )
    csv_rows([names, *([row[name] for name in names] for row in rows)])


def _print_html(puzzles: Sequence["Puzzle"], fuller: bool) -> None:
    from ladderdb.worksheets.printing import with_clues, without_clues

    say(with_clues("Word ladders", puzzles) if fuller else without_clues(puzzles))


_PRINTERS = {"text": _print_text, "csv": _print_csv, "html": _print_html}
