"""Cut each line of a teacher's paste into the items that it would give, if it were of a list."""

import re
from typing import NamedTuple

from ladderdb.inputs.cells import case_of, mostly
from ladderdb.words import clues
from ladderdb.words.alphabet import is_word, trim

_REMARK = re.compile(r"\([^()]*\)|\[[^][]*\]|<[^<>]*>")
_MARKER = re.compile(
    r"\(?(\d{1,3})(?:[.):]|\s-|(?=\s))\s*|[a-z][.)]\s+|[-*–+o]\s+|[^\w\s\"'“‘(*_#]\s*"
)
_NEXT_SENTENCE = re.compile(r"(?<=[a-z]{3}[.!?]) +(?=[A-Z])")
_LABEL = re.compile(r"(.*)(?::(?!\d)| [-–—=] |—|\s?(?:→|-?>))\s*")
_BETWEEN_ITEMS = re.compile(r"[,;\t|/•·●▪]| {2,}|(?<!\S)\d{1,3}[.)]?(?!\S)|(?<!\S)\d{1,3}[.)]")
# These make words into a phrase or a sentence.
_SMALL_WORD = re.compile(
    r"(?i)\b(an?|the|to|of|and|or|in|on|at|by|for|from|with|is|are|will|that|this|it|y?our?|we)\b"
)
_MOST_WORDS_IN_A_PHRASE = 5


class Line(NamedTuple):
    """A line that has letters. ``rest`` is what it has besides its ``items``. Its ``kind`` is:

    marked     numbered or bulleted, with a character after this name to say which
    down       one item, or a word and its partner
    across     items with commas, tabs or spaces between them
    sentence   the same, inside a sentence
    wordy      words with spaces between them, which may well be a phrase
    labelled   a label, and an item or two
    defined    a word and then its meaning
    prose      anything else, which has no items
    """

    number: int
    text: str
    kind: str
    items: list[str]
    rest: list[str]
    is_introduced: bool = False  # by a label, or by the line above


def read_lines(text: str) -> list[Line]:
    """Return the lines that have letters. Each sentence of a paragraph counts as a line."""
    texts = []
    for number, line in enumerate(map(trim, text.replace("\xa0", " ").split("\n")), 1):
        parts = [line] if _MARKER.match(line) else _NEXT_SENTENCE.split(line)
        texts += [(number, part) for part in parts if any(map(str.isalpha, part))]
    sizes = [len(line.split()) for _, line in texts if line.islower() and not _MARKER.match(line)]
    has_words_across = mostly(size > 1 for size in sizes)  # so that two are not one phrase
    lines = [_read_line(*each, has_words_across, is_glossary=False) for each in texts]
    defined = sum(line.kind == "defined" for line in lines)
    if defined and defined >= sum(line.is_introduced for line in lines) / 3:
        return [_read_line(*each, has_words_across, is_glossary=True) for each in texts]
    return lines


def _read_line(number: int, text: str, has_words_across: bool, is_glossary: bool) -> Line:
    marker = _MARKER.match(text)
    body = text[marker.end() :] if marker else text
    rest = [remark for remark in _REMARK.findall(body) if len(remark) > 4]
    body = _REMARK.sub("", body).strip()
    label = ""
    if (found := _LABEL.match(body)) and not _is_a_list(found[1]):
        label, body = found[1].strip(), body[found.end() :]
    kind, items, others = _items_in(body, has_words_across or bool(label))
    head, is_separated = re.split(r":| [-–—] ", label)[0], _is_a_list(body)
    if body and _is_an_item(head) and len(head.split()) < 3 and not is_separated:
        is_a_pair = len(body.split()) == 1 and case_of(body) == case_of(head)
        is_a_meaning = is_glossary or (" " not in head and kind in ("wordy", "prose"))
        if is_a_pair and (head.islower() or marker):  # as "do not - don't" is
            label, items = "", [head, *items]
        elif is_a_meaning or (marker and len(items) < 3):
            kind, label, items, others = "defined", "", [head], [body]
    if label and 0 < len(items) < 3:
        kind = "labelled"
    if marker:
        if kind in ("wordy", "across") and not label and not is_separated:
            items, others = [body], []  # a phrase
        kind = f"marked {'1' if marker[1] else marker[0].strip()[-1]}"
    others += [item for item in items if not _is_an_item(item)]
    items = [_tidied(item) for item in items if _is_an_item(item)]
    rest += [each for each in (label, *others) if any(map(str.isalpha, each))]
    return Line(number, text, kind if items or marker else "prose", items, rest, bool(label))


def _items_in(body: str, parts_two_words: bool) -> tuple[str, list[str], list[str]]:
    """Return the kind of a line with no marker or label, its items, and what else it says."""
    cells = _cells_of(body)
    if _is_a_list(body):
        return _without_sentence(cells)
    if len(cells) > 1:
        is_defined = bool(re.match(r"[^ ]+(\t|,\S| {2})", body))
        return ("defined", cells[:1], cells[1:]) if is_defined else ("prose", [], [])
    words = "".join(cells).split()
    if not words or (len(words) > 1 and body.endswith((".", "!", "?", ","))):
        return "prose", [], []
    if len(words) == 1 or (len(words) == 2 and not (parts_two_words and body.islower())):
        return "down", cells, []
    items = [word for word in words if case_of(word) == case_of(words[-1]) or len(words) < 6]
    if len(items) < 0.75 * len(words):
        return "prose", [], []
    # A list of words such as "said" and "the" is no sentence, which needs some other words.
    has_small_words = len(_SMALL_WORD.findall(body)) > len(words) / 5
    are_tricky_words = len(words) > 3 and mostly(map(_is_tricky, words))
    is_a_sentence = has_small_words and not are_tricky_words
    kind = "wordy" if is_a_sentence or not words[0].islower() or " -" in body else "across"
    return kind, items, [word for word in words if word not in items]


def _is_tricky(word: str) -> bool:
    return word in clues.written() and not clues.is_base(word)


def _cells_of(text: str) -> list[str]:
    return [cell.strip() for cell in _BETWEEN_ITEMS.split(text) if any(map(str.isalpha, cell))]


def _is_a_list(text: str) -> bool:
    """Return whether text has like items between separators, though a sentence may hold them."""
    sizes = [len(cell.split()) for cell in _cells_of(text)]
    if len(sizes) < 4:
        return len(sizes) > 1 and (max(sizes) == 1 or (len(sizes) == 3 and sizes[1] == 1))
    are_phrases = max(sizes) <= _MOST_WORDS_IN_A_PHRASE
    return mostly(size < 3 for size in sizes[1:-1]) or are_phrases


def _without_sentence(cells: list[str]) -> tuple[str, list[str], list[str]]:
    """Part "Our words are wrap, wrist and wreck" into its items and the sentence around them."""
    others = []
    longest = max((len(cell.split()) for cell in cells[1:-1]), default=1)
    if longest < 3 and len(cells[0].split()) > 2:
        before, _, cells[0] = cells[0].rpartition(" ")
        others.append(before)
    if longest < 3 and (last := re.fullmatch(r"(?:(\S+) )?(?:and|&) (\S+) ?(.*)", cells[-1])):
        cells[-1:] = filter(None, last.groups()[:2])
        others.append(last[3])
    elif longest < 3 and len(cells[-1].split()) > 2:
        cells[-1], _, after = cells[-1].partition(" ")
        others.append(after)
    return "sentence" if any(others) else "across", cells, others


def _tidied(item: str) -> str:
    """Return an item without its quotes and footnote marks, but with any full stop."""
    item = item.strip('"“”*†‡_!?` ').removeprefix("‘")
    return item[1:-1] if item[:1] == item[-1:] == "'" else item


def _is_an_item(text: str) -> bool:
    item = _tidied(text)
    is_short = item.count(" ") < _MOST_WORDS_IN_A_PHRASE and item[:1].isalpha()
    return is_short and is_word(re.sub(r"[ '’.‐–-]", "", item))
