"""A week's spelling words: read, checked against the dictionary, and given their capitals."""

import io
import os
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache

from ladderdb.arguments import StrPath, several
from ladderdb.inputs.source import Source
from ladderdb.inputs.spelling_lists import read_spelling_list
from ladderdb.reporting import Note, quoted
from ladderdb.solve.suggestions import suggestions
from ladderdb.storage.reader import BUILTIN_SOURCE, Reader
from ladderdb.words import builtin
from ladderdb.words.alphabet import MAX_LETTERS, is_word, require_text, trim
from ladderdb.words.vocabulary import SCOPES

MOST_WORDS = 200
_NAME_LIKENESS = 0.8

SpellingGiven = StrPath | io.StringIO | Iterable[str]
"""Words, a file of them, or text as it would be in such a file."""


@dataclass
class Week:
    """Its words are as the index spells them, and ``shown`` has each as the sheet does."""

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
                sentence += " It is left off the sheet. If it is right, give it a clue of your own."
            sentences.append(sentence)
        return sentences


def read_spelling(given: SpellingGiven, note: Note) -> list[str]:
    """The words as the teacher typed them."""
    if isinstance(given, io.StringIO):
        return read_spelling_list(Source.of_text("your list", given.getvalue(), note))
    if isinstance(given, str | os.PathLike):
        return read_spelling_list(Source(given, note=note, is_list=True))
    return list(filter(None, (trim(require_text(word)) for word in several(given))))


def week_of(reader: Reader, typed: Sequence[str], english: bool, clued: Container[str]) -> Week:
    """A word that the teacher has ``clued`` is taken to be right, even if it looks like a slip."""
    first_typed: dict[str, str] = {}
    for entry in typed:
        first_typed.setdefault(reader.alphabet.word(entry), entry)
    words = [word for word in first_typed if is_word(word) and len(word) <= MAX_LETTERS]
    entries = reader.entries(words)
    names = _names() if english else {}
    week = Week(_with_capitals(first_typed, entries, names, english))

    # Only a whole dictionary can show that a word is a slip, and a user's own list may not be one.
    is_whole = ("words", BUILTIN_SOURCE) in [(role, name) for role, name, *_ in reader.sources()]
    for word in words:
        if word not in entries and word not in names:
            is_a_name = week.shown[word] != word
            meant = _close_name(word, names)
            if not meant and not is_a_name:
                meant = _close_word(reader, word)
            week.unknown[word] = meant
            if meant and is_whole and word not in clued:
                week.slips.append(word)
        is_blocked = word in entries and not entries[word].is_in(reader.clean(SCOPES["all"]))
        if not is_blocked and word not in week.slips:
            week.placeable.append(word)
    return week


def _with_capitals(
    typed: dict[str, str], known: Container[str], names: dict[str, str], english: bool
) -> dict[str, str]:
    """The teacher's capitals, unless the whole list has them, as a word processor leaves it."""
    all_in_capitals = all(entry.isupper() for entry in typed.values())
    all_begin_with_one = english and all(entry[:1].isupper() for entry in typed.values())
    mostly_names = sum(word in names for word in typed) > len(typed) / 2
    shown = {}
    for word, entry in typed.items():
        is_ordinary = word in known or not is_word(word)
        if word in names and (word not in known or mostly_names):
            shown[word] = names[word]
        elif all_in_capitals or entry.islower():
            shown[word] = word
        elif all_begin_with_one and is_ordinary and not mostly_names and word not in names:
            shown[word] = entry if entry.startswith(("I'", "I’")) else word
        else:
            shown[word] = entry
    return shown


def _close_name(word: str, names: dict[str, str]) -> str | None:
    close = get_close_matches(word, [name for name in names if len(name) > 4], 1, _NAME_LIKENESS)
    return names[close[0]] if close else None


def _close_word(reader: Reader, word: str) -> str | None:
    scope = SCOPES["familiar" if "familiar" in reader.vocabularies else "standard"]
    return next(iter(suggestions(reader, word, scope)), None)


@cache
def _names() -> dict[str, str]:
    return {name.lower(): name for (name,) in builtin.rows("names.tsv")}
