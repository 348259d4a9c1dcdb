"""What counts as a word, what counts as one letter, and when two spellings are the same word.

An index stores its words as these rules leave them, so changing a rule changes the format.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from ladderdb.errors import QueryError
from ladderdb.reporting import printable, quoted

MAX_LETTERS = 64
# Longer text is never normalised, as the time for a run of marks grows with its square.
MAX_CHARACTERS = 10 * MAX_LETTERS

_DOTLESS_I_LANGUAGES = ("tr", "az")
# Latin, Greek and Cyrillic accents, but not the marks that make й, ў and ї letters of their own.
_ACCENTS = "(?!(?<=[иу])\u0306|(?<=і)\u0308)[\u0300-\u036f]"
_NOT_ENYE = "(?!(?<=n)\u0303)"
# The viramas that join two consonants into one grapheme cluster (Unicode 15.1, rule GB9c).
_VIRAMAS = "\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d"
_NON_JOINER, _JOINER = "\u200c", "\u200d"
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060"


class Alphabet:
    """The spelling rules of one index, applied to its words and to queries alike."""

    def __init__(
        self, language: str | None = None, fold_accents: bool = False, keeps_enye: bool = False
    ) -> None:
        """If it ``keeps_enye``, folding accents leaves ñ as a letter of its own."""
        self.language = language
        self.fold_accents = fold_accents
        self.keeps_enye = keeps_enye
        self.dotless_i = language in _DOTLESS_I_LANGUAGES

    def normalise(self, text: str) -> str:
        """Lower-case and compose text, which may hold many words."""
        if self.dotless_i:
            text = unicodedata.normalize("NFC", text).replace("I", "ı").replace("İ", "i")
        # Not casefold(), which turns ß into ss and so changes a word's length.
        text = text.lower()
        if text.isascii():
            return text
        if self.fold_accents:
            accents = _NOT_ENYE + _ACCENTS if self.keeps_enye else _ACCENTS
            text = re.sub(accents, "", unicodedata.normalize("NFD", text))
        return unicodedata.normalize("NFC", text)

    def word(self, typed: str) -> str:
        """Return one word as the index would hold it."""
        word = trim(require_text(typed))
        return word if len(word) > MAX_CHARACTERS else self.normalise(word)


def require_text(typed: object) -> str:
    """Return what a caller gave as a word, unless it is something else, such as an empty cell's
    None.
    """
    if not isinstance(typed, str):
        raise QueryError(f"A word must be a string, not {printable(repr(typed))}.")
    return typed


def trim(text: str) -> str:
    """Return text without the spaces and invisible characters that cling to pasted words."""
    return text.strip().strip(_INVISIBLE).lstrip(_NON_JOINER + _JOINER).strip()


def is_mark(character: str) -> bool:
    """Return whether a character belongs to the letter before it."""
    return unicodedata.category(character)[0] == "M" or character in (_NON_JOINER, _JOINER)


def is_word(text: str) -> bool:
    """Return whether text is letters alone, with the marks they carry (such as Hindi's vowel
    signs).
    """
    if len(text) > MAX_CHARACTERS:
        return False
    if text.isalpha():
        return True
    return text[:1].isalpha() and all(c.isalpha() or is_mark(c) for c in text)


def non_word_fault(texts: Iterable[str]) -> str | None:
    """Return a message about the first of these that is not a word, if any."""
    for text in texts:
        if len(text) > MAX_CHARACTERS:
            return f"{quoted(text, 20)} is over the limit of {MAX_LETTERS} letters."
        if not is_word(text):
            return f"{quoted(text)} is not a word: only letters are allowed."
    return None


def letters(word: str) -> Sequence[str]:
    """Return a word's letters. A letter with its marks is one, and so is an Indic conjunct."""
    if word.isalpha() or len(word) > MAX_CHARACTERS:
        return word
    found: list[str] = []
    for character in word:
        if found and (is_mark(character) or _is_conjunct(found[-1], character)):
            found[-1] += character
        else:
            found.append(character)
    return found


def _is_conjunct(letter: str, character: str) -> bool:
    """Return whether a letter ends in a virama that joins this consonant to it."""
    last = letter.rstrip(_JOINER)[-1:]
    if not last or last not in _VIRAMAS:
        return False
    # Each Indic script has a block of 128 code points, with its consonants at the same offsets.
    block, offset = divmod(ord(character), 128)
    is_consonant = 0x15 <= offset <= 0x39 or 0x58 <= offset <= 0x5F or offset >= 0x70
    return is_consonant and block == ord(last) // 128
