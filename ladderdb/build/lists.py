"""Gather the lists that go into a build."""

import hashlib
import os
from collections.abc import Sequence
from functools import cached_property

from ladderdb.build.info import SourceInfo
from ladderdb.errors import InputFileError, UnclearLayoutError
from ladderdb.inputs.source import Source, StrPath
from ladderdb.inputs.wordlist import Tally, WordList, read_word_list
from ladderdb.reporting import Note, Progress
from ladderdb.storage.reader import BUILTIN_SOURCE
from ladderdb.words import builtin
from ladderdb.words.alphabet import Alphabet


class Lists:
    """Reads the lists of one build, and remembers where they came from."""

    def __init__(
        self, alphabet: Alphabet, encoding: str | None, note: Note, progress: Progress
    ) -> None:
        self.sources: list[SourceInfo] = []
        self.tally = Tally()
        self._alphabet = alphabet
        self._encoding = encoding
        self._note = note
        self._progress = progress

    @cached_property
    def builtin_levels(self) -> dict[str, int]:
        return builtin.levels()

    def read_words(
        self, paths: Sequence[StrPath], columns: Sequence[str], skip_names: bool
    ) -> list[str]:
        """The distinct words. They keep their order, as a sorted list is quick to sort again."""
        if not paths:
            self.used_builtin("words", len(self.builtin_levels))
            return list(self.builtin_levels)
        words: list[str] = []
        for path in paths:
            source = self._open(path, self._encoding)
            found = read_word_list(source, self._alphabet, self.tally, columns, skip_names)
            words += self._record("words", source, found)
            if len(paths) > 1 and not found.words:
                self._note(f"There are no usable words in {source.name}.")
        return list(dict.fromkeys(words))

    def read_set(self, role: str, path: StrPath) -> set[str]:
        source = self._open(path, None)
        try:
            found = read_word_list(source, self._alphabet, Tally(), legacy_encoding=self._encoding)
        except UnclearLayoutError:  # whose advice would be wrong: --column is for the main lists
            raise InputFileError(
                f"The layout of {source.name} is unclear. Save the --{role} list with one word "
                "a line."
            ) from None
        if role == "everyday" and not found.words:
            raise InputFileError(f"There are no usable words in {source.name} (--everyday).")
        return set(self._record(role, source, found))

    def used_builtin(self, role: str, entries: int) -> None:
        digest = hashlib.sha256(builtin.content()).hexdigest()
        self.sources.append(SourceInfo(role, BUILTIN_SOURCE, digest, entries))

    def _open(self, path: StrPath, encoding: str | None) -> Source:
        source = Source(path, encoding, self._note)
        self._progress(f"Reading {source.name}", None)
        return source

    def _record(self, role: str, source: Source, found: WordList) -> list[str]:
        # The name alone: an index gets passed around, and its maker's folders are private.
        name = os.path.basename(source.name)
        name = os.path.join(os.curdir, name) if name == BUILTIN_SOURCE else name
        self.sources.append(SourceInfo(role, name, found.sha256, len(found.words)))
        return found.words
