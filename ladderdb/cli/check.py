"""ladderdb check and ladderdb mark"""

import os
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
    progress_beside_output,
    say,
    say_csv,
    say_json,
)
from ladderdb.errors import InputFileError
from ladderdb.outputs import writing
from ladderdb.reporting import counted, csv_text, json_text, listed, printable
from ladderdb.words.vocabulary import CHOICES

if TYPE_CHECKING:
    from ladderdb.check.verdicts import Verdict

_FORMATS = ["text", "csv", "json"]
_MOST_REASONS = 20
_WIDEST_NAME = 60


@click.command()
@click.argument("ladder", metavar="[WORD]...", nargs=-1)
@click.option(
    "--file",
    "paths",
    type=options.PATH,
    multiple=True,
    help="Check each ladder in a file; - is stdin. Repeatable.",
)
@options.encoding_option
@options.judged_words_option
@options.allow_option
@options.db_option
@options.json_option
def check(
    ladder: tuple[str, ...],
    paths: tuple[str, ...],
    encoding: str | None,
    db: str | None,
    as_json: bool,
    **rules: Any,
) -> None:
    """Judge a ladder, or a file of them, against par.

    \b
      ladderdb check cold cord card ward warm
      ladderdb check --file homework.txt --words children

    A file has a ladder a line, or a word a line with blank lines between ladders. There,
    "head,ache" alone on a line says that those two have no ladder.
    """
    if bool(ladder) == bool(paths):
        raise click.UsageError("Give either the words of a ladder, or --file.")
    index = options.open_index(db)
    if ladder:
        with progress_bar("Checking"):
            verdict = index.check(ladder, **rules)
        say(json_text(verdict.to_json()) if as_json else _describe(verdict))
        if not verdict.valid:
            sys.exit(ANSWER_IS_NO)
        return

    total = invalid = single_words = 0
    with progress_beside_output("Checking"):
        for path in paths:
            is_pipe = not os.path.isfile(path)
            for verdict in index.check_file(path, encoding=encoding, note=note, **rules):
                _print_line(verdict, path if len(paths) > 1 else None, as_json)
                if is_pipe:  # a program at the other end may be waiting for it
                    sys.stdout.flush()
                total += 1
                if not verdict.valid:
                    invalid += 1
                elif verdict.steps == 0:
                    single_words += 1
    if not total:
        raise InputFileError(f"There are no ladders in {listed(list(map(printable, paths)))}.")
    if not as_json:
        note(f"{counted(total, 'ladder')}: {total - invalid:,} correct, {invalid:,} not.")
    if single_words:
        advice = "To be one ladder, such lines need none between them."
        note(f"{single_words:,} had one word only. {advice}")
    if invalid:
        sys.exit(ANSWER_IS_NO)


def _print_line(verdict: "Verdict", path: str | None, as_json: bool) -> None:
    """Print one verdict, with the file's name if there is a ``path``."""
    if as_json:
        named = {} if path is None else {"file": path}
        say_json({**named, **verdict.to_json()})
    elif path is None:
        say(f"Line {verdict.line}: {_describe(verdict)}")
    else:
        say(f"{printable(path)}, line {verdict.line}: {_describe(verdict)}")


def _describe(verdict: "Verdict") -> str:
    return _judgement(verdict) + _other_vocabulary(verdict)


def _other_vocabulary(verdict: "Verdict") -> str:
    if not verdict.right_with:
        return ""
    option = f"--words {verdict.right_with}"
    if verdict.valid:
        outside = CHOICES[verdict.right_with].phrase
        return f" Only a word outside the {outside} makes it shorter: with {option}, this is par."
    if verdict.steps == 1:
        return f" With {option} there is none, and this is correct."
    return f" With {option}, it is valid."


def _judgement(verdict: "Verdict") -> str:
    if verdict.problem:
        return f"Invalid at word {verdict.problem.position}: {verdict.problem.message}"
    start, end = verdict.ladder[0], verdict.ladder[-1]
    if verdict.steps is None:
        return f"Correct: there is no ladder from {start} to {end}."
    valid = f"Valid: {start} to {end} in {counted(verdict.steps, 'step')}"
    if verdict.par is None:
        return f"{valid}, under par: standard words have no ladder at all."
    over, par = verdict.steps - verdict.par, counted(verdict.par, "step")
    if over == 0:
        return f"{valid}, which is par."
    return f"{valid}, {abs(over):,} {'over' if over > 0 else 'under'} par ({par})."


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
