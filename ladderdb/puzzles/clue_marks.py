"""Tell which rung a clue belongs to, after a setter has edited a ladder and perhaps its clues.

A built-in clue is known by its text. A setter's own is known by a mark that is written beside it,
such as ``cord:3fa1``: its word, and a checksum of its text. A clue that is neither was written just
now, for the rung that it stands beside.
"""

import zlib
from collections.abc import Iterable, Sequence

from ladderdb.errors import QueryError
from ladderdb.reporting import counted, quoted
from ladderdb.words import clues as builtin_clues


def marks_for(rungs: Iterable[str], clues: Iterable[str | None]) -> str:
    """A mark for each clue that is not the built-in one."""
    return " ".join(
        f"{rung}:{_checksum(clue)}"
        for rung, clue in zip(rungs, clues, strict=False)
        if clue and clue != builtin_clues.clue(rung)
    )


def own_clues(rungs: Sequence[str], clues: Sequence[str], marks: str) -> dict[str, str]:
    """The setter's clues for these rungs. One that was for a word no longer there is dropped."""
    marked: dict[str, list[str]] = {}
    for mark in marks.split():
        word, _, checksum = mark.rpartition(":")
        marked.setdefault(checksum, []).append(word)

    found: dict[str, str] = {}
    for position, clue in enumerate(clues):
        if words := marked.get(_checksum(clue)):
            found |= {word: clue for word in words if word in rungs}
        elif clue and not builtin_clues.is_builtin(clue):
            if len(clues) != len(rungs):
                raise QueryError(
                    f"It has {counted(len(clues), 'clue')} for {counted(len(rungs), 'rung')}, so "
                    f"it is unclear which {quoted(clue, 30)} is for. Give each rung a place "
                    "between the | signs. An empty place gets the built-in clue."
                )
            found[rungs[position]] = clue
    return found


def _checksum(clue: str) -> str:
    return f"{zlib.crc32(' '.join(clue.split()).encode(errors='replace')) % 2**16:04x}"
