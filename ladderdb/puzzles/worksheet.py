"""Puzzles as one self-contained page to print."""

from collections.abc import Sequence
from importlib.resources import files

from jinja2 import Environment

from ladderdb.puzzles.results import Puzzle
from ladderdb.words.alphabet import letters
from ladderdb.words.moves import CLASSIC

# What fits inside the margins of both A4 and Letter, in millimetres.
_WIDTH, _HEIGHT = 180, 205
_GAP, _CAPTION = 10, 17


def worksheet(puzzles: Sequence[Puzzle]) -> str:
    width = max(len(letters(puzzle.start)) for puzzle in puzzles)
    height = max(len(puzzle.ladder) for puzzle in puzzles)
    box = min(9.0, _WIDTH / width, max((_HEIGHT - _CAPTION) / height, 5))
    columns = max(1, min(4, int((_WIDTH + _GAP) // (max(box * width, 34) + _GAP))))
    source = files(__package__).joinpath("worksheet.html").read_text(encoding="utf-8")
    environment = Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    return environment.from_string(source).render(
        puzzles=puzzles, box=round(box, 2), columns=columns, letters=letters, moves=CLASSIC
    )
