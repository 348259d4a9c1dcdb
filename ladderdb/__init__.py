"""Word ladders from a SQLite index.

>>> from ladderdb import Index
>>> Index.builtin().solve("cold", "warm").steps
4

The names in ``__all__`` are the public API. Every submodule is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ladderdb._version import __version__

if TYPE_CHECKING:
    from ladderdb.batch.files import BatchSummary
    from ladderdb.build.builder import BuildSummary, Skipped, build_index
    from ladderdb.build.info import IndexInfo, SourceInfo
    from ladderdb.build.upgrade import upgrade_index
    from ladderdb.check.marking import Mark, MarkedFile
    from ladderdb.check.verdicts import Problem, Verdict
    from ladderdb.errors import (
        DifferentLengthsError,
        IndexFileError,
        InputFileError,
        LadderError,
        OutputFileError,
        QueryError,
        SearchLimitError,
        UnknownWordError,
    )
    from ladderdb.game.site import SiteSummary
    from ladderdb.index import Index, export_site
    from ladderdb.puzzles.results import Puzzle, PuzzleSet, Vetting
    from ladderdb.records.hardest import HardestPair
    from ladderdb.records.longest.search import LongestLadder
    from ladderdb.records.stats import LengthStats
    from ladderdb.solve.definitions import Definition
    from ladderdb.solve.explanation import Explanation
    from ladderdb.solve.hints import Hint
    from ladderdb.solve.solution import Solution
    from ladderdb.web.app import create_app
    from ladderdb.words.vocabulary import Vocabulary
    from ladderdb.worksheets.sheets import Worksheet

__all__ = [
    "BatchSummary",
    "BuildSummary",
    "Definition",
    "DifferentLengthsError",
    "Explanation",
    "HardestPair",
    "Hint",
    "Index",
    "IndexFileError",
    "IndexInfo",
    "InputFileError",
    "LadderError",
    "LengthStats",
    "LongestLadder",
    "Mark",
    "MarkedFile",
    "OutputFileError",
    "Problem",
    "Puzzle",
    "PuzzleSet",
    "QueryError",
    "SearchLimitError",
    "SiteSummary",
    "Skipped",
    "Solution",
    "SourceInfo",
    "UnknownWordError",
    "Verdict",
    "Vetting",
    "Vocabulary",
    "Worksheet",
    "__version__",
    "build_index",
    "create_app",
    "export_site",
    "upgrade_index",
]

# Loaded on first use: a program that only solves never pays for SQLAlchemy, NumPy or Flask.
_HOMES = {
    "batch.files": "BatchSummary",
    "build.builder": "BuildSummary Skipped build_index",
    "build.info": "IndexInfo SourceInfo",
    "build.upgrade": "upgrade_index",
    "check.marking": "Mark MarkedFile",
    "check.verdicts": "Problem Verdict",
    "errors": " ".join(name for name in __all__ if name.endswith("Error")),
    "index": "Index export_site",
    "puzzles.results": "Puzzle PuzzleSet Vetting",
    "worksheets.sheets": "Worksheet",
    "records.hardest": "HardestPair",
    "records.longest.search": "LongestLadder",
    "records.stats": "LengthStats",
    "solve.definitions": "Definition",
    "solve.explanation": "Explanation",
    "solve.hints": "Hint",
    "solve.solution": "Solution",
    "web.app": "create_app",
    "game.site": "SiteSummary",
    "words.vocabulary": "Vocabulary",
}

if not TYPE_CHECKING:  # or type checkers would accept any name at all

    def __getattr__(name):
        for module, names in _HOMES.items():
            if name in names.split():
                return getattr(import_module(f"ladderdb.{module}"), name)
        raise AttributeError(f"module 'ladderdb' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
