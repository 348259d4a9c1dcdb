"""Find a week's spelling words in whatever a teacher pasted.

The text is cut into items at its commas, tabs, numbers and the like. An item is a word or a short
phrase to learn. Headings, labels, greetings, notes and sentences are left out, and are named.
"""

import io
import re

from ladderdb.arguments import StrPath
from ladderdb.errors import InputFileError
from ladderdb.inputs.cells import QUOTES, UNREADABLE, most
from ladderdb.inputs.json_lists import is_json
from ladderdb.inputs.source import MEGABYTE, NO_WORD, Source
from ladderdb.inputs.wordlist import Listing
from ladderdb.reporting import Note, ignore, listed, quoted
from ladderdb.words.alphabet import is_word, trim

_MOST_WORDS_IN_A_PHRASE = 5
_MOST_NAMED = 12
_HEADING_WORDS = {"spelling", "spellings", "words", "list", "lists", "homework", "vocabulary"}
# These head a list only with a capital, as they may also be words to learn.
_LABEL_WORDS = {"challenge", "extra", "bonus", "core", "group", "extension", "harder", "tricky"}
_LABEL_WORDS |= {"week", "term", "level", "test", "rule", "focus", "pattern", "word", "review"}
_SMALL_WORDS = {"a", "an", "the", "to", "of", "and", "in", "on", "at", "for", "with", "is", "are"}
_SMALL_WORDS |= {"be", "not", "it", "her", "his", "my", "your", "we", "very", "will", "or", "up"}

_HEADER = re.compile(r'(?im)^(.*[,;\t])?\W*words?"? *([,;\t].*)?$')
_NOT_FOR_PUPILS = re.compile(
    r"(?i)(dear|hi|hello) [^,]*[,!]?$|(from|to|cc|subject|sent|date|name|class|note|nb):|#|//|sep="
    r"|.*\b(topic|theme|unit):[^,]*$"
)
_SIGN_OFF = re.compile(r"(?i)(\w+ )?(thanks|thank you|regards|wishes|sincerely)\W$|\w+ regards$")
_FOOTNOTE = re.compile(r"[*†‡]+[^\s*].*\s[^*]*$")
_NEXT_SENTENCE = re.compile(r"(?<=[a-z]{3}[.!?]) +(?=[A-Z])")
_LABEL = re.compile(r"(?i)[^:]*:|.*?\b(words|spellings) (are|is)\b")
_REMARK = re.compile(r"\([^()]*\)|\[[^][]*\]|" + UNREADABLE.pattern)
_BETWEEN_ITEMS = re.compile(r"[,;\t|/•·●▪]| {2,}|(?<!\S)(?:\d+[.)]|\d+\s|[a-z][.)]\s)|^[-*]\s")
_DASH = re.compile(r" [-–—=→] |—")


def lesson_in(given: StrPath | io.StringIO, note: Note = ignore) -> "Lesson":
    """What a file or a pasted text holds."""
    if isinstance(given, io.StringIO):
        source = Source.of_text("your list", given.getvalue(), note)
    else:
        source = Source(given, note=note, limit=MEGABYTE)
    with source:
        source.require_plain_text()
        if is_json(source) or _has_a_column_of_words(source):
            entries = [entry for _, found in Listing(source).records() for entry in found]
            lesson = Lesson([])
            lesson.left_out += source.account.skipped.examples.get(NO_WORD, [])
            for entry in entries:
                lesson.take(entry)
        else:
            lesson = Lesson(source.text().split("\n"))
    if not lesson.items:
        raise InputFileError(
            f"There are no usable words in {source.name}. Write one word on each line."
        )
    if lesson.left_out:
        named = [quoted(text, 40) for text in lesson.left_out[:_MOST_NAMED]]
        if more := len(lesson.left_out) - len(named):
            named.append(f"{more:,} more")
        source.note(f"Left out of {source.name}, as not words to learn: {listed(named)}.")
    return lesson


def _has_a_column_of_words(source: Source) -> bool:
    """Whether a header such as "Word, Sentence" says where the words are."""
    labels = r"sentence|definition|meaning|clue|example|notes?|count|frequency|id|no|week"
    header = _HEADER.search("\n".join(source.head.split("\n", 5)[:5]))
    if header and source.suffix in (".csv", ".xlsx") and header[0].lower() == "word":
        return True
    return bool(header and re.search(rf"(?i)(^|[,;\t])\W*({labels})\W*($|[,;\t])", header[0]))


class Lesson:
    """A pasted list: the ``items`` to learn, as written and in order, and what was ``left_out``."""

    def __init__(self, lines: list[str]) -> None:
        self.items: list[str] = []
        self.left_out: list[str] = []
        filled = [_BETWEEN_ITEMS.split(trim(line))[-1] for line in lines if trim(line)]
        self._has_words_across = most([" " in line for line in filled if line.islower()])
        opens_a_paragraph, is_signed, is_mid_sentence = True, False, False
        for line in map(trim, lines):
            is_signed = bool(line) and (is_signed or bool(_SIGN_OFF.match(line)))
            runs_on = is_mid_sentence and _is_wordy(line) and line[0].islower()
            is_mid_sentence = False
            if is_signed or runs_on or _NOT_FOR_PUPILS.match(line) or _FOOTNOTE.match(line):
                self.left_out.append(line)
                is_mid_sentence = runs_on and line[-1] not in ".!?:"
            elif opens_a_paragraph and line.lower() in _LABEL_WORDS and not line.islower():
                self.left_out.append(line)
            else:
                for part in _NEXT_SENTENCE.split(line):
                    is_mid_sentence = self._read(part) and part[-1] not in ".!?:"
            opens_a_paragraph = not line

    def take(self, item: str) -> None:
        item = item.strip(QUOTES[0] + "“”*†‡_.!?` ").removeprefix("‘")
        if item[:1] == item[-1:] == "'":
            item = item[1:-1]
        letters = re.sub(r"[ '’.‐–-]", "", item)
        is_short = item.count(" ") < _MOST_WORDS_IN_A_PHRASE
        if is_word(letters) and is_short and not _is_a_heading(item):
            self.items.append(item)
        elif any(map(str.isalpha, item)):
            self.left_out.append(item)

    def _read(self, line: str) -> bool:
        """Take the items of a line, and say whether it was a sentence instead."""
        self.left_out += [remark[0] for remark in _REMARK.finditer(line) if len(remark[0]) > 4]
        line = _REMARK.sub(" ", line).strip()
        label = _LABEL.match(line)
        if label:
            name, line = label[0].rstrip(":"), line[label.end() :].strip()
            word = _BETWEEN_ITEMS.split(name)[-1].strip()
            if _is_wordy(line) and not _is_a_list(line) and is_word(word) and not _is_a_label(word):
                line = f"{word} - {line}"  # a word and its meaning
            else:
                self.left_out.append(name)
        if _is_a_sentence(line):
            self.left_out.append(line)
            return True
        items = [item.strip() for item in _BETWEEN_ITEMS.split(line) if item.strip()]
        if len(items) > 1 and not any(" " in item for item in items[:-1]):
            items[-1:] = filter(None, re.split(r"(?:^| )and ", items[-1]))  # "rain, tail and snail"
        for item in items:
            self._read_item(item, stands_alone=item == line, is_labelled=bool(label))
        return False

    def _read_item(self, item: str, stands_alone: bool, is_labelled: bool) -> None:
        item, *others = _DASH.split(item)
        words = item.split()
        are_several = len(words) > 2 or self._has_words_across or is_labelled
        is_a_phrase = _is_wordy(item) and len(words) <= _MOST_WORDS_IN_A_PHRASE
        if stands_alone and are_several and not is_a_phrase and not _is_a_heading(item):
            for word in words:
                self.take(word)
        else:
            self.take(item)
        for other in others:  # its partner, as in "do not - don't", or else its meaning
            if "'" in (item + other).replace("’", "'") or " " not in other.strip():
                self.take(other)
            else:
                self.left_out.append(other)


def _is_wordy(text: str) -> bool:
    """Whether a text has the small words of a phrase or a sentence."""
    return " " in text and not _SMALL_WORDS.isdisjoint(re.findall(r"\w+", text.lower()))


def _is_a_list(line: str) -> bool:
    sizes = [len(item.split()) for item in _BETWEEN_ITEMS.split(line) if item.strip()]
    are_words = len(sizes) > 1 and most([size == 1 for size in sizes[:-1]])
    return are_words or (len(sizes) > 3 and max(sizes) <= _MOST_WORDS_IN_A_PHRASE)


def _is_a_sentence(line: str) -> bool:
    if " " not in line or "\t" in line or _DASH.search(line) or _BETWEEN_ITEMS.match(line):
        return False
    is_closed = line[-1] in ".!?" and (line[0].isupper() or _is_wordy(line))
    is_begun = line[0].isupper() and not line.istitle() and _is_wordy(line) and line.count(" ") > 2
    return (is_closed or is_begun) and not _is_a_list(line)


def _is_a_label(word: str) -> bool:
    return word.lower() in _HEADING_WORDS | _LABEL_WORDS


def _is_a_heading(item: str) -> bool:
    """Whether an item is a heading, such as "Week 2" or "challenge words"."""
    words = item.lower().split()
    if len(words) == 1:
        return words[0] == "spellings" or (words[0] in _HEADING_WORDS and item.istitle())
    is_numbered = any(map(str.isdigit, item)) and not item.islower()
    has_a_label = not item.islower() and not _LABEL_WORDS.isdisjoint(words[:1]) and len(words) < 4
    return is_numbered or has_a_label or (words[-1] in _HEADING_WORDS and len(words) < 6)
