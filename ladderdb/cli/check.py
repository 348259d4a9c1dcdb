"""ladderdb check"""

import os
import sys
from typing import TYPE_CHECKING, Any

import click

from ladderdb.cli import options
from ladderdb.cli.terminal import (
    ANSWER_IS_NO,
    note,
    progress_bar,
    progress_beside_output,
    say,
    say_json,
)
from ladderdb.errors import InputFileError
from ladderdb.reporting import counted, json_text, listed, printable
from ladderdb.words.vocabulary import CHOICES

if TYPE_CHECKING:
    from ladderdb.check.verdicts import Verdict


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
