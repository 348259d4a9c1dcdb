"""Read a word list into normalised words."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import filterfalse

from ladderdb.errors import UnclearLayoutError
from ladderdb.inputs.account import Tally
from ladderdb.inputs.columns import Wanted
from ladderdb.inputs.entries import reason_to_skip, spellings
from ladderdb.inputs.headings import most
from ladderdb.inputs.hunspell import affix_file, is_hunspell, stems
from ladderdb.inputs.json_lists import is_json
from ladderdb.inputs.listing import Listing
from ladderdb.inputs.source import Source
from ladderdb.reporting import counted, listed, quoted
from ladderdb.words.alphabet import MAX_LETTERS, Alphabet, trim

# A number after a word or before it, in the text of a row.
_SCORE = re.compile(r"[\s=]\d[\d.,]*(,|$)|^\d+[, ]")
_FEWEST_TO_JUDGE_A_LAYOUT = 20
_NAMES = "with capitals (--skip-names)"


def read_word_list(
    source: Source, alphabet: Alphabet, wanted: Wanted | None = None, skip_names: bool = False
) -> tuple[list[str], int]:
    """The distinct words, and how many entries they came from. The source accounts for the rest."""
    wanted = wanted or Wanted()
    counts: Counter[str] = Counter()
    not_words = Tally()
    with source:
        for entries in _entries(source, wanted):
            counts.update(words_among(entries, not_words))
    source.account.skipped.merge(not_words)
    if not wanted.names:
        _require_mostly_words(source, counts.total(), not_words.counts.total())
    return _normalised(source, counts, alphabet, skip_names)


def read_entries(
    source: Source, entries: list[str], alphabet: Alphabet, skip_names: bool
) -> tuple[list[str], int]:
    """The same for entries that a program has in memory, which have no layout to work out."""
    source.digest.update("\n".join(entries).encode(errors="replace"))
    counts = Counter(words_among(entries, source.account.skipped))
    return _normalised(source, counts, alphabet, skip_names)


def _normalised(
    source: Source, counts: Counter[str], alphabet: Alphabet, skip_names: bool
) -> tuple[list[str], int]:
    if skip_names:
        _skip_names(source, counts)
    elif "--skip-names" in source.options:
        _mention_names(source, counts)
    text, kept = "\n".join(counts), counts.total()
    counts.clear()  # a huge list needs the memory back
    if "--language" in source.options and not alphabet.dotless_i and _looks_turkish(text):
        source.note(f"{source.name} looks Turkish. --language tr pairs I with ı and İ with i.")
    return alphabet.normalise(text).split(), kept


def words_among(entries: list[str], skipped: Tally) -> list[str]:
    """The entries that are words. The others are counted."""
    if all(map(str.isalpha, entries)) and max(map(len, entries), default=0) <= MAX_LETTERS:
        return entries
    words = []
    for entry in map(trim, entries):
        if entry.isalpha() and len(entry) <= MAX_LETTERS:
            words.append(entry)
        elif reason := reason_to_skip(entry):
            skipped.add(reason, [entry])
        else:
            words += spellings(entry)
    return words


def _entries(source: Source, wanted: Wanted) -> Iterator[list[str]]:
    affixes = affix_file(source)
    if not is_json(source) and is_hunspell(source):
        return stems(source, affixes)
    listing = Listing(source, wanted)
    sample = listing.table.sample
    if not is_json(source):  # in which a 1 beside each word is the usual way to write a set
        source.account.has_numbers = most([bool(_SCORE.search(row.text)) for row in sample])
    return listing.entries()


def _require_mostly_words(source: Source, kept: int, skipped: int) -> None:
    if kept >= skipped or kept + skipped < _FEWEST_TO_JUDGE_A_LAYOUT:
        return
    advice = "Save it with one word a line"
    if "--column" in source.options:
        advice += ", or say where the words are with --column (1 for the start of each line)"
    raise UnclearLayoutError(
        f"Only {kept:,} of the {kept + skipped:,} entries in {source.name} are words, so its "
        f"layout was probably not understood. {advice}."
    )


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
