"""The clue for each word: the setter's own, or else the built-in one."""

import os

from ladderdb.inputs.clue_files import read_clues
from ladderdb.inputs.source import Source
from ladderdb.puzzles.options import OwnClues
from ladderdb.reporting import Note, ignore
from ladderdb.storage.reader import Reader
from ladderdb.words import clues


class Cluebook:
    def __init__(self, reader: Reader, own: OwnClues | None = None, note: Note = ignore) -> None:
        self.english = reader.is_english  # in a German index, "kind" must not get the English clue
        if isinstance(own, str | os.PathLike):
            with Source(own, note=note) as source:
                own = read_clues(source)
        self.own = {reader.alphabet.word(word): str(clue) for word, clue in (own or {}).items()}

    def get(self, word: str) -> str | None:
        if own := self.own.get(word):
            return own
        return clues.clue(word) if self.english else None
