"""Clues as a pupil should read them: whole phrases, with no tag such as "(UK)" on the end."""

import re
from collections.abc import Mapping

from ladderdb.puzzles.setter import Cluebook
from ladderdb.words import builtin, clues, meanings
from ladderdb.words.clues import are_kin

_LONGEST_MEANING = 90  # characters
_NATION = re.compile(r" \((UK|US)\)$")
_ASIDE = re.compile(r" \(.*|[;:].*")
_CLAUSE = re.compile(r",? (\w+ which|which|that|who|with|but|having|consisting|usually|used) ")
_FORM_CLUES = {
    "plural": "The plural of a word that means “{}”",
    "present": "Add -s or -es to a word that means “{}”",
    "past": "The past tense of a word that means “{}”",
    "ing": "Add -ing to a word that means “{}”",
    "comparative": "Add -er to a word that means “{}”",
    "superlative": "Add -est to a word that means “{}”",
}


class ClassCluebook(Cluebook):
    """Clues for a sheet. ``shown`` has the week's words with capitals, to tell May from may."""

    def __init__(self, plain: Cluebook, shown: Mapping[str, str]) -> None:
        self.english, self.own = plain.english, plain.own
        self._shown = shown

    def get(self, word: str) -> str | None:
        if self.own.get(word) or not self.english:
            return self.own.get(word) or None
        shown = self._shown.get(word, word)
        for spelling in (shown, word):
            if spelling in clues.written():
                return _NATION.sub("", clues.clue(spelling) or "")
        if borrowed := clues.base_clue(word):
            form, text = borrowed
            if "___" not in text:  # a gap in a sentence fits only the base word
                text = _NATION.sub("", text)
                return _FORM_CLUES[form].format(text[0].lower() + text[1:])
        return short_meaning(word) if word in self._shown else None


def short_meaning(word: str) -> str | None:
    """A word's commonest meaning as a clue, unless it is long, technical, unfit or a giveaway."""
    senses = meanings.definitions(word)
    if meanings.inflections(word) or not senses:
        return None
    if senses[0].startswith("to ") and not all(sense.startswith("to ") for sense in senses):
        return None  # a topic's word is likelier to be the noun, as blubber is
    text = _ASIDE.sub("", senses[0])
    if len(text) > _LONGEST_MEANING:  # end it where a clause does
        ends = [clause.start() for clause in _CLAUSE.finditer(text, 0, _LONGEST_MEANING)]
        text = text[: max(ends, default=0)]
    if text.startswith(("(", "archaic")) or " " not in text:
        return None
    for said in re.findall("[a-z]+", text.lower()):
        is_rude = said in builtin.offensive("strong") or said in builtin.offensive("mild")
        shares_a_root = len(said) > 4 and (said[:5] in word or word[:5] in said)
        if is_rude or shares_a_root or are_kin(word, said, english=True):
            return None
    return text[0].upper() + text[1:]
