"""Plain clues for English words, and which words would give one another away.

A short inflection has one of its own, and so have the words of common spelling lists. Any other
inflection gets a sentence that quotes its base word's.
"""

from functools import cache, lru_cache

from ladderdb.words import builtin, meanings

_CLUES_OF_FORMS = {
    "plural": "The plural of a word that means “{}”",
    "present": "Add -s or -es to a word that means “{}”",
    "past": "The past tense of a word that means “{}”",
    "ing": "Add -ing to a word that means “{}”",
    "comparative": "Add -er to a word that means “{}”",
    "superlative": "Add -est to a word that means “{}”",
}
_SUFFIXES = """y ly ally er or est ful less ness ment ion tion ation sion al ial ous ious ive able
    ible ably ibly ish en ist ity ance ence ant ent ure ic ship hood th s es ed ing"""
_PREFIXES = "un dis re mis in im il ir sub inter super anti auto pre non over under"
_SHORTEST_STEM = 3
_SHORTEST_STEM_AFTER_A_PREFIX = 4


@cache
def written() -> dict[str, dict[str, str]]:
    """Each word's clues by part of speech, its own first."""
    clues: dict[str, dict[str, str]] = {}
    for word, part, clue in builtin.rows("clues.tsv"):
        clues.setdefault(word, {}).setdefault(part, clue)
    return clues


def clue(word: str) -> str | None:
    if own := written().get(word):
        return next(iter(own.values()))
    # People think first of a base word's usual part of speech, so those readings are tried first.
    readings = meanings.inflections(word)
    readings.sort(key=lambda reading: reading.part != _usual_part(reading.lemma))
    for part, form, lemma in readings:
        if text := written().get(lemma, {}).get(part):
            return clue_of_form(form, text)
    return None


def clue_of_form(form: str, base_clue: str) -> str | None:
    """Return the clue for a form, such as ``plural``, of a word that has this clue."""
    if "___" in base_clue:  # a gap in a sentence fits only the base word
        return None
    return _CLUES_OF_FORMS[form].format(base_clue[0].lower() + base_clue[1:])


def is_builtin(text: str) -> bool:
    """Return whether a clue is some word's built-in one. A stored one may end in a tag: (US)."""
    return text.partition(" (")[0] in _every_clue()


@cache
def _every_clue() -> set[str]:
    return {clue for clues in written().values() for clue in clues.values()}


def _usual_part(word: str) -> str | None:
    """The part of speech of a word's first clue."""
    return next(iter(written().get(word, ())), None)


def is_base(word: str) -> bool:
    """Whether a word has a clue of its own, and is neither an inflection nor a word like "than"."""
    return _usual_part(word) not in (None, "form", "other")


def family(word: str) -> set[str]:
    """A word, and those that it is an inflection of."""
    return {word, *(form.lemma for form in meanings.inflections(word))}


def suits_a_class(word: str) -> bool:
    return _not_for_class().isdisjoint(family(word))


def is_regional(word: str) -> bool:
    """Whether a word is mainly British or mainly American."""
    return word in _regional()


def nation_of(word: str) -> str | None:
    """Return UK or US, if a word or its spelling belongs mainly to one of them."""
    return only_in(word) or _regional().get(word)


@cache
def _regional() -> dict[str, str]:
    return dict(builtin.rows("regional.tsv"))


def only_in(word: str) -> str | None:
    """UK or US, if a spelling is right in only one of them."""
    return _national_spellings().get(word)


@cache
def _national_spellings() -> dict[str, str]:
    cells = builtin.unpacked("national-spellings.tsv.gz").decode().split()
    return dict(zip(cells[::2], cells[1::2], strict=True))


@cache
def _not_for_class() -> set[str]:
    return {row[0] for row in builtin.rows("not-for-class.tsv")}


def are_kin(first: str, second: str, english: bool) -> bool:
    """Whether two words may be forms of one. It errs towards yes, so car is kin to card."""
    shorter, longer = sorted((first, second), key=len)
    if len(shorter) >= _SHORTEST_STEM:
        is_prefixed = longer.endswith(shorter) and len(longer) - len(shorter) > 1
        if longer.startswith(shorter) or is_prefixed:
            return True
    return english and not stems(first).isdisjoint(stems(second))


@lru_cache(maxsize=20_000)
def stems(word: str) -> frozenset[str]:
    """A word, and the plain words that it seems to be made from."""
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
    """Every short word that people know has a clue. A long one need only be a word."""
    return bool(clue(word)) or (len(word) > 5 and bool(meanings.definitions(word)))
