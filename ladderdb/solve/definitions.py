"""What a word means."""

from dataclasses import dataclass
from typing import Any

from ladderdb.solve.lookup import require_letters
from ladderdb.storage.reader import Reader
from ladderdb.words import clues, meanings


@dataclass(frozen=True)
class Definition:
    """A word's ``definitions``, commonest first and perhaps none, and its ``clue``.

    ``label`` is ``offensive``, ``can be rude`` or None.
    """

    word: str
    definitions: tuple[str, ...]
    clue: str | None
    label: str | None = None

    def to_json(self) -> dict[str, Any]:
        """Return the object that ``ladderdb define --json`` prints."""
        return {**vars(self), "definitions": list(self.definitions)}


def define(reader: Reader, word: str) -> Definition:
    """Return a word's meanings and label. The meanings are English, so other indexes have none."""
    require_letters([word])
    label = None
    if word in reader.offensive.labelled("strong"):
        label = "offensive"
    elif word in reader.offensive.labelled("mild"):
        label = "can be rude"
    if not reader.is_english:
        return Definition(word, (), None, label)
    return Definition(word, meanings.definitions(word), clues.clue(word), label)
