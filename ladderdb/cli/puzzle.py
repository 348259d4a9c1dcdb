"""ladderdb puzzle"""

import sys
from collections.abc import Iterator, Sequence
from typing import Any

import click

from ladderdb.cli import puzzle_options as shared
from ladderdb.cli.options import PATH, db_option, json_flag, number
from ladderdb.cli.terminal import ANSWER_IS_NO, note, progress_bar, say, say_csv
from ladderdb.outputs import writing
from ladderdb.puzzles.options import (
    MAX_COUNT,
    PER_PAGE,
    USUAL_TITLE,
    PageOptions,
    PuzzleOptions,
)
from ladderdb.puzzles.results import Puzzle, PuzzleSet, Vetting
from ladderdb.reporting import counted, json_text, listed, printable

_FORMATS = ["text", "json", "csv", "pairs", "html", "pdf"]
_PRINTED = ("html", "pdf")
_LAYOUT = ("title", "wording", "per_page", "paper", "large", "no_clues", "jumbled")


@click.command()
@click.option(
    "--count", type=number(1, MAX_COUNT), default=1, show_default=True, help="How many puzzles."
)
@shared.flags_for(PuzzleOptions, words="familiar", steps="4-6, or 4-8 if related or graded")
@shared.flags_for(PageOptions, title=USUAL_TITLE, wording="the index's")
@click.option(
    "--format",
    "style",
    type=click.Choice(_FORMATS),
    help="pairs is just the ends, to hand out. html and pdf are a book to print.  [default: text]",
)
@click.option("--output", type=PATH, help="Write to this file, in the format of its ending.")
@click.option("--no-clues", is_flag=True, help="Print just the ends and the boxes.")
@click.option("--jumbled", is_flag=True, help="Print each puzzle's clues out of order.")
@click.option(
    "--per-page", type=click.Choice(PER_PAGE), help="Puzzles on a page.  [default: as many as fit]"
)
@shared.paper_option
@shared.large_flag
@db_option
@json_flag
def puzzle(
    count: int,
    style: str | None,
    output: str | None,
    db: str | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Set puzzles, or vet a pair of your own.

    \b
      ladderdb puzzle --related --count 10
      ladderdb puzzle --count 365 --first-day 2027-01-01 --difficulty week --output year.csv
      ladderdb puzzle --related --count 100 --title Doublets --output book.pdf
      ladderdb puzzle --ladders public --output days.csv
      ladderdb puzzle --from head --to tail

    A puzzle is fair if even rare words give no shorter ladder. Every dealt one is.
    """
    style = shared.format_of(output, style, as_json, _FORMATS)
    pairs, ladders = options["pairs"], options["ladders"]
    if options["difficulty"] == "week" and not options["first_day"]:
        raise click.UsageError("To ramp through the week, the puzzles need a --first-day.")
    shared.at_most_one(pairs=pairs, ladders=ladders, related=options["related"])
    shared.at_most_one(pairs=pairs, ladders=ladders, count=count > 1)
    index = shared.open_index_for(ladders, db)
    shared.require_output_is_no_input(output, index, options)
    shows_clues = not options["no_clues"]
    layout = _layout(options, style)
    if not ladders:
        shared.note_if_ungraded(index)
    with progress_bar("Setting puzzles"):
        made = index.puzzles(count, vet=True, note=note, **shared.only_those_given(options))

    is_to_a_file = output not in (None, "-")
    if made.vetting and (style != "json" or is_to_a_file):
        tell = say if style == "text" and not is_to_a_file else note  # so that a file stays clean
        tell("\n".join(_report(made.vetting)))
    written = output or "-"
    if style in _PRINTED and made.puzzles:
        from ladderdb.worksheets.book import puzzle_page

        page = puzzle_page(made, note=note, **layout)
        written = shared.write_page(page, style, output, "puzzles")
    elif is_to_a_file and made.puzzles:
        with writing(written) as file:
            # Without a byte-order mark, Excel would read a CSV file in the system's own encoding.
            encoding = "utf-8-sig" if style == "csv" else "utf-8"
            file.write(_written(made, style, shows_clues).encode(encoding, "replace"))
    elif made.puzzles and style == "csv":
        say_csv(made.to_csv())
    elif not is_to_a_file and (made.puzzles or style == "json"):
        print(_written(made, style, shows_clues), end="")
    if made.puzzles and written != "-":
        note(f"Wrote {counted(len(made.puzzles), 'puzzle')} to {printable(written)}.")

    if made.puzzles and options["seed"] is None and not (pairs or ladders or made.vetting):
        shared.note_seed(made.seed)
    if made.shortfall:
        note(made.shortfall)
        sys.exit(ANSWER_IS_NO)


def _report(vetting: Vetting) -> Iterator[str]:
    for words, par in vetting.pars:
        label = f"Par in {words}:"
        yield f"{label:<17}{'no ladder' if par is None else counted(par, 'step')}"
    yield vetting.message
    if vetting.shortcut:
        yield f"Shortcut: {' '.join(vetting.shortcut)}"


def _layout(options: dict[str, Any], style: str) -> dict[str, Any]:
    """Take the options of a printed book out of the others, and check them before any work."""
    given = {name: options.pop(name) for name in _LAYOUT}
    layout = shared.only_those_given(given)
    shared.at_most_one(no_clues=given["no_clues"], jumbled=given["jumbled"])
    if style in _PRINTED:
        from ladderdb.worksheets.book import require_room

        require_room(given["per_page"], given["large"])
        if layout.pop("no_clues", False):
            layout["clues"] = "none"
        if layout.pop("jumbled", False):
            layout["clues"] = "jumbled"
        if style == "pdf":
            layout.setdefault("paper", "a4")
        return layout
    if style == "text":
        layout.pop("no_clues", None)
    if layout:
        flags = listed(["--" + name.replace("_", "-") for name in layout])
        note(f"Ignored {flags}, as only html and pdf are laid out to print.")
    return layout


def _written(made: PuzzleSet, style: str, shows_clues: bool) -> str:
    if style == "text":
        return "".join(f"{line}\n" for line in _text_lines(made.puzzles, shows_clues))
    if style == "csv":
        return made.to_csv()
    if style == "pairs":
        return "".join(f"{puzzle.start},{puzzle.end}\n" for puzzle in made.puzzles)
    return json_text(made.to_json()) + "\n"


def _text_lines(puzzles: Sequence[Puzzle], shows_clues: bool) -> Iterator[str]:
    for place, item in enumerate(puzzles, 1):
        label = ""
        if item.day:
            label = f"{item.day}  "
        elif len(puzzles) > 1:
            label = f"{place}. "
        facts = [str(item.difficulty), counted(item.count, "shortest ladder")]
        facts.append(f"detour {item.detour}")
        if item.par < item.steps:
            facts.append(f"par {item.par}")
        elif not item.fair:
            facts.append("rarer words beat it")
        steps = counted(item.steps, "step")
        title = f": {printable(item.title)}" if item.title else ""
        yield f"{label}{item.start} to {item.end} in {steps} ({', '.join(facts)}){title}"
        indent = " " * max(len(label), 2)
        yield indent + " ".join(item.ladder)
        if shows_clues:
            for word, clue in item.clued_words.items():
                yield f"{indent}  {word}: {printable(clue)}"
