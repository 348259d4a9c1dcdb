"""Check every byte of an index that can bear on an answer.

The packed words and grades have checksums. All other rows follow from those, so they are derived
again and compared, and SQLite checks its own indexes against them.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from sqlalchemy import Executable, Table, func, select, text, tuple_

from ladderdb.graph.lexicon import Graded
from ladderdb.reporting import Progress, ignore
from ladderdb.storage import format_1, schema
from ladderdb.storage.derived import Column, Derived, in_parts
from ladderdb.storage.description import description_checksum
from ladderdb.storage.reader import BUILTIN_SOURCE, Reader
from ladderdb.storage.schema import connected


def verify(reader: Reader, progress: Progress = ignore) -> None:
    """Raise ``IndexFileError`` if the index is damaged."""
    try:
        fault = next(_faults(reader, progress), None)
    except (ValueError, TypeError, LookupError, AttributeError):
        if progress is not ignore:  # the error may be the callback's, so check again without it
            verify(reader)
            raise
        fault = "its contents are garbled"
    if fault:
        raise reader.database.damaged(fault)


def _faults(reader: Reader, progress: Progress) -> Iterator[str]:
    progress("Checking the file", None)
    for (report,) in _rows(reader, text("PRAGMA integrity_check(1)")):
        if report != "ok":
            yield report.splitlines()[-1]
    if not _is_described_truly(reader):
        yield "its description has changed"
    # No query of ours uses this view, but other programs do. This fails if it is garbled.
    _rows(reader, text("SELECT word, neighbour, pattern FROM neighbours LIMIT 0"))

    derived = Derived(graded_lengths(reader, "Checking", progress), reader.has_moves)
    row_counts: Counter[Table] = Counter()
    for table, columns in derived:
        for part in in_parts(_stored_columns(reader, table, columns)):
            expected = list(zip(*part.values(), strict=True))
            row_counts[table] += len(expected)
            if _stored_rows(reader, table, part) != expected:
                yield f"its table of {table.name} has changed"
    for table in _derived_tables(reader):
        if _rows(reader, select(func.count()).select_from(table)) != [(row_counts[table],)]:
            yield f"its table of {table.name} has gained rows"
    summary = select(schema.build.c.fingerprint, schema.build.c.letters)
    if _rows(reader, summary) != [(derived.fingerprint, derived.letters)]:
        yield "its words do not match its fingerprint"


def graded_lengths(reader: Reader, doing: str, progress: Progress) -> Iterator[tuple[int, Graded]]:
    """Yield the packed words of each length, read one length at a time."""
    for done, length in enumerate(reader.lengths):
        progress(f"{doing} {length}-letter words", done / len(reader.lengths))
        yield length, reader.unpack(length).graded


def _rows(reader: Reader, query: Executable) -> list[tuple[Any, ...]]:
    with connected(reader.database) as connection:
        return list(map(tuple, connection.execute(query).all()))


def _stored_rows(
    reader: Reader, table: Table, expected: Mapping[str, list[object]]
) -> list[tuple[Any, ...]]:
    """As many rows as are expected, from the first one's key on. NULL comes as 0."""
    key = list(table.primary_key)
    first = [expected[part.name][0] for part in key]
    query = (
        select(*(func.ifnull(table.c[name], 0) for name in expected))
        .where(tuple_(*key) >= tuple(first))
        .order_by(*key)
        .limit(len(expected[key[0].name]))
    )
    return _rows(reader, query)


def _stored_columns(
    reader: Reader, table: Table, columns: Mapping[str, Column]
) -> Mapping[str, Column]:
    if reader.database.version > 1:
        return columns
    missing = format_1.MISSING_COLUMNS.get(table.name, {})
    return {name: values for name, values in columns.items() if name not in missing}


def _derived_tables(reader: Reader) -> list[Table]:
    left_out = [schema.build.name, schema.sources.name]
    if reader.database.version == 1:
        left_out += format_1.MISSING_TABLES
    return [table for table in schema.metadata.tables.values() if table.name not in left_out]


def _is_described_truly(reader: Reader) -> bool:
    if reader.database.version > 1:
        with connected(reader.database) as connection:
            stored: object = connection.scalar(select(schema.build.c.checksum))
            return stored == description_checksum(connection)
    # Format 1 has no checksum here, but it says twice whatever bears on a ladder.
    options = reader.options
    has_levels = any(
        role == "everyday" or (role, name) == ("words", BUILTIN_SOURCE)
        for role, name, *_ in reader.sources()
    )
    return (
        options["language"] == reader.alphabet.language
        and bool(options["fold_accents"]) == reader.alphabet.fold_accents
        and has_levels == ("everyday" in reader.vocabularies)
    )
