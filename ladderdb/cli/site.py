"""ladderdb site"""

from shlex import quote
from typing import Any

import click

from ladderdb.cli.options import PATH, db_option, json_option, open_index
from ladderdb.cli.puzzle_options import choosing, scheduling
from ladderdb.cli.terminal import note, progress_bar, say, say_json
from ladderdb.index import export_site
from ladderdb.reporting import counted, printable


@click.command()
@click.argument("folder", type=PATH)
@click.option(
    "--days",
    type=click.IntRange(1, 3660),
    default=365,
    show_default=True,
    help="The calendar's length.",
)
@click.option("--title", default="Word ladders", show_default=True, help="The game's name.")
@choosing("familiar", "3-8")
@scheduling
@db_option
@json_option
def site(folder: str, db: str | None, as_json: bool, **options: Any) -> None:
    """Export the daily game as static files, for any host.

    \b
      ladderdb site public
      ladderdb site public --to goal --title "Goal!" --first-day 2027-01-01 --seed 1

    By default the calendar begins today, has related ends while they last, and ramps through the
    week. Only files that an earlier export wrote are replaced.
    """
    index = open_index(db)
    with progress_bar() as progress:
        progress("Setting puzzles", None)
        made = export_site(index, folder, note=note, **options)
    exhausted = made.puzzles < options["days"]
    if exhausted and not options["pairs"]:
        note(f"Found only {counted(made.puzzles, 'such puzzle')}, for {options['days']:,} days.")
    if as_json:
        say_json(made.to_json())
        return
    name = printable(folder)
    again = f"--first-day {made.first_day} --seed {made.seed}"
    say(f"Wrote {name}: {counted(made.puzzles, 'puzzle')}, {made.first_day} to {made.last_day}.")
    say("After that the calendar starts again from its first puzzle, and tells players so.")
    if exhausted:
        say(f"To make the same again, add {again}.")
    else:
        say(f"To extend it, export again with {again} and more --days.")
    directory = printable(quote(folder))
    say(f"To try it: python3 -m http.server --bind 127.0.0.1 --directory {directory}")
