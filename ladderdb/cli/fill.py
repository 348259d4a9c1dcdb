"""ladderdb fill"""

from collections.abc import Sequence
from typing import Any

import click

from ladderdb.cli import options
from ladderdb.cli.solve import define_option, fill_in, limit_option


@click.command()
@click.argument("slots", metavar="ROW...", nargs=-1, required=True)
@click.option("--all", "show_all", is_flag=True, help="List the ladders that fit, best first.")
@limit_option
@options.word_list("--avoid", "Do not use this word.")
@define_option
@options.words_option()
@options.allow_option
@options.db_option
@options.json_option
def fill(slots: Sequence[str], **rest: Any) -> None:
    """Fill in a ladder with a given number of rungs.

    \b
      ladderdb fill cold _ 'w??d' _ _ warm
      ladderdb fill head _ _ t... --all --words familiar

    Each row is a word, _ or ? for any word, or a pattern in which ? or . is any letter. The ladder
    need not be a shortest one, and repeats no word.
    """
    fill_in(slots, **rest)
