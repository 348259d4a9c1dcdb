"""Read a word list into normalised words, keeping count of what was skipped and why."""

import hashlib
import os
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from ladderdb.errors import UnclearLayoutError
from ladderdb.inputs.layouts import read_entries
from ladderdb.inputs.source import Source
from ladderdb.reporting import counted, listed, quoted
from ladderdb.words.alphabet import MAX_LETTERS, Alphabet, is_word, letters, trim

_EXAMPLES = 3
_NAMES = "with capitals (--skip-names)"
_TOO_LONG = f"over {MAX_LETTERS} letters"
_REASONS = (
    (r"\s", "with spaces"),
    (r"\d", "with digits"),
    (r"['’]", "with an apostrophe"),
    (r"[-‐–]", "with a hyphen"),
    (r"", "with other characters that are not letters"),
)


@dataclass
class Tally:
    """The entries skipped so far, by reason."""

    counts: Counter[str] = field(default_factory=Counter)
    examples: dict[str, list[str]] = field(default_factory=dict)

    def add(self, reason: str, entries: Sequence[str]) -> None:
        if entries:
            self.counts[reason] += len(entries)
            examples = self.examples.setdefault(reason, [])
            examples += entries[: _EXAMPLES - len(examples)]


@dataclass(frozen=True)
class WordList:
    words: list[str]  # in the file's order, with any duplicates
    sha256: str


def read_word_list(
    source: Source,
    alphabet: Alphabet,
    tally: Tally,
    columns: Sequence[str] = (),
    skip_names: bool = False,
    legacy_encoding: str | None = None,
) -> WordList:
    """Read a list. ``legacy_encoding`` is used only if the file turns out not to be UTF-8."""
    data = source.read_bytes()
    digest = hashlib.sha256(data).hexdigest()
    encoding = source.encoding or _hunspell_encoding(source.path)
    if legacy_encoding and not encoding and "\ufffd" in data.decode("utf-8", "replace"):
        encoding = legacy_encoding
    entries = read_entries(source, source.decode(data, encoding), columns)
    del data
    total = len(entries)
    entries = _keep_words(entries, tally)
    if total >= 20 and len(entries) * 2 < total and not columns:
        raise UnclearLayoutError(
            f"Only {len(entries):,} of the {total:,} entries in {source.name} are words, so its "
            "layout was probably not understood. Save it with one word a line, or say where the "
            "words are with --column (1 for the start of each line)."
        )
    entries = _handle_names(source, entries, tally, skip_names)
    text = "\n".join(entries)
    del entries
    if not alphabet.dotless_i and (text.count("ı") + text.count("İ")) * 500 > len(text):
        source.note(f"{source.name} looks Turkish. --language tr pairs I with ı and İ with i.")
    words = alphabet.normalise(text).split()
    if max(map(len, words), default=0) > MAX_LETTERS:
        tally.add(_TOO_LONG, [word for word in words if len(letters(word)) > MAX_LETTERS])
        words = [word for word in words if len(letters(word)) <= MAX_LETTERS]
    return WordList(words, digest)


def _keep_words(entries: list[str], tally: Tally) -> list[str]:
    words = []
    for entry in entries:
        if entry.isalpha() or is_word(entry := trim(entry)):
            words.append(entry)
        elif entry:
            tally.add(next(why for sign, why in _REASONS if re.search(sign, entry)), [entry])
    return words


def _handle_names(source: Source, entries: list[str], tally: Tally, skip: bool) -> list[str]:
    names = [entry for entry in entries if not entry.islower() and entry != entry.lower()]
    if not names:
        return entries
    if len(names) == len(entries):
        if skip:
            source.note(f"Every entry in {source.name} has capitals, so none counts as a name.")
        return entries
    if skip:
        tally.add(_NAMES, names)
        return [entry for entry in entries if entry == entry.lower()]
    titled = [name for name in names if name.istitle() and len(name) > 2] or names
    examples = [quoted(name) for name in titled[len(titled) // 6 :: len(titled) // 3 + 1]]
    source.note(
        f"Kept {counted(len(names), 'capitalised entry', 'capitalised entries')} from "
        f"{source.name}, such as {listed(examples)}. If they are names, use --skip-names."
    )
    return entries


def _hunspell_encoding(path: str) -> str | None:
    """The encoding named by the ``.aff`` file beside a ``.dic`` file."""
    stem, suffix = os.path.splitext(path.removesuffix(".gz"))
    if suffix.lower() != ".dic":
        return None
    try:
        with open(stem + (".AFF" if suffix.isupper() else ".aff"), "rb") as file:
            match = re.search(rb"(?m)^(?:\xef\xbb\xbf)?SET[ \t]+([\w-]+)", file.read(2**20))
    except OSError:
        return None
    if not match:
        return None
    return match[1].decode().lower().removeprefix("microsoft-").removesuffix("-2533")
