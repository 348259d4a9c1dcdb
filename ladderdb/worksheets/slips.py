"""Find the likely misspellings in a teacher's list, and what each was meant to be."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache, cached_property

from ladderdb.solve.suggestions import suggestions
from ladderdb.storage.reader import Reader
from ladderdb.words import builtin, names
from ladderdb.words.alphabet import MAX_LETTERS, is_word
from ladderdb.words.topics import topic_words
from ladderdb.words.vocabulary import SCOPES, STANDARD_LEVEL

_FEWEST_WORDS = 20_000  # a smaller list cannot show that a word is misspelt
_LIKENESS, _LIKENESS_OF_A_NAME = 0.7, 0.8
_LONGEST_PREFIX = 3  # before a hyphen, as in co-operate


class SpellChecker:
    def __init__(self, reader: Reader) -> None:
        self._reader, self._english = reader, reader.is_english
        self.is_able = reader.word_count(reader.lengths) >= _FEWEST_WORDS

    def is_known(self, typed: str) -> bool:
        """Return whether a word is a name, or is in the index or the English dictionary."""
        word = self._reader.alphabet.word(typed)
        if self._reader.entries([word]):
            return True
        if not self._english:
            return False
        is_a_name = not typed.islower() and word in names.other_names()
        return is_a_name or names.is_name(word) or word in _topic_words() or self._is_built_in(word)

    def correction(self, entry: str) -> str | None:
        """Return what a likely slip should be, "" if that is unclear, or None if it is no slip."""
        parts = re.split("([ -])", entry.replace("’", "'"))
        meant = list(parts)
        for place, part in list(enumerate(parts))[::2]:
            is_a_prefix = parts[place + 1 : place + 2] == ["-"] and len(part) <= _LONGEST_PREFIX
            is_in_a_name = place > 0 and part.istitle()  # as in New York
            correction = None if is_a_prefix or is_in_a_name else self._word_correction(part)
            if correction == "":
                return ""
            meant[place] = correction or part
        return "".join(meant) if meant != parts else None

    def _word_correction(self, typed: str) -> str | None:
        word = self._reader.alphabet.word(typed)
        if "'" in word:
            return self._apostrophe_correction(typed) if self._english else None
        if not is_word(word) or not 1 < len(word) <= MAX_LETTERS:
            return None
        entry = self._reader.entries([word]).get(word)
        is_rare = entry is not None and not entry.is_in(SCOPES["standard"])  # as wich is
        is_listed = self._english and (names.is_name(word) or word in _topic_words())
        if is_listed or (self.is_known(typed) and not is_rare):
            return None
        if self._english and word in _contractions_run_together():
            return _contractions_run_together()[word]
        meant = self._close_word(word)
        if is_rare:
            return meant
        if typed.islower():
            return meant or ("" if self._english else None)
        # Most unknown words with a capital are names, unless they are very like a known word.
        return _closest(word, [meant] if meant else [], _LIKENESS_OF_A_NAME)

    def _apostrophe_correction(self, typed: str) -> str | None:
        word = typed.lower()
        if word in names.contractions():
            return None
        if meant := _contractions_run_together().get(word.replace("'", "")):
            return meant
        if owner := re.fullmatch("([^']+)('s|(?<=s)')", typed):
            correction = self._word_correction(owner[1])
            return correction and correction + owner[2]
        if not typed.islower() and typed[1] == "'":  # as in O'Neill
            return None
        return _closest(word, names.contractions().values(), _LIKENESS) or ""

    def _close_word(self, word: str) -> str | None:
        reader = self._reader
        scope = SCOPES["familiar" if "familiar" in reader.vocabularies else "standard"]
        candidates = [other for other in suggestions(reader, word, scope) if other != word]
        if not self._english:
            return next(iter(candidates), None)
        long_names = [name for name in names.common_names().values() if len(name) > 4]
        if name := _closest(word, long_names, 0.85):
            return name
        if candidates and abs(len(candidates[0]) - len(word)) <= 1 and len(word) < 8:
            return candidates[0]
        # Long words are often misspelt in two places, as nessesary is.
        for length in range(len(word) - 1, len(word) + 3):
            candidates += reader.fitting([word[0], *[None] * (length - 1)], reader.clean(scope))
        alike = [other for other in candidates if _sound_of(other) == _sound_of(word)]
        return alike[0] if alike else _closest(word, candidates, _LIKENESS)

    def _is_built_in(self, word: str) -> bool:
        if not self.is_able or self._reader.name == builtin.NAME:
            return False
        return self._levels.get(word, STANDARD_LEVEL + 1) <= STANDARD_LEVEL

    @cached_property
    def _levels(self) -> dict[str, int]:
        return builtin.levels()


def _closest(word: str, others: Iterable[str], likeness: float) -> str | None:
    by_lower_case = {other.lower(): other for other in others}
    close = get_close_matches(word, by_lower_case, 1, likeness)
    return by_lower_case[close[0]] if close else None


def _sound_of(word: str) -> str:
    """Return a word's consonants, much as they are heard."""
    consonants = re.sub("[aeiouy]", "", re.sub("c(?=[eiy])", "s", word).replace("ph", "f"))
    return re.sub(r"(.)\1", r"\1", consonants.replace("k", "c"))


@cache
def _contractions_run_together() -> dict[str, str]:
    return {word.replace("'", ""): shown for word, shown in names.contractions().items()}


@cache
def _topic_words() -> frozenset[str]:
    return frozenset(map(str.lower, topic_words()))
