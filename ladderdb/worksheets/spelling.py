"""A week's spelling words: read, checked against the dictionary, and given their capitals."""

import io
import os
import re
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache

from ladderdb.arguments import StrPath, several
from ladderdb.reporting import Note, quoted
from ladderdb.solve.lookup import suggestions
from ladderdb.storage.reader import BUILTIN_SOURCE, Reader
from ladderdb.words import builtin
from ladderdb.words.alphabet import MAX_LETTERS, is_word, require_text, trim
from ladderdb.words.vocabulary import SCOPES
from ladderdb.worksheets.spelling_lists import lesson_in

MOST_WORDS = 200
_NAME_LIKENESS = 0.8

SpellingGiven = StrPath | io.StringIO | Iterable[str]
"""Words, a file of them, or text as it would be in such a file."""


@dataclass
class Week:
    """A week's words, as the index spells them. ``shown`` has each as the sheet does."""

    shown: dict[str, str] = field(default_factory=dict)
    placeable: list[str] = field(default_factory=list)  # those that may go in a ladder
    unknown: dict[str, str | None] = field(default_factory=dict)  # each with its likeliest meaning
    slips: list[str] = field(default_factory=list)  # unknown ones that are kept from pupils

    def warnings(self) -> list[str]:
        sentences = []
        for word, meant in self.unknown.items():
            sentence = f"{quoted(self.shown[word], 30)} is not in the dictionary."
            if meant:
                sentence += f" Did you mean {meant}?"
            if word in self.slips:
                sentence += " It is left off the sheet."
            sentences.append(sentence)
        return sentences


def read_spelling(given: SpellingGiven, note: Note) -> list[str]:
    """The words as the teacher typed them."""
    if isinstance(given, io.StringIO | str | os.PathLike):
        return lesson_in(given, note).items
    return list(filter(None, (trim(require_text(word)) for word in several(given))))


def week_of(reader: Reader, typed: Sequence[str], english: bool, clued: Container[str]) -> Week:
    """Check a week's words. One that the teacher has ``clued`` is never taken for a slip."""
    first_typed: dict[str, str] = {}
    for entry in typed:
        first_typed.setdefault(reader.alphabet.word(entry), entry)
    words = [word for word in first_typed if is_word(word) and len(word) <= MAX_LETTERS]
    entries = reader.entries(words)
    names = _names() if english else {}
    week = Week(_with_capitals(first_typed, entries, names, english))

    # Only a whole dictionary can show that a word is a slip, and a user's own list may not be one.
    is_whole = ("words", BUILTIN_SOURCE) in [(role, name) for role, name, *_ in reader.sources()]
    for entry in first_typed:
        if entry in entries and not entries[entry].is_in(reader.clean(SCOPES["all"])):
            continue  # it is offensive, so it gets a line to practise on and no ladder
        if (
            is_whole
            and entry not in clued
            and (meant := _meant_by(reader, first_typed[entry], names))
        ):
            week.unknown[entry] = meant
            week.slips.append(entry)
        elif entry in words:
            if entry not in entries and entry not in names:
                week.unknown[entry] = _corrected(reader, first_typed[entry], names)
            week.placeable.append(entry)
    return week


def _meant_by(reader: Reader, entry: str, names: dict[str, str]) -> str | None:
    """What a word or phrase should have been, if it looks like a slip."""
    typed = entry.replace("’", "'").split()
    meant = []
    for place, word in enumerate(typed):
        is_a_name = place > 0 and word.istitle()  # as in New York
        meant.append(word if is_a_name else _corrected(reader, word, names) or word)
    return " ".join(meant) if meant != typed else None


def _corrected(reader: Reader, typed: str, names: dict[str, str]) -> str | None:
    """What a word should be, if it looks like a slip. So does a rare word, such as wich."""
    word = reader.alphabet.word(typed)
    if "'" in word:
        return re.sub("n?'nt$", "n't", word) if word.endswith("'nt") else None
    if word in names or not is_word(word) or not 1 < len(word) <= MAX_LETTERS:
        return None
    entry = reader.entries([word]).get(word)
    if entry and entry.is_in(SCOPES["standard"]):
        return None
    meant = _close_name(word, names) or _close_word(reader, word)
    could_be_a_name = typed.istitle() and not entry
    if (
        meant
        and could_be_a_name
        and not get_close_matches(word, [meant.lower()], 1, _NAME_LIKENESS)
    ):
        return None
    return meant


def _with_capitals(
    typed: dict[str, str], known: Container[str], names: dict[str, str], english: bool
) -> dict[str, str]:
    """Each word as it is to be shown: a name with its capital, and an ordinary word without."""
    all_in_capitals = all(entry.isupper() for entry in typed.values())
    named = [word for word in typed if word in names]
    mostly_names = len(named) > len(typed) / 2 and not all(word in known for word in named)
    shown = {}
    for word, entry in typed.items():
        first_word = word.split()[0]
        is_ordinary = word in known or (not is_word(word) and first_word not in names)
        if word in names and (word not in known or mostly_names):
            shown[word] = names[word]
        elif all_in_capitals or entry.islower():
            shown[word] = word
        elif english and is_ordinary and not mostly_names and word not in names:
            keeps_its_capital = entry.startswith(("I'", "I’", "I ")) or not entry[1:].islower()
            shown[word] = entry if keeps_its_capital else word
        else:
            shown[word] = entry
    return shown


def _close_name(word: str, names: dict[str, str]) -> str | None:
    close = get_close_matches(word, [name for name in names if len(name) > 4], 1, _NAME_LIKENESS)
    return names[close[0]] if close else None


def _close_word(reader: Reader, word: str) -> str | None:
    scope = SCOPES["familiar" if "familiar" in reader.vocabularies else "standard"]
    return next((other for other in suggestions(reader, word, scope) if other != word), None)


@cache
def _names() -> dict[str, str]:
    return {name.lower(): name for (name,) in builtin.rows("names.tsv")}
