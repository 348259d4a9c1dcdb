"""The options of ``puzzle``, ``worksheet`` and ``site``, as keywords and as flags.

The command line is made from these classes. ``keywords.py`` lists their names for the library's
signatures, and ``orders.read_order`` checks the values.
"""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, TypedDict, Union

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
