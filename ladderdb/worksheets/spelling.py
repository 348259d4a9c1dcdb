"""Read a week's spelling words."""

import os
from collections.abc import Iterable
from itertools import chain

from ladderdb.arguments import StrPath
from ladderdb.errors import InputFileError
from ladderdb.inputs.source import Source
from ladderdb.inputs.wordlist import Names, Tally, read_word_list
from ladderdb.reporting import Note
from ladderdb.solve.lookup import spelt
from ladderdb.storage.reader import Reader

MOST_WORDS = 200


def read_spelling(reader: Reader, given: StrPath | Iterable[str], note: Note) -> list[str]:
    """Each word once. Those that cannot be in a ladder, such as "can't", are kept to be learnt."""
    if not isinstance(given, str | os.PathLike):
        return list(dict.fromkeys(spelt(reader, given)))
    source = Source(given, note=note, is_list=True)
    skipped = Tally(examples_kept=MOST_WORDS)
    words, _ = read_word_list(source, reader.alphabet, skipped, names=Names.KEEP)
    if not words:
        raise InputFileError(f"There are no usable words in {source.name} (--spelling).")
    return list(dict.fromkeys(chain(words, *skipped.examples.values())))
