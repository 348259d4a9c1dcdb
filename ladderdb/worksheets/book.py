"""A set of puzzles as a book: a title page, pages of puzzles, and the answers."""

from collections.abc import Sequence
from datetime import date
from math import ceil
from typing import NamedTuple

from ladderdb.errors import QueryError
from ladderdb.puzzles.options import PER_PAGE, USUAL_TITLE, WordingGiven
from ladderdb.puzzles.results import Puzzle, PuzzleSet
from ladderdb.puzzles.setter import DIFFICULTIES
from ladderdb.puzzles.wording import Wording, read_wording
from ladderdb.worksheets.printing import Line, Look, Printed, in_lines, render, rules_for
from ladderdb.worksheets.rows import Contents, rows_of

# In points. The room is what both A4 and Letter have within the margins.
_WIDTH, _HEIGHT = 515, 700
_LARGEST_TYPE = {1: 20, 2: 15, 4: 11.5, 6: 11}
_SMALLEST_TYPE, _LARGE_TYPE = 7, 16
# In ems, as sheet.css has them.
_BOX, _ROW, _HEADING, _GAPS_ACROSS = 2.16, 2.4, 2.4, 1.8
_CLUE_LETTER, _CLUE_LINE = 0.53, 1.04


class _Page(NamedTuple):
    lines: list[Line]
    type_size: float
    line_height: float  # so that the ladders of every page begin at the same places


def puzzle_page(
    made: PuzzleSet,
    title: str = USUAL_TITLE,
    *,
    wording: WordingGiven | None = None,
    per_page: int | None = None,
    paper: str | None = None,
    large: bool = False,
) -> str:
    """What ``ladderdb puzzle --format html`` prints. ``as_pdf`` makes a PDF of it."""
    if not made.puzzles:
        raise QueryError("There are no puzzles to print.")
    look, phrases = Look(paper, large), read_wording(wording, made.language)
    on_a_page = puzzles_on_a_page(per_page, large)
    puzzles = sorted(made.puzzles, key=_place_in_book)
    ladders = [_printed(number, puzzle, phrases) for number, puzzle in enumerate(puzzles, 1)]
    has_cover = per_page is not None or len(ladders) > on_a_page
    example_words = tuple(phrases.say("help.example").split())
    example = Puzzle(example_words, 1, clues=(None,) * len(example_words[2:]))
    return render(
        "page.html",
        body="book.html",
        sheet=Contents(phrases.title(title), tuple(puzzles), made.seed, made.words),
        look=look,
        say=phrases.say,
        ladders=ladders,
        rules=rules_for(ladders, phrases),
        example=rows_of(example, phrases, {}, None),
        pages=_pages(ladders, on_a_page, look) if has_cover else None,
        lines=in_lines(ladders, look),
    )


def puzzles_on_a_page(per_page: int | None, large: bool) -> int:
    if per_page is None:
        return 2 if large else 4
    if per_page not in PER_PAGE:
        raise QueryError(f"A page holds 1, 2, 4 or 6 puzzles, not {per_page!r}.")
    if large and per_page > 2:
        raise QueryError("In large print, a page holds only 1 or 2 puzzles.")
    return per_page


def _place_in_book(puzzle: Puzzle) -> tuple[date, int, int, int]:
    """A key to sort puzzles by: their dates, or else from easy to hard."""
    grade = DIFFICULTIES.index(puzzle.difficulty) if puzzle.difficulty in DIFFICULTIES else 0
    return puzzle.day or date.max, grade, puzzle.steps, puzzle.detour


def _printed(number: int, puzzle: Puzzle, wording: Wording) -> Printed:
    facts = [str(puzzle.day)] if puzzle.day else []
    if puzzle.difficulty:
        facts.append(wording.say(f"puzzle.{puzzle.difficulty}"))
    heading = wording.say("sheet.ladder", n=number)
    return Printed(number, heading, rows_of(puzzle, wording, {}, None), " · ".join(facts))


def _pages(ladders: list[Printed], on_a_page: int, look: Look) -> list[_Page]:
    """Pages in the largest type that fits them. Large print runs on rather than shrink."""
    across = 2 if on_a_page > 2 else 1
    width, height = _WIDTH / across, _HEIGHT / (on_a_page // across)
    smallest = _LARGE_TYPE if look.large else _SMALLEST_TYPE
    pages = []
    for first in range(0, len(ladders), on_a_page):
        group = ladders[first : first + on_a_page]
        size: float = max(_LARGEST_TYPE[on_a_page], smallest)
        while size > smallest and not _fit(group, width / size, height / size):
            size -= 0.5
        pages.append(_Page(in_lines(group, look, across), size, height))
    return pages


def _fit(ladders: Sequence[Printed], width: float, height: float) -> bool:
    """Whether each ladder seems to fit a space that is measured in ems."""
    for ladder in ladders:
        letters_in_a_line = (width - _GAPS_ACROSS - _BOX * ladder.letters) / _CLUE_LETTER
        if letters_in_a_line < 12:
            return False
        needed = _HEADING
        for row in ladder.rows:
            texts = (row.clue or "", row.instruction or "")
            lines = sum(ceil(len(text) / letters_in_a_line) for text in texts)
            needed += max(_ROW, _CLUE_LINE * lines + 0.3)
        if needed > height:
            return False
    return True
