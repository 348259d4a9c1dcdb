"""A week's spelling words, once they are read and checked against the dictionary."""

import io
import os
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field

from ladderdb.arguments import StrPath, several
from ladderdb.reporting import Note, quoted
from ladderdb.storage.reader import Reader
from ladderdb.words.alphabet import MAX_LETTERS, is_word, require_text, trim
from ladderdb.words.vocabulary import SCOPES
from ladderdb.worksheets.capitals import as_meant
from ladderdb.worksheets.slips import SpellChecker
from ladderdb.worksheets.spelling_lists import read_lesson

MOST_WORDS = 200

SpellingGiven = StrPath | io.StringIO | Iterable[str]
"""Words, a file of them, or text as it would be in such a file."""


class ExactWords(tuple[str, ...]):
    """Words that a teacher has seen and settled, whose capitals and stops are left alone."""


@dataclass
class SpellingWords:
    """A week's words, as the index spells them. ``shown`` has each as the sheet does."""

    shown: dict[str, str] = field(default_factory=dict)
    placeable: list[str] = field(default_factory=list)  # those that may go in a ladder
    unknown: dict[str, str | None] = field(default_factory=dict)  # each with its likely correction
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


def read_spelling(given: SpellingGiven, english: bool, note: Note) -> list[str]:
    """Return the words as the sheet is to show them."""
    if isinstance(given, io.StringIO | str | os.PathLike):
        return as_meant(read_lesson(given, note).items, english)
    words = list(filter(None, (trim(require_text(word)) for word in several(given))))
    return words if isinstance(given, ExactWords) else as_meant(words, english)


def week_of(reader: Reader, entries: Sequence[str], kept: Container[str]) -> SpellingWords:
    """Check a week's words. One that the teacher has ``kept`` is never taken for a slip."""
    week, checker = SpellingWords(), SpellChecker(reader)
    for entry in entries:
        week.shown.setdefault(reader.alphabet.word(entry), entry)
    indexed = reader.entries(list(filter(is_word, week.shown)))
    for word, entry in week.shown.items():
        if word in indexed and not indexed[word].is_in(reader.clean(SCOPES["all"])):
            continue  # it is offensive, so it gets a line to practise on and no ladder
        meant = checker.correction(entry) if checker.is_able else None
        if meant is not None and word not in kept:
            week.unknown[word] = meant
            week.slips.append(word)
        elif is_word(word) and len(word) <= MAX_LETTERS:
            if not checker.is_known(entry):
                week.unknown[word] = meant
            week.placeable.append(word)
    return week
