"""Check every byte of an index that can bear on an answer.

The packed words and grades have checksums. All other rows follow from those, so they are derived
again and compared, and SQLite checks its own indexes against them.
"""

import json
from collections import Counter
from collections.abc import Iterator

import numpy as np

from ladderdb.graph.lexicon import Graded
from ladderdb.reporting import Progress, ignore
from ladderdb.storage.derived import Derived
from ladderdb.storage.reader import BUILTIN_SOURCE, Reader, description_checksum

_ROWS_AT_ONCE = 50_000
# The columns of each table's key, by which its rows are fetched in order.
_KEYS = {
    "words": ["id"],
    "buckets": ["id"],
    "bucket_words": ["bucket_id", "word_id"],
    "lengths": ["length"],
    "lexicons": ["length"],
}
_NEW_KEYS = {
    "additions": ["shorter_id", "longer_id"],
    "anagrams": ["word_id"],
    "joined_components": ["vocabulary", "component"],
}
_NEW_COLUMNS = {"familiarity", "audience", "component_familiar", "component_children", "additions"}
_NEW_COLUMNS |= {"familiar_words", "children_words", "familiarities", "audiences"}
_NEW_COLUMNS |= {"familiarity_checksum"}


def verify(reader: Reader, progress: Progress = ignore) -> None:
    """Raise ``IndexFileError`` if the index is damaged."""
    try:
        fault = next(_faults(reader, progress), None)
    except (ValueError, TypeError, LookupError, AttributeError):
        fault = "its contents are garbled"
    if fault:
        raise reader.database.damaged(fault)


def _faults(reader: Reader, progress: Progress) -> Iterator[str]:
    rows, new = reader.database.rows, reader.database.version > 1
    progress("Checking the file", None)
    yield from (
        said.splitlines()[-1] for (said,) in rows("PRAGMA integrity_check(1)") if said != "ok"
    )
    if not _is_described_truly(reader):
        yield "its description has changed"
    rows("SELECT word, neighbour, pattern FROM neighbours LIMIT 0")

    keys, seen = _KEYS | (_NEW_KEYS if new else {}), Counter[str]()
    derived = Derived(_groups(reader, progress), reader.has_moves)
    for table, columns in derived:
        names = [name for name in columns if new or name not in _NEW_COLUMNS]
        key = ", ".join(keys[table])
        sql = f"""
            SELECT {", ".join(f"ifnull({name}, 0)" for name in names)} FROM {table}
            WHERE ({key}) >= ({", ".join("?" * len(keys[table]))}) ORDER BY {key} LIMIT ?"""
        for at in range(0, len(columns[names[0]]), _ROWS_AT_ONCE):
            parts = (columns[name][at : at + _ROWS_AT_ONCE] for name in names)
            cells = (part.tolist() if isinstance(part, np.ndarray) else part for part in parts)
            expected = list(zip(*cells, strict=True))
            first = [expected[0][names.index(name)] for name in keys[table]]
            seen[table] += len(expected)
            if rows(sql, [*first, len(expected)]) != expected:
                yield f"its table of {table} has changed"
    for table in keys:
        if rows(f"SELECT count(*) FROM {table}") != [(seen[table],)]:
            yield f"its table of {table} has gained rows"
    if rows("SELECT fingerprint, letters FROM build") != [tuple(derived.description.values())]:
        yield "its words do not match its fingerprint"


def _groups(reader: Reader, progress: Progress) -> Iterator[tuple[int, Graded]]:
    for done, length in enumerate(reader.lengths):
        progress(f"Checking {length}-letter words", done / len(reader.lengths))
        yield length, reader.unpack(length).graded


def _is_described_truly(reader: Reader) -> bool:
    if reader.database.version > 1:
        stored = reader.database.rows("SELECT checksum FROM build")
        return stored == [(description_checksum(reader.database.rows),)]
    # Format 1 has no checksum here, but says twice whatever bears on a ladder.
    options, alphabet = json.loads(reader.provenance()[2]), reader.alphabet
    graded = any(
        role == "everyday" or (role, name) == ("words", BUILTIN_SOURCE)
        for role, name, *_ in reader.sources()
    )
    said = options["language"], bool(options["fold_accents"]), graded
    return said == (alphabet.language, alphabet.fold_accents, "everyday" in reader.vocabularies)
