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
            "bank": list(self.bank),
        }
        if self.shortfall:
            keys["message"] = self.shortfall
        return keys

    def to_html(self, *, paper: str | None = None, large: bool = False) -> str:
        """One self-contained page to print, with the key on a page of its own."""
        from ladderdb.worksheets.printing import Look, sheet_page

        return sheet_page(self, Look(paper, large))

    def save(self, path: StrPath, *, paper: str | None = None, large: bool = False) -> None:
        """Write the page, or a PDF if the name ends in .pdf. A failure leaves what was there."""
        from ladderdb.worksheets.printing import as_pdf

        name, page = path_text(path), self.to_html(paper=paper, large=large)
        data = as_pdf(page) if name.lower().endswith(".pdf") else page.encode(errors="replace")
        with writing(name) as file:
            file.write(data)
