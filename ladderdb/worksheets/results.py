"""A worksheet, as a result."""

from dataclasses import dataclass
from typing import Any

from ladderdb.arguments import StrPath, path_text
from ladderdb.outputs import writing
from ladderdb.worksheets.contents import Contents


@dataclass(frozen=True)
class Worksheet(Contents):
    """A sheet's contents, and the ways to write them out."""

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
