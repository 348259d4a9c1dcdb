"""The keyword options that ``Index.puzzles``, ``Index.worksheet`` and ``export_site`` share.

To add one, declare it here with its default, and read it in ``orders.read_order``.
"""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from functools import wraps
from typing import TYPE_CHECKING, Any, TypedDict, TypeVar, Union, cast

from ladderdb.arguments import StrPath
from ladderdb.reporting import Note, ignore
from ladderdb.words.moves import Allow, Pair
from ladderdb.words.vocabulary import Vocabulary

if TYPE_CHECKING:
    from ladderdb.inputs.puzzle_files import GivenSet
    from ladderdb.puzzles.results import Puzzle, PuzzleSet

MAX_COUNT = 100_000
MAX_STEPS = 1000
FEWEST_STEPS = 2  # one step leaves no rung to find

Steps = int | tuple[int, int] | range
"""A number, (fewest, most), or a range."""
PairsGiven = StrPath | Iterable[Pair | StrPath]
"""Pairs, a file of them, or several files."""
LaddersGiven = Union[
    StrPath, "PuzzleSet", "GivenSet", Iterable[Union["Puzzle", str, Sequence[str]]]
]
"""A file of ladders, a set of puzzles, or ladders that are each a puzzle, a line or a list."""
OwnClues = StrPath | Mapping[str, str]
"""A clue for each of some words, or a file of them."""
WordingGiven = StrPath | Mapping[str, Any]
"""The name of a shipped wording, phrases of one's own, or a file of them."""

F = TypeVar("F", bound=Callable[..., Any])


class SheetOptions(TypedDict, total=False):
    """What all three take."""

    related: bool
    pairs: PairsGiven | None
    length: int | None
    steps: Steps | None
    words: Vocabulary | None
    clues: OwnClues | None
    seed: int | None
    ladders: LaddersGiven | None
    avoid: str | Iterable[str]
    fair: bool
    exclude: PairsGiven
    note: Note


class PuzzleOptions(SheetOptions, total=False):
    """What ``Index.puzzles`` and ``export_site`` take. A worksheet has an ``allow`` of its own."""

    allow: Allow
    difficulty: str | None
    unique: bool
    start: str | None
    end: str | None
    first_day: date | None


class SiteOptions(PuzzleOptions, total=False):
    """What ``export_site`` takes. A site remembers them, so it matters which were given."""

    days: int
    title: str
    wording: WordingGiven | None


DEFAULTS: PuzzleOptions = {
    "related": False,
    "pairs": None,
    "length": None,
    "steps": None,
    "words": None,
    "clues": None,
    "seed": None,
    "note": ignore,
    "allow": (),
    "difficulty": None,
    "unique": False,
    "start": None,
    "end": None,
    "first_day": None,
    "exclude": (),
    "ladders": None,
    "avoid": (),
    "fair": False,
}
USUAL_DAYS = 365
USUAL_TITLE = "Word ladders"
_SITE_DEFAULTS = {"days": USUAL_DAYS, "title": USUAL_TITLE, "wording": None}


def takes(options: type) -> Callable[[F], F]:
    """Make a function's ``**options`` behave as if each had been written in its signature.

    ``help()`` then lists them with their defaults, and any other keyword is a ``TypeError``.
    """
    defaults: Mapping[str, object] = {**DEFAULTS, **_SITE_DEFAULTS}
    shared = [
        inspect.Parameter(
            name, inspect.Parameter.KEYWORD_ONLY, default=defaults[name], annotation=kind
        )
        for name, kind in options.__annotations__.items()
    ]

    def decorate(function: F) -> F:
        written = inspect.signature(function)
        own = [p for p in written.parameters.values() if p.kind is not p.VAR_KEYWORD]
        whole = written.replace(parameters=[*own, *shared])

        @wraps(function)
        def call(*arguments: Any, **keywords: Any) -> Any:
            for name in keywords:
                if name not in whole.parameters:
                    called = function.__qualname__
                    raise TypeError(f"{called}() got an unexpected keyword argument {name!r}")
            return function(*arguments, **keywords)

        call.__signature__ = whole  # type: ignore[attr-defined]
        return cast(F, call)

    return decorate
