"""All that a teacher has chosen for a sheet, as its address or its form holds it."""

import re
from dataclasses import dataclass
from itertools import zip_longest
from urllib.parse import urlencode

from werkzeug.datastructures import MultiDict

from ladderdb.errors import QueryError
from ladderdb.reporting import quoted
from ladderdb.web.parameters import MAX_TEXT

MAX_WORDS = 60
MAX_PASTED = 4000  # characters
_MAX_RUNGS = 12
_MAX_ROWS = 400
_LONGEST_ADDRESS = 30_000  # which leaves room for a request's other headers


@dataclass
class Draft:
    """A sheet in the making. It is made from ``words`` alone.

    ``pasted`` is text that has yet to be read, ``left`` is what was left out or taken off, and
    ``keep`` is the words that the teacher wants although they look like slips.
    """

    title: str
    pasted: str
    words: list[str]
    left: list[str]
    keep: list[str]
    ladders: list[list[str]]
    clues: dict[str, str]
    paper: str | None
    large: bool

    def query(self) -> str:
        """Return the query string of the sheet's address."""
        values = [
            ("title", self.title),
            *(("word", word) for word in self.words),
            *(("ladder", ",".join(ladder)) for ladder in self.ladders),
            *((f"clue.{word}", clue) for word, clue in sorted(self.clues.items())),
            *(("keep", word) for word in self.keep if word in self.words),
            *(("left", text) for text in self.left),
            *([("paper", self.paper)] if self.paper else []),
            *([("large", "1")] if self.large else []),
        ]
        return urlencode(values, safe=",")

    def add(self, words: list[str], left: list[str]) -> None:
        """Add words to the list, and texts to what is left out, each only once."""
        by_lower_case = {word.lower(): word for word in self.words}
        for word in words:
            by_lower_case.setdefault(word.lower(), word)
        self.words = list(by_lower_case.values())
        left = list(dict.fromkeys(self.left + left))
        self.left = [text for text in left if text.lower() not in by_lower_case]

    def require_within_limits(self) -> None:
        if len(self.words) > MAX_WORDS:
            extra = len(self.words) - MAX_WORDS
            raise QueryError(f"Give at most {MAX_WORDS} words for one sheet. Untick {extra}.")
        sizes = [len(ladder) for ladder in self.ladders]
        if len(sizes) > MAX_WORDS or max(sizes, default=0) > _MAX_RUNGS or sum(sizes) > _MAX_ROWS:
            raise QueryError(
                f"A sheet may have {MAX_WORDS} ladders, of {_MAX_RUNGS} words each and {_MAX_ROWS} "
                "in all."
            )
        for text in (self.title, *self.words, *self.clues.values()):
            if len(text) > MAX_TEXT:
                limit = f"A title, a word or a clue may be at most {MAX_TEXT} characters long."
                raise QueryError(f"{limit} Shorten {quoted(text, 30)}, which has {len(text):,}.")
        if len(self.query()) > _LONGEST_ADDRESS:
            raise QueryError("That is too much for one sheet's address. Shorten some clues.")


def read_draft(values: MultiDict[str, str]) -> Draft:
    """Return the draft that an address or a form holds, with the form's edits applied."""
    clues = {}
    for name, text in values.items(multi=True):
        if name.startswith("clue."):
            clues[name.removeprefix("clue.")] = text.strip()
    for name, text in values.items(multi=True):
        word = name.removeprefix("edit.")
        if name.startswith("edit.") and text != values.get(f"shown.{word}"):
            clues[word] = text.strip()
    draft = Draft(
        title=values.get("title", ""),
        pasted=values.get("spelling", ""),
        words=[],
        left=[],
        keep=values.getlist("keep"),
        ladders=[] if "new" in values else [text.split(",") for text in values.getlist("ladder")],
        clues={word: clue for word, clue in clues.items() if clue},
        paper=values.get("paper") or None,
        large="large" in values,
    )
    draft.add([word for word in values.getlist("word") if word.strip()], values.getlist("left"))
    _apply_word_list(draft, values)
    return draft


def _apply_word_list(draft: Draft, form: MultiDict[str, str]) -> None:
    """Take the rows of the form's list. Each has its text, what that was, and perhaps a tick."""
    words, left = [], []
    ticked, were_ticked = set(form.getlist("tick")), set(form.getlist("was-ticked"))
    corrected, _, correction = form.get("correct", "").partition(" ")
    rows = zip_longest(form.getlist("entry"), form.getlist("was"), fillvalue="")
    for number, (text, was) in enumerate(rows):
        row = str(number)
        text = correction if row == corrected else text
        is_edited = text != was
        if row in ticked or (is_edited and row not in were_ticked):
            words += [" ".join(word.split()) for word in re.split("[,;]", text) if word.strip()]
            if not is_edited and row not in were_ticked:
                draft.keep.append(text)
        elif text.strip():
            left.append(text)
    draft.add(words, left)
