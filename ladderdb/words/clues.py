"""Plain clues for English words. An inflection gets its base word's, with a sign of its form."""

from functools import cache

from ladderdb.words import builtin, meanings

_SIGNS = {
    "plural": "more than one",
    "present": "with an s",
    "past": "in the past",
    "ing": "doing it now",
    "comparative": "more so",
    "superlative": "most of all",
}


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
    forms = meanings.inflections(word)
    # The base word's own clue is the sense that people think of, so it goes before any other.
    ranked = sorted(forms, key=lambda form: list(written().get(form.lemma, ()))[:1] != [form.part])
    for part, form, lemma in ranked:
        if base := written().get(lemma, {}).get(part):
            return f"{base} ({_SIGNS[form]})"
    return None


@cache
def _not_for_class() -> set[str]:
    return {word for (word,) in builtin.rows("not-for-class.tsv")}


def suits_a_class(word: str) -> bool:
    return _not_for_class().isdisjoint(family(word))


def family(word: str) -> set[str]:
    """A word, and those that it is an inflection of."""
    return {word, *(form.lemma for form in meanings.inflections(word))}


def is_base(word: str) -> bool:
    """Whether a word has a clue of its own, and is neither an inflection nor a word like "than"."""
    return next(iter(written().get(word, ())), "other") != "other"
