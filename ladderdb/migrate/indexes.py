"""Bring an index up to today's format, from nothing but itself."""

from collections.abc import Iterator
from contextlib import closing

from ladderdb.arguments import StrPath
from ladderdb.build.grades import Familiarity
from ladderdb.build.info import IndexInfo, describe, describe_file
from ladderdb.graph.lexicon import Graded
from ladderdb.outputs import stamp_of
from ladderdb.reporting import Progress, ignore
from ladderdb.storage.connection import FORMAT_VERSION, build_path
from ladderdb.storage.description import Description, read_description
from ladderdb.storage.reader import BUILTIN_SOURCE, Reader
from ladderdb.storage.verify import graded_lengths, verify
from ladderdb.storage.writer import new_index, write_rows
from ladderdb.words.vocabulary import EVERYDAY_LEVEL


def upgrade_index(
    path: StrPath | None = None, *, moves: bool = True, progress: Progress = ignore
) -> IndexInfo:
    """Give an index what a new build would have, in one step. One that has it all is left alone.

    Its words, levels and tiers stay as they are. ``path`` has the default of ``build_index``. If
    another index is put there meanwhile, that one is kept, and this raises ``OutputFileError``.

    >>> build_index(path="old.db", lengths=3, moves=False).info.moves
    ()
    >>> upgrade_index("old.db").moves
    ('add-remove', 'anagram')
    """
    target = build_path(path)
    stamp = stamp_of(target)  # a build may put a newer index there before this is done
    reader = Reader(target)
    with closing(reader.database):
        lacks_moves = moves and not reader.has_moves
        if reader.database.version == FORMAT_VERSION and not lacks_moves:
            return describe(reader)
        verify(reader, progress)  # or damage would be given a new checksum

        old = read_description(reader.database)
        build = {**old.build, "has_moves": bool(moves)}
        groups = graded_lengths(reader, "Upgrading", progress)
        if reader.database.version == 1:
            familiarity = Familiarity(reader.was_built_as_english, _own_levels(reader))
            build |= familiarity.description
            groups = _with_familiarity(groups, familiarity)
        with new_index(target, reader.database, stamp) as connection:
            write_rows(connection, groups, Description(build, old.sources))
    return describe_file(target)


def _with_familiarity(
    groups: Iterator[tuple[int, Graded]], familiarity: Familiarity
) -> Iterator[tuple[int, Graded]]:
    for length, graded in groups:
        yield length, familiarity.add_to(graded.words, graded.levels, graded.tiers)


def _own_levels(reader: Reader) -> dict[str, int]:
    """Return the levels of the everyday words, if they came from a file of the user's own."""
    if not any(
        role == "everyday" and name != BUILTIN_SOURCE for role, name, *_ in reader.sources()
    ):
        return {}
    levels = {}
    for length in reader.lengths:
        graded = reader.unpack(length).graded
        for word, level in zip(graded.words, graded.levels, strict=True):
            if level <= EVERYDAY_LEVEL:
                levels[word] = level
    return levels
