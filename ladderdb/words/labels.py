"""The model-labelled words of each language: ``strong`` is obscene or a slur, and ``mild`` is rude.

A few languages also have labels that correct their grades: see ``build/languages.py``.
"""

from ladderdb.words import builtin
from ladderdb.words.alphabet import Alphabet

_CODES = """ar bg bn ca cs da de el es fa fi fil fr he hi hu id is it ja ko lt lv mk ms nb nl pl pt
    ro ru sh sk sl sv ta tr uk ur vi zh"""
LANGUAGES = tuple(_CODES.split())
ANY_LANGUAGE = "any-language.tsv"
# These share the data of another code, here and in wordfreq.
_OTHER_CODES = {"no": "nb", "bs": "sh", "hr": "sh", "sr": "sh", "tl": "fil"}


def data_code(language: str | None) -> str | None:
    """Return the code under which a language's data is kept."""
    return _OTHER_CODES.get(language or "", language)


def has_labels(language: str | None) -> bool:
    return language == "en" or data_code(language) in LANGUAGES


def labelled(label: str, alphabet: Alphabet) -> frozenset[str]:
    """Return the words that have a label in an alphabet's language, or with none, in English."""
    if alphabet.language in (None, "en"):
        return builtin.offensive(label)
    code = data_code(alphabet.language)
    return _words([code] if code in LANGUAGES else [], label, alphabet)


def labelled_anywhere(label: str, alphabet: Alphabet) -> frozenset[str]:
    """Return the words that have a label in any language, as an alphabet spells them."""
    return _words(list(LANGUAGES), label, alphabet) | builtin.offensive(label)


def strong_anywhere(length: int, alphabet: Alphabet) -> frozenset[str]:
    """Return the strong words of any language that have so many characters. It is quick."""
    line = builtin.read(ANY_LANGUAGE).partition(b"\n%d\t" % length)[2].partition(b"\n")[0]
    return frozenset(alphabet.normalise(line.decode()).split())


def _words(codes: list[str], label: str, alphabet: Alphabet) -> frozenset[str]:
    lines = [line for code in codes for line in builtin.rows(f"languages/{code}.tsv")]
    text = " ".join(words for name, words in lines if name == label)
    return frozenset((alphabet.normalise(text) if alphabet.fold_accents else text).split())
