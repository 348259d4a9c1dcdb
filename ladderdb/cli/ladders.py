"""Ladders as text: bare words for a pipe, and for a terminal, each move and its words' meanings."""

import sys
from collections.abc import Collection, Iterator, Sequence
from enum import Enum
from itertools import pairwise, zip_longest
from unicodedata import east_asian_width

import click

from ladderdb.cli.terminal import is_terminal, marked, measure, note, say, wrapped
from ladderdb.index import Index
from ladderdb.reporting import counted, json_text
from ladderdb.solve.solution import Solution
from ladderdb.words.alphabet import is_mark, letters
from ladderdb.words.moves import Ladder, Moves, Step


class LadderKind(Enum):
    """What kind of ladder was searched for. The value is how messages describe it."""

    SHORTEST = "short"
    PLAINEST = "plain and short"
    FITTING = "fitting"


def _drawn(ladder: Sequence[str], moves: Moves, starred: Collection[str] = ()) -> list[str]:
    """Return a line a word, with the new letter marked, and any other move named."""
    lines = []
    for word, parts in zip(ladder, moves.spelt_out(ladder), strict=True):
        spelling = "".join(marked(letter) if is_new else letter for letter, is_new in parts)
        lines.append(f"  {spelling} *" if word in starred else f"  {spelling}")
    names = [
        "",
        *(_move_name(moves.step(before, word), before) for before, word in pairwise(ladder)),
    ]
    return _beside(lines, names, gap=2) if any(names) else lines


def _move_name(step: Step | None, before: str) -> str:
    """Return a step's move in words, or nothing if it only changes a letter."""
    if not step or step.move == "change":
        return ""
    if step.move == "add":
        return f"add {step.letter}"
    if step.move == "remove":
        shown = (f"({c})" if at == step.position else c for at, c in enumerate(letters(before)))
        return f"remove {step.letter} from {''.join(shown)}"
    return "rearrange"


def _beside(left: Sequence[str], right: Sequence[str], gap: int = 4) -> list[str]:
    """Two columns of lines."""
    width = max(map(_width, left)) + gap
    pairs = zip_longest(left, right, fillvalue="")
    return [f"{a}{' ' * (width - _width(a))}{b}".rstrip() for a, b in pairs]


def _width(line: str) -> int:
    """Return the columns that a line takes up on a terminal."""
    plain = click.unstyle(line) if "\x1b" in line else line
    wide = ("W", "F")  # as Chinese characters are
    return sum(2 if east_asian_width(c) in wide else 1 for c in plain if not is_mark(c))


def _plain_or_drawn(ladder: Sequence[str], moves: Moves, starred: Collection[str]) -> list[str]:
    if is_terminal(sys.stdout):
        return _drawn(ladder, moves, starred)
    return [f"{word} *" if word in starred else word for word in ladder]


def _meaning(index: Index, word: str) -> str:
    found = index.define(word)
    meaning = next(iter(found.definitions), "(no definition)")
    return f"({found.label}) {meaning}" if found.label else meaning


def say_with_ladders(keys: dict[str, object], ladders: Iterator[Ladder] | None) -> None:
    """JSON. The ladders are written as they come, since there may be more than memory holds."""
    if ladders is None:
        say(json_text(keys))
        return
    print(json_text(keys).removesuffix("}"), end=', "ladders": [')
    for number, ladder in enumerate(ladders):
        separator = ", " if number else ""
        print(separator + json_text(ladder), end="")
    say("]}")


def with_meanings(index: Index, solution: Solution, define: bool) -> dict[str, object]:
    keys = solution.to_json()
    if define:
        words = [*(solution.ladder or ()), *(solution.plainer or ())]
        keys["definitions"] = {word: index.define(word).definitions for word in words}
    return keys


def _summary(solution: Solution, kind: LadderKind, shown: int | None = None) -> str:
    """Return the steps, and how many ladders there are. ``shown`` is how many have been listed."""
    steps = measure(solution.steps or 0)
    if not solution.steps:
        return f"The start and end are the same word: {steps}."
    if kind is LadderKind.FITTING:
        only_one, several, uncounted = "fits", "fit", " Too many ladders fit to count."
    else:
        only_one, several, uncounted = f"is as {kind.value}", f"are this {kind.value}", ""
    if not solution.count:
        return f"{steps}.{uncounted}"
    if solution.count == 1:
        return f"{steps}. No other ladder {only_one}."
    summary = f"{steps}. {counted(solution.count, 'ladder')} {several}"
    if shown is None:
        return f"{summary}; --all lists them."
    if shown < solution.count:
        return f"{summary}; these are the first {shown:,}."
    return f"{summary}."


def say_all(solution: Solution, ladders: Iterator[Ladder], kind: LadderKind) -> None:
    shown = 0
    for ladder in ladders:
        say(" ".join(ladder))
        shown += 1
    tell = say if is_terminal(sys.stdout) else note
    tell(_summary(solution, kind, shown))


def say_best(
    index: Index, solution: Solution, moves: Moves, define: bool, kind: LadderKind
) -> None:
    if is_terminal(sys.stdout):
        _say_best_on_a_terminal(index, solution, moves, define, kind)
        return
    # A pipe gets the words alone, or with what --define asked for. The rest goes in notes.
    for word in solution.ladder or ():
        say(f"{word}: {_meaning(index, word)}" if define else word)
    note(_summary(solution, kind))
    if solution.unfamiliar:
        note(f"Unfamiliar: {', '.join(solution.unfamiliar)}.")
    if plainer := solution.plainer:
        note(f"Plainer, in {counted(len(plainer) - 1, 'step')}: {' '.join(plainer)}")


def _say_best_on_a_terminal(
    index: Index, solution: Solution, moves: Moves, define: bool, kind: LadderKind
) -> None:
    ladder = solution.ladder or ()
    lines = _drawn(ladder, moves, solution.unfamiliar)
    if define:
        indent = " " * (max(map(_width, lines)) + 2)
        meanings = [wrapped(_meaning(index, word), indent).lstrip() for word in ladder]
        lines = _beside(lines, meanings, gap=2)
    if plainer := solution.plainer:
        first = [f"Shortest, {counted(len(ladder) - 1, 'step')}", *lines]
        second = [f"Plainer, {counted(len(plainer) - 1, 'step')}"]
        second += _drawn(plainer, moves, index.unfamiliar(plainer))
        lines = [*first, "", *second] if define else _beside(first, second)
    say("\n".join([*lines, _summary(solution, kind)]))
    if solution.unfamiliar:
        advice = "" if define else "; --define gives meanings"
        say(f"* marks a word that few people know{advice}.")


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


def note_if_not_english(index: Index) -> None:
    if index.language != "en":
        note("The meanings are of English words, and this index is not English.")
