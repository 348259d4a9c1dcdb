"""ladderdb export"""

import csv
import sys

import click

from ladderdb.cli.options import (
    Spans,
    allow_option,
    db_option,
    length_option,
    lengths_in,
    open_index,
    words_option,
)
from ladderdb.cli.terminal import progress_beside_output
from ladderdb.words.vocabulary import Vocabulary


@click.command()
@click.argument("table", type=click.Choice(["edges", "words"]), metavar="edges|words")
@length_option
@words_option(description="Which words to include.")
@allow_option
@db_option
def export(
    table: str, length: Spans, words: Vocabulary, allow: tuple[str, ...], db: str | None
) -> None:
    """Write the graph as CSV: its edges, or its words.

    \b
      ladderdb export edges --length 5 > edges.csv
      ladderdb export words --words familiar > words.csv

    An edge has a source, a target and a move. A word has its length, level, familiarity, component
    and number of neighbours. All of it is about the chosen words alone.
    """
    from ladderdb.records.export import Edge, WordRow

    index = open_index(db)
    rows_of = index.edges if table == "edges" else index.word_rows
    header = Edge._fields if table == "edges" else WordRow._fields
    rows = rows_of(lengths_in(length), words=words, allow=allow)
    # Words are all letters, so none can pass for a formula or drive a terminal.
    writer = csv.writer(sys.stdout, lineterminator="\n")
    with progress_beside_output("Exporting"):
        writer.writerow(header)
        writer.writerows(rows)
