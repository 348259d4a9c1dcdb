"""Read a word list into normalised words, keeping count of what was skipped and why."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from itertools import filterfalse

from ladderdb.errors import UnclearLayoutError
from ladderdb.inputs.hunspell import affix_file, is_hunspell, stems
from ladderdb.inputs.json_lists import parse_json, words_of
from ladderdb.inputs.layouts import EVERY_COLUMN, SAMPLE_ROWS, choose_layout
from ladderdb.inputs.list_headers import judge
from ladderdb.inputs.rows import JSON, NO_DELIMITER
from ladderdb.inputs.source import Source
from ladderdb.inputs.table import Table, case_of, most
from ladderdb.reporting import counted, listed, quoted
from ladderdb.words.alphabet import MAX_CHARACTERS, MAX_LETTERS, Alphabet, is_word, letters, trim

_ASSIGNMENT = re.compile(r"^(?:\w+ ){1,3}= (?=\[)")  # of an array pasted from a program
# A number after a word or before it, in the text of a row.
_SCORE = re.compile(r"[\s=]\d[\d.,]*(,|$)|^\d+[, ]")
_FEWEST_TO_JUDGE_A_LAYOUT = 20
_NAMES = "with capitals (--skip-names)"
_TOO_LONG = f"over {MAX_LETTERS} letters"
_REASONS = (
    (r"\s", "with spaces"),
    (r"\d", "with digits"),
    (r"['’]", "with an apostrophe"),
    (r"[-‐–]", "with a hyphen"),
    (r"", "with other characters that are not letters"),
)


class Names(Enum):
    """What to do with entries that have capitals."""

    KEEP = auto()
    MENTION = auto()  # keep them, with a note on how to skip them
    SKIP = auto()


@dataclass
class Tally:
    """The entries skipped so far, by reason."""

    examples_kept: int = 3
    counts: Counter[str] = field(default_factory=Counter)
    examples: dict[str, list[str]] = field(default_factory=dict)
    scored: list[str] = field(default_factory=list)  # the lists whose words have numbers

    def add(self, reason: str, entries: Sequence[str]) -> None:
        if entries:
            self.counts[reason] += len(entries)
            examples = self.examples.setdefault(reason, [])
            examples += entries[: self.examples_kept - len(examples)]


def read_word_list(
    source: Source,
    alphabet: Alphabet,
    tally: Tally,
    columns: Sequence[str] = (),
    names: Names = Names.MENTION,
) -> tuple[list[str], int]:
    """The distinct words in the file's order, and how many entries they came from."""
    counts: Counter[str] = Counter()
    before = tally.counts.total()
    with source:
        for entries in _entries(source, columns, tally):
            counts.update(_keep_words(entries, tally))
    kept, skipped = counts.total(), tally.counts.total() - before
    if kept < skipped and kept + skipped >= _FEWEST_TO_JUDGE_A_LAYOUT and not columns:
        raise UnclearLayoutError(
            f"Only {kept:,} of the {kept + skipped:,} entries in {source.name} are words, so its "
            "layout was probably not understood. Save it with one word a line, or say where the "
            "words are with --column (1 for the start of each line)."
        )
    if names is Names.SKIP:
        _skip_names(source, counts, tally)
    elif names is Names.MENTION:
        _mention_names(source, counts)
    text, kept = "\n".join(counts), counts.total()
    del counts
    if not alphabet.dotless_i and _looks_turkish(text):
        source.note(f"{source.name} looks Turkish. --language tr pairs I with ı and İ with i.")
    return alphabet.normalise(text).split(), kept


def _looks_turkish(text: str) -> bool:
    return text.count("ı") + text.count("İ") > len(text) / 500


def _entries(source: Source, wanted: Sequence[str], tally: Tally) -> Iterator[list[str]]:
    affixes = affix_file(source)
    if JSON.match(_ASSIGNMENT.sub("", source.head)):
        text = _ASSIGNMENT.sub("", "".join(source.chunks)).rstrip("; \n")
        yield list(words_of(source, parse_json(source, text), wanted))
    elif is_hunspell(source):
        yield from stems(source, affixes)
    else:
        yield from _table_entries(source, wanted, tally)


def _table_entries(source: Source, wanted: Sequence[str], tally: Tally) -> Iterator[list[str]]:
    table = Table(source, partial(judge, source, wanted), sample=SAMPLE_ROWS)
    undelimited = table.delimiter == NO_DELIMITER
    if undelimited and set(wanted) - {"1", EVERY_COLUMN}:
        table.split_at_spaces()
    if most([bool(_SCORE.search(row.text)) for row in table.sample]):
        tally.scored.append(source.name)
    entries_in = choose_layout(source, table.labels, [row.cells for row in table.sample], wanted)
    reads_first_column = bool(entries_in(["word"]))
    for first, text in table.pieces():
        if undelimited and reads_first_column and '"' not in text:
            # Most lines of most lists are one bare word, and those need no parsing.
            lines = text.split("\n")
            yield list(filter(str.isalpha, lines))
            text = "\n".join(filterfalse(str.isalpha, lines))
        rows = table.rows(first, text, literal=bool(table.labels) and not reads_first_column)
        yield [entry for row in rows if row.cells for entry in entries_in(row.cells)]


def _keep_words(entries: list[str], tally: Tally) -> list[str]:
    if all(map(str.isalpha, entries)) and max(map(len, entries), default=0) <= MAX_LETTERS:
        return entries
    words = []
    for entry in filter(None, map(trim, entries)):
        spellings = _spellings(entry)
        if reason := _reason_to_skip(entry, spellings):
            tally.add(reason, [entry])
        else:
            words += spellings
    return words


def _reason_to_skip(entry: str, spellings: list[str]) -> str | None:
    if len(entry) > MAX_CHARACTERS:
        return _TOO_LONG
    if not all(map(is_word, spellings)):
        return next(reason for sign, reason in _REASONS if re.search(sign, entry))
    if len(letters(max(spellings, key=len))) > MAX_LETTERS:
        return _TOO_LONG
    return None


def _spellings(entry: str) -> list[str]:
    """Both words of "color/colour" and "gaol/jail", but not the parts of "w/o" or "cat/SM"."""
    if "/" not in entry:
        return [entry]
    parts = [part.strip() for part in entry.split("/")]
    same_initial = len({part[:1] for part in parts}) == 1
    same_case = len(set(map(case_of, parts))) == 1
    if same_case and (same_initial or min(map(len, parts)) > 3):
        return parts
    return [entry]


def _capitalised(entries: Iterable[str]) -> list[str]:
    return [entry for entry in filterfalse(str.islower, entries) if entry != entry.lower()]


def _skip_names(source: Source, counts: Counter[str], tally: Tally) -> None:
    names = _capitalised(counts)
    if names and len(names) == len(counts):
        source.note(f"Every entry in {source.name} has capitals, so none counts as a name.")
        return
    for name in names:
        tally.add(_NAMES, [name] * counts.pop(name))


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
