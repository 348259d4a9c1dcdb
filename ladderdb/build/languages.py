"""Grade a list by how often its language uses each word, with wordfreq and simplemma.

What they know is kept in each word's level:

10 to 20    familiar, and fit to be a puzzle's end: a common base word, not a function or loan word
21 to 35    the other familiar words
40 to 94    the other words that wordfreq has met
"""

from collections.abc import Sequence
from importlib.util import find_spec
from math import log10

from ladderdb.reporting import Note, counted
from ladderdb.words import labels, lemmas
from ladderdb.words.alphabet import Alphabet
from ladderdb.words.vocabulary import (
    COMMONEST_LEVEL,
    EVERYDAY_LEVEL,
    LOWEST_LEVEL,
    NEXT_AFTER_EVERYDAY_LEVEL,
    UNLISTED_LEVEL,
)

# On the Zipf scale, where 3 is once in a million words, and each 1 more is ten times as often.
_FAMILIAR_FROM = 3.0
_END_FROM = 3.3
_FUNCTION_WORD_FROM = 5.8
_LOAN_RATIO = 10  # a word that is this much commoner in English is taken to be English
_END_LEVELS = range(LOWEST_LEVEL, COMMONEST_LEVEL + 1)
_RUNG_LEVELS = range(COMMONEST_LEVEL + 1, EVERYDAY_LEVEL + 1)
_OTHER_LEVELS = range(NEXT_AFTER_EVERYDAY_LEVEL, UNLISTED_LEVEL)
# Grading has failed if fewer words than this are familiar, and they are also under this share.
_FEWEST_FAMILIAR, _LEAST_SHARE = 2000, 0.03


def levels_in_language(words: Sequence[str], alphabet: Alphabet, note: Note) -> dict[str, int]:
    """Return the level of each word that wordfreq has met. If grading fails, a note says why."""
    if not (find_spec("wordfreq") and find_spec("simplemma")):
        note(
            'The words are not graded, as that needs the extra "languages". In ladderdb\'s folder, '
            'run: pip install ".[languages]", and build again.'
        )
        return {}
    from wordfreq import available_languages

    language = str(alphabet.language)
    if labels.data_code(language) not in available_languages():
        note(f'The words are not graded, as wordfreq has no "{language}". See --frequencies.')
        return {}
    levels = _Grader(alphabet).levels(words)
    familiar = sum(level <= EVERYDAY_LEVEL for level in levels.values())
    if familiar < min(_FEWEST_FAMILIAR, _LEAST_SHARE * len(words)):
        known = f"only {counted(familiar, 'is', 'are')}" if familiar else "none is"
        note(f'The words are not graded, as {known} common in "{language}". Is --language right?')
        return {}
    if not lemmas.has_lemmas(language):
        note(f'simplemma has no "{language}", so the ends of puzzles may be inflections.')
    return levels


class _Grader:
    def __init__(self, alphabet: Alphabet) -> None:
        from wordfreq import get_frequency_dict

        self._alphabet, self._language = alphabet, str(alphabet.language)
        self._code = str(labels.data_code(self._language))
        self._has_lemmas = lemmas.has_lemmas(self._language)
        self._frequencies = get_frequency_dict(self._code)
        self._in_english = get_frequency_dict("en")
        # The commonest spelling stands for all that the alphabet folds together.
        self._spellings = {alphabet.normalise(each): each for each in reversed(self._frequencies)}
        # Frequency also counts names, so labels correct it.
        self._ends, self._rungs, self._unknown = (
            labels.labelled(name, alphabet) for name in ("end", "rung", "unknown")
        )

    def levels(self, words: Sequence[str]) -> dict[str, int]:
        keys = self._as_looked_up("\n".join(words)).split("\n")
        known = (pair for pair in zip(words, keys, strict=True) if pair[1] in self._spellings)
        return {word: self._level(word, key) for word, key in known}

    def _as_looked_up(self, text: str) -> str:
        """Return text as wordfreq looks it up: ß is ss, and Serbian is in Latin letters."""
        from wordfreq.preprocess import preprocess_text

        return self._alphabet.normalise(preprocess_text(text, self._code))

    def _zipf(self, key: str) -> float:
        spelling = self._spellings.get(key)
        return log10(self._frequencies[spelling]) + 9 if spelling else 0

    def _level(self, word: str, key: str) -> int:
        zipf = self._zipf(key)
        is_familiar, is_an_end = word in self._ends or word in self._rungs, word in self._ends
        if not is_familiar and zipf >= _FAMILIAR_FROM and word not in self._unknown:
            lemma = self._spellings[key] if self._alphabet.fold_accents else word
            if self._has_lemmas:
                lemma = lemmas.lemma(lemma, self._language)
            base = self._as_looked_up(lemma)
            is_familiar = self._zipf(base) >= _FAMILIAR_FROM and not lemma.isupper()  # as IBM is
            is_an_end = is_familiar and base == key and _END_FROM <= zipf < _FUNCTION_WORD_FROM
            is_an_end &= self._in_english.get(key, 0) < _LOAN_RATIO * 10 ** (zipf - 9)
        if is_an_end:
            return _level_among(_END_LEVELS, zipf, _FUNCTION_WORD_FROM, _END_FROM)
        if is_familiar:
            return _level_among(_RUNG_LEVELS, zipf, _FUNCTION_WORD_FROM, _FAMILIAR_FROM)
        return _level_among(_OTHER_LEVELS, zipf, _FAMILIAR_FROM, 1)


def _level_among(levels: range, zipf: float, commonest: float, rarest: float) -> int:
    share = (commonest - zipf) / (commonest - rarest)
    return levels[min(max(int(share * len(levels)), 0), len(levels) - 1)]
