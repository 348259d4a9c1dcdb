"""Puzzles as one self-contained page to print."""

from collections.abc import Collection, Sequence
from importlib.resources import files
from itertools import pairwise
from typing import NamedTuple

from jinja2 import Environment

from ladderdb.errors import QueryError
from ladderdb.puzzles.options import USUAL_TITLE
from ladderdb.puzzles.results import Puzzle, PuzzleSet
from ladderdb.reporting import listed
from ladderdb.words.alphabet import letters
from ladderdb.words.moves import CLASSIC, EVERY_MOVE, Step

# In millimetres. The page is what fits inside the margins of both A4 and Letter.
_PAGE_WIDTH, _PAGE_HEIGHT = 180, 205
_LARGEST_BOX, _SMALLEST_BOX = 9.0, 5
_CAPTION_WIDTH, _CAPTION_HEIGHT = 34, 17
_GAP = 10
_MOST_COLUMNS = 4

# Changing a letter is the usual move, and needs no instruction.
_INSTRUCTIONS = {
    "add": "add a letter",
    "remove": "take a letter away",
    "rearrange": "mix up the letters",
}


class _Row(NamedTuple):
    word: str
    boxes: list[str]  # the letter that is printed in each, or ""
    clue: str | None
    instruction: str | None
    explanation: str  # of the step, for the key


def puzzle_page(made: PuzzleSet, title: str = USUAL_TITLE) -> str:
    """What ``ladderdb puzzle --format html`` prints: the puzzles, and then their answers."""
    if not made.puzzles:
        raise QueryError("There are no puzzles to print.")
    if made.detailed:
        return with_clues(str(title), made.puzzles, for_pupils=False)
    return without_clues(str(title), made.puzzles)


def without_clues(title: str, puzzles: Sequence[Puzzle]) -> str:
    """Empty boxes, for puzzles that change one letter at a time."""
    most_letters = max(len(letters(puzzle.start)) for puzzle in puzzles)
    most_rows = max(len(puzzle.ladder) for puzzle in puzzles)
    box_for_height = max((_PAGE_HEIGHT - _CAPTION_HEIGHT) / most_rows, _SMALLEST_BOX)
    box = min(_LARGEST_BOX, _PAGE_WIDTH / most_letters, box_for_height)
    column_width = max(box * most_letters, _CAPTION_WIDTH)
    columns_that_fit = int((_PAGE_WIDTH + _GAP) // (column_width + _GAP))
    return _render(
        "plain.html",
        title=title,
        puzzles=puzzles,
        letters=letters,
        moves=CLASSIC,
        box=round(box, 2),
        columns=max(1, min(columns_that_fit, _MOST_COLUMNS)),
    )


def with_clues(
    title: str,
    puzzles: Sequence[Puzzle],
    spelling: Collection[str] = (),
    unplaced: Sequence[str] = (),
    harder: Sequence[str] = (),
    for_pupils: bool = True,
) -> str:
    """A clue beside each row of boxes."""
    ladders = [(puzzle, _rows(puzzle)) for puzzle in puzzles]
    every_row = [row for _, rows in ladders for row in rows]
    return _render(
        "clued.html",
        title=title,
        puzzles=puzzles,
        for_pupils=for_pupils,
        ladders=ladders,
        has_instructions=any(row.instruction for row in every_row),
        has_clues=any(row.clue for row in every_row),
        spelling=spelling,
        unplaced=listed(unplaced),
        harder=listed(harder),
    )


def _rows(puzzle: Puzzle) -> list[_Row]:
    rows = [_Row(puzzle.start, list(letters(puzzle.start)), None, None, "")]
    clues = [*puzzle.clues, None]  # the end has none
    for (before, word), clue in zip(pairwise(puzzle.ladder), clues, strict=True):
        step = EVERY_MOVE.step(before, word)
        boxes = list(letters(word)) if word == puzzle.end else _boxes_to_fill(word, step, clue)
        instruction = _INSTRUCTIONS.get(step.move) if step else None
        rows.append(_Row(word, boxes, clue, instruction, _explanation(before, step)))
    return rows


def _boxes_to_fill(word: str, step: Step | None, clue: str | None) -> list[str]:
    """All empty, unless there is no clue. Then a child is given the letter where the step is."""
    parts = letters(word)
    boxes = [""] * len(parts)
    if step and not clue:
        # Rearranging has no one place, and a letter may have been taken from beyond the last box.
        given = 0 if step.position is None else min(step.position, len(parts) - 1)
        boxes[given] = parts[given]
    return boxes


def _explanation(before: str, step: Step | None) -> str:
    if not step:
        return ""
    if step.position is None:
        return _INSTRUCTIONS["rearrange"]
    if step.move == "add":
        return f"add {step.letter}"
    if step.move == "remove":
        return f"take away {step.letter}"
    old = letters(before)[step.position]
    if letters(before).count(old) > 1:
        return f"{old} (letter {step.position + 1}) becomes {step.letter}"
    return f"{old} becomes {step.letter}"


def _render(name: str, **values: object) -> str:
    source = files(__package__).joinpath(name).read_text(encoding="utf-8")
    environment = Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    return environment.from_string(source).render(**values)
