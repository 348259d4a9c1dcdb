"""A set of puzzles as a book: a title page, pages of puzzles, and the answers."""

from datetime import date
from random import Random
from typing import Literal, get_args

from ladderdb.errors import QueryError
from ladderdb.puzzles.difficulty import DIFFICULTIES
from ladderdb.puzzles.options import PER_PAGE, USUAL_TITLE, WordingGiven
from ladderdb.puzzles.results import Puzzle, PuzzleSet
from ladderdb.puzzles.wording import Wording, read_wording
from ladderdb.reporting import Note, ignore, listed
from ladderdb.worksheets.book_layout import Entry, lay_out
from ladderdb.worksheets.printing import Look, render
from ladderdb.worksheets.rows import Contents, rows_of

ClueStyle = Literal["beside", "jumbled", "none"]
_MOST_NAMED = 20


def puzzle_page(
    made: PuzzleSet,
    title: str = USUAL_TITLE,
    *,
    clues: ClueStyle = "beside",
    wording: WordingGiven | None = None,
    per_page: int | None = None,
    paper: str | None = None,
    large: bool = False,
    note: Note = ignore,
) -> str:
    """Return the page that ``ladderdb puzzle --format html`` prints. ``as_pdf`` makes it a PDF.

    ``clues`` are ``beside`` their rows, ``jumbled``, or ``none``. ``note`` names missing ones.
    """
    if not made.puzzles:
        raise QueryError("There are no puzzles to print.")
    if clues not in get_args(ClueStyle):
        raise QueryError(f"The clues must be beside, jumbled or none, not {clues!r}.")
    look, phrases = Look(paper, large), read_wording(wording, made.language)
    require_room(per_page, large)
    puzzles = sorted(made.puzzles, key=_place_in_book)
    if not any(puzzle.clued_words for puzzle in puzzles):
        clues = "none"
    if clues != "none":
        _note_missing_clues(puzzles, note)
    has_capitals = made.language == "en"  # elsewhere they may change a word, as ß becomes SS
    entries = [
        _entry(number, puzzle, clues, phrases, has_capitals)
        for number, puzzle in enumerate(puzzles, 1)
    ]
    pages = lay_out(entries, per_page, look, has_cover=True)
    has_cover = per_page is not None or len(pages) > 1
    example = tuple(phrases.say("help.example").split())
    return render(
        "page.html",
        body="book.html",
        style="book.css",
        sheet=Contents(phrases.title(title), tuple(puzzles), made.seed, made.words),
        look=look,
        say=phrases.say,
        entries=entries,
        rules=_rules(puzzles, clues, phrases),
        example=rows_of(Puzzle(example, 1), phrases, {}, None),
        has_cover=has_cover,
        has_capitals=has_capitals,
        pages=pages if has_cover else lay_out(entries, None, look, has_cover=False),
    )


def require_room(per_page: int | None, large: bool) -> None:
    """Raise ``QueryError`` unless a page can hold this many puzzles."""
    if per_page is not None and per_page not in PER_PAGE:
        raise QueryError(f"A page holds 1, 2, 4 or 6 puzzles, not {per_page!r}.")
    if large and per_page is not None and per_page > 2:
        raise QueryError("In large print, a page holds only 1 or 2 puzzles.")


def _place_in_book(puzzle: Puzzle) -> tuple[date, int, int, int]:
    """Return a key to sort puzzles by: their dates, or else from easy to hard."""
    grade = DIFFICULTIES.index(puzzle.difficulty) if puzzle.difficulty in DIFFICULTIES else 0
    return puzzle.day or date.max, grade, puzzle.steps, puzzle.detour


def _note_missing_clues(puzzles: list[Puzzle], note: Note) -> None:
    missing = [
        f"{rung} (puzzle {number})"
        for number, puzzle in enumerate(puzzles, 1)
        for rung in puzzle.ladder[1:-1]
        if rung not in puzzle.clued_words
    ]
    if len(missing) > _MOST_NAMED:
        missing[_MOST_NAMED:] = [f"{len(missing) - _MOST_NAMED:,} more"]
    if missing:
        note(f"There is no clue for {listed(missing)}. Add some with --clues, or use --no-clues.")


def _entry(
    number: int, puzzle: Puzzle, clues: ClueStyle, wording: Wording, has_capitals: bool
) -> Entry:
    facts = [str(puzzle.day)] if puzzle.day else []
    facts.append(wording.say("book.links", n=puzzle.steps - 1))
    if puzzle.difficulty:
        facts.append(wording.say(f"puzzle.{puzzle.difficulty}"))
    ends = {"start": puzzle.start, "end": puzzle.end}
    if has_capitals:
        ends = {side: word.upper() for side, word in ends.items()}
    rows = rows_of(puzzle, wording, {}, None)
    if clues != "beside":
        rows = [row._replace(clue=None, instruction=None) for row in rows]
    return Entry(
        number,
        puzzle.title or wording.say("puzzle.title", **ends),
        " · ".join(facts),
        rows,
        _jumbled(puzzle) if clues == "jumbled" else [],
    )


def _jumbled(puzzle: Puzzle) -> list[str]:
    """Return a puzzle's clues out of order. They are in the same order each time."""
    in_order = list(puzzle.clued_words.values())
    clues, random = list(in_order), Random(" ".join(puzzle.ladder))
    while clues == in_order and len(set(clues)) > 1:
        random.shuffle(clues)
    return clues


def _rules(puzzles: list[Puzzle], clues: ClueStyle, wording: Wording) -> list[str]:
    """Return the sentences on how to play, which speak only of what this book has."""
    names = ["help.aim", "book.about_links", f"book.clues_{clues}"]
    moves = {move for puzzle in puzzles for move in puzzle.allow}
    if moves and clues == "beside":
        names.append("book.in_bold")
    elif moves:
        names += ["rules.add_remove"] * ("add-remove" in moves)
        names += ["rules.anagram"] * ("anagram" in moves)
    return [wording.say(name) for name in names]
