"""Bring an index up to today's format, from nothing but itself."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import asdict

from ladderdb.build.familiarity import Familiarity
from ladderdb.build.info import IndexInfo, describe, describe_file
from ladderdb.graph.lexicon import Graded
from ladderdb.inputs.source import StrPath
from ladderdb.reporting import Progress, ignore
from ladderdb.storage.connection import FORMAT_VERSION
from ladderdb.storage.paths import build_path
from ladderdb.storage.reader import BUILTIN_SOURCE, Reader
from ladderdb.storage.verify import verify
from ladderdb.storage.writer import fill, new_index
from ladderdb.words.vocabulary import EVERYDAY_LEVEL


def upgrade_index(
    path: StrPath | None = None, *, moves: bool = True, progress: Progress = ignore
) -> IndexInfo:
    """Give an index what a new build would have, in one step. One that has it all is left alone.

    Its words, levels and tiers stay as they are. ``path`` has the default of ``build_index``.

    >>> build_index(path="old.db", lengths=3, moves=False).info.moves
    ()
    >>> upgrade_index("old.db").moves
    ('add-remove', 'anagram')
    """
    target = build_path(path)
    reader = Reader(target)
    with closing(reader.database):
        old = describe(reader)
        if old.format_version == FORMAT_VERSION and (reader.has_moves or not moves):
            return old
        verify(reader, progress)  # or damage would be given a new checksum
        familiarity = _familiarity(reader, old) if old.format_version == 1 else None

        def groups() -> Iterator[tuple[int, Graded]]:
            for done, length in enumerate(reader.lengths):
                progress(f"Upgrading {length}-letter words", done / len(reader.lengths))
                graded = reader.unpack(length).graded
                yield length, familiarity.add_to(*graded[:3]) if familiarity else graded

        build = {
            "built_with": old.built_with,
            "language": reader.alphabet.language,
            "fold_accents": reader.alphabet.fold_accents,
            "options": reader.provenance()[2],
            "has_moves": bool(moves),
            **{f"has_{n}": n in reader.vocabularies for n in ("everyday", "familiar", "children")},
            **(familiarity.description if familiarity else {}),
        }
        with new_index(target, reader.database) as connection:
            fill(connection, groups(), build, [asdict(source) for source in old.sources])
    return describe_file(target)


def _familiarity(reader: Reader, old: IndexInfo) -> Familiarity:
    """What a build from the same lists would work from."""
    english = any(s.name == BUILTIN_SOURCE and s.role != "block" for s in old.sources)
    own: dict[str, int] = {}
    if any(s.name != BUILTIN_SOURCE and s.role == "everyday" for s in old.sources):
        for graded in (reader.unpack(length).graded for length in reader.lengths):
            pairs = zip(graded.words, graded.levels, strict=True)
            own |= {word: level for word, level in pairs if level <= EVERYDAY_LEVEL}
    return Familiarity(english, own)
