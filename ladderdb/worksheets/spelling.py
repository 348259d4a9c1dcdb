"""Read a week's spelling words."""

import os
from collections.abc import Iterable

from ladderdb.arguments import StrPath
from ladderdb.inputs.source import Source
from ladderdb.inputs.spelling_lists import read_spelling_list
from ladderdb.reporting import Note
from ladderdb.solve.lookup import spelt
from ladderdb.storage.reader import Reader

MOST_WORDS = 200


def read_spelling(reader: Reader, given: StrPath | Iterable[str], note: Note) -> list[str]:
    """Each word once. Those that cannot be in a ladder, such as "can't", are kept to be learnt."""
    if not isinstance(given, str | os.PathLike):
        return list(dict.fromkeys(spelt(reader, given)))
    words = read_spelling_list(Source(given, note=note, is_list=True))
    return list(dict.fromkeys(spelt(reader, words)))
