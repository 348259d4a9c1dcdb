"""What an index holds, and how it was built."""

import json
import os
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, NoReturn

from ladderdb.storage.reader import Reader


class _FrozenDict(dict[Any, Any]):
    """Read-only like a MappingProxyType, which cannot be pickled, copied or written as JSON."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("The description of an index is read-only.")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[type, tuple[dict[Any, Any]]]:
        return type(self), (dict(self),)


@dataclass(frozen=True)
class SourceInfo:
    """A list that went into an index. ``role`` is ``words``, ``everyday`` or ``block``."""

    role: str
    name: str
    sha256: str
    entries: int


@dataclass(frozen=True)
class IndexInfo:
    """``fingerprint`` is the same for any two indexes with the same words and vocabularies."""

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

    def to_json(self) -> dict[str, Any]:
        """The object that ``ladderdb info --json`` prints."""
        return {
            **vars(self),
            "sources": [asdict(source) for source in self.sources],
            "options": dict(self.options),
            "lengths": [{"length": n, "words": words} for n, words in self.lengths.items()],
        }


def describe(reader: Reader) -> IndexInfo:
    version, built_with, fingerprint, options = reader.provenance()
    everyday, standard, total = reader.vocabulary_sizes()
    return IndexInfo(
        path=os.path.abspath(reader.database.path),
        name=reader.name,
        bytes=reader.database.size,
        format_version=version,
        built_with=built_with,
        fingerprint=fingerprint,
        sources=tuple(SourceInfo(*row) for row in reader.sources()),
        options=_FrozenDict(json.loads(options)),
        words=total,
        standard_words=standard,
        everyday_words=everyday if reader.has_everyday else None,
        lengths=_FrozenDict({n: words for n, (words, _) in reader.lengths.items()}),
    )
