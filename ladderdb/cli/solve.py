"""ladderdb solve"""

import sys
from collections.abc import Iterator
from itertools import islice
from typing import Any

import click

from ladderdb.cli import terminal
from ladderdb.cli.ladders import Ladder, beside, drawn, meaning, plain_or_drawn, say_with_ladders
from ladderdb.cli.options import (
    allow_option,
    db_option,
    json_option,
    open_index,
    plainest_option,
    words_option,
)
from ladderdb.cli.terminal import ANSWER_IS_NO, is_terminal, measure, note, say
from ladderdb.errors import QueryError
from ladderdb.index import Index
from ladderdb.reporting import counted, quoted
from ladderdb.solve.solution import Solution, refusal
from ladderdb.words.moves import Moves, moves_of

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
@click.option("--define", is_flag=True, help="Say what each word means.")
@plainest_option
@words_option()
@allow_option
@db_option
@json_option
def solve(
    start: str | None,
    end: str | None,
    show_all: bool,
    limit: int | None,
    define: bool,
    db: str | None,
    as_json: bool,
    **query: Any,
) -> None:
    """Find the shortest ladder from START to END.

    \b
      ladderdb solve cold warm
      ladderdb solve river shore --plainest --define
      ladderdb solve cat mouse --allow add-remove
      ladderdb solve head tail --all --words everyday
      ladderdb solve mist snow --via rain --via hail --avoid wist

    Of equally short ladders, it gives the one with the commonest rungs. It marks rungs that
    few people know, and shows a plainer ladder too if there is one.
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

    moves = moves_of(query["allow"])
    if as_json:
        say_with_ladders(_as_json(index, solution, define), ladders)
    elif solution.ladder is None:
        _print_no_ladder(solution, moves)
    elif ladders is not None:
        _print_all(solution, ladders, query["plainest"])
    else:
        _print_best(index, solution, moves, define, query["plainest"])
    if solution.ladder is None:
        sys.exit(ANSWER_IS_NO)


def _as_json(index: Index, solution: Solution, define: bool) -> dict[str, object]:
    words = [*(solution.ladder or ()), *(solution.plainer or ())] if define else []
    meanings = {word: index.define(word).definitions for word in words}
    return {**solution.to_json(), **({"definitions": meanings} if define else {})}


def _summary(solution: Solution, plainest: bool, shown: int | None = None) -> str:
    summary, quality = (
        f"{measure(solution.steps or 0)}.",
        "plain and short" if plainest else "short",
    )
    if not solution.steps:
        return f"The start and end are the same word: {summary}"
    if solution.count == 1:
        return f"{summary} No other ladder is as {quality}."
    if not solution.count:
        return summary
    summary += f" {counted(solution.count, 'ladder')} are this {quality}"
    if shown is None:
        return f"{summary}; --all lists them."
    return summary + (f"; these are the first {shown:,}." if shown < solution.count else ".")


def _print_all(solution: Solution, ladders: Iterator[Ladder], plainest: bool) -> None:
    shown = 0
    for ladder in ladders:
        say(" ".join(ladder))
        shown += 1
    (say if is_terminal(sys.stdout) else note)(_summary(solution, plainest, shown))


def _print_best(
    index: Index, solution: Solution, moves: Moves, define: bool, plainest: bool
) -> None:
    ladder, plainer, unfamiliar = solution.ladder or (), solution.plainer, solution.unfamiliar
    meanings = [meaning(index, word) for word in ladder] if define else []
    if not is_terminal(sys.stdout):  # a pipe gets the words alone, or what --define asked for
        say("\n".join(map("{}: {}".format, ladder, meanings) if define else ladder))
        note(_summary(solution, plainest))
        if unfamiliar:
            note(f"Unfamiliar: {', '.join(unfamiliar)}.")
        if plainer:
            note(f"Plainer, in {counted(len(plainer) - 1, 'step')}: {' '.join(plainer)}")
        return
    lines = beside(drawn(ladder, moves, unfamiliar), meanings, gap=2)
    if plainer:
        starred = index.unfamiliar(plainer)
        second = [f"Plainer, {counted(len(plainer) - 1, 'step')}", *drawn(plainer, moves, starred)]
        first = [f"Shortest, {counted(len(ladder) - 1, 'step')}", *lines]
        lines = [*first, "", *second] if define else beside(first, second)
    say("\n".join([*lines, _summary(solution, plainest)]))
    if unfamiliar:
        say("* marks a word that few people know" + ("." if define else "; --define explains it."))


def _print_no_ladder(solution: Solution, moves: Moves) -> None:
    say(solution.message or "")
    if why := solution.explanation:
        for line in why.reasons:
            say(line)
        if why.bridge:
            size = measure(len(why.bridge) - 1)
            say(f"\nWith --words {why.bridge_words} there is one, of {size}:")
            say("\n".join(plain_or_drawn(why.bridge, moves, why.rare)))
            say("* marks a rarer word.")
