"""The clues for one index: a teacher's own, then the built-in ones if its words are English."""

import os
from collections.abc import Mapping, Sequence
from functools import cached_property

from ladderdb.errors import InputFileError
from ladderdb.inputs.rows import NO_DELIMITER, Row, unquoted
from ladderdb.inputs.source import Source, StrPath
from ladderdb.inputs.table import Looks, Table
from ladderdb.reporting import Note, quoted
from ladderdb.storage.reader import Reader
from ladderdb.words import clues, meanings
from ladderdb.words.alphabet import is_word

OwnClues = StrPath | Mapping[str, str] | None
_SAMPLE = 200


class Cluebook:
    def __init__(self, reader: Reader, own: OwnClues, note: Note) -> None:
        self._reader = reader
        if isinstance(own, str | os.PathLike):
            with Source(own, note=note) as source:
                own = _read(source)
        self.own = {reader.alphabet.word(word): str(clue) for word, clue in (own or {}).items()}

    def get(self, word: str) -> str | None:
        return self.own.get(word) or (clues.clue(word) if self.english else None)

    @cached_property
    def english(self) -> bool:
        """Whether most of the index's short words are English, so that "kind" is not a child."""
        reader = self._reader
        if "children" in reader.vocabularies:
            return True
        length = min(reader.lengths, key=lambda n: abs(n - 5))
        words = reader.lexicon(length).words
        sample = words[:: len(words) // _SAMPLE + 1]
        return sum(bool(meanings.definitions(word)) for word in sample) * 2 > len(sample)


def _read(source: Source) -> dict[str, str]:
    """A word and its clue on each row, or in the columns headed "word" and "clue"."""

    def judge(row: Row, _: Sequence[Row]) -> Looks:
        if {"word", "clue"} <= {cell.lower() for cell in row.cells}:
            return Looks.HEADER
        return Looks.DATA if row.filled[1:] and is_word(row.filled[0]) else Looks.OTHER

    table, found = Table(source, judge), {}
    labels = [label.lower() for label in table.labels] or ["word", "clue"]
    at, clue_at = labels.index("word"), labels.index("clue")
    for row in (row for piece in table.pieces() for row in table.rows(*piece) if row.cells):
        word = unquoted("".join(row.cells[at : at + 1]))
        if table.delimiter == NO_DELIMITER or not is_word(word):
            raise InputFileError(
                f"Line {row.line:,} of {source.name} is not a word, a comma and a clue: "
                f"{quoted(row.text)}."
            )
        # A clue in the last column may have commas of its own.
        cells = row.cells[clue_at : clue_at + 1 if labels[clue_at + 1 :] else None]
        found[word] = " ".join(", ".join(filter(None, cells)).split())
    return found
