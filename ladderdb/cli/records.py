"""ladderdb stats, ladderdb hardest, and ladderdb longest"""

import sys
import textwrap
from collections.abc import Sequence
from math import ceil
from typing import TYPE_CHECKING

import click

from ladderdb.cli.options import (
    Spans,
    allow_option,
    db_option,
    duration,
    json_option,
    length_option,
    lengths_in,
    number,
    open_index,
    words_option,
)
from ladderdb.cli.terminal import ANSWER_IS_NO, measure, note, progress_bar, say, say_json
from ladderdb.errors import QueryError
from ladderdb.reporting import counted
from ladderdb.words.vocabulary import Vocabulary

if TYPE_CHECKING:
    from ladderdb.records.stats import LengthStats


_COLUMNS = ("length", "words", "edges", "components", "isolated", "largest")
_MOST_BARS = 40
_BAR_WIDTH = 50


@click.command()
@length_option
@words_option(description="Which words to include.")
@allow_option
@db_option
@json_option
def stats(
    length: Spans, words: Vocabulary, allow: tuple[str, ...], db: str | None, as_json: bool
) -> None:
    """Count the words, edges and components of each length.

    \b
      ladderdb stats
      ladderdb stats --length 5      also the best-connected words, and a chart

    An edge joins two neighbouring words. A component is a group of words that ladders connect.
    """
    index = open_index(db)
    with progress_bar() as progress:
        rows = index.stats(lengths_in(length), words=words, allow=allow, progress=progress)
    if as_json:
        say_json({"lengths": [row.to_json(details=bool(length)) for row in rows]})
        return
    table = [[name.title() for name in _COLUMNS]]
    for row in rows:
        counts = [f"{getattr(row, name):,}" for name in _COLUMNS[1:]]
        table.append([str(row.length or "all"), *counts])
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for cells in table:
        say("  ".join(map(str.rjust, cells, widths)))
    if length:
        for row in rows:
            _print_details(row)


def _print_details(row: "LengthStats") -> None:
    words = f"{row.length}-letter words" if row.length else "words"
    if row.best_connected:
        say(f"\nBest-connected {words}, with their numbers of neighbours:")
        say(_wrapped([f"{word}\0({count})" for word, count in row.best_connected]))
    say(f"\nNeighbours  {words}")
    step = ceil(len(row.neighbour_counts) / _MOST_BARS)
    starts = range(0, len(row.neighbour_counts), step)
    bars = {start: sum(row.neighbour_counts[start : start + step]) for start in starts}
    tallest = max(bars.values())
    count_width = len(f"{tallest:,}")
    for start, count in bars.items():
        label = f"{start}-{start + step - 1}" if step > 1 else str(start)
        bar = "#" * ceil(count * _BAR_WIDTH / tallest)
        say(f"{label:>10}  {count:>{count_width},}  {bar}".rstrip())


def _wrapped(items: Sequence[str]) -> str:
    """Items filling indented lines. A NUL in an item is a space that never breaks."""
    text = textwrap.fill(" ".join(items), 79, initial_indent="  ", subsequent_indent="  ")
    return text.replace("\0", " ")


@click.command()
@length_option
@words_option(description="Which words to include.")
@allow_option
@db_option
@json_option
def hardest(
    length: Spans, words: Vocabulary, allow: tuple[str, ...], db: str | None, as_json: bool
) -> None:
    """Find the pair that needs the most steps, exactly.

    \b
      ladderdb hardest
      ladderdb hardest --length 4 --length 5 --words everyday
    """
    index = open_index(db)
    with progress_bar() as progress:
        records = index.hardest(lengths_in(length), words=words, allow=allow, progress=progress)
    if as_json:
        say_json({"lengths": [record.to_json() for record in records]})
        return
    for record in records:
        heading = counted(record.length, "letter") if record.length else "Across the lengths"
        if record.steps:
            say(f"{heading}: {record.ladder[0]} to {record.ladder[-1]}, {measure(record.steps)}")
            say(_wrapped(record.ladder))
        else:
            say(f"{heading}: no two words are neighbours")


@click.command()
@click.argument("start")
@click.argument("end")
@click.option(
    "--seconds",
    type=duration,
    metavar="N",
    default=10,
    show_default=True,
    help="How long to search. It stops sooner with a proof.",
)
@click.option("--seed", type=number(), default=0, show_default=True, help="Varies the search.")
@click.option("--show", is_flag=True, help="Print the ladder too, a word a line.")
@words_option()
@click.option("--allow", multiple=True, hidden=True)
@db_option
@json_option
def longest(
    start: str,
    end: str,
    seconds: float,
    seed: int,
    show: bool,
    words: Vocabulary,
    allow: tuple[str, ...],
    db: str | None,
    as_json: bool,
) -> None:
    """Find the longest ladder that repeats no word.

    \b
      ladderdb longest head tail
      ladderdb longest hate love --seconds 60 --show > ladder.txt

    It also gives a bound that no ladder can exceed. Ctrl-C stops early with the best so far.
    """
    if allow:
        raise QueryError("longest only changes one letter at a time, so it takes no --allow.")
    index = open_index(db)
    with progress_bar() as progress:
        found = index.longest(
            start, end, words=words, seconds=seconds, seed=seed, progress=progress
        )
    if as_json:
        say_json(found.to_json())
    elif found.steps is None or found.bound is None or found.ladder is None:
        say(f"There is no ladder from {found.start} to {found.end}.")
    else:
        if show:
            say("\n".join(found.ladder))
        tell = note if show else say
        tell(f"{found.start} to {found.end} in {measure(found.steps)}.")
        if found.proven:
            tell("Proven: no ladder is longer.")
        else:
            tell(f"Not proven longest, but no ladder exceeds {measure(found.bound)}.")
    if found.ladder is None:
        sys.exit(ANSWER_IS_NO)
