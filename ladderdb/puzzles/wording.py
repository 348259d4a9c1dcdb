"""Every word that a game or a sheet says, in one language.

A wording is a JSON object of phrases by name. ``{name}`` in a phrase stands for a value. A phrase
that counts something may be an object with a form for each plural category, or for a number.
The game's side of this is ``game/static/wording.js``.
"""

import json
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from ladderdb.errors import InputFileError
from ladderdb.inputs.source import MEGABYTE, Source
from ladderdb.puzzles.options import USUAL_TITLE, WordingGiven
from ladderdb.reporting import listed, printable, quoted
from ladderdb.words import builtin

SHIPPED = ("en", "de", "es", "fr")
_BLANK = re.compile(r"\{(\w+)\}")
_LANGUAGE_TAG = re.compile(r"[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-[0-9]{3})?", re.IGNORECASE)


@dataclass(frozen=True)
class Wording:
    """Phrases by name. ``given`` is a shipped one's name or a user's own, for a site to keep."""

    phrases: dict[str, Any]
    given: str | dict[str, Any]

    def say(self, name: str, **values: object) -> str:
        phrase = self.phrases[name]
        if isinstance(phrase, dict):
            number = values.get("n")
            category = "one" if number == 1 else "other"
            phrase = phrase.get(str(number)) or phrase.get(category) or phrase["other"]
        return _BLANK.sub(lambda blank: str(values[blank[1]]), phrase)

    def title(self, chosen: object) -> str:
        """Return the title that the user chose, or the usual one in this language."""
        return self.say("title") if chosen in (None, USUAL_TITLE) else str(chosen)


@cache
def shipped(name: str = "en") -> Wording:
    return Wording(json.loads(builtin.read(f"wordings/{name}.json")), name)


def read_wording(given: WordingGiven | None, language: str | None = None) -> Wording:
    """Return the given wording, or else that of an index's ``language``, or else English."""
    if given is None:
        return shipped(language if language in SHIPPED else "en")
    if isinstance(given, Mapping):
        return _own(dict(given), "the wording")
    if isinstance(given, str) and given in SHIPPED:
        return shipped(given)
    source = Source(given, limit=MEGABYTE)
    if source.path != "-" and not os.path.lexists(source.path):
        raise InputFileError(
            f"There is no wording {printable(source.path)}. Name a file, or one that ships: "
            f"{listed(SHIPPED)}."
        )
    try:
        phrases = json.loads(source.text())
    except (ValueError, RecursionError) as error:
        raise InputFileError(f"{source.name} is not valid JSON: {error}.") from None
    if not isinstance(phrases, dict):
        raise InputFileError(f"{source.name} must be a JSON object of phrases by name.")
    return _own(phrases, source.name)


def _own(phrases: dict[str, Any], file_name: str) -> Wording:
    """Return a user's wording, with any missing phrase from its language's or from English."""
    for name, phrase in phrases.items():
        if fault := _fault(name, phrase):
            raise InputFileError(f"In {file_name}, {quoted(str(name))} {fault}.")
    language = phrases.get("language", "en")
    primary = language.partition("-")[0].lower()
    base = dict(shipped(primary if primary in SHIPPED else "en").phrases)
    if language != base["language"]:
        base["locale"] = language
    return Wording(base | phrases, phrases)


def _fault(name: str, phrase: object) -> str | None:
    english = shipped().phrases.get(name)
    if english is None:
        return "is not the name of a phrase"
    blanks = _blanks_in(english)
    has_forms = isinstance(phrase, dict) and "n" in blanks
    if not all(isinstance(form, str) for form in (_forms(phrase) if has_forms else [phrase])):
        return "must be text"
    if isinstance(phrase, dict) and "other" not in phrase:
        return 'needs a form called "other"'
    if unknown := sorted(_blanks_in(phrase) - blanks):
        return f"has no value called {{{unknown[0]}}}"
    if name in ("language", "locale") and not _LANGUAGE_TAG.fullmatch(str(phrase)):
        return "must be a language tag, such as fr or pt-BR"
    if name == "direction" and phrase not in ("ltr", "rtl"):
        return "must be ltr or rtl"
    return None


def _forms(phrase: Any) -> list[Any]:
    return list(phrase.values()) if isinstance(phrase, dict) else [phrase]


def _blanks_in(phrase: object) -> set[str]:
    return {blank for form in _forms(phrase) for blank in _BLANK.findall(form)}
