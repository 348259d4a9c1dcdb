"""Ladders as text: bare words for a pipe, and for a terminal, each move and its words' meanings."""

import sys
from collections.abc import Collection, Iterator, Sequence
from itertools import zip_longest

import click

from ladderdb.cli.terminal import is_terminal, marked, measure, note, say, wrapped
from ladderdb.index import Index
from ladderdb.reporting import counted, json_text
from ladderdb.solve.solution import Solution
from ladderdb.words.alphabet import is_mark, letters
from ladderdb.words.moves import Ladder, Moves, Step


def _drawn(ladder: Sequence[str], moves: Moves, starred: Collection[str] = ()) -> list[str]:
    """A line a word, with the new letter marked, and any other move named."""
    rows = ("".join(marked(c) if new else c for c, new in row) for row in moves.spelt_out(ladder))
    words = [
        f"  {row}{' *' if word in starred else ''}" for word, row in zip(ladder, rows, strict=True)
    ]
    notes = list(map(_named, moves.steps(ladder), ["", *ladder]))
    return _beside(words, notes, gap=2) if any(notes) else words


def _named(step: Step | None, before: str) -> str:
    if step and step.move == "remove":
        shown = (f"({c})" if at == step.position else c for at, c in enumerate(letters(before)))
        return f"remove {step.letter} from {''.join(shown)}"
    return (
        {"add": f"add {step.letter}", "rearrange": "rearrange"}.get(step.move, "") if step else ""
    )


def _beside(left: Sequence[str], right: Sequence[str], gap: int = 4) -> list[str]:
    """Two columns of lines."""
    width = max(map(_width, left)) + gap
    pairs = zip_longest(left, right, fillvalue="")
    return [f"{a}{' ' * (width - _width(a))}{b}".rstrip() for a, b in pairs]


def _width(line: str) -> int:
    from unicodedata import east_asian_width

    plain = click.unstyle(line) if "\x1b" in line else line
    return sum(0 if is_mark(c) else 1 + (east_asian_width(c) in "WF") for c in plain)


def _plain_or_drawn(ladder: Sequence[str], moves: Moves, starred: Collection[str]) -> list[str]:
    if is_terminal(sys.stdout):
        return _drawn(ladder, moves, starred)
    return [f"{word} *" if word in starred else word for word in ladder]


def _meaning(index: Index, word: str) -> str:
    return next(iter(index.define(word).definitions), "(no definition)")


def say_with_ladders(keys: dict[str, object], ladders: Iterator[Ladder] | None) -> None:
    """JSON. The ladders are written as they come, since there may be more than memory holds."""
    if ladders is None:
        say(json_text(keys))
        return
    print(json_text(keys).removesuffix("}"), end=', "ladders": [')
    for number, ladder in enumerate(ladders):
        print(", " * bool(number) + json_text(ladder), end="")
    say("]}")


def with_meanings(index: Index, solution: Solution, define: bool) -> dict[str, object]:
    words = [*(solution.ladder or ()), *(solution.plainer or ())] if define else []
    meanings = {word: index.define(word).definitions for word in words}
    return {**solution.to_json(), **({"definitions": meanings} if define else {})}


def _summary(solution: Solution, quality: str | None, shown: int | None = None) -> str:
    """``quality`` is what the counted ladders have in common, unless it is their slots."""
    summary = f"{measure(solution.steps or 0)}."
    if not solution.steps:
        return f"The start and end are the same word: {summary}"
    if solution.count == 1:
        return f"{summary} No other ladder {f'is as {quality}' if quality else 'fits'}."
    if not solution.count:
        return summary if quality else f"{summary} Too many ladders fit to count."
    summary += f" {counted(solution.count, 'ladder')} {f'are this {quality}' if quality else 'fit'}"
    if shown is None:
        return f"{summary}; --all lists them."
    return summary + (f"; these are the first {shown:,}." if shown < solution.count else ".")


def say_all(solution: Solution, ladders: Iterator[Ladder], quality: str | None) -> None:
    shown = 0
    for ladder in ladders:
        say(" ".join(ladder))
        shown += 1
    (say if is_terminal(sys.stdout) else note)(_summary(solution, quality, shown))


def say_best(
    index: Index, solution: Solution, moves: Moves, define: bool, quality: str | None
) -> None:
    ladder, plainer, unfamiliar = solution.ladder or (), solution.plainer, solution.unfamiliar
    meanings = [_meaning(index, word) for word in ladder] if define else []
    if not is_terminal(sys.stdout):  # a pipe gets the words alone, or what --define asked for
        say("\n".join(map("{}: {}".format, ladder, meanings) if define else ladder))
        note(_summary(solution, quality))
        if unfamiliar:
            note(f"Unfamiliar: {', '.join(unfamiliar)}.")
        if plainer:
            note(f"Plainer, in {counted(len(plainer) - 1, 'step')}: {' '.join(plainer)}")
        return
    lines = _drawn(ladder, moves, unfamiliar)
    if define:
        indent = max(map(_width, lines)) + 2
        lines = _beside(lines, [wrapped(text, " " * indent).lstrip() for text in meanings], gap=2)
    if plainer:
        starred = index.unfamiliar(plainer)
        second = [f"Plainer, {counted(len(plainer) - 1, 'step')}", *_drawn(plainer, moves, starred)]
        first = [f"Shortest, {counted(len(ladder) - 1, 'step')}", *lines]
        lines = [*first, "", *second] if define else _beside(first, second)
    say("\n".join([*lines, _summary(solution, quality)]))
    if unfamiliar:
        say(
            "* marks a word that few people know"
            + ("." if define else "; --define gives meanings.")
        )


def say_no_ladder(solution: Solution, moves: Moves) -> None:
    say(solution.message or "")
    if why := solution.explanation:
        for line in why.reasons:
            say(line)
        if why.bridge:
            size = measure(len(why.bridge) - 1)
            say(f"\nWith --words {why.bridge_words} there is one, of {size}:")
            say("\n".join(_plain_or_drawn(why.bridge, moves, why.rare)))
            say("* marks a rarer word.")
