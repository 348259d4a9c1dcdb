"""Gather the lists that go into a build."""

import hashlib
import heapq
import os
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import filterfalse

from ladderdb.arguments import StrPath
from ladderdb.build.info import FileSummary, SourceInfo, skipped_in
from ladderdb.errors import InputFileError
from ladderdb.inputs.account import Tally
from ladderdb.inputs.scores import read_scores
from ladderdb.inputs.source import MAX_LIST, Source
from ladderdb.inputs.wordlist import read_word_list, words_among
from ladderdb.reporting import Note, Progress, counted, listed, quoted
from ladderdb.storage.reader import BUILTIN_SOURCE, WORDFREQ_SOURCE
from ladderdb.words import builtin
from ladderdb.words.alphabet import Alphabet

Paths = StrPath | Iterable[StrPath] | None

_COMMONEST_SHOWN = 6
_IN_MEMORY = "words in memory"  # in place of a file's name
# The flags that reach each kind of file.
_FOR_WORDS = ("--column", "--encoding", "--language", "--skip-names")
_FOR_SCORES = ("--column", "--score-column")
_CAPITALISE_NOUNS = ("de", "lb")
_NAMES = "with capitals (--skip-names)"


def each_path(paths: Paths) -> list[StrPath]:
    """Return one path, several or none.

    The string ``builtin`` among them names the built-in data.
    """
    return [paths] if isinstance(paths, str | os.PathLike) else list(paths or ())


class Lists:
    """Reads the lists of one build, and remembers where they came from."""

    def __init__(
        self,
        alphabet: Alphabet,
        encoding: str | None,
        wanted: Sequence[str],
        note: Note,
        progress: Progress,
    ) -> None:
        self.sources: list[SourceInfo] = []
        self.files: list[FileSummary] = []
        self.tally = Tally()  # for all the word lists
        self.own_words: list[str] = []
        self.names: set[str] = set()  # the words that are listed only with a capital
        self.with_numbers: list[str] = []  # the names of the word lists that have them
        self.alphabet = alphabet
        self._encoding = encoding
        self._wanted = wanted
        self._capitalised: Counter[str] = Counter()  # how many such entries each word has
        self._notes: set[str] = set()
        self._tell = note
        self._progress = progress

    @cached_property
    def builtin_levels(self) -> dict[str, int]:
        return builtin.levels()

    def read_words(
        self, paths: Sequence[StrPath], in_memory: list[str] | None, skip_names: bool
    ) -> list[str]:
        """Return the distinct words.

        They keep their order, as a sorted list is quick to sort again.
        """
        if in_memory is not None:
            source = Source(_IN_MEMORY, note=self._note)
            source.digest.update("\n".join(in_memory).encode(errors="replace"))
            counts = Counter(words_among(in_memory, source.account.skipped))
            self._add_words(source, counts, skip_names)
        for path in paths:
            if path == BUILTIN_SOURCE:
                self.used_builtin("words", len(self.builtin_levels))
                continue
            source = self._open(path, _FOR_WORDS)
            found = self._add_words(source, read_word_list(source, self._wanted), skip_names)
            if source.account.has_numbers:
                self.with_numbers.append(source.name)
            if len(paths) > 1 and not found:
                self._note(f"There are no usable words in {source.name}.")
        if self._capitalised:
            times_listed = Counter(filter(self._capitalised.__contains__, self.own_words))
            self.names = {word for word, n in self._capitalised.items() if n == times_listed[word]}
        built_in = self.builtin_levels if BUILTIN_SOURCE in paths else {}
        added = [word for word in dict.fromkeys(self.own_words) if word not in built_in]
        return [*built_in, *added]

    def _add_words(self, source: Source, counts: Counter[str], skip_names: bool) -> int:
        """Take the entries of a word list, and return how many words they are."""
        capitalised = [] if skip_names else _capitalised(counts)
        if self.alphabet.language not in _CAPITALISE_NOUNS and len(capitalised) < len(counts) / 2:
            self._capitalised.update(map(self.alphabet.normalise, capitalised))
        found, entries = normalised(source, counts, self.alphabet, skip_names)
        self._record("words", source, entries)
        self.tally.merge(source.account.skipped)
        self.own_words += found
        return len(found)

    def read_set(self, role: str, paths: Sequence[StrPath]) -> set[str]:
        """Return the words of all these files, leaving ``builtin`` to the caller."""
        words: set[str] = set()
        for path in paths:
            if path == BUILTIN_SOURCE:
                continue
            source = self._open(path, options=())
            found, entries = normalised(source, read_word_list(source), self.alphabet)
            if role == "everyday" and not found:
                raise InputFileError(f"There are no usable words in {source.name} (--everyday).")
            self._record(role, source, entries)
            words.update(found)
        return words

    def read_scores(
        self, paths: Sequence[StrPath], main: Sequence[StrPath], score_column: str | None
    ) -> dict[str, float]:
        """Return the scores of ``--frequencies``.

        One of the ``main`` lists is read as it was then.
        """
        scores: dict[str, float] = {}
        for path in paths:
            options: Sequence[str] = _FOR_SCORES
            if os.path.abspath(path) in map(os.path.abspath, main):
                options = _FOR_SCORES + _FOR_WORDS
                if not os.path.isfile(path):
                    raise InputFileError(
                        "A pipe cannot be read twice. Save the list as a file first."
                    )
            source = self._open(path, options)
            found = read_scores(source, self.alphabet, self._wanted, score_column)
            commonest = heapq.nlargest(_COMMONEST_SHOWN, found, key=found.__getitem__)
            self._record("frequencies", source, len(found), commonest)
            scores |= {word: max(score, scores.get(word, score)) for word, score in found.items()}
        return scores

    def used_builtin(self, role: str, entries: int) -> None:
        digest = hashlib.sha256(builtin.content()).hexdigest()
        self.sources.append(SourceInfo(role, BUILTIN_SOURCE, digest, entries))

    def used_wordfreq(self, levels: Mapping[str, int]) -> None:
        if levels:
            digest = hashlib.sha256(repr(sorted(levels.items())).encode()).hexdigest()
            self.sources.append(SourceInfo(*WORDFREQ_SOURCE, digest, len(levels)))

    def _note(self, text: str) -> None:
        """A file that is read twice would give its notes twice."""
        if text not in self._notes:
            self._notes.add(text)
            self._tell(text)

    def _open(self, path: StrPath, options: Sequence[str]) -> Source:
        encoding = self._encoding if "--encoding" in options else None
        source = Source(path, encoding, self._note, MAX_LIST, options)
        self._progress(f"Reading {source.name}", None)
        return source

    def _record(
        self, role: str, source: Source, entries: int, commonest: Sequence[str] = ()
    ) -> None:
        account = source.account
        summary = FileSummary(
            name=source.name,
            role=role,
            entries=entries,
            titles=account.titles,
            comments=account.comments,
            skipped=skipped_in(account.skipped),
            columns=account.columns,
            score_column=account.score_column,
            commonest=tuple(commonest),
        )
        self.files.append(summary)
        # The name alone: an index gets passed around, and its maker's folders are private.
        name = os.path.basename(source.name)
        if name == BUILTIN_SOURCE:  # a file of that name must not pass for the built-in data
            name = os.path.join(os.curdir, name)
        self.sources.append(SourceInfo(role, name, source.digest.hexdigest(), entries))


def normalised(
    source: Source, counts: Counter[str], alphabet: Alphabet, skip_names: bool = False
) -> tuple[list[str], int]:
    """Return the words as the index spells them, and how many entries they came from."""
    if skip_names:
        _skip_names(source, counts)
    elif "--skip-names" in source.options and alphabet.language not in _CAPITALISE_NOUNS:
        _mention_names(source, counts)
    text, kept = "\n".join(counts), counts.total()
    counts.clear()  # a huge list needs the memory back
    if "--language" in source.options and not alphabet.dotless_i and _looks_turkish(text):
        source.note(f"{source.name} looks Turkish. --language tr pairs I with ı and İ with i.")
    return alphabet.normalise(text).split(), kept


def _looks_turkish(text: str) -> bool:
    return text.count("ı") + text.count("İ") > len(text) / 500


def _capitalised(entries: Iterable[str]) -> list[str]:
    return [entry for entry in filterfalse(str.islower, entries) if entry != entry.lower()]


def _skip_names(source: Source, counts: Counter[str]) -> None:
    names = _capitalised(counts)
    if names and len(names) == len(counts):
        source.note(f"Every entry in {source.name} has capitals, so none counts as a name.")
        return
    for name in names:
        source.account.skipped.add(_NAMES, [name] * counts.pop(name))


def _mention_names(source: Source, counts: Counter[str]) -> None:
    names = _capitalised(counts)
    if not names or len(names) == len(counts):
        return
    # Up to three examples that look like names, from the middle of each third of the list.
    likely = [name for name in names if name.istitle() and len(name) > 2] or names
    first, stride = len(likely) // 6, len(likely) // 3 + 1
    examples = [quoted(name) for name in likely[first::stride]]
    source.note(
        f"Kept {counted(len(names), 'capitalised entry', 'capitalised entries')} from "
        f"{source.name}, such as {listed(examples)}. If they are names, use --skip-names."
    )
