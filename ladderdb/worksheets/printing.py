"""Puzzles as one self-contained page to print."""

from collections.abc import Collection, Sequence
from importlib.resources import files
from typing import NamedTuple

from jinja2 import Environment

from ladderdb.puzzles.results import Puzzle
from ladderdb.reporting import listed
from ladderdb.words.alphabet import letters
from ladderdb.words.moves import CLASSIC, EVERY_MOVE, Step

# What fits inside the margins of both A4 and Letter, in millimetres.
_WIDTH, _HEIGHT = 180, 205
_GAP, _CAPTION = 10, 17

_ASKED = {
    "change": "change a letter",
    "add": "add a letter",
    "remove": "take a letter away",
    "rearrange": "mix up the letters",
}


class _Row(NamedTuple):
    """``shown`` is the letters that are printed in its boxes; ``done`` is the step, for the key."""

    word: str
    shown: list[str]
    clue: str | None
    move: str | None
    done: str


def without_clues(puzzles: Sequence[Puzzle]) -> str:
    """Empty boxes, for puzzles that change one letter at a time."""
    width = max(len(letters(puzzle.start)) for puzzle in puzzles)
    height = max(len(puzzle.ladder) for puzzle in puzzles)
    box = min(9.0, _WIDTH / width, max((_HEIGHT - _CAPTION) / height, 5))
    columns = max(1, min(4, int((_WIDTH + _GAP) // (max(box * width, 34) + _GAP))))
    layout = {"box": round(box, 2), "columns": columns}
    return _render("plain.html", puzzles=puzzles, letters=letters, moves=CLASSIC, **layout)


def with_clues(
    title: str,
    puzzles: Sequence[Puzzle],
    spelling: Collection[str] = (),
    unplaced: Sequence[str] = (),
    harder: Sequence[str] = (),
) -> str:
    ladders = list(map(_rows, puzzles))
    return _render(
        "clued.html",
        title=title,
        ladders=list(zip(puzzles, ladders, strict=True)),
        mixed=any(row.move for rows in ladders for row in rows),
        spelling=spelling,
        unplaced=listed(unplaced),
        harder=listed(harder),
        clued=any(row.clue for rows in ladders for row in rows),
    )


def _rows(puzzle: Puzzle) -> list[_Row]:
    ladder, steps = puzzle.ladder, EVERY_MOVE.steps(puzzle.ladder)
    rows = []
    for at, (word, step, clue) in enumerate(
        zip(ladder, steps, [None, *puzzle.clues, None], strict=True)
    ):
        # With no clue to go on, a child is given the new letter.
        new = (
            None
            if clue or not step
            else 0
            if step.position is None
            else min(step.position, len(letters(word)) - 1)
        )
        given = at in (0, len(ladder) - 1)
        shown = [c if given or place == new else "" for place, c in enumerate(letters(word))]
        move = _ASKED[step.move] if step and step.move != "change" else None
        rows.append(_Row(word, shown, clue, move, _done(step, ladder[at - 1])))
    return rows


def _done(step: Step | None, before: str) -> str:
    if not step or step.position is None:
        return _ASKED["rearrange"] if step else ""
    if step.move == "change":
        old = letters(before)[step.position]
        which = f" (letter {step.position + 1})" * (letters(before).count(old) > 1)
        return f"{old}{which} becomes {step.letter}"
    return f"{'add' if step.move == 'add' else 'take away'} {step.letter}"


def _render(name: str, **values: object) -> str:
    source = files(__package__).joinpath(name).read_text(encoding="utf-8")
    environment = Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    return environment.from_string(source).render(**values)
