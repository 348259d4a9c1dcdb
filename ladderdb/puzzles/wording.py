"""Every word that a game or a sheet says, in one language.

A wording is a JSON object of phrases by name. ``{name}`` in a phrase stands for a value. A phrase
that counts something may be an object with a form for each of the language's plural categories.
"""

import json
import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from ladderdb.words import builtin

_BLANK = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Wording:
    phrases: dict[str, Any]

    def say(self, name: str, **values: object) -> str:
        phrase = self.phrases[name]
        if isinstance(phrase, dict):
            phrase = phrase.get("one" if values.get("n") == 1 else "other", phrase["other"])
        return _BLANK.sub(lambda blank: str(values[blank[1]]), phrase)


@cache
def shipped(name: str = "en") -> Wording:
    return Wording(json.loads(builtin.read(f"wordings/{name}.json")))
