"""ladderdb stats, ladderdb hardest, ladderdb longest and ladderdb export"""

import codecs
import csv
import os
import sys
import textwrap
from collections.abc import Sequence
from math import ceil
from typing import TYPE_CHECKING, Any

import click

from ladderdb.cli import options
from ladderdb.cli.puzzle_options import require_no_input
from ladderdb.cli.terminal import (
    ANSWER_IS_NO,
    measure,
    note,
    progress_bar,
    progress_beside_output,
    say,
    say_json,
)
from ladderdb.errors import QueryError
from ladderdb.outputs import writing
from ladderdb.reporting import counted

if TYPE_CHECKING:
    from ladderdb.records.tables import LengthStats

_COLUMNS = ("length", "words", "edges", "components", "isolated", "largest")
_MOST_BARS = 40
_BAR_WIDTH = 50


@click.command()
@options.length_option
@options.words_option(description="Which words to include.")
@options.allow_option
@options.db_option
@options.json_option
def stats(length: options.Spans, db: str | None, as_json: bool, **rules: Any) -> None:
    """Count the words, edges and components of each length.

    \b
      ladderdb stats
      ladderdb stats --length 5      also the best-connected words, and a chart

    An edge joins two neighbouring words. A component is a group of words that ladders connect.
    """
    index = options.open_index(db)
    with progress_bar() as progress:
        rows = index.stats(options.lengths_in(length), progress=progress, **rules)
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
    """Return items filling indented lines. A NUL in an item is a space that never breaks."""
    text = textwrap.fill(" ".join(items), 79, initial_indent="  ", subsequent_indent="  ")
    return text.replace("\0", " ")


@click.command()
@options.length_option
@options.words_option(description="Which words to include.")
@options.allow_option
@options.db_option
@options.json_option
def hardest(length: options.Spans, db: str | None, as_json: bool, **rules: Any) -> None:
    """Find the pair that needs the most steps, exactly.

    \b
      ladderdb hardest
      ladderdb hardest --length 4 --length 5 --words everyday
    """
    index = options.open_index(db)
    with progress_bar() as progress:
        records = index.hardest(options.lengths_in(length), progress=progress, **rules)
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
    type=options.duration,
    metavar="N",
    default=10,
    show_default=True,
    help="How long to search. It stops sooner with a proof.",
)
@click.option(
    "--seed", type=options.number(), default=0, show_default=True, help="Varies the search."
)
@click.option("--show", is_flag=True, help="Print the ladder too, a word a line.")
@options.words_option()
@click.option("--allow", multiple=True, hidden=True)
@options.db_option
@options.json_option
def longest(
    show: bool, allow: tuple[str, ...], db: str | None, as_json: bool, **query: Any
) -> None:
    """Find the longest ladder that repeats no word.

    \b
      ladderdb longest head tail
      ladderdb longest hate love --seconds 60 --show > ladder.txt

    It also gives a bound that no ladder can exceed. Ctrl-C stops early with the best so far.
    """
    if allow:
        raise QueryError("longest only changes one letter at a time, so it takes no --allow.")
    index = options.open_index(db)
    with progress_bar() as progress:
        found = index.longest(progress=progress, **query)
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


@click.command()
@click.argument("table", type=click.Choice(["edges", "words"]), metavar="edges|words")
@click.option(
    "--output", type=options.PATH, help="Write to this .csv file, in a form that Excel reads."
)
@options.length_option
@options.words_option(description="Which words to include.")
@options.allow_option
@options.db_option
def export(
    table: str, output: str | None, length: options.Spans, db: str | None, **rules: Any
) -> None:
    """Write the graph as CSV: its edges, or its words.

    \b
      ladderdb export edges --length 5 > edges.csv
      ladderdb export words --words familiar --output words.csv

    An edge has a source, a target and a move. A word has its length, level, familiarity, component
    and number of neighbours. All of it is about the chosen words alone.
    """
    from ladderdb.records.tables import Edge, WordRow

    if os.path.splitext(output or "")[1].lower() not in ("", ".csv"):
        raise click.UsageError("The output must end in .csv.")
    index = options.open_index(db)
    require_no_input(output, [index.path])
    rows_of = index.edges if table == "edges" else index.word_rows
    header = Edge._fields if table == "edges" else WordRow._fields
    rows = rows_of(options.lengths_in(length), **rules)
    # Words are all letters, so none can pass for a formula or drive a terminal.
    is_to_a_file = output not in (None, "-")
    with progress_beside_output("Exporting"), writing(output or "-") as file:
        text = codecs.getwriter("utf-8-sig" if is_to_a_file else "utf-8")(file)
        writer = csv.writer(text, lineterminator="\n")
        writer.writerow(header)
        writer.writerows(rows)
