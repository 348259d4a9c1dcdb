"""ladderdb export"""

import codecs
import csv

import click

from ladderdb.cli.options import (
    PATH,
    Spans,
    allow_option,
    db_option,
    length_option,
    lengths_in,
    open_index,
    words_option,
)
from ladderdb.cli.puzzle_options import format_of, require_no_input
from ladderdb.cli.terminal import progress_beside_output
from ladderdb.outputs import writing
from ladderdb.words.vocabulary import Vocabulary


@click.command()
@click.argument("table", type=click.Choice(["edges", "words"]), metavar="edges|words")
@click.option("--output", type=PATH, help="Write to this .csv file, in a form that Excel reads.")
@length_option
@words_option(description="Which words to include.")
@allow_option
@db_option
def export(
    table: str,
    output: str | None,
    length: Spans,
    words: Vocabulary,
    allow: tuple[str, ...],
    db: str | None,
) -> None:
    """Write the graph as CSV: its edges, or its words.

    \b
      ladderdb export edges --length 5 > edges.csv
      ladderdb export words --words familiar --output words.csv

    An edge has a source, a target and a move. A word has its length, level, familiarity, component
    and number of neighbours. All of it is about the chosen words alone.
    """
    from ladderdb.records.export import Edge, WordRow

    format_of(output, None, False, ["csv"])
    index = open_index(db)
    require_no_input(output, [index.path])
    rows_of = index.edges if table == "edges" else index.word_rows
    header = Edge._fields if table == "edges" else WordRow._fields
    rows = rows_of(lengths_in(length), words=words, allow=allow)
    # Words are all letters, so none can pass for a formula or drive a terminal.
    is_to_a_file = output not in (None, "-")
    with progress_beside_output("Exporting"), writing(output or "-") as file:
        text = codecs.getwriter("utf-8-sig" if is_to_a_file else "utf-8")(file)
        writer = csv.writer(text, lineterminator="\n")
        writer.writerow(header)
        writer.writerows(rows)
