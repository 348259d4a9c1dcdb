"""Puzzles as one self-contained page to print."""

import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import bidirectional

from jinja2 import Environment, FileSystemLoader

from ladderdb.errors import QueryError
from ladderdb.puzzles.options import USUAL_TITLE
from ladderdb.puzzles.results import PuzzleSet
from ladderdb.puzzles.wording import Wording
from ladderdb.worksheets.contents import Contents
from ladderdb.worksheets.rows import Row, rows_of

FOLDER = Path(__file__).parent
# Control characters would drive a terminal that the page is printed to.
_CONTROL = re.compile(r"[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")

_MOST_LETTERS_SIDE_BY_SIDE = 5
_MOST_ROWS_ON_A_PAGE = 18


class _Ladder(NamedTuple):
    number: int
    heading: str
    rows: list[Row]

    @property
    def is_wide(self) -> bool:
        return any(len(row.boxes) > _MOST_LETTERS_SIDE_BY_SIDE for row in self.rows)

    @property
    def is_tall(self) -> bool:
        """It cannot be kept on one page, and trying would leave the heading alone on the first."""
        return len(self.rows) > _MOST_ROWS_ON_A_PAGE


def puzzle_page(made: PuzzleSet, title: str = USUAL_TITLE) -> str:
    """What ``ladderdb puzzle --format html`` prints: the puzzles, and then their answers."""
    if not made.puzzles:
        raise QueryError("There are no puzzles to print.")
    contents = Contents(str(title), made.puzzles, made.seed, made.words)
    return sheet_page(contents, for_pupils=False)


def sheet_page(sheet: Contents, for_pupils: bool = True) -> str:
    """A clue beside each row of boxes."""
    return render("clued.html", **sheet_values(sheet, for_pupils))


def sheet_values(sheet: Contents, for_pupils: bool = True) -> dict[str, Any]:
    """What ``sheet.html`` needs."""
    wording = sheet.wording
    capitals = {word.lower(): word for word in sheet.spelling}
    ladders = []
    for number, puzzle in enumerate(sheet.puzzles, 1):
        heading = str(puzzle.day or wording.say("sheet.ladder", n=number))
        if puzzle.difficulty and not for_pupils:
            heading += f" · {wording.say(f'puzzle.{puzzle.difficulty}')}"
        ladders.append(_Ladder(number, heading, rows_of(puzzle, capitals, wording)))
    return {
        "sheet": sheet,
        "say": wording.say,
        "for_pupils": for_pupils,
        "ladders": ladders,
        "lines": _side_by_side(ladders),
        "rules": _rules([row for ladder in ladders for row in ladder.rows], wording),
        "remarks": _remarks(sheet, wording),
        "title_direction": _direction_of(sheet.title),
    }


def _side_by_side(ladders: list[_Ladder]) -> list[list[_Ladder]]:
    lines: list[list[_Ladder]] = []
    for ladder in ladders:
        if lines and len(lines[-1]) == 1 and not lines[-1][0].is_wide and not ladder.is_wide:
            lines[-1].append(ladder)
        else:
            lines.append([ladder])
    return lines


def _rules(rows: list[Row], wording: Wording) -> list[str]:
    """They speak only of what is on the sheet."""
    names = ["sheet.rules_with_clues" if any(row.clue for row in rows) else "sheet.rules"]
    if any(row.instruction for row in rows):
        names.append("sheet.rules_in_bold")
    if any(box.is_kept for row in rows for box in row.boxes):
        names.append("sheet.rules_kept")
    return [wording.say(name) for name in names]


def _remarks(sheet: Contents, wording: Wording) -> list[str]:
    """For the teacher, at the top of the key."""
    remarks = [wording.say("key.about")]
    if sheet.spelling:
        remarks.append(wording.say("key.spelling"))
    printed_unknown = [w for w in sheet.unknown if w in sheet.practice or w not in sheet.unplaced]
    lists = {"practice": sheet.practice, "harder": sheet.harder, "unknown": printed_unknown}
    for name, words in lists.items():
        if words:
            remarks.append(wording.say(f"key.{name}", words=", ".join(words)))
    return remarks


def _direction_of(text: str) -> str:
    """That of its first letter, as dir="auto" would have it if the text came first."""
    kinds = (kind for kind in map(bidirectional, text) if kind in ("L", "R", "AL"))
    return "ltr" if next(kinds, "L") == "L" else "rtl"


def render(name: str, folder: Path = FOLDER, **values: Any) -> str:
    """A template from a folder, which may include those of this one."""
    return _CONTROL.sub(
        "\N{REPLACEMENT CHARACTER}", _templates(folder).get_template(name).render(values)
    )


@cache
def _templates(folder: Path) -> Environment:
    loader = FileSystemLoader([folder, FOLDER])
    return Environment(loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True)
