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
from ladderdb.inputs.read_stats import Tally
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
# The command-line options that can apply to each kind of file, whether or not they were given.
# Messages about a file suggest only these. The user's --encoding applies to word lists only.
_WORD_LIST_OPTIONS = ("--column", "--encoding", "--language", "--skip-names")
_FREQUENCY_OPTIONS = ("--column", "--score-column")
_CAPITALISE_NOUNS = ("de", "lb")  # languages in which a capital does not mark a name
_NAMES = "with capitals (--skip-names)"


def each_path(paths: Paths) -> list[StrPath]:
    """Return a list of paths, given one path, several or None."""
    return [paths] if isinstance(paths, str | os.PathLike) else list(paths or ())


class Lists:
    """Reads the lists of one build, and remembers where they came from."""

    def __init__(
        self,
        alphabet: Alphabet,
        encoding: str | None,
        columns: Sequence[str],
        note: Note,
        progress: Progress,
    ) -> None:
        self.sources: list[SourceInfo] = []
        self.files: list[FileSummary] = []
        self.tally = Tally()  # the entries skipped in all the word lists
        self.user_words: list[str] = []  # all but the built-in words, with repeats
        self.proper_names: set[str] = set()  # the words that are listed only with a capital
        self.files_with_numbers: list[str] = []  # word lists with a number beside each word
        self.alphabet = alphabet
        self._encoding = encoding
        self._columns = columns
        self._times_capitalised: Counter[str] = Counter()
        self._notes: set[str] = set()
        self._tell = note
        self._progress = progress

    @cached_property
    def builtin_levels(self) -> dict[str, int]:
        return builtin.levels()

    def read_words(
        self, paths: Sequence[StrPath], in_memory: list[str] | None, skip_names: bool
    ) -> list[str]:
        """Return the distinct words of all the lists, in input order.

        Most lists are already sorted, so keeping their order speeds up the sort that comes later.
        """
        if in_memory is not None:
            source = Source(_IN_MEMORY, note=self._note)
            source.digest.update("\n".join(in_memory).encode(errors="replace"))
            counts = Counter(words_among(in_memory, source.stats.skipped))
            self._add_words(source, counts, skip_names)
        for path in paths:
            if path == BUILTIN_SOURCE:
                self.record_builtin("words", len(self.builtin_levels))
                continue
            source = self._open(path, _WORD_LIST_OPTIONS)
            found = self._add_words(source, read_word_list(source, self._columns), skip_names)
            if source.stats.has_numbers:
                self.files_with_numbers.append(source.name)
            if len(paths) > 1 and not found:
                self._note(f"There are no usable words in {source.name}.")
        if self._times_capitalised:
            # A word is a proper name if every entry for it has a capital.
            times_listed = Counter(filter(self._times_capitalised.__contains__, self.user_words))
            self.proper_names = {
                word for word, n in self._times_capitalised.items() if n == times_listed[word]
            }
        built_in = self.builtin_levels if BUILTIN_SOURCE in paths else {}
        added = [word for word in dict.fromkeys(self.user_words) if word not in built_in]
        return [*built_in, *added]

    def _add_words(self, source: Source, counts: Counter[str], skip_names: bool) -> int:
        """Add the entries of one word list, and return how many words were kept."""
        capitalised = [] if skip_names else _capitalised(counts)
        # If half the entries have capitals, that is just the list's style.
        capitals_mark_names = len(capitalised) < len(counts) / 2
        if capitals_mark_names and self.alphabet.language not in _CAPITALISE_NOUNS:
            self._times_capitalised.update(map(self.alphabet.normalise, capitalised))
        found, entries = normalised(source, counts, self.alphabet, skip_names)
        self._record("words", source, entries)
        self.tally.merge(source.stats.skipped)
        self.user_words += found
        return len(found)

    def read_set(self, role: str, paths: Sequence[StrPath]) -> set[str]:
        """Return the words of the ``--everyday`` or ``--block`` files. It skips ``builtin``."""
        words: set[str] = set()
        for path in paths:
            if path == BUILTIN_SOURCE:
                continue
            source = self._open(path, applicable_options=())
            found, entries = normalised(source, read_word_list(source), self.alphabet)
            if role == "everyday" and not found:
                raise InputFileError(f"There are no usable words in {source.name} (--everyday).")
            self._record(role, source, entries)
            words.update(found)
        return words

    def read_scores(
        self, paths: Sequence[StrPath], wordlists: Sequence[StrPath], score_column: str | None
    ) -> dict[str, float]:
        """Return each word's highest score in the ``--frequencies`` files.

        A file that is also one of the ``wordlists`` is read again, with the same options.
        """
        scores: dict[str, float] = {}
        for path in paths:
            options: Sequence[str] = _FREQUENCY_OPTIONS
            if os.path.abspath(path) in map(os.path.abspath, wordlists):
                options = _FREQUENCY_OPTIONS + _WORD_LIST_OPTIONS
                if not os.path.isfile(path):
                    raise InputFileError(
                        "A pipe cannot be read twice. Save the list as a file first."
                    )
            source = self._open(path, options)
            found = read_scores(source, self.alphabet, self._columns, score_column)
            commonest = heapq.nlargest(_COMMONEST_SHOWN, found, key=found.__getitem__)
            self._record("frequencies", source, len(found), commonest)
            scores |= {word: max(score, scores.get(word, score)) for word, score in found.items()}
        return scores

    def record_builtin(self, role: str, entries: int) -> None:
        digest = hashlib.sha256(builtin.content()).hexdigest()
        self.sources.append(SourceInfo(role, BUILTIN_SOURCE, digest, entries))

    def record_wordfreq(self, levels: Mapping[str, int]) -> None:
        if levels:
            digest = hashlib.sha256(repr(sorted(levels.items())).encode()).hexdigest()
            self.sources.append(SourceInfo(*WORDFREQ_SOURCE, digest, len(levels)))

    def _note(self, text: str) -> None:
        """Pass a note on only once, as a file may be read twice."""
        if text not in self._notes:
            self._notes.add(text)
            self._tell(text)

    def _open(self, path: StrPath, applicable_options: Sequence[str]) -> Source:
        encoding = self._encoding if "--encoding" in applicable_options else None
        source = Source(path, encoding, self._note, MAX_LIST, applicable_options)
        self._progress(f"Reading {source.name}", None)
        return source

    def _record(
        self, role: str, source: Source, entries: int, commonest: Sequence[str] = ()
    ) -> None:
        stats = source.stats
        summary = FileSummary(
            name=source.name,
            role=role,
            entries=entries,
            titles=stats.titles,
            comments=stats.comments,
            skipped=skipped_in(stats.skipped),
            columns=stats.columns,
            score_column=stats.score_column,
            commonest=tuple(commonest),
        )
        self.files.append(summary)
        # Store no folder names: they may be private, and an index can be shared.
        name = os.path.basename(source.name)
        if name == BUILTIN_SOURCE:  # a file of that name must not pass for the built-in data
            name = os.path.join(os.curdir, name)
        self.sources.append(SourceInfo(role, name, source.digest.hexdigest(), entries))


def normalised(
    source: Source, counts: Counter[str], alphabet: Alphabet, skip_names: bool = False
) -> tuple[list[str], int]:
    """Return the words as the index spells them, and how many entries they came from.

    It empties ``counts``, and gives a note if the list seems to hold names or to be Turkish.
    """
    if skip_names:
        _skip_names(source, counts)
    elif "--skip-names" in source.applicable_options and alphabet.language not in _CAPITALISE_NOUNS:
        _mention_names(source, counts)
    text, kept = "\n".join(counts), counts.total()
    counts.clear()  # to free memory
    if (
        "--language" in source.applicable_options
        and not alphabet.dotless_i
        and _looks_turkish(text)
    ):
        source.note(f"{source.name} looks Turkish. --language tr pairs I with ı and İ with i.")
    return alphabet.normalise(text).split(), kept


def _looks_turkish(text: str) -> bool:
    """Return whether over one character in 500 is a Turkish ı or İ."""
    return text.count("ı") + text.count("İ") > len(text) / 500


def _capitalised(entries: Iterable[str]) -> list[str]:
    return [entry for entry in filterfalse(str.islower, entries) if entry != entry.lower()]


def _skip_names(source: Source, counts: Counter[str]) -> None:
    names = _capitalised(counts)
    if names and len(names) == len(counts):
        source.note(f"Every entry in {source.name} has capitals, so none counts as a name.")
        return
    for name in names:
        source.stats.skipped.add(_NAMES, [name] * counts.pop(name))


def _mention_names(source: Source, counts: Counter[str]) -> None:
    names = _capitalised(counts)
    if not names or len(names) == len(counts):
        return
    # Show three examples that look like names, spread evenly through the list.
    likely = [name for name in names if name.istitle() and len(name) > 2] or names
    first, stride = len(likely) // 6, len(likely) // 3 + 1
    examples = [quoted(name) for name in likely[first::stride]]
    source.note(
        f"Kept {counted(len(names), 'capitalised entry', 'capitalised entries')} from "
        f"{source.name}, such as {listed(examples)}. If they are names, use --skip-names."
    )
