"""The options that puzzle, worksheet and site share. They are those of puzzles/options.py."""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from typing import Any

import click

from ladderdb.cli.options import PATH, F, allow_option, number, span, word_list
from ladderdb.cli.terminal import note
from ladderdb.index import Index
from ladderdb.puzzles.options import MAX_STEPS
from ladderdb.reporting import listed
from ladderdb.words.alphabet import MAX_LETTERS
from ladderdb.words.vocabulary import CHOICES

wording_option = click.option(
    "--wording",
    metavar="NAME_OR_FILE",
    help="The language of the instructions: en, de, or a file of your own.  [default: en]",
)


def _day(_context: object, _parameter: object, day: datetime | None) -> date | None:
    return day.date() if day else None


def at_most_one(**options: object) -> None:
    given = [f"--{name}" for name, value in options.items() if value]
    if len(given) > 1:
        raise click.UsageError(f"{listed(given)} cannot be given together.")


def choosing(words: str, steps: str, seed: str = "") -> Callable[[F], F]:
    """The options that every command for setting puzzles takes, given what its defaults are.

    ``seed`` is anything more to be said of ``--seed``.
    """
    options = [
        click.option(
            "--related", is_flag=True, help="Ends that go together, such as head and tail."
        ),
        click.option("--pairs", type=PATH, help="Set the pairs in this file."),
        click.option(
            "--ladders",
            type=PATH,
            help="Set finished ladders: typed, or edited CSV or JSON output.",
        ),
        click.option("--length", type=number(1, MAX_LETTERS), help="Letters in a word."),
        click.option(
            "--steps", type=span(MAX_STEPS), help=f"A number or a range.  [default: {steps}]"
        ),
        click.option(
            "--words",
            type=click.Choice(list(CHOICES), case_sensitive=False),
            help=f"Which words the answers use.  [default: {words}]",
        ),
        allow_option,
        word_list("--avoid", 'Keep this word out, or with "builtin", every offensive word.'),
        click.option("--fair", is_flag=True, help="Only puzzles that no accepted word can beat."),
        click.option(
            "--exclude",
            type=PATH,
            multiple=True,
            help="Pairs already used: a pairs file, or earlier CSV, JSON or HTML. Repeatable.",
        ),
        click.option("--clues", type=PATH, help="Your own clues, as word,clue on each line."),
        click.option(
            "--seed", type=number(), help=f"The same seed and options give the same puzzles. {seed}"
        ),
    ]
    return lambda command: _with_options(command, options)


def scheduling(command: F) -> F:
    """The further options of a dated run."""
    options = [
        click.option(
            "--difficulty",
            type=click.Choice(["easy", "medium", "hard", "week"]),
            help="An estimate. week ramps from easy on Monday to hard at the weekend.",
        ),
        click.option("--unique", is_flag=True, help="Only puzzles with one shortest ladder."),
        click.option("--from", "start", metavar="WORD", help="Start every puzzle with this word."),
        click.option("--to", "end", metavar="WORD", help="End every puzzle with this word."),
        click.option(
            "--first-day",
            type=click.DateTime(["%Y-%m-%d"]),
            callback=_day,
            metavar="YYYY-MM-DD",
            help="Date the puzzles, one a day.",
        ),
    ]
    return _with_options(command, options)


def _with_options(command: F, options: Sequence[Callable[[F], F]]) -> F:
    for option in reversed(options):  # as decorators apply from the bottom up
        command = option(command)
    return command


def only_those_given(options: dict[str, Any]) -> dict[str, Any]:
    source_of = click.get_current_context().get_parameter_source
    default = click.core.ParameterSource.DEFAULT
    return {name: value for name, value in options.items() if source_of(name) is not default}


def note_if_ungraded(index: Index) -> None:
    if index.info().everyday_words is None:
        note(
            "This index does not know which words are common, so puzzles draw on the whole list. "
            "See --frequencies, --everyday and --block in: ladderdb build --help"
        )


def note_seed(seed: int) -> None:
    note(f"Seed {seed}: add --seed {seed} to make the same again.")
