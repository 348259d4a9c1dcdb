"""The clues for one index: a teacher's own, then the built-in ones if its words are English."""

import os
from functools import cached_property

from ladderdb.arguments import items_of
from ladderdb.inputs.clue_files import read_clues
from ladderdb.inputs.source import Source
from ladderdb.puzzles.options import OwnClues
from ladderdb.reporting import Note, ignore
from ladderdb.storage.reader import Reader
from ladderdb.words import clues, meanings

# To tell whether an index is English, about this many of its words are looked up.
_SAMPLE_SIZE = 200
_SAMPLE_LENGTH = 5


class Cluebook:
    def __init__(self, reader: Reader, own: OwnClues | None = None, note: Note = ignore) -> None:
        self._reader = reader
        if isinstance(own, str | os.PathLike):
            with Source(own, note=note) as source:
                own = read_clues(source)
        self.own = {reader.alphabet.word(word): str(clue) for word, clue in items_of(own or {})}

    def get(self, word: str) -> str | None:
        if own := self.own.get(word):
            return own
        return clues.clue(word) if self.english else None

    @cached_property
    def english(self) -> bool:
        """Whether the index is English. In a German one, "kind" must not get the English clue."""
        reader = self._reader
        if reader.has_builtin_grades:
            return True
        words = reader.lexicon(reader.nearest_length(_SAMPLE_LENGTH)).words
        sample = words[:: len(words) // _SAMPLE_SIZE + 1]
        defined = [word for word in sample if meanings.definitions(word)]
        return len(defined) > len(sample) / 2
