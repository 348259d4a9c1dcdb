"""The names that a file may give to the parts of a puzzle, such as start and ladder."""

import re

from ladderdb.inputs.cells import (
    Cells,
    column_named,
    is_number,
)

# The names of each part, surest first, as a table may have both "Source" and "Start".
_STARTS, _ENDS = ["start", "from", "source", "1"], ["end", "to", "target", "2"]
_PARTS = {
    "start": [*_STARTS, "begin", "origin", "first", "a", "input", "left"],
    "end": [
        *_ENDS,
        "finish",
        "goal",
        "destination",
        "stop",
        "second",
        "last",
        "b",
        "output",
        "right",
    ],
    "ladder": ["ladder", "ladders", "chain", "solution", "answer", "path"],
    "day": ["day", "date", "days", "dates", "when"],
    "clues": ["clues", "clue", "hints", "hint", "definitions", "definition"],
    "clued_for": ["cluedfor"],
    "end_clues": ["endclues"],
    "title": ["title"],
    "difficulty": ["difficulty"],
    "estimate": ["estimate"],
    "words": ["words", "vocabulary"],
    "allow": ["allow", "moves"],
}
# What a label may have besides its name, as in "Starting word" or "col_1".
_AROUND_A_NAME = re.compile(r"word(?!s$)|puzzle|col(umn)?(?![a-z])|ing\b|[\W_]")


def parts_named(labels: Cells) -> dict[str, int]:
    """Return where each part is, among those that these labels name."""
    names = [_AROUND_A_NAME.sub("", label.lower()) for label in labels]
    places = {part: column_named(names, usual) for part, usual in _PARTS.items()}
    return {part: at for part, at in places.items() if at is not None and not is_number(labels[at])}


def has_usual_names(start: str, end: str) -> bool:
    """Return whether two labels are surely a header, even if they could be a pair."""
    start, end = (_AROUND_A_NAME.sub("", label.lower()) for label in (start, end))
    return start in _STARTS and end in _ENDS
