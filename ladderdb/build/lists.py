"""Gather the lists that go into a build."""

import hashlib
import os
from collections.abc import Iterable, Sequence
from functools import cached_property

from ladderdb.arguments import StrPath
from ladderdb.build.info import SourceInfo
from ladderdb.errors import InputFileError, UnclearLayoutError
from ladderdb.inputs.scores import read_scores
from ladderdb.inputs.source import Source
from ladderdb.inputs.wordlist import Names, Tally, read_word_list
from ladderdb.reporting import Note, Progress, ignore
from ladderdb.storage.reader import BUILTIN_SOURCE
from ladderdb.words import builtin
from ladderdb.words.alphabet import Alphabet

Paths = StrPath | Iterable[StrPath] | None


def each_path(paths: Paths) -> list[StrPath]:
    """One path, several or none. The string ``builtin`` among them names the built-in data."""
    return [paths] if isinstance(paths, str | os.PathLike) else list(paths or ())


class Lists:
    """Reads the lists of one build, and remembers where they came from."""

    def __init__(
        self, alphabet: Alphabet, encoding: str | None, note: Note, progress: Progress
    ) -> None:
        self.sources: list[SourceInfo] = []
        self.tally = Tally()
        self.own_words: list[str] = []
        self._alphabet = alphabet
        self._encoding = encoding
        self._note = note
        self._progress = progress

    @cached_property
    def builtin_levels(self) -> dict[str, int]:
        return builtin.levels()

    def read_words(
        self, paths: Sequence[StrPath], columns: Sequence[str], names: Names
    ) -> list[str]:
        """The distinct words. They keep their order, as a sorted list is quick to sort again."""
        for path in paths:
            if path == BUILTIN_SOURCE:
                self.used_builtin("words", len(self.builtin_levels))
                continue
            source = self._open(path)
            found, entries = read_word_list(source, self._alphabet, self.tally, columns, names)
            self._record("words", source, entries)
            self.own_words += found
            if len(paths) > 1 and not found:
                self._note(f"There are no usable words in {source.name}.")
        built_in = self.builtin_levels if BUILTIN_SOURCE in paths else {}
        added = [word for word in dict.fromkeys(self.own_words) if word not in built_in]
        return [*built_in, *added]

    def read_set(self, role: str, paths: Sequence[StrPath]) -> set[str]:
        """The words of all these files, leaving ``builtin`` to the caller."""
        words: set[str] = set()
        for path in paths:
            if path == BUILTIN_SOURCE:
                continue
            source = self._open(path, side=True)
            try:
                found, entries = read_word_list(source, self._alphabet, Tally())
            except UnclearLayoutError:  # whose advice would be wrong: --column is for main lists
                raise InputFileError(
                    f"The layout of {source.name} is unclear. Save the --{role} list with one "
                    "word a line."
                ) from None
            if role == "everyday" and not found:
                raise InputFileError(f"There are no usable words in {source.name} (--everyday).")
            self._record(role, source, entries)
            words.update(found)
        return words

    def read_scores(
        self, paths: Sequence[StrPath], main: Sequence[StrPath], columns: Sequence[str]
    ) -> dict[str, float]:
        """The scores of ``--frequencies``. One of the ``main`` lists is read as it was then."""
        scores: dict[str, float] = {}
        for path in paths:
            if os.path.abspath(path) in map(os.path.abspath, main):
                if not os.path.isfile(path):
                    raise InputFileError(
                        "A pipe cannot be read twice. Save the list as a file first."
                    )
                source = self._open(path)
                source.note = ignore  # its notes were given the first time
                found = read_scores(source, self._alphabet, columns)
            else:
                source = self._open(path, side=True)
                found = read_scores(source, self._alphabet, ())
            self._record("frequencies", source, len(found))
            scores |= {word: max(score, scores.get(word, score)) for word, score in found.items()}
        return scores

    def used_builtin(self, role: str, entries: int) -> None:
        digest = hashlib.sha256(builtin.content()).hexdigest()
        self.sources.append(SourceInfo(role, BUILTIN_SOURCE, digest, entries))

    def _open(self, path: StrPath, side: bool = False) -> Source:
        source = Source(path, self._encoding, self._note, is_list=True)
        if side:  # --encoding is for the main lists, and this one may well be Unicode
            source.encoding, source.expected = None, self._encoding
        self._progress(f"Reading {source.name}", None)
        return source

    def _record(self, role: str, source: Source, entries: int) -> None:
        # The name alone: an index gets passed around, and its maker's folders are private.
        name = os.path.basename(source.name)
        if name == BUILTIN_SOURCE:  # a file of that name must not pass for the built-in data
            name = os.path.join(os.curdir, name)
        self.sources.append(SourceInfo(role, name, source.digest.hexdigest(), entries))
