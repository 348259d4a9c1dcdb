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
    from ladderdb.build import BuildSummary, Skipped, build_index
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
    from ladderdb.features.analysis import HardestPair, LengthStats
    from ladderdb.features.batch import BatchSummary
    from ladderdb.features.checking import Problem, Verdict
    from ladderdb.features.describing import IndexInfo, SourceInfo
    from ladderdb.features.explaining import Explanation
    from ladderdb.features.hinting import Hint
    from ladderdb.features.longest import LongestLadder
    from ladderdb.features.puzzle_set import Puzzle, PuzzleSet, Vetting
    from ladderdb.features.solution import Solution
    from ladderdb.index import Index
    from ladderdb.web.app import create_app
    from ladderdb.words.vocabulary import Vocabulary

__all__ = [
    "BatchSummary",
    "BuildSummary",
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
    "OutputFileError",
    "Problem",
    "Puzzle",
    "PuzzleSet",
    "QueryError",
    "SearchLimitError",
    "Skipped",
    "Solution",
    "SourceInfo",
    "UnknownWordError",
    "Verdict",
    "Vetting",
    "Vocabulary",
    "__version__",
    "build_index",
    "create_app",
]

# Loaded on first use: a program that only solves never pays for SQLAlchemy, NumPy or Flask.
_HOMES = {
    "build": "BuildSummary Skipped build_index",
    "errors": " ".join(name for name in __all__ if name.endswith("Error")),
    "features.analysis": "HardestPair LengthStats",
    "features.batch": "BatchSummary",
    "features.checking": "Problem Verdict",
    "features.describing": "IndexInfo SourceInfo",
    "features.explaining": "Explanation",
    "features.hinting": "Hint",
    "features.longest": "LongestLadder",
    "features.puzzle_set": "Puzzle PuzzleSet Vetting",
    "features.solution": "Solution",
    "index": "Index",
    "words.vocabulary": "Vocabulary",
    "web.app": "create_app",
}

if not TYPE_CHECKING:  # or type checkers would accept any name at all

    def __getattr__(name):
        for module, names in _HOMES.items():
            if name in names.split():
                return getattr(import_module(f"ladderdb.{module}"), name)
        raise AttributeError(f"module 'ladderdb' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
