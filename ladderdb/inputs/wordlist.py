"""Read a word list."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from ladderdb.inputs.account import Tally
from ladderdb.inputs.cells import most
from ladderdb.inputs.columns import unclear
from ladderdb.inputs.entries import reason_to_skip, spellings
from ladderdb.inputs.hunspell import affix_file, is_hunspell, stems
from ladderdb.inputs.json_lists import is_json
from ladderdb.inputs.listing import Listing
from ladderdb.inputs.source import Source
from ladderdb.reporting import counted
from ladderdb.words.alphabet import MAX_LETTERS, trim

# A number after a word or before it, in the text of a row.
_SCORE = re.compile(r"[\s=]\d[\d.,]*(,|$)|^\d+[, ]")
_FEW = 3
_LONGEST_COMMENT = 1000  # lines


def read_word_list(source: Source, wanted: Sequence[str] = ()) -> Counter[str]:
    """How often each word is listed, as it is written. The source accounts for all the rest."""
    counts: Counter[str] = Counter()
    with source:
        for entries in _entries(source, wanted):
            counts.update(words_among(entries, source.account.skipped))
    if not wanted:
        require_most_of_it(source, counts.total())
    return counts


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


def _entries(source: Source, wanted: Sequence[str]) -> Iterator[list[str]]:
    affixes = affix_file(source)
    if not is_json(source) and is_hunspell(source):
        return stems(source, affixes)
    listing = Listing(source, wanted)
    if not is_json(source):  # in which a 1 beside each word is the usual way to write a set
        source.account.has_numbers = most([bool(_SCORE.search(row.text)) for row in listing.sample])
    return listing.entries()


def require_most_of_it(source: Source, kept: int) -> None:
    """Refuse a list of which only a small part was read, as it cannot have been understood."""
    skipped = source.account.skipped.counts.total()
    # A list may have a long licence in its comments.
    left_out = skipped + max(source.account.comments - _LONGEST_COMMENT, 0)
    if kept + _FEW < left_out or (left_out and not kept):
        entries = counted(kept + left_out, "entry", "entries")
        fault = f"Only {kept:,} of the {entries} in {source.name} could be read."
        if not kept:
            fault = f"There are no usable words among the {entries} in {source.name}."
        raise unclear(source, fault)
