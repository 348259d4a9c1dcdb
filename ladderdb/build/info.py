"""What an index holds, how it was built, and what the build made of each file."""

import os
from collections.abc import Mapping
from contextlib import closing
from dataclasses import asdict, dataclass
from typing import Any, NoReturn

from ladderdb.inputs.read_stats import Tally
from ladderdb.storage.reader import Reader
from ladderdb.words.moves import EVERY_MOVE


class _FrozenDict(dict[Any, Any]):
    """Read-only like a MappingProxyType, which cannot be pickled, copied or written as JSON."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("The description of an index is read-only.")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[type, tuple[dict[Any, Any]]]:
        return type(self), (dict(self),)


@dataclass(frozen=True)
class SourceInfo:
    """A list that went into an index. ``role`` is ``words``, or an option's name."""

    role: str
    name: str
    sha256: str
    entries: int


@dataclass(frozen=True)
class IndexInfo:
    """What an index holds. Two with the same words, levels and tiers have one ``fingerprint``.

    A vocabulary that the index lacks has None words. ``moves`` is what ``allow`` may name.
    ``offensive_words`` counts the obscenities and slurs that are not blocked.
    """

    path: str
    name: str
    bytes: int
    format_version: int
    built_with: str
    fingerprint: str
    sources: tuple[SourceInfo, ...]
    options: Mapping[str, Any]
    words: int
    standard_words: int
    everyday_words: int | None
    lengths: Mapping[int, int]
    familiar_words: int | None = None
    children_words: int | None = None
    moves: tuple[str, ...] = ()
    offensive_words: int = 0

    def to_json(self) -> dict[str, Any]:
        """Return the object that ``ladderdb info --json`` prints."""
        return {
            **vars(self),
            "sources": [asdict(source) for source in self.sources],
            "options": dict(self.options),
            "moves": list(self.moves),
            "lengths": [{"length": n, "words": words} for n, words in self.lengths.items()],
        }


def describe(reader: Reader) -> IndexInfo:
    built_with, fingerprint = reader.provenance()
    sizes = reader.vocabulary_sizes
    return IndexInfo(
        path=os.path.abspath(reader.database.path),
        name=reader.name,
        bytes=reader.database.size,
        format_version=reader.database.version,
        built_with=built_with,
        fingerprint=fingerprint,
        sources=tuple(SourceInfo(*row) for row in reader.sources()),
        options=_FrozenDict(reader.options),
        words=sizes["all"],
        standard_words=sizes["standard"],
        everyday_words=sizes.get("everyday"),
        lengths=_FrozenDict({length: counts.words for length, counts in reader.lengths.items()}),
        familiar_words=sizes.get("familiar"),
        children_words=sizes.get("children"),
        moves=EVERY_MOVE.extras if reader.has_moves else (),
        offensive_words=len(reader.offensive.among(reader.offensive.to_withhold)),
    )


def describe_file(path: str) -> IndexInfo:
    reader = Reader(path)
    with closing(reader.database):
        return describe(reader)


@dataclass(frozen=True)
class Skipped:
    """Entries that were left out for one reason."""

    reason: str
    count: int
    examples: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        return {**asdict(self), "examples": list(self.examples)}


@dataclass(frozen=True)
class FileSummary:
    """How one file was read. ``role`` is words, everyday, block or frequencies.

    Each row that is not blank gave entries, or is among the ``titles``, ``comments`` or
    ``skipped``. ``columns`` and ``score_column`` name the columns read, where there was a choice.
    ``commonest`` is the first few words of a frequency list, as it was understood.
    """

    name: str
    role: str
    entries: int
    titles: int
    comments: int
    skipped: tuple[Skipped, ...]
    columns: tuple[str, ...]
    score_column: str | None
    commonest: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        return {
            **vars(self),
            "skipped": [kind.to_json() for kind in self.skipped],
            "columns": list(self.columns),
            "commonest": list(self.commonest),
        }


@dataclass(frozen=True)
class BuildSummary:
    """What a build made. ``skipped`` is for all the word lists together."""

    info: IndexInfo
    duplicates: int
    skipped: tuple[Skipped, ...]
    files: tuple[FileSummary, ...] = ()

    def to_json(self) -> dict[str, Any]:
        """Return the object that ``ladderdb build --json`` prints."""
        return {
            **self.info.to_json(),
            "duplicates": self.duplicates,
            "skipped": [kind.to_json() for kind in self.skipped],
            "files": [file.to_json() for file in self.files],
        }


def skipped_in(tally: Tally) -> tuple[Skipped, ...]:
    kinds = tally.counts.most_common()
    return tuple(Skipped(reason, count, tuple(tally.examples[reason])) for reason, count in kinds)
