"""ladderdb mark"""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from ladderdb.check.marking import VERDICTS, Mark, MarkedFile
from ladderdb.cli import options
from ladderdb.cli.puzzle_options import format_of, require_no_input
from ladderdb.cli.terminal import (
    ANSWER_IS_NO,
    note,
    progress_bar,
    say,
    say_csv,
)
from ladderdb.outputs import writing
from ladderdb.reporting import counted, csv_text, json_text, printable
from ladderdb.words.vocabulary import CHOICES

if TYPE_CHECKING:
    pass


_FORMATS = ["text", "csv", "json"]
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
    type=click.Choice(_FORMATS),
    help="csv has a row for each file, for a gradebook.  [default: text]",
)
@click.option("--output", type=options.PATH, help="Write to this .csv or .json file.")
@click.option("--exact", is_flag=True, help="Take only the format of batch, line for line.")
@options.encoding_option
@options.judged_words_option
@options.allow_option
@options.db_option
@options.json_flag
def mark(
    pairs: str,
    files: tuple[str, ...],
    style: str | None,
    output: str | None,
    db: str | None,
    as_json: bool,
    **rules: Any,
) -> None:
    """Mark files of answers against the PAIRS that were set.

    \b
      ladderdb mark pairs.txt answers/*.txt
      ladderdb mark pairs.txt answers/*.txt --output marks.csv

    Any shortest ladder is correct. If there is none, so is "head,ache" alone on a line, or a
    statement such as "No ladder found".
    """
    style = format_of(output, style, as_json, ["csv", "json"] if output else _FORMATS)
    if output and style == "text":
        raise click.UsageError("--output writes csv or json.")
    index = options.open_index(db)
    require_no_input(output, [pairs, *files, index.path])
    with progress_bar("Marking"):
        marked = index.mark(pairs, files, note=note, **rules)
    name, words = index.info().name, CHOICES[rules["words"] or "standard"]
    used = f"Marked against {name}, with par in {words.phrase}."
    if style == "text":
        say(used)
        _print_table(marked)
    elif style == "json":
        report = {"index": name, "words": words.name, "files": [file.to_json() for file in marked]}
        with writing(output or "-") as out:
            out.write(f"{json_text(report)}\n".encode())
    else:
        note(used)
        text = csv_text([["file", *VERDICTS, "reasons", "score"], *map(_csv_row, marked)])
        if output and output != "-":
            with writing(output) as out:
                out.write(text.encode("utf-8-sig"))
        else:
            say_csv(text)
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
