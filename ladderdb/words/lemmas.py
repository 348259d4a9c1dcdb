"""The base words of other languages than English, from simplemma, if that is installed."""

from functools import lru_cache

# What simplemma calls these languages.
_NAMES = {"no": "nb", "bs": "hbs", "hr": "hbs", "sh": "hbs", "sr": "hbs", "fil": "tl"}


def has_lemmas(language: str | None) -> bool:
    """Return whether the base words of a language are known."""
    try:
        from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES
    except ImportError:
        return False
    return _NAMES.get(str(language), language) in SUPPORTED_LANGUAGES


@lru_cache(maxsize=50_000)
def lemma(word: str, language: str) -> str:
    """Return a word's base word, with any capital that it has. The language must have lemmas."""
    from simplemma import is_known, lemmatize

    code, noun = _NAMES.get(language, language), word.capitalize()
    if code == "de" and is_known(noun, code) and lemmatize(noun, code) == noun:
        return noun  # or haus would be taken for a form of hausen
    return str(lemmatize(word, code))
