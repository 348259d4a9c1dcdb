"""The options that the three ways of making puzzles share."""

import inspect

import pytest

from ladderdb import Index, export_site
from ladderdb.cli.puzzle import puzzle
from ladderdb.cli.site import site
from ladderdb.cli.worksheet import worksheet
from ladderdb.puzzles import keywords, options
from ladderdb.puzzles.options import PuzzleOptions, SheetOptions, SiteOptions


@pytest.mark.parametrize(
    ("function", "command", "options"),
    [
        (Index.puzzles, puzzle, PuzzleOptions),
        (export_site, site, SiteOptions),
        (Index.worksheet, worksheet, SheetOptions),
    ],
)
def test_each_is_a_keyword_and_a_flag(function, command, options):
    assert inspect.signature(function).parameters.keys() > options.__annotations__.keys()
    assert {flag.name for flag in command.params} > options.__annotations__.keys() - {"note"}


@pytest.mark.parametrize(
    "default",
    [
        {"words": "familiar"},
        {"length": 4},
        {"steps": (4, 6)},
        {"allow": "none"},
        {"clues": {}},
        {"fair": True},
        dict.fromkeys(PuzzleOptions.__annotations__.keys() - {"seed"}),
    ],
    ids=lambda default: min(default),
)
def test_naming_a_default_changes_nothing(builtin, default):
    assert builtin.puzzles(30, seed=1, **default) == builtin.puzzles(30, seed=1)


def test_an_option_of_another_function_is_refused(small):
    with pytest.raises(
        TypeError, match=r"worksheet\(\) got an unexpected keyword argument 'unique'"
    ):
        small.worksheet(unique=True)


def test_the_keywords_are_the_options():
    assert list(options.PuzzleOptions.__annotations__) == keywords.PUZZLE_KEYWORDS
    assert list(options.SheetOptions.__annotations__) == keywords.SHEET_KEYWORDS
    assert list(options.SiteOptions.__annotations__) == keywords.SITE_KEYWORDS
