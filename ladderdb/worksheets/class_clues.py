"""The clues of a worksheet: written for a child, in the sense of the teacher's list, or none."""

from collections.abc import Mapping

from ladderdb.puzzles.cluebook import Cluebook
from ladderdb.words import clues, meanings
from ladderdb.words.topics import topic_clues


class ClassCluebook(Cluebook):
    """Clues for a sheet. ``shown`` has the week's words with capitals, to tell May from may."""

    def __init__(self, plain: Cluebook, shown: Mapping[str, str]) -> None:
        self.english, self.own = plain.english, plain.own
        self._shown = shown
        self._of_topic = topic_clues(shown.values()) if self.english else {}

    def get(self, word: str) -> str | None:
        if word not in self._shown or self.own.get(word) or not self.english:
            return super().get(word)
        shown = self._shown[word]
        if shown in self._of_topic:
            return self._of_topic[shown]
        if not shown.islower():  # a name never takes an ordinary word's clue
            return clues.clue(shown) if shown in clues.written() else None
        for _, form, base in meanings.inflections(word):
            # Only a noun's plural is surely in the same sense as the topic's word.
            if form == "plural" and base in self._of_topic:
                return clues.clue_of_form(form, self._of_topic[base])
        return clues.clue(word)
