"""The options that the three ways of making puzzles share."""

import inspect

import pytest

from ladderdb import Index, export_site
from ladderdb.puzzles.options import DEFAULTS, PuzzleOptions, SheetOptions


def test_every_option_has_a_default():
    assert DEFAULTS.keys() == PuzzleOptions.__annotations__.keys()


@pytest.mark.parametrize(
    ("function", "options"),
    [(Index.puzzles, PuzzleOptions), (export_site, PuzzleOptions), (Index.worksheet, SheetOptions)],
)
def test_help_lists_them(function, options):
    parameters = inspect.signature(function).parameters
    assert "options" not in parameters
    assert all(parameters[name].default == DEFAULTS[name] for name in options.__annotations__)


def test_an_option_of_another_function_is_refused(small):
    with pytest.raises(
        TypeError, match=r"worksheet\(\) got an unexpected keyword argument 'unique'"
    ):
        small.worksheet(unique=True)
