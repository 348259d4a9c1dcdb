"""Lay out a worksheet as one self-contained page."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import bidirectional

from jinja2 import Environment, FileSystemLoader

from ladderdb.errors import QueryError
from ladderdb.puzzles.options import PAPERS
from ladderdb.puzzles.wording import Wording
from ladderdb.worksheets.rows import Contents, Row, rows_of

FOLDER = Path(__file__).parent
# Control characters would drive a terminal that the page is printed to.
_CONTROL = re.compile(r"[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")

_MOST_LETTERS_SIDE_BY_SIDE = 5
_MOST_ROWS_ON_A_PAGE = 18
_MOST_ROWS_IN_LARGE_PRINT = 12


@dataclass(frozen=True)
class Look:
    """A page's paper and type. With no ``paper``, a browser uses its own, and a PDF is A4."""

    paper: str | None = None
    large: bool = False

    def __post_init__(self) -> None:
        if self.paper is not None and self.paper not in PAPERS:
            raise QueryError(f"The paper must be a4 or letter, not {self.paper!r}.")


class Printed(NamedTuple):
    """A ladder on the page. ``aside`` stands opposite its heading."""

    number: int
    heading: str
    rows: list[Row]
    aside: str = ""

    @property
    def letters(self) -> int:
        return max(len(row.boxes) for row in self.rows)

    @property
    def unclued(self) -> list[Row]:
        return [row for row in self.rows[1:-1] if not row.clue]


class Line(NamedTuple):
    """Ladders side by side. If they are ``tall``, they may run over the end of a page."""

    ladders: list[Printed]
    is_wide: bool
    is_tall: bool


def sheet_page(sheet: Contents, look: Look) -> str:
    return render("page.html", body="sheet.html", style="sheet.css", **sheet_values(sheet, look))


def sheet_values(sheet: Contents, look: Look) -> dict[str, Any]:
    """Return what ``sheet.html`` needs."""
    wording = sheet.wording
    capitals = {word.lower(): word for word in sheet.spelling}
    ladders = []
    for number, puzzle in enumerate(sheet.puzzles, 1):
        heading = str(puzzle.day or wording.say("sheet.ladder", n=number))
        rows = rows_of(puzzle, wording, capitals, sheet.bank)
        ladders.append(Printed(number, heading, rows, puzzle.title or ""))
    return {
        "sheet": sheet,
        "look": look,
        "say": wording.say,
        "ladders": ladders,
        "lines": in_lines(ladders, look),
        "rules": rules_for(ladders, wording),
        "remarks": _remarks(sheet, wording),
    }


def in_lines(ladders: list[Printed], look: Look) -> list[Line]:
    """Return the ladders in twos, wherever they are narrow enough."""
    groups: list[list[Printed]] = []
    has_room = False
    for ladder in ladders:
        is_narrow = _is_narrow(ladder, look)
        if has_room and is_narrow:
            groups[-1].append(ladder)
        else:
            groups.append([ladder])
        has_room = is_narrow and len(groups[-1]) == 1
    most_rows = _MOST_ROWS_IN_LARGE_PRINT if look.large else _MOST_ROWS_ON_A_PAGE
    lines = []
    for group in groups:
        is_wide = not _is_narrow(group[0], look)
        is_tall = any(len(each.rows) > most_rows for each in group)
        lines.append(Line(group, is_wide, is_tall))
    return lines


def _is_narrow(ladder: Printed, look: Look) -> bool:
    return not look.large and ladder.letters <= _MOST_LETTERS_SIDE_BY_SIDE


def rules_for(ladders: list[Printed], wording: Wording) -> list[str]:
    """Return the instructions, which speak only of what these ladders have."""
    rows = [row for ladder in ladders for row in ladder.rows]
    rungs = [row for ladder in ladders for row in ladder.rows[1:-1]]
    names = ["sheet.rules_with_clues" if any(row.clue for row in rows) else "sheet.rules"]
    if any(row.instruction for row in rows):
        names.append("sheet.rules_in_bold")
    if any(box.is_kept for row in rows for box in row.boxes):
        names.append("sheet.rules_kept")
    if any(box.letter for row in rungs for box in row.boxes):
        names.append("sheet.rules_given")
    return [wording.say(name) for name in names]


def _remarks(sheet: Contents, wording: Wording) -> list[str]:
    """Return sentences for the teacher, at the top of the key."""
    remarks = [wording.say("key.about")]
    if sheet.spelling:
        remarks.append(wording.say("key.spelling"))
    printed_unknown = [word for word in sheet.unknown if word not in sheet.slips]
    lists = {"practice": sheet.practice, "harder": sheet.harder, "unknown": printed_unknown}
    for name, words in lists.items():
        if words:
            remarks.append(wording.say(f"key.{name}", words=", ".join(words)))
    return remarks


def _direction_of(text: str) -> str:
    """Return the direction of a text's first letter. WeasyPrint does not know dir="auto"."""
    kinds = (kind for kind in map(bidirectional, text) if kind in ("L", "R", "AL"))
    return "ltr" if next(kinds, "L") == "L" else "rtl"


def render(name: str, folder: Path = FOLDER, **values: Any) -> str:
    """Return a template from a folder, which may include those of this one."""
    return _CONTROL.sub(
        "\N{REPLACEMENT CHARACTER}", _templates(folder).get_template(name).render(values)
    )


@cache
def _templates(folder: Path) -> Environment:
    loader = FileSystemLoader([folder, FOLDER])
    templates = Environment(loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True)
    templates.filters["direction"] = _direction_of
    return templates
