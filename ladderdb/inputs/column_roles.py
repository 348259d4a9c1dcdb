"""Tell from a header which column has which role, such as start, end or ladder."""

import re

from ladderdb.inputs.cells import (
    Cells,
    column_named,
    is_number,
)

# The names of each role, most certain first, as a table may have both "Source" and "Start".
_STARTS, _ENDS = ["start", "from", "source", "1"], ["end", "to", "target", "2"]
_NAMES_OF_ROLE = {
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


def column_roles(labels: Cells) -> dict[str, int]:
    """Return the column number of each role that a header has, such as {"start": 0, "end": 1}."""
    names = [_AROUND_A_NAME.sub("", label.lower()) for label in labels]
    places = {role: column_named(names, usual) for role, usual in _NAMES_OF_ROLE.items()}
    return {role: at for role, at in places.items() if at is not None and not is_number(labels[at])}


def has_usual_names(start: str, end: str) -> bool:
    """Return whether two labels are surely a header, even if they could be a pair."""
    start, end = (_AROUND_A_NAME.sub("", label.lower()) for label in (start, end))
    return start in _STARTS and end in _ENDS
