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
    from ladderdb.build.builder import build_index
    from ladderdb.build.info import IndexInfo, SourceInfo
    from ladderdb.build.summary import BuildSummary, FileSummary, Skipped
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
    from ladderdb.records.export import Edge, WordRow
    from ladderdb.records.hardest import HardestPair
    from ladderdb.records.longest.search import LongestLadder
    from ladderdb.records.stats import LengthStats
    from ladderdb.solve.definitions import Definition
    from ladderdb.solve.explanation import Explanation
    from ladderdb.solve.hints import Hint
    from ladderdb.solve.solution import Solution
    from ladderdb.web.app import create_app
    from ladderdb.words.vocabulary import Vocabulary
    from ladderdb.worksheets.book import puzzle_page
    from ladderdb.worksheets.printing import as_pdf
    from ladderdb.worksheets.results import Worksheet

__all__ = [
    "BatchSummary",
    "BuildSummary",
    "Definition",
    "DifferentLengthsError",
    "Edge",
    "Explanation",
    "FileSummary",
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
    "WordRow",
    "Worksheet",
    "__version__",
    "as_pdf",
    "build_index",
    "create_app",
    "export_site",
    "puzzle_page",
    "upgrade_index",
]

# Loaded on first use: a program that only solves never pays for SQLAlchemy, NumPy or Flask.
_HOMES = {
    "BatchSummary": "batch.files",
    "BuildSummary": "build.summary",
    "FileSummary": "build.summary",
    "Skipped": "build.summary",
    "build_index": "build.builder",
    "IndexInfo": "build.info",
    "SourceInfo": "build.info",
    "upgrade_index": "build.upgrade",
    "Mark": "check.marking",
    "MarkedFile": "check.marking",
    "Problem": "check.verdicts",
    "Verdict": "check.verdicts",
    "DifferentLengthsError": "errors",
    "IndexFileError": "errors",
    "InputFileError": "errors",
    "LadderError": "errors",
    "OutputFileError": "errors",
    "QueryError": "errors",
    "SearchLimitError": "errors",
    "UnknownWordError": "errors",
    "SiteSummary": "game.site",
    "Index": "index",
    "export_site": "index",
    "Puzzle": "puzzles.results",
    "PuzzleSet": "puzzles.results",
    "Vetting": "puzzles.results",
    "Edge": "records.export",
    "WordRow": "records.export",
    "HardestPair": "records.hardest",
    "LongestLadder": "records.longest.search",
    "LengthStats": "records.stats",
    "Definition": "solve.definitions",
    "Explanation": "solve.explanation",
    "Hint": "solve.hints",
    "Solution": "solve.solution",
    "create_app": "web.app",
    "Vocabulary": "words.vocabulary",
    "puzzle_page": "worksheets.book",
    "as_pdf": "worksheets.printing",
    "Worksheet": "worksheets.results",
}

if not TYPE_CHECKING:  # or type checkers would accept any name at all

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module 'ladderdb' has no attribute {name!r}")
        return getattr(import_module(f"ladderdb.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
