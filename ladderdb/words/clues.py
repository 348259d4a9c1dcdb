"""Plain clues for English words.

A short inflection has one of its own, and so have the words of common spelling lists. Any other
inflection gets a sentence that quotes its base word's.
"""

from functools import cache

from ladderdb.words import builtin, meanings

_CLUES_OF_FORMS = {
    "plural": "The plural of a word that means “{}”",
    "present": "Add -s or -es to a word that means “{}”",
    "past": "The past tense of a word that means “{}”",
    "ing": "Add -ing to a word that means “{}”",
    "comparative": "Add -er to a word that means “{}”",
    "superlative": "Add -est to a word that means “{}”",
}


@cache
def written() -> dict[str, dict[str, str]]:
    """Return each word's clues by part of speech, its own first."""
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
    """Return the part of speech of a word's first clue."""
    return next(iter(written().get(word, ())), None)


def is_base(word: str) -> bool:
    """Return whether a word has a clue of its own, and is neither an inflection nor a word like
    "than".
    """
    return _usual_part(word) not in (None, "form", "other")
