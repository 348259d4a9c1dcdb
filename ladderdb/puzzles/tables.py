"""A set of puzzles as rows for a spreadsheet. ``inputs/puzzle_files.py`` reads them back."""

from collections.abc import Sequence
from typing import Any

from ladderdb.reporting import Json

_FIRST_RELEASE_COLUMNS = ["start", "end", "steps", "count", "detour", "ladder"]


def csv_table(puzzles: Sequence[Json], words: str, detailed: bool) -> list[list[Any]]:
    """A column that would say only what is usual is left out."""
    columns = list(_FIRST_RELEASE_COLUMNS)
    if any("day" in puzzle for puzzle in puzzles):
        columns.insert(0, "day")
    if detailed:
        columns += ["difficulty", "fair", "clues"]
    if any(puzzle["par"] != puzzle["steps"] for puzzle in puzzles):
        columns.append("par")
    if detailed and words != "familiar":
        columns.append("words")
    columns += [name for name in ("allow", "clued_for") if any(name in p for p in puzzles)]

    rows: list[list[Any]] = [columns]
    for puzzle in puzzles:
        cells = {
            **puzzle,
            "ladder": " ".join(puzzle["ladder"]),
            "clues": " | ".join((clue or "").replace("|", "\\|") for clue in puzzle["clues"]),
            "words": words,
            "allow": " ".join(puzzle.get("allow", ())),
        }
        rows.append([cells.get(column, "") for column in columns])
    return rows
