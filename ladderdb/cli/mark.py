"""ladderdb mark"""

import sys
from collections.abc import Sequence
from typing import Any

import click

from ladderdb.check.marking import VERDICTS, Mark, MarkedFile
from ladderdb.cli import options
from ladderdb.cli.terminal import ANSWER_IS_NO, csv_rows, note, progress_bar, say, say_json
from ladderdb.reporting import counted, printable
from ladderdb.words.vocabulary import CHOICES

_MOST_REASONS = 20
_WIDEST_NAME = 60


@click.command()
@click.argument("pairs", type=options.PATH)
@click.argument(
    "files",
    metavar="FILE...",
    nargs=-1,
    required=True,
    type=options.PATH,
    callback=options.expanded,
)
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "csv", "json"]),
    default="text",
    show_default=True,
    help="csv has a row for each file, for a gradebook.",
)
@options.encoding_option
@options.judged_words_option
@options.allow_option
@options.db_option
@options.json_flag
def mark(
    pairs: str, files: tuple[str, ...], style: str, db: str | None, as_json: bool, **rules: Any
) -> None:
    """Mark files of answers against the PAIRS that were set.

    \b
      ladderdb mark pairs.txt answers/*.txt
      ladderdb mark pairs.txt answers/*.txt --format csv > marks.csv

    Any shortest ladder is correct, and so are two words alone if they have no ladder.
    """
    index = options.open_index(db)
    with progress_bar("Marking"):
        marked = index.mark(pairs, files, note=note, **rules)
    name, words = index.info().name, CHOICES[rules["words"] or "standard"]
    used = f"Marked against {name}, with par in {words.phrase}."
    if as_json or style == "json":
        say_json({"index": name, "words": words.name, "files": [file.to_json() for file in marked]})
    elif style == "csv":
        note(used)
        csv_rows([["file", *VERDICTS, "reasons", "score"], *map(_csv_row, marked)])
    else:
        say(used)
        _print_table(marked)
    if not all(file.perfect for file in marked):
        sys.exit(ANSWER_IS_NO)


def _csv_row(file: MarkedFile) -> list[object]:
    return [file.file, *_counts(file), " ".join(_reasons(file)), f"{file.score:g}"]


def _print_table(marked: Sequence[MarkedFile]) -> None:
    longest_name = max(len(printable(file.file)) for file in marked)
    width = max(len("File"), min(longest_name, _WIDEST_NAME))
    headings = (verdict.replace("_", " ").capitalize() for verdict in VERDICTS)
    say("File".ljust(width) + "".join(f"{heading:>10}" for heading in headings))
    for file in marked:
        say(printable(file.file).ljust(width) + "".join(f"{count:>10,}" for count in _counts(file)))
        for reason in _reasons(file):
            say(f"  {reason}")


def _counts(file: MarkedFile) -> list[int]:
    return [getattr(file, verdict) for verdict in VERDICTS]


def _reasons(file: MarkedFile) -> list[str]:
    if file.error:
        return [file.error]
    wrong = [line for line in file.lines if line.message]
    reasons = list(map(_reason, wrong[:_MOST_REASONS]))
    if more := len(wrong) - len(reasons):
        reasons.append(f"And {counted(more, 'other')}; --format json has them all.")
    return reasons


def _reason(wrong: Mark) -> str:
    where = f"Line {wrong.line}, " if wrong.line else ""
    return printable(f"{where}{wrong.start[:70]} to {wrong.end[:70]}: {wrong.message}")
