"""Find the word in an entry of a word list, which may also hold its number, meaning or score."""

import re
from collections.abc import Sequence

from ladderdb.inputs.cells import UNREADABLE, case_of, is_number, mostly, tidied
from ladderdb.words.alphabet import MAX_CHARACTERS, MAX_LETTERS, is_word, letters

_TOO_LONG = f"over {MAX_LETTERS} letters"
_REASONS = (
    (UNREADABLE.pattern, "that a spreadsheet has not saved as text"),
    (r"\s", "with spaces"),
    (r"\d", "with digits"),
    (r"['’]", "with an apostrophe"),
    (r"[-‐–]", "with a hyphen"),
    (r"", "with other characters that are not letters"),
)

# Where what is said about a word begins.
_ANNOTATION = re.compile(
    r"""
      \s[\[({</\#] | \(\d\)                    # a bracket, a pronunciation or a comment
    | \t | \s[-–=]\s | — | :(?!/|$) | [,;]  # punctuation before a meaning
    | [\s=]+[-+(]?\d(?!\d*\.\ ) | \s[A-Z\ ]+\d   # a number, or sounds as in COLD K OW1 L D
    | (?<=\w\w)[*+\#$]\d*(?:,|$)               # marks, as in Knuth's aback*2,2,3
    """,
    re.VERBOSE,
)
_HEADING = re.compile(r"(Week|Unit|List|Level|Lesson|Part|Group|Year) \d\d?\b|(Name|Date):")
_WIDEST_RECORD = 4  # even rows of more words than this are a run of entries
_PHONETIC = re.compile("[ɐ-˿]")


def headword(cell: str) -> str:
    """Return what comes before a bracket, a dash or a number.

    A heading such as "Week 2" stays whole.
    """
    if _HEADING.match(cell):
        return cell
    entry = tidied(_ANNOTATION.split(cell[:1000], maxsplit=1)[0]) or cell
    return entry.strip('"') if entry.count('"') == 1 else entry


def capitalised_word(cell: str) -> str | None:
    """Return the word of "COLD not hot", where the change of case shows that it has ended."""
    first, _, rest = headword(cell).partition(" ")
    return first if first.isupper() and len(first) > 1 and case_of(rest) != "upper" else None


def are_only_words(rows: Sequence[Sequence[str]]) -> bool:
    """Return whether rows are simply words, one after another.

    The words of meanings or tags repeat.
    """
    rows = [[cell for cell in row if cell and not is_number(cell)] for row in rows]
    entries = [entry for row in rows for entry in row]
    widths = set(map(len, rows))
    could_be_records = len(rows) > 1 and len(widths) == 1 and max(widths) <= _WIDEST_RECORD
    has_one_length = len(set(map(len, entries))) == 1
    are_mostly_single = sum(len(row) > 1 for row in rows) < len(rows) / 2
    if are_mostly_single or (could_be_records and not has_one_length):
        return False
    has_one_case = mostly(case_of(row[0]) == case_of(row[-1]) for row in rows if row)
    are_bare = mostly(not reason_to_skip(entry) for entry in entries)
    if not has_one_case or not are_bare or any(map(_PHONETIC.search, entries)):
        return False
    return len(set(entries)) >= 0.9 * len(entries)


def mostly_words(cells: Sequence[str]) -> bool:
    """Return whether over half of some cells are words, allowing for such as "a's" and "x-ray"."""
    return sum(is_word(re.sub(r"['’.-]|\b/\b", "", cell)) for cell in cells) > len(cells) / 2


def spellings(entry: str) -> list[str]:
    """Return both words of "color/colour" and "gaol/jail", but no part of "w/o" or "cat/SM".

    A variant that is no word, as in "doctor/Dr.", is left out.
    """
    if "/" not in entry:
        return [entry]
    parts = [part.strip() for part in entry.split("/")]
    if len(parts[0]) > 3 and is_word(parts[0]) and not all(map(is_word, parts)):
        same_initial = len({part[:1].lower() for part in parts}) == 1
        return [part for part in parts if is_word(part)] if same_initial else [entry]
    same_initial = len({part[:1] for part in parts}) == 1
    same_case = len(set(map(case_of, parts))) == 1
    if same_case and (same_initial or min(map(len, parts)) > 3):
        return parts
    return [entry]


def reason_to_skip(entry: str) -> str | None:
    """Return why an entry is not a word, or several spellings of one, if it is not."""
    if len(entry) > MAX_CHARACTERS:
        return _TOO_LONG
    words = spellings(entry)
    if not all(map(is_word, words)):
        return next(reason for sign, reason in _REASONS if re.search(sign, entry))
    if len(letters(max(words, key=len))) > MAX_LETTERS:
        return _TOO_LONG
    return None
