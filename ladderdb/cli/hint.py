"""ladderdb hint"""

import sys
from collections.abc import Sequence
from typing import Any

import click

from ladderdb.cli import options
from ladderdb.cli.terminal import ANSWER_IS_NO, note, progress_bar, say, say_json
from ladderdb.errors import QueryError
from ladderdb.index import Index
from ladderdb.reporting import counted
from ladderdb.words.alphabet import letters
from ladderdb.words.moves import Step, moves_of

_OTHER_MOVES = {
    "add": "Add a letter.",
    "remove": "Remove a letter.",
    "rearrange": "Rearrange the letters.",
}


@click.command()
@click.argument("ladder", metavar="WORD...", nargs=-1, required=True)
@click.argument("end")
@click.option("--letter", is_flag=True, help="Say only which letter to change, and not the word.")
@options.word_list("--used", "A further word that may not be used.")
@options.plainest_option
@options.words_option()
@options.allow_option
@options.db_option
@options.json_option
def hint(
    ladder: Sequence[str], end: str, letter: bool, db: str | None, as_json: bool, **query: Any
) -> None:
    """Give the steps left and one next word, from your ladder so far to END.

    \b
      ladderdb hint cold cord card warm
      ladderdb hint cold warm --letter
      ladderdb hint river shore --plainest
    """
    index = options.open_index(db)
    *earlier, current = " ".join(ladder).replace(",", " ").split() or [""]
    if earlier and (problem := index.check([*earlier, current], allow=query["allow"]).problem):
        raise QueryError(f"Your ladder goes wrong at word {problem.position}: {problem.message}")
    with progress_bar("Searching"):
        found = index.hint(current, end, earlier=earlier, **query)
    current, end = index.normalise(current), index.normalise(end)
    step = moves_of(query["allow"]).step(current, found.words[0]) if found.words else None

    if as_json:
        keys = found.to_json()
        if letter:
            del keys["words"]
            keys |= _where(step)
        say_json(keys)
    elif found.steps is None:
        say(f"{current} is a dead end." if found.back else _why_none(index, current, end, query))
    elif found.steps == 0:
        say("0 steps left: you are there.")
    elif found.steps == 1:
        say(f"1 step left: go straight to {end}.")
    elif letter and step:
        say(f"{found.steps} steps left. {_nudge(current, step)}")
    else:
        say(f"{found.steps} steps left. Try {found.words[0]}.")
        if index.unfamiliar([current, found.words[0], end]) and not query["plainest"]:
            note("Few people know that word. --plainest looks for a way round.")
    if found.back and not as_json:
        rungs, word, steps = found.back
        advice = "It is shorter to go back" if found else "Go back"
        say(f"{advice} {counted(rungs, 'step')}, to {word}, which has {steps} left.")
    if not found:
        sys.exit(ANSWER_IS_NO)


def _where(step: Step | None) -> dict[str, Any]:
    """Return the next move, and for a change, the number of the letter, counting from 1."""
    is_a_change = step and step.move == "change"
    position = step.position + 1 if step and is_a_change and step.position is not None else None
    return {"move": step and step.move, "position": position}


def _nudge(current: str, step: Step) -> str:
    if step.move != "change" or step.position is None:
        return _OTHER_MOVES[step.move]
    return f"Change letter {step.position + 1}, the {letters(current)[step.position]}."


def _why_none(index: Index, current: str, end: str, query: dict[str, Any]) -> str:
    rules = {name: query[name] for name in ("words", "allow")}
    if index.hint(current, end, **rules):
        return f"Every way on from {current} to {end} needs a word that is used. Take back a rung."
    solution = index.solve(current, end, explain=True, **rules)
    if solution:
        return f"Every way on from {current} to {end} has an offensive word, so there is no hint."
    why = solution.explanation
    wider = f" There is with --words {why.bridge_words}." if why and why.bridge else ""
    return f"There is no way from {current} to {end} with --words {query['words']}.{wider}"
