"""The flags of puzzle, worksheet and site, made from their declarations in puzzles/options.py."""

import io
import os
import sys
from collections.abc import Callable, Iterable, Mapping
from contextlib import redirect_stdout
from datetime import date, datetime
from typing import Any

import click

from ladderdb.cli.options import PATH, F, moves_named, number, open_index, span, words_named
from ladderdb.cli.terminal import is_terminal, note, progress_bar
from ladderdb.errors import OutputFileError
from ladderdb.index import Index
from ladderdb.outputs import same_file, writing
from ladderdb.puzzles.options import MAX_STEPS, PAPERS
from ladderdb.reporting import listed, printable
from ladderdb.storage.connection import named_path
from ladderdb.words.alphabet import MAX_LETTERS
from ladderdb.words.vocabulary import CHOICES

_MOST_DAYS = 3660
_ENDINGS = {".txt": "text", ".csv": "csv", ".json": "json", ".html": "html", ".htm": "html"}
_ENDINGS[".pdf"] = "pdf"

paper_option = click.option(
    "--paper",
    type=click.Choice(PAPERS, case_sensitive=False),
    help="The size of the pages.  [default: a4 in a PDF]",
)
large_flag = click.option("--large", is_flag=True, help="Large print.")


def _day(_context: object, _parameter: object, day: datetime | None) -> date | None:
    return day.date() if day else None


# What click needs to know of each kind of value.
_KINDS: dict[str, dict[str, Any]] = {
    "switch": {"is_flag": True},
    "text": {},
    "word": {"metavar": "WORD"},
    "words": {"metavar": "WORD", "multiple": True, "callback": words_named},
    "moves": {"metavar": "MOVE", "multiple": True, "callback": moves_named},
    "file": {"type": PATH},
    "files": {"type": PATH, "multiple": True},
    "wording": {"metavar": "NAME_OR_FILE"},
    "number": {"type": number()},
    "length": {"type": number(1, MAX_LETTERS)},
    "days": {"type": number(1, _MOST_DAYS)},
    "steps": {"type": span(MAX_STEPS)},
    "vocabulary": {"type": click.Choice(list(CHOICES), case_sensitive=False)},
    "difficulty": {"type": click.Choice(["easy", "medium", "hard", "week"])},
    "date": {"type": click.DateTime(["%Y-%m-%d"]), "metavar": "YYYY-MM-DD", "callback": _day},
}


def flags_for(options: type, only: Iterable[str] = (), **defaults: str) -> Callable[[F], F]:
    """Give a command a flag for each option of a class. ``defaults`` are for its help."""

    def decorate(command: F) -> F:
        for name in reversed(list(only or options.__annotations__)):  # as decorators apply upwards
            for flag in getattr(options.__annotations__[name], "__metadata__", ()):
                settings, text = _KINDS[flag.kind], flag.help
                if settings.get("multiple"):
                    text += " Repeatable."
                if name in defaults:
                    text += f"  [default: {defaults[name]}]"
                spelling = flag.name or "--" + name.replace("_", "-")
                command = click.option(spelling, name, help=text, **settings)(command)
        return command

    return decorate


def only_those_given(options: dict[str, Any]) -> dict[str, Any]:
    source_of = click.get_current_context().get_parameter_source
    default = click.core.ParameterSource.DEFAULT
    return {name: value for name, value in options.items() if source_of(name) is not default}


def at_most_one(**options: object) -> None:
    given = ["--" + name.replace("_", "-") for name, value in options.items() if value]
    if len(given) > 1:
        raise click.UsageError(f"{listed(given)} cannot be given together.")


def format_of(output: str | None, named: str | None, as_json: bool, formats: list[str]) -> str:
    """Return the format that the flags or the output's ending ask for, or else the first."""
    if as_json and named not in (None, "json"):
        raise click.UsageError(f"--json and --format {named} ask for different things.")
    named = "json" if as_json else named
    ending = os.path.splitext(output or "")[1].lower()
    implied = _ENDINGS.get(ending)
    is_kind_of_csv = (named, implied) == ("pairs", "csv")
    if named and implied not in (None, named, "text") and not is_kind_of_csv:
        raise click.UsageError(f"The output ends in {ending}, but its format is to be {named}.")
    if ending and not named and implied not in formats:
        endings = listed([each for each in _ENDINGS if _ENDINGS[each] in formats], "or")
        raise click.UsageError(f"The output must end in {endings}, or have a --format.")
    style = named or implied or formats[0]
    if style == "pdf":  # so that the lack is named before any work is done
        from ladderdb.worksheets.pdf import pdf_lack

        with redirect_stdout(io.StringIO()):  # where WeasyPrint prints its own advice
            if lack := pdf_lack():
                raise OutputFileError(lack)
    return style


def write_page(page: str, style: str, output: str | None, usual_name: str) -> str:
    """Write a page as html or pdf, and return where. Neither is any use on a screen."""
    from ladderdb.worksheets.pdf import as_pdf

    if output in (None, "-") and is_terminal(sys.stdout):
        output, number = f"{usual_name}.{style}", 1
        while os.path.lexists(output):
            number += 1
            output = f"{usual_name}-{number}.{style}"
    with progress_bar("Laying out the pages"):
        data = as_pdf(page) if style == "pdf" else f"{page}\n".encode(errors="replace")
    with writing(output or "-") as file:
        file.write(data)
    return output or "-"


def require_output_is_no_input(output: str | None, index: Index, given: Mapping[str, Any]) -> None:
    inputs = [given.get(name) for name in ("spelling", "pairs", "ladders", "clues", "wording")]
    require_no_input(output, [*inputs, *given.get("exclude", ()), index.path])


def require_no_input(output: str | None, inputs: Iterable[str | None]) -> None:
    if output and any(same_file(path, output) for path in inputs if path):
        raise OutputFileError(f"{printable(output)} is also an input. Choose another name.")


def open_index_for(site: str | None, db: str | None) -> Index:
    """Return the index that is named, or else the one that a site was made from, or else the usual
    one.
    """
    if site and os.path.isdir(site) and not named_path(db):
        from ladderdb.game.record import index_of_site, read_record

        if read_record(site).calendar:
            db = index_of_site(site)
            if db is None:
                return click.get_current_context().with_resource(Index.builtin(note=note))
    return open_index(db)


def note_if_ungraded(index: Index) -> None:
    if index.info().everyday_words is None:
        note(
            "This index does not know which words are common, so puzzles draw on the whole list. "
            "See --language and --frequencies in: ladderdb build --help"
        )


def note_seed(seed: int) -> None:
    note(f"Seed {seed}: add --seed {seed} to make the same again.")
