"""Show each of a teacher's words as she meant it.

A name keeps its capital, and an abbreviation its stop. But a word processor gives every line a
capital, and a sentence ends in a stop, and pupils should not copy those.
"""

from collections.abc import Sequence

from ladderdb.words import clues, meanings, names
from ladderdb.words.topics import topic_words

_LONGEST_ABBREVIATION = 5


def as_meant(typed: Sequence[str], english: bool) -> list[str]:
    """Return the entries of a list as the sheet is to show them."""
    entries = _without_stray_stops(typed)
    is_in_capitals = len(entries) > 1 and all(entry.isupper() for entry in entries)
    if not english:
        return [entry.lower() if is_in_capitals else entry for entry in entries]
    capitalised = [entry for entry in entries if entry[:1].isupper()]
    sure_names = [entry for entry in capitalised if _is_surely_a_name(entry.lower())]
    are_names = len(sure_names) >= len(entries) / 2 and not is_in_capitals
    are_mostly_lower = len(capitalised) <= len(entries) / 2
    shown = []
    for place, entry in enumerate(entries):
        word = entry.lower()
        # Among lower-case words a capital is meant, unless it merely begins the list.
        is_meant = are_names or (are_mostly_lower and place > 0 and not entries[0][:1].isupper())
        is_among_names = bool(sure_names) and entry != word
        if word in names.common_names() and (is_among_names or not names.is_also_a_word(word)):
            shown.append(names.common_names()[word])
        elif is_in_capitals:
            shown.append(_usual_form(word))
        elif is_meant or not entry[1:].islower() or _needs_its_capital(word):
            shown.append(entry)
        else:
            shown.append(word)
    return shown


def _without_stray_stops(typed: Sequence[str]) -> list[str]:
    stopped = [entry for entry in typed if entry.endswith(".")]
    abbreviations = [entry for entry in stopped if _is_abbreviation(entry)]
    are_abbreviations = len(abbreviations) > 1 and len(stopped) > len(typed) / 2
    entries = []
    for entry in typed:
        may_be_one = are_abbreviations and len(entry) <= _LONGEST_ABBREVIATION
        entries.append(entry if may_be_one or entry in abbreviations else entry.rstrip("."))
    return list(filter(None, entries))


def _is_abbreviation(entry: str) -> bool:
    usual = names.abbreviations().get(entry.lower().rstrip("."), "")
    return usual.endswith(".") or "." in entry.rstrip(".")


def _is_surely_a_name(word: str) -> bool:
    if word in names.common_names():
        return not names.is_also_a_word(word)
    return word in names.other_names() and not meanings.definitions(word)


def _needs_its_capital(word: str) -> bool:
    """Return whether a word or phrase that was typed with a capital is no ordinary one."""
    first = word.replace("’", "'").split()[0]
    if first in names.contractions():
        return names.contractions()[first][0].isupper()
    first = first.removesuffix("'s").partition("-")[0]
    if first.endswith(".") or first in names.abbreviations() or _is_surely_a_name(first):
        return True
    is_a_topics_name = first.capitalize() in topic_words() and first not in clues.written()
    return is_a_topics_name or not (meanings.definitions(first) or first in topic_words())


def _usual_form(word: str) -> str:
    """Return how a word that was typed in capitals is usually written."""
    usual = names.abbreviations().get(word.rstrip(".")) or names.contractions().get(word)
    if usual:
        return usual if word.endswith(".") else usual.rstrip(".")
    return word.capitalize() if _is_surely_a_name(word) else word
