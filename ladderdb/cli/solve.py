"""ladderdb solve"""

import sys
from collections.abc import Iterator
from itertools import islice
from typing import Any

import click

from ladderdb.cli import terminal
from ladderdb.cli.options import db_option, json_option, open_index, words_option
from ladderdb.cli.terminal import ANSWER_IS_NO, is_terminal, measure, note, say, say_ladder
from ladderdb.errors import QueryError
from ladderdb.reporting import counted, json_text, quoted
from ladderdb.solve.solution import Solution, refusal

_DEFAULT_LIMIT = 100


@click.command()
@click.argument("start", required=False)
@click.argument("end", required=False)
@click.option("--all", "show_all", is_flag=True, help="List the shortest ladders, best first.")
@click.option(
    "--limit",
    type=click.IntRange(0, sys.maxsize),
    metavar="N",
    help=f"List at most N ladders; 0 for no limit. Implies --all.  [default: {_DEFAULT_LIMIT}]",
)
@click.option("--avoid", multiple=True, metavar="WORD", help="Do not use this rung. Repeatable.")
@click.option("--via", multiple=True, metavar="WORD", help="Pass through this word. Repeatable.")
@click.option("--free-ends", is_flag=True, help="Let START and END be outside the word list.")
@words_option()
@db_option
@json_option
def solve(
    start: str | None,
    end: str | None,
    show_all: bool,
    limit: int | None,
    db: str | None,
    as_json: bool,
    **query: Any,
) -> None:
    """Find the shortest ladder from START to END.

    \b
      ladderdb solve cold warm
      ladderdb solve head tail --all --words everyday
      ladderdb solve mist snow --via rain --via hail --avoid wist

    Of equally short ladders, it gives the one with the commonest rungs.
    """
    if start is None and sys.stdin and sys.stdin.isatty():
        start, end = (click.prompt(f"{which} word", err=True) for which in ("Start", "End"))
    if start is None or end is None:
        raise click.UsageError("Give two words, as in: ladderdb solve cold warm")
    for name in ("avoid", "via"):
        query[name] = " ".join(query[name]).replace(",", " ").split()
    index = open_index(db)
    try:
        solution = index.solve(start, end, explain=True, **query)
    except QueryError as error:
        if as_json:
            refused = refusal(index.normalise(start), index.normalise(end), error)
            terminal.say_json(refused.to_json())
        raise
    for word in query["avoid"]:
        if word not in index:
            note(f"{quoted(word)} is not in the index, so avoiding it changes nothing.")
    ladders = None
    if show_all or limit is not None:
        most = _DEFAULT_LIMIT if limit is None else limit or None
        ladders = islice(index.ladders(start, end, **query), most)

    if as_json:
        _print_json(solution, ladders)
    elif solution.ladder is None:
        _print_no_ladder(solution)
    else:
        _print_ladders(solution, solution.ladder, ladders)
    if solution.ladder is None:
        sys.exit(ANSWER_IS_NO)


def _print_json(solution: Solution, ladders: Iterator[tuple[str, ...]] | None) -> None:
    text = json_text(solution.to_json())
    if ladders is None:
        say(text)
        return
    # Written as they come, since there may be more than memory would hold.
    print(text.removesuffix("}"), end=', "ladders": [')
    for number, ladder in enumerate(ladders):
        print(", " * bool(number) + json_text(ladder), end="")
    say("]}")


def _print_ladders(
    solution: Solution, best: tuple[str, ...], ladders: Iterator[tuple[str, ...]] | None
) -> None:
    shown = 0
    if ladders is None:
        say_ladder(best)
    else:
        for ladder in ladders:
            say(" ".join(ladder))
            shown += 1
    summary = f"{measure(len(best) - 1)}."
    if len(best) == 1:
        summary = f"The start and end are the same word: {summary}"
    elif solution.count == 1:
        summary += " No other ladder is as short."
    elif solution.count:
        summary += f" {counted(solution.count, 'ladder')} are this short"
        if ladders is None:
            summary += "; --all lists them."
        else:
            summary += f"; these are the first {shown:,}." if shown < solution.count else "."
    # A pipe gets the words alone.
    (say if is_terminal(sys.stdout) else note)(summary)


def _print_no_ladder(solution: Solution) -> None:
    say(solution.message or "")
    if why := solution.explanation:
        for line in why.reasons:
            say(line)
        if why.bridge:
            size = measure(len(why.bridge) - 1)
            say(f"\nWith --words {why.bridge_words} there is one, of {size}:")
            say_ladder(why.bridge, why.rare)
            say("* marks a rarer word.")
