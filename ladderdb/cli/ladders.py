"""Ladders as text: bare words for a pipe, and for a terminal, each move and its words' meanings."""

import sys
from collections.abc import Collection, Iterator, Sequence
from itertools import zip_longest

import click

from ladderdb.cli.terminal import is_terminal, marked, say
from ladderdb.index import Index
from ladderdb.reporting import json_text
from ladderdb.words.alphabet import is_mark, letters
from ladderdb.words.moves import Moves, Step

Ladder = tuple[str, ...]


def drawn(ladder: Sequence[str], moves: Moves, starred: Collection[str] = ()) -> list[str]:
    """A line a word, with the new letter marked, and any other move named."""
    rows = ("".join(marked(c) if new else c for c, new in row) for row in moves.spelt_out(ladder))
    words = [
        f"  {row}{' *' if word in starred else ''}" for word, row in zip(ladder, rows, strict=True)
    ]
    notes = list(map(_named, moves.steps(ladder), ["", *ladder]))
    return beside(words, notes, gap=2) if any(notes) else words


def _named(step: Step | None, before: str) -> str:
    if step and step.move == "remove":
        shown = (f"({c})" if at == step.position else c for at, c in enumerate(letters(before)))
        return f"remove {step.letter} from {''.join(shown)}"
    return (
        {"add": f"add {step.letter}", "rearrange": "rearrange"}.get(step.move, "") if step else ""
    )


def beside(left: Sequence[str], right: Sequence[str], gap: int = 4) -> list[str]:
    """Two columns of lines."""
    width = max(map(_width, left)) + gap
    pairs = zip_longest(left, right, fillvalue="")
    return [f"{a}{' ' * (width - _width(a))}{b}".rstrip() for a, b in pairs]


def _width(line: str) -> int:
    from unicodedata import east_asian_width

    plain = click.unstyle(line) if "\x1b" in line else line
    return sum(0 if is_mark(c) else 1 + (east_asian_width(c) in "WF") for c in plain)


def plain_or_drawn(ladder: Sequence[str], moves: Moves, starred: Collection[str]) -> list[str]:
    if is_terminal(sys.stdout):
        return drawn(ladder, moves, starred)
    return [f"{word} *" if word in starred else word for word in ladder]


def meaning(index: Index, word: str) -> str:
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
