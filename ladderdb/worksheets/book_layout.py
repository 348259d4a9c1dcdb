"""Share a book's puzzles out among its pages, and size each page's boxes and type to fill it.

A page is a grid of equal cells. All sizes are in points, and book.css draws with the same ones.
"""

from collections.abc import Sequence
from math import ceil
from textwrap import wrap
from typing import NamedTuple

from ladderdb.worksheets.printing import Look
from ladderdb.worksheets.rows import Row

_WIDTH = 510  # that both A4 and Letter have within the margins
_HEIGHTS = {"a4": 730, "letter": 680, None: 680}
_TITLE_AND_RULES = 130  # on a page that has no title page before it
_GUTTER, _PADDING = 24, 14  # between two columns of cells, and below each cell
_TYPE = {6: 10, 4: 11, 2: 14, 1: 18}  # by the number of puzzles on a page
_SMALLEST_TYPE, _LARGE_TYPE = 6, 16
_LARGEST_BOX = {6: 38, 4: 46, 2: 46, 1: 72}
_SMALLEST_BOX, _EASY_BOX = 12, 25  # the second is easy to write in
_LONGEST_PITCH = 1.5  # from one row to the next, in boxes
# In ems.
_LETTER, _LINE, _ROW_GAP = 0.56, 1.2, 0.4
_TITLE, _NUMBER_WIDTH, _FACTS = 1.2, 3.2, 2.6
_CLUE_GAP, _NARROWEST_CLUE = 1.2, 10


class Entry(NamedTuple):
    """A puzzle as a book prints it. ``listed_clues`` are those that are not beside their rows."""

    number: int
    title: str
    facts: str
    rows: list[Row]
    listed_clues: list[str]

    @property
    def letters(self) -> int:
        return max(len(row.boxes) for row in self.rows)

    @property
    def has_text(self) -> bool:
        return bool(self.listed_clues) or any(row.clue or row.instruction for row in self.rows)


class Cell(NamedTuple):
    entry: Entry
    heading_height: float  # that of the tallest beside it, so that their ladders begin level
    pitch: float  # the height of each row


class Page(NamedTuple):
    """Lines of cells. Where a puzzle is too long for any page, it does not ``fit``, and runs on."""

    lines: list[list[Cell]]
    across: int
    cell_height: float
    type_size: float
    box: float
    fits: bool


def lay_out(
    entries: Sequence[Entry], per_page: int | None, look: Look, has_cover: bool
) -> list[Page]:
    """Return pages of ``per_page`` puzzles, or else of as many as are easy to read and write in."""
    height = _HEIGHTS[look.paper]
    if not has_cover:
        height -= _TITLE_AND_RULES * (2 if look.large else 1)
    counts = [per_page] if per_page else [2, 1] if look.large else [6, 4, 2, 1]
    pages, first = [], 0
    while first < len(entries):
        for count in counts:
            page = _page(entries[first : first + count], count, height, look)
            is_easy = page.fits and page.box >= _EASY_BOX and page.type_size >= _TYPE[6] - 1
            has_empty_line = len(entries) - first <= count - page.across
            if is_easy and not (has_empty_line and count > 2):
                break
        pages.append(page)
        first += count
    return pages


def _page(entries: Sequence[Entry], count: int, height: float, look: Look) -> Page:
    """Return a page in the largest type that fits, and then with the largest boxes."""
    across = 2 if count > 2 else 1
    width = (_WIDTH - _GUTTER * (across - 1)) / across
    cell_height = height / (count // across)
    smallest = _LARGE_TYPE if look.large else _SMALLEST_TYPE
    size = float(max(_TYPE[count], smallest))
    while True:
        box = _largest_box(entries, width, cell_height, size, _LARGEST_BOX[count])
        if box >= min(_EASY_BOX, 2.6 * size) or size <= smallest:
            break
        size -= 0.5
    fits, box = bool(box), box or min(_EASY_BOX, width / 2 / max(e.letters for e in entries))
    lines = []
    for first in range(0, len(entries), across):
        line = entries[first : first + across]
        heading = max(_heading_height(entry, width, size) for entry in line)
        room = cell_height - heading - _PADDING
        pitches = [min(room / len(entry.rows), _LONGEST_PITCH * box) for entry in line]
        pitches = [max(pitch, box + 2) for pitch in pitches]
        lines.append([Cell(e, heading, pitch) for e, pitch in zip(line, pitches, strict=True)])
    return Page(lines, across, cell_height, size, box, fits)


def _largest_box(
    entries: Sequence[Entry], width: float, height: float, size: float, largest: int
) -> float:
    """Return the largest box with which each puzzle fits its cell, or 0 if there is none."""
    room = height - max(_heading_height(entry, width, size) for entry in entries) - _PADDING
    for box in range(largest, _SMALLEST_BOX - 1, -1):
        if all(_fits(entry, width, room, size, box) for entry in entries):
            return box
    return 0


def _fits(entry: Entry, width: float, room: float, size: float, box: float) -> bool:
    clue_width = width - entry.letters * box - (_CLUE_GAP * size if entry.has_text else 0)
    if clue_width < (_NARROWEST_CLUE * size if entry.has_text else 0):
        return False

    def height_of(*texts: str | None) -> float:
        lines = sum(_lines(text or "", clue_width, size) for text in texts)
        return size * (_LINE * lines + _ROW_GAP)

    tallest_row = max(box + 3, *(height_of(row.clue, row.instruction) for row in entry.rows))
    listed = sum(height_of(f"[] {clue}") + _ROW_GAP * size for clue in entry.listed_clues)
    return max(tallest_row * len(entry.rows), listed) <= room


def _heading_height(entry: Entry, width: float, size: float) -> float:
    lines = _lines(entry.title, width - _NUMBER_WIDTH * size, _TITLE * size * 1.12)  # it is bold
    return size * (lines * _TITLE * _LINE + _FACTS)


def _lines(text: str, width: float, size: float) -> int:
    """Return about how many lines a text takes."""
    return len(wrap(text, max(ceil(width / (_LETTER * size)), 1)))
