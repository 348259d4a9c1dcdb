"""A worksheet, as a result."""

from dataclasses import dataclass
from typing import Any

from ladderdb.arguments import StrPath, path_text
from ladderdb.outputs import writing
from ladderdb.puzzles.results import Puzzle
from ladderdb.words.vocabulary import Vocabulary


@dataclass(frozen=True)
class Worksheet:
    """``spelling`` is the words that were to be worked in, and ``unplaced`` those that were not.

    ``practice`` is those that get a line to practise on, and ``unknown`` those that are not in the
    dictionary, with a sentence for each in ``warnings``. All have the teacher's capitals.
    ``shortfall`` says what is missing from the sheet, if anything is. ``harder`` is the words from
    outside its vocabulary that it took to join a pair.
    """

    title: str
    puzzles: tuple[Puzzle, ...]
    seed: int
    words: Vocabulary
    spelling: tuple[str, ...] = ()
    unplaced: tuple[str, ...] = ()
    shortfall: str | None = None
    harder: tuple[str, ...] = ()
    unknown: tuple[str, ...] = ()
    practice: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()

    def to_json(self) -> dict[str, Any]:
        """The object that ``ladderdb worksheet --format json`` prints."""
        keys = {
            "title": self.title,
            "puzzles": [puzzle.to_json() for puzzle in self.puzzles],
            "seed": self.seed,
            "words": self.words,
            "spelling": list(self.spelling),
            "unplaced": list(self.unplaced),
            "harder": list(self.harder),
            "unknown": list(self.unknown),
            "practice": list(self.practice),
        }
        if self.shortfall:
            keys["message"] = self.shortfall
        return keys

    def to_html(self) -> str:
        """One self-contained page to print, with the key on a page of its own."""
        from ladderdb.worksheets.printing import sheet_page

        return sheet_page(self)

    def save(self, path: StrPath) -> None:
        """Write the page. If that fails, whatever was there is unchanged."""
        page = self.to_html().encode(errors="replace")
        with writing(path_text(path)) as file:
            file.write(page)
