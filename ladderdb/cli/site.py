"""ladderdb site"""

from shlex import quote
from typing import Any

import click

from ladderdb.cli import puzzle_options as shared
from ladderdb.cli.options import PATH, db_option, json_option
from ladderdb.cli.terminal import note, progress_bar, say, say_json
from ladderdb.index import export_site
from ladderdb.puzzles.options import USUAL_TITLE, SiteOptions
from ladderdb.reporting import counted, dates_text, printable


@click.command()
@click.argument("folder", type=PATH)
@shared.flags_for(
    SiteOptions,
    words="familiar",
    steps="4-8",
    difficulty="week",
    title=USUAL_TITLE,
    wording="the index's",
    days="365, or your ladders or pairs",
)
@click.option(
    "--fresh", is_flag=True, help="Forget the days and options of the site that is there."
)
@db_option
@json_option
def site(folder: str, fresh: bool, db: str | None, as_json: bool, **options: Any) -> None:
    """Export the daily game as static files, for any host.

    \b
      ladderdb site public
      ladderdb site public --to goal --title "Goal!" --first-day 2027-01-01
      ladderdb site public --ladders january.csv
      ladderdb site public --days 730

    Exporting again only adds to a calendar. A published day changes if you give a ladder for its
    date. A dealt day that has not begun also changes if --avoid, --exclude or --fair rules it out,
    or a ladder of yours has its pair. Every other option chooses new days, and is remembered.
    """
    shared.at_most_one(pairs=options["pairs"], ladders=options["ladders"])
    index = shared.open_index_for(None if fresh else folder, db)
    with progress_bar("Setting puzzles"):
        given = shared.only_those_given(options)
        made = export_site(index, folder, fresh=fresh, note=note, **given)
    if made.added_days and not options["ladders"]:
        shared.note_if_ungraded(index)
    if as_json:
        say_json(made.to_json())
        return
    name = printable(quote(folder))
    say(f"Wrote {name}: {counted(made.puzzles, 'puzzle')}, {made.first_day} to {made.last_day}.")
    is_new = len(made.added_days) == made.puzzles
    if made.added_days and not is_new:
        say(f"Added {dates_text(made.added_days)}.")
    if made.changed:
        say(f"Changed {counted(made.changed, 'published day')}: {dates_text(made.changed_days)}.")
    elif not is_new:
        say("No published day changed.")
    if is_new:
        say("After that the calendar starts again. To extend it, export again with more --days.")
        say(f"To try it: python3 -m http.server --bind 127.0.0.1 --directory {name}")
