"""What a word means, as a result."""

from dataclasses import dataclass
from typing import Any

from ladderdb.solve.lookup import require_letters
from ladderdb.words import clues, meanings


@dataclass(frozen=True)
class Definition:
    """``definitions`` come commonest first, and may be none. ``clue`` is as in a puzzle."""

    word: str
    definitions: tuple[str, ...]
    clue: str | None

    def to_json(self) -> dict[str, Any]:
        """The object that ``ladderdb define --json`` prints."""
        return {"word": self.word, "definitions": list(self.definitions), "clue": self.clue}


def define(word: str) -> Definition:
    require_letters([word])
    return Definition(word, meanings.definitions(word), clues.clue(word))
