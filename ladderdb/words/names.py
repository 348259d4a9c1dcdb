"""English words that the dictionary lacks: names, abbreviations and contractions."""

from functools import cache

from ladderdb.words import builtin, meanings
from ladderdb.words.topics import topic_words


@cache
def _labelled(label: str) -> dict[str, str]:
    """Return the words that have a label in names.tsv, by their lower case with no stop."""
    words = " ".join(words for name, words in builtin.rows("names.tsv") if name == label).split()
    return {word.lower().rstrip("."): word for word in words}


def common_names() -> dict[str, str]:
    """Return the names that children learn or have, by their lower case."""
    return _labelled("name")


def is_also_a_word(name: str) -> bool:
    """Return whether a lower-case name is as often a word: rose is, and harry is not."""
    return name in _labelled("also a word")


def abbreviations() -> dict[str, str]:
    return _labelled("abbreviation")


def contractions() -> dict[str, str]:
    return _labelled("contraction")


@cache
def other_names() -> frozenset[str]:
    """Return the many names that SCOWL has, in lower case. Most are rare, such as Field."""
    return frozenset(builtin.unpacked("names.txt.gz").decode().split())


def is_name(text: str) -> bool:
    """Return whether a word, or the last word of a phrase, is a common name or an abbreviation."""
    word = text.lower().split()[-1].rstrip(".")
    return word in common_names() or word in abbreviations()


def could_be_a_name(text: str) -> bool:
    """Return whether text with a capital is a name, or is at least no ordinary English word."""
    if is_name(text) or text in topic_words():  # as Congress is
        return True
    return not meanings.definitions(text.lower().split()[-1].rstrip(".,"))
