"""The options of ``puzzle``, ``worksheet`` and ``site``, as keywords and as flags.

Each is declared here alone. The library's signatures and the command line are made from these
classes, and ``orders.read_order`` checks the values.
"""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from functools import wraps
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, TypedDict, TypeVar, Union, cast

from ladderdb.arguments import StrPath
from ladderdb.reporting import Note
from ladderdb.words.moves import Allow, Pair
from ladderdb.words.vocabulary import Vocabulary

if TYPE_CHECKING:
    from ladderdb.inputs.puzzle_files import GivenSet
    from ladderdb.puzzles.results import Puzzle, PuzzleSet

MAX_COUNT = 100_000
MAX_STEPS = 1000
FEWEST_STEPS = 2  # one step leaves no rung to find
USUAL_TITLE = "Word ladders"
PAPERS = ("a4", "letter")
PER_PAGE = (1, 2, 4, 6)

Steps = int | tuple[int, int] | range
"""A number, (fewest, most), or a range."""
PairsGiven = StrPath | Iterable[Pair | StrPath]
"""Pairs, a file of them, or several files."""
LaddersGiven = Union[
    StrPath, "PuzzleSet", "GivenSet", Iterable[Union["Puzzle", str, Sequence[str]]]
]
"""A file, a site's folder, a set of puzzles, or ladders that are each a puzzle, line or list."""
OwnClues = StrPath | Mapping[str, str]
"""A clue for each of some words, or a file of them."""
WordingGiven = StrPath | Mapping[str, Any]
"""The name of a shipped wording, phrases of one's own, or a file of them."""

F = TypeVar("F", bound=Callable[..., Any])


class Flag(NamedTuple):
    """An option on the command line: the kind of value that it takes, and its help."""

    kind: str
    help: str
    name: str | None = None  # if it is not the keyword's


class SetOptions(TypedDict, total=False):
    """What all three take. An option that is None is not given."""

    related: Annotated[bool, Flag("switch", "Ends that go together, such as head and tail.")]
    pairs: Annotated[PairsGiven | None, Flag("file", "Set the pairs in this file.")]
    ladders: Annotated[
        LaddersGiven | None, Flag("file", "Finished ladders: typed, CSV, JSON or a site's folder.")
    ]
    length: Annotated[int | None, Flag("length", "Letters in a word.")]
    steps: Annotated[Steps | None, Flag("steps", "A number or a range.")]
    words: Annotated[Vocabulary | None, Flag("vocabulary", "Which words the answers use.")]
    allow: Annotated[Allow | None, Flag("moves", "Also allow add-remove, anagram or both.")]
    avoid: Annotated[
        str | Iterable[str], Flag("words", 'Keep a word out, or with "builtin", all rude ones.')
    ]
    fair: Annotated[bool, Flag("switch", "Only puzzles that no word can beat.")]
    exclude: Annotated[PairsGiven, Flag("files", "Pairs already used, or an earlier set.")]
    clues: Annotated[OwnClues | None, Flag("file", "Your own clues, as word,clue on each line.")]
    seed: Annotated[int | None, Flag("number", "Makes the same set again, in one version.")]
    note: Note


class PuzzleOptions(SetOptions, total=False):
    difficulty: Annotated[
        str | None, Flag("difficulty", "week is easy on Monday, and hard at the weekend.")
    ]
    unique: Annotated[bool, Flag("switch", "Only puzzles with one shortest ladder.")]
    start: Annotated[str | None, Flag("word", "Start every puzzle with this word.", "--from")]
    end: Annotated[str | None, Flag("word", "End every puzzle with this word.", "--to")]
    first_day: Annotated[date | None, Flag("date", "Date the puzzles, one a day.")]


class PageOptions(TypedDict, total=False):
    title: Annotated[str, Flag("text", "The heading.")]
    wording: Annotated[
        WordingGiven | None, Flag("wording", "The instructions: en, de, es, fr or a file.")
    ]


class SheetOptions(SetOptions, PageOptions, total=False):
    pass


class SiteOptions(PuzzleOptions, PageOptions, total=False):
    days: Annotated[int | None, Flag("days", "Make the calendar at least this long.")]
    description: Annotated[str | None, Flag("text", "For search engines and previews of links.")]


def takes(options: type) -> Callable[[F], F]:
    """Make a function's ``**options`` behave as if each had been written in its signature.

    ``help()`` then lists them, and any other keyword is a ``TypeError``. The function is passed
    only those that are not None.
    """
    shared = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None)
        for name in options.__annotations__
    ]

    def decorate(function: F) -> F:
        written = inspect.signature(function)
        own = [p for p in written.parameters.values() if p.kind is not p.VAR_KEYWORD]
        whole = written.replace(parameters=[*own, *shared])

        @wraps(function)
        def call(*arguments: Any, **keywords: Any) -> Any:
            for name in list(keywords):
                if name not in whole.parameters:
                    called = function.__qualname__
                    raise TypeError(f"{called}() got an unexpected keyword argument {name!r}")
                if name in options.__annotations__ and keywords[name] is None:
                    del keywords[name]
            return function(*arguments, **keywords)

        call.__signature__ = whole  # type: ignore[attr-defined]
        return cast(F, call)

    return decorate
