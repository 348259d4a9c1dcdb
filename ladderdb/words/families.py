"""Which English words are forms of one word, as sun, suns and sunny are."""

from functools import cache, lru_cache

from ladderdb.words import builtin, meanings
from ladderdb.words.clues import clue

_SUFFIXES = """y ly ally er or est ful less ness ment ion tion ation sion al ial ous ious ive able
    ible ably ibly ish en ist ity ance ence ant ent ure ic ship hood th s es ed ing"""
_PREFIXES = "un dis re mis in im il ir sub inter super anti auto pre non over under"
_SHORTEST_STEM = 3
_SHORTEST_STEM_AFTER_A_PREFIX = 4


def family(word: str) -> set[str]:
    """Return a word, and those that it is an inflection of."""
    return {word, *(form.lemma for form in meanings.inflections(word))}


def suits_a_class(word: str) -> bool:
    return _not_for_class().isdisjoint(family(word))


@cache
def _not_for_class() -> set[str]:
    return {row[0] for row in builtin.rows("not-for-class.tsv")}


def are_kin(first: str, second: str, english: bool) -> bool:
    """Return whether two words may be forms of one. It errs towards yes, so car is kin to card."""
    shorter, longer = sorted((first, second), key=len)
    if len(shorter) >= _SHORTEST_STEM:
        is_prefixed = longer.endswith(shorter) and len(longer) - len(shorter) > 1
        if longer.startswith(shorter) or is_prefixed:
            return True
    return english and not stems(first).isdisjoint(stems(second))


@lru_cache(maxsize=20_000)
def stems(word: str) -> frozenset[str]:
    """Return a word, and the plain words that it seems to be made from."""
    found = family(word)
    for form in list(found):
        for stem in filter(_is_plain, _without_an_affix(form)):
            found |= stems(stem) if len(stem) < len(word) else {stem}
    return frozenset(found)


def _without_an_affix(word: str) -> list[str]:
    found = []
    for suffix in _SUFFIXES.split():
        stem = word.removesuffix(suffix)
        if stem != word and len(stem) >= _SHORTEST_STEM:
            found += [stem, stem + "e"]
            if stem.endswith("i"):  # as in happiness
                found.append(stem[:-1] + "y")
            if stem[-1] == stem[-2]:  # as in sunny
                found.append(stem[:-1])
    for prefix in _PREFIXES.split():
        stem = word.removeprefix(prefix)
        if stem != word and len(stem) >= _SHORTEST_STEM_AFTER_A_PREFIX:
            found.append(stem)
    return found


def _is_plain(word: str) -> bool:
    """Return whether people know a word: it has a clue, or is long and has a meaning."""
    return bool(clue(word)) or (len(word) > 5 and bool(meanings.definitions(word)))
