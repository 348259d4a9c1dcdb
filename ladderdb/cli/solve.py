"""ladderdb solve"""

import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

import click

from ladderdb.cli import options
from ladderdb.cli.ladders import (
    LadderKind,
    note_if_not_english,
    say_all,
    say_best,
    say_no_ladder,
    say_with_ladders,
    with_meanings,
)
from ladderdb.cli.terminal import (
    ANSWER_IS_NO,
    note,
    progress_bar,
    progress_beside_output,
    say_json,
)
from ladderdb.errors import QueryError
from ladderdb.index import Index
from ladderdb.reporting import quoted
from ladderdb.solve.solution import Solution, refusal
from ladderdb.words.moves import Ladder, moves_of
from ladderdb.words.vocabulary import Vocabulary

_DEFAULT_LIMIT = 100


limit_option = click.option(
    "--limit",
    type=options.number(0, sys.maxsize),
    help=f"List at most N ladders; 0 for no limit. Implies --all.  [default: {_DEFAULT_LIMIT}]",
)
define_option = click.option("--define", is_flag=True, help="Say what each word means.")


class Request(NamedTuple):
    """A request to ``solve`` or to ``fill``, which print their answers in the same way.

    ``run(words=, allow=, avoid=)`` runs it. It returns the solution, and an iterator of ladders.
    """

    start: str
    end: str
    kind: LadderKind
    run: Callable[..., tuple[Solution, Iterator[Ladder]]]


@click.command()
@click.argument("start", required=False)
@click.argument("end", required=False)
@click.option("--all", "show_all", is_flag=True, help="List the shortest ladders, best first.")
@limit_option
@options.word_list("--avoid", "Do not use this rung.")
@options.word_list("--via", "Pass through this word.")
@click.option("--steps", type=options.number(1), help="Take exactly this many steps.")
@click.option("--free-ends", is_flag=True, help="Let START and END be outside the word list.")
@define_option
@options.plainest_option
@options.words_option()
@options.allow_option
@options.db_option
@options.json_option
def solve(
    start: str | None,
    end: str | None,
    steps: int | None,
    via: list[str],
    free_ends: bool,
    plainest: bool,
    db: str | None,
    **rest: Any,
) -> None:
    """Find the shortest ladder from START to END.

    \b
      ladderdb solve cold warm
      ladderdb solve river shore --plainest --define
      ladderdb solve cat mouse --allow add-remove
      ladderdb solve head tail --all --words familiar
      ladderdb solve mist snow --via rain --via hail --avoid wist

    Of equally short ladders, it gives the one with the commonest words. It marks words that few
    people know, and also shows a longer ladder if that avoids rude or unfamiliar words.
    """
    if start is None and sys.stdin and sys.stdin.isatty():
        start, end = (click.prompt(f"{which} word", err=True) for which in ("Start", "End"))
    if start is None or end is None:
        raise click.UsageError("Give two words, as in: ladderdb solve cold warm")
    if steps is not None:
        from ladderdb.solve.fill import blanks_between

        if via or free_ends or plainest:
            raise click.UsageError(
                "--steps cannot be combined with --via, --free-ends or --plainest."
            )
        fill_in(blanks_between(start, end, steps), db, **rest)
        return
    index = options.open_index(db)
    run = partial(
        _solve_and_list, index, start, end, via=via, free_ends=free_ends, plainest=plainest
    )
    kind = LadderKind.PLAINEST if plainest else LadderKind.SHORTEST
    run_and_print(index, Request(start, end, kind, run), **rest)


def _solve_and_list(
    index: Index, start: str, end: str, **query: Any
) -> tuple[Solution, Iterator[Ladder]]:
    """Return the solution, and a generator that searches for all the ladders only if it is used."""

    def ladders() -> Iterator[Ladder]:
        yield from index.ladders(start, end, **query)

    return index.solve(start, end, explain=True, **query), ladders()


def fill_in(slots: Sequence[str], db: str | None, **rest: Any) -> None:
    index = options.open_index(db)
    run = partial(index.fill_and_list, slots)
    run_and_print(index, Request(slots[0], slots[-1], LadderKind.FITTING, run), **rest)


def run_and_print(
    index: Index,
    request: Request,
    words: Vocabulary,
    allow: tuple[str, ...],
    avoid: list[str],
    show_all: bool,
    limit: int | None,
    define: bool,
    as_json: bool,
) -> None:
    """Run a request and print its result. Exit with 3 if there is no ladder."""
    try:
        with progress_bar("Searching"):
            solution, every = request.run(words=words, allow=allow, avoid=avoid)
    except QueryError as error:
        if as_json:
            start, end = index.normalise(request.start), index.normalise(request.end)
            say_json(refusal(start, end, error).to_json())
        raise
    for word in avoid:
        if word not in index:
            note(f"{quoted(word)} is not in the index, so avoiding it changes nothing.")

    ladders = None
    if show_all and limit is None:
        limit = _DEFAULT_LIMIT
    if limit is not None:
        ladders = islice(every, limit or None)  # 0 is no limit

    if as_json:
        with progress_beside_output("Listing"):
            say_with_ladders(with_meanings(index, solution, define), ladders)
    elif solution.ladder is None:
        say_no_ladder(solution, moves_of(allow))
    elif ladders is not None:
        with progress_beside_output("Listing"):
            say_all(solution, ladders, request.kind)
    else:
        has_meanings = define and index.language == "en"
        say_best(index, solution, moves_of(allow), has_meanings, request.kind)
    if define:
        note_if_not_english(index)
    if solution.ladder is None:
        sys.exit(ANSWER_IS_NO)
