"""Word ladders from a SQLite index.

>>> from ladderdb import Index
>>> Index.builtin().solve("cold", "warm").steps
4

The names in ``__all__`` are the public API. Every submodule is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ladderdb._version import __version__ as __version__

if TYPE_CHECKING:
    from ladderdb.batch.files import BatchSummary as BatchSummary
    from ladderdb.build.builder import build_index as build_index
    from ladderdb.build.info import BuildSummary as BuildSummary
    from ladderdb.build.info import FileSummary as FileSummary
    from ladderdb.build.info import IndexInfo as IndexInfo
    from ladderdb.build.info import Skipped as Skipped
    from ladderdb.build.info import SourceInfo as SourceInfo
    from ladderdb.check.marking import Mark as Mark
    from ladderdb.check.marking import MarkedFile as MarkedFile
    from ladderdb.check.verdicts import Problem as Problem
    from ladderdb.check.verdicts import Verdict as Verdict
    from ladderdb.errors import DifferentLengthsError as DifferentLengthsError
    from ladderdb.errors import IndexFileError as IndexFileError
    from ladderdb.errors import InputFileError as InputFileError
    from ladderdb.errors import LadderError as LadderError
    from ladderdb.errors import OutputFileError as OutputFileError
    from ladderdb.errors import QueryError as QueryError
    from ladderdb.errors import SearchLimitError as SearchLimitError
    from ladderdb.errors import UnknownWordError as UnknownWordError
    from ladderdb.game.site import SiteSummary as SiteSummary
    from ladderdb.index import Index as Index
    from ladderdb.index import export_site as export_site
    from ladderdb.migrate.indexes import upgrade_index as upgrade_index
    from ladderdb.puzzles.results import Puzzle as Puzzle
    from ladderdb.puzzles.results import PuzzleSet as PuzzleSet
    from ladderdb.puzzles.results import Vetting as Vetting
    from ladderdb.records.hardest import HardestPair as HardestPair
    from ladderdb.records.longest import LongestLadder as LongestLadder
    from ladderdb.records.tables import Edge as Edge
    from ladderdb.records.tables import LengthStats as LengthStats
    from ladderdb.records.tables import WordRow as WordRow
    from ladderdb.solve.definitions import Definition as Definition
    from ladderdb.solve.explanation import Explanation as Explanation
    from ladderdb.solve.hints import Hint as Hint
    from ladderdb.solve.solution import Solution as Solution
    from ladderdb.web.app import create_app as create_app
    from ladderdb.words.vocabulary import Vocabulary as Vocabulary
    from ladderdb.worksheets.book import puzzle_page as puzzle_page
    from ladderdb.worksheets.pdf import as_pdf as as_pdf
    from ladderdb.worksheets.sheets import Worksheet as Worksheet

# Loaded on first use: a program that only solves never pays for SQLAlchemy, NumPy or Flask.
_NAMES = {
    "batch.files": "BatchSummary",
    "build.builder": "build_index",
    "build.info": "BuildSummary FileSummary Skipped IndexInfo SourceInfo",
    "check.marking": "Mark MarkedFile",
    "check.verdicts": "Problem Verdict",
    "errors": "DifferentLengthsError IndexFileError InputFileError LadderError "
    "OutputFileError QueryError SearchLimitError UnknownWordError",
    "game.site": "SiteSummary",
    "index": "Index export_site",
    "migrate.indexes": "upgrade_index",
    "puzzles.results": "Puzzle PuzzleSet Vetting",
    "records.hardest": "HardestPair",
    "records.longest": "LongestLadder",
    "records.tables": "Edge WordRow LengthStats",
    "solve.explanation": "Explanation",
    "solve.solution": "Solution",
    "solve.hints": "Hint",
    "solve.definitions": "Definition",
    "web.app": "create_app",
    "words.vocabulary": "Vocabulary",
    "worksheets.book": "puzzle_page",
    "worksheets.pdf": "as_pdf",
    "worksheets.sheets": "Worksheet",
}
_HOMES = {name: module for module, names in _NAMES.items() for name in names.split()}

if not TYPE_CHECKING:  # or type checkers would accept any name at all
    __all__ = ["__version__", *_HOMES]

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module 'ladderdb' has no attribute {name!r}")
        return getattr(import_module(f"ladderdb.{_HOMES[name]}"), name)

    def __dir__():
        return __all__
