"""Grade a list by how often its language uses each word, with wordfreq and simplemma.

A query has neither library, so what they know is kept in each word's level:

10 to 20    familiar, and fit to be a puzzle's end: a common base word, and no function word
21 to 35    the other familiar words
40 to 94    the other words that wordfreq has met
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from math import log10

from ladderdb.reporting import Note
from ladderdb.words import builtin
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
_END_LEVELS = range(LOWEST_LEVEL, COMMONEST_LEVEL + 1)
_RUNG_LEVELS = range(COMMONEST_LEVEL + 1, EVERYDAY_LEVEL + 1)
_OTHER_LEVELS = range(NEXT_AFTER_EVERYDAY_LEVEL, UNLISTED_LEVEL)
# What wordfreq calls these languages.
_NAMES = {"no": "nb", "bs": "sh", "hr": "sh", "sr": "sh", "tl": "fil"}


def levels_in_language(words: Sequence[str], alphabet: Alphabet, note: Note) -> dict[str, int]:
    """The level of each word that wordfreq has met. If there are none, a note says why."""
    language = _NAMES.get(str(alphabet.language), str(alphabet.language))
    try:
        from simplemma import is_known, lemmatize
        from wordfreq import available_languages, get_frequency_dict
    except ImportError:
        note(
            'The words are not graded, as that needs the extra "languages". In ladderdb\'s folder, '
            'run: pip install ".[languages]", and build again.'
        )
        return {}
    if language not in available_languages():
        note(f'The words are not graded, as wordfreq has no "{language}". See --frequencies.')
        return {}

    # The commonest spelling stands for all that the alphabet folds together. wordfreq has no ß.
    frequencies = get_frequency_dict(language)
    spellings = {alphabet.normalise(spelling): spelling for spelling in reversed(frequencies)}

    def zipf_of(word: str) -> float:
        spelling = spellings.get(word.casefold())
        return log10(frequencies[spelling]) + 9 if spelling else 0

    def lemma_of(word: str) -> str:
        spelling = spellings.get(word, word) if alphabet.fold_accents else word
        with suppress(ValueError):  # simplemma lacks a few of the languages
            noun = spelling.capitalize()
            if language == "de" and is_known(noun, language) and lemmatize(noun, language) == noun:
                return noun  # or haus would be taken for a form of hausen
            return str(lemmatize(spelling, language))
        return word

    grade = _grader(alphabet, zipf_of, lemma_of)
    levels = {word: grade(word) for word in words if word.casefold() in spellings}
    if not levels:
        note(f'The words are not graded, as none is known in "{language}". Is --language right?')
    return levels


def _grader(
    alphabet: Alphabet, zipf_of: Callable[[str], float], lemma_of: Callable[[str], str]
) -> Callable[[str], int]:
    """A function from a word to its level. Frequency also counts names, so labels correct it."""
    ends, rungs, unknown = (builtin.labelled(name, alphabet) for name in ("end", "rung", "unknown"))

    def grade(word: str) -> int:
        zipf = zipf_of(word)
        is_familiar, is_an_end = word in ends or word in rungs, word in ends
        if not is_familiar and zipf >= _FAMILIAR_FROM and word not in unknown:
            lemma = lemma_of(word)
            base = alphabet.normalise(lemma)
            is_familiar = zipf_of(base) >= _FAMILIAR_FROM and not lemma.isupper()  # as IBM is
            is_an_end = is_familiar and base == word and _END_FROM <= zipf < _FUNCTION_WORD_FROM
        if is_an_end:
            return _level_among(_END_LEVELS, zipf, _FUNCTION_WORD_FROM, _END_FROM)
        if is_familiar:
            return _level_among(_RUNG_LEVELS, zipf, _FUNCTION_WORD_FROM, _FAMILIAR_FROM)
        return _level_among(_OTHER_LEVELS, zipf, _FAMILIAR_FROM, 1)

    return grade


def _level_among(levels: range, zipf: float, commonest: float, rarest: float) -> int:
    share = (commonest - zipf) / (commonest - rarest)
    return levels[min(max(int(share * len(levels)), 0), len(levels) - 1)]
