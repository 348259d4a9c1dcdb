"""The calendar file, written and read back.

Each puzzle is one string: its start, its end, its difficulty, and then its rungs. A setter's own
day has an entry in ``own``, by its place, with any clues that the word files do not have.
"""

from collections.abc import Mapping, Sequence
from datetime import date

from ladderdb.puzzles.results import Puzzle
from ladderdb.reporting import Json

OwnDays = Mapping[int, Mapping[str, str]]


def calendar_json(first_day: date, puzzles: Sequence[Puzzle], own: OwnDays | None = None) -> Json:
    rows = [
        " ".join([puzzle.start, puzzle.end, str(puzzle.difficulty), *puzzle.ladder[1:-1]])
        for puzzle in puzzles
    ]
    keys: Json = {"first_day": first_day.isoformat(), "puzzles": rows}
    if own:
        keys["own"] = {str(place): dict(own[place]) for place in sorted(own)}
    return keys


def read_calendar(keys: Json) -> tuple[date, list[Puzzle], OwnDays]:
    """The puzzles have only their answers and difficulties."""
    puzzles = []
    for row in keys["puzzles"]:
        start, end, difficulty, *rungs = row.split()
        puzzles.append(Puzzle((start, *rungs, end), count=0, difficulty=difficulty))
    own = {int(place): dict(clues) for place, clues in keys.get("own", {}).items()}
    return date.fromisoformat(keys["first_day"]), puzzles, own
