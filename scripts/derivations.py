"""Meanings for words that WordNet lacks, from the words that they are spelt or made from.

A short word is too often only a look-alike (corner is not one who corns), so those are left to
labels/meanings.txt.
"""

import re
from collections.abc import Callable, Iterator, Mapping

_SHORTEST = 7
_SHORTEST_STEM = 4

# A pattern in one spelling, and what the other has there.
_SPELLINGS = [
    (r"(?<=...[iy])s(?=(e|er|ation|able)$)", "z"),
    (r"(?<=...[iy])z(?=(e|er|ation|able)$)", "s"),
    (r"(?<=...)our(?=(|ful|less|able|ably|er|ist|ing|ed|y)$)", "or"),
    (r"(?<=[tb])re$", "er"),
    (r"(?<=.)[ao]e(?=[^aeiou]..)", "e"),
    (r"(?<=[^aeiou][aeio])ll(?=(er|ed|ing)$)", "l"),
]
# An ending, the part of speech that it is added to, the part that it makes, and what it means.
_ENDINGS = [
    ("ness", "adj", "noun", "the quality of being {}"),
    ("ly", "adj", "adv", "in a way that is {}"),
    ("less", "noun", "adj", "having no {}"),
    ("like", "noun", "adj", "similar to a {}"),
]


def derived(word: str, parts_of: Callable[[str], set[str]], levels: Mapping[str, int]) -> list[str]:
    """Cells as labels/meanings.txt has them, where ``=word`` stands for that word's meaning."""
    if len(word) < _SHORTEST:
        return []
    for pattern, other in _SPELLINGS:
        spelling = re.sub(pattern, other, word)
        if spelling != word and parts_of(spelling):
            return [f"{part}|={spelling}" for part in sorted(parts_of(spelling))]
    for ending, stem_part, part, meaning in _ENDINGS:
        for stem in _stems(word, ending):
            if stem in levels and stem_part in parts_of(stem):
                return [f"{part}|{re.sub(' a (?=[aeio])', ' an ', meaning.format(stem))}"]
    return []


def _stems(word: str, ending: str) -> Iterator[str]:
    stem = word.removesuffix(ending)
    if stem != word and len(stem) >= _SHORTEST_STEM:
        yield stem
        if stem.endswith("i"):  # as in happiness
            yield stem[:-1] + "y"
