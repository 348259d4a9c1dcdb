"""ladderdb serve"""

import gc

import click

from ladderdb.cli.options import db_option, number, open_index
from ladderdb.cli.puzzle_options import flags_for
from ladderdb.cli.terminal import note
from ladderdb.puzzles.options import PageOptions


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port",
    type=number(0, 65535),
    default=8000,
    show_default=True,
    help="0 picks a free port.",
)
@click.option(
    "--allow-origin",
    "origins",
    multiple=True,
    metavar="ORIGIN",
    help="Let pages from here call the API, as in https://example.org. Repeatable.",
)
@flags_for(PageOptions, only=["wording"], wording="the index's")
@db_option
def serve(
    host: str, port: int, origins: tuple[str, ...], wording: str | None, db: str | None
) -> None:
    """Serve the solver, the game, worksheets and a JSON API.

    \b
      ladderdb serve
      curl 'http://127.0.0.1:8000/api/solve?start=cold&end=warm'

    A rebuilt index is picked up without a restart.
    """
    from ladderdb.web.app import create_app
    from ladderdb.web.server import run_server

    with open_index(db) as index:
        name = index.info().name
        app = create_app(index.path, allow_origins=origins, wording=wording)
    gc.set_threshold(2000)  # unlike the other commands, this one lives long
    run_server(app, host, port, lambda url: note(f"Serving {name} at {url} (Ctrl-C stops it)"))
