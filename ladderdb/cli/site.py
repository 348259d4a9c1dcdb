"""ladderdb site"""

from shlex import quote
from typing import Any

import click

from ladderdb.cli.options import PATH, db_option, json_option, number, open_index
from ladderdb.cli.puzzle_options import (
    at_most_one,
    choosing,
    note_if_ungraded,
    only_those_given,
    scheduling,
    wording_option,
)
from ladderdb.cli.terminal import note, progress_bar, say, say_json
from ladderdb.index import export_site
from ladderdb.reporting import counted, printable


@click.command()
@click.argument("folder", type=PATH)
@click.option(
    "--days",
    type=number(1, 3660),
    default=365,
    show_default=True,
    help="The calendar's length.",
)
@click.option("--title", default="Word ladders", show_default=True, help="The game's name.")
@wording_option
@choosing("familiar", "3-8")
@scheduling
@click.option(
    "--fresh", is_flag=True, help="Forget the days and options of the site that is there."
)
@db_option
@json_option
def site(folder: str, fresh: bool, db: str | None, as_json: bool, **options: Any) -> None:
    """Export the daily game as static files, for any host.

    \b
      ladderdb site public
      ladderdb site public --to goal --title "Goal!" --first-day 2027-01-01 --seed 1
      ladderdb site public --ladders january.csv

    By default the calendar begins today, has related ends while they last, and ramps through the
    week. Exporting again keeps the published days, and reuses any option that is not given.
    """
    index, given = open_index(db), only_those_given(options)
    at_most_one(pairs=options["pairs"], ladders=options["ladders"])
    if not options["ladders"]:
        note_if_ungraded(index)

    def tell(text: str) -> None:
        """A command that a note ends with must use the same index."""
        ends_in_a_command = "run: ladderdb" in text
        note(f"{text} --db {printable(quote(db))}" if db and ends_in_a_command else text)

    with progress_bar("Setting puzzles"):
        made = export_site(index, folder, fresh=fresh, note=tell, **given)
    if as_json:
        say_json(made.to_json())
        return
    name = printable(quote(folder))
    say(f"Wrote {name}: {counted(made.puzzles, 'puzzle')}, {made.first_day} to {made.last_day}.")
    say("After that the calendar starts again from its first puzzle, and tells players so.")
    say(f"To extend it, export again with more --days. It remembers its seed, {made.seed}.")
    say(f"To try it: python3 -m http.server --bind 127.0.0.1 --directory {name}")
