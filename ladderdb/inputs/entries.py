"""Find the word in a cell of a word list, which may also hold its number, meaning or score."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from ladderdb.inputs.headings import case_of, most
from ladderdb.inputs.rows import is_number, unquoted
from ladderdb.words.alphabet import MAX_CHARACTERS, MAX_LETTERS, is_word, letters

_TOO_LONG = f"over {MAX_LETTERS} letters"
_REASONS = (
    (r"\s", "with spaces"),
    (r"\d", "with digits"),
    (r"['’]", "with an apostrophe"),
    (r"[-‐–]", "with a hyphen"),
    (r"", "with other characters that are not letters"),
)

# Where what is said about a word begins.
_ANNOTATION = re.compile(
    r"""
      \s[\[({<"“/]                          # a bracket, a quote or a pronunciation
    | \t | [,;](?=\d|[^,;]*\ )              # a column that few other rows have
    | \(\d\)                                # the (1) of a second pronunciation
    | \s[-–=]\s | — | :(?!/) | [,;](?:\s|$)  # punctuation before a meaning
    | \s(?:n|v|vb|adj|adv|prep)\.           # a part of speech
    | =\d+$                                 # a score
    | (?:\s+[-+(]?\d[\d.,]*%?\)?){1,9}$     # numbers at the end
    | (?<=\w\w)[*+\#$][\d,]*$               # marks, as in Knuth's aback*2,2,3
    """,
    re.VERBOSE,
)
# Numbers or signs before the word, as in "12. cold" or "- cold".
_NUMBERING = re.compile(r"^(?:(?:[^\w\s]|\d)++\s++)++")
# After a word, these show a gloss: an article, a part of speech, a phonetic letter, or no word.
_GLOSS = re.compile(
    r"(a|an|the|to) |(.* )?(n|v|adj|adv|det|prep|noun|verb|adjective|adverb)\b|.*[æɐ-˿(\[=]|.*\D\d"
)


def headword(text: str) -> str:
    """What comes before a bracket, a dash, a number or the end of the capitals."""
    text = unquoted(_ANNOTATION.split(text[:1000], maxsplit=1)[0]) or text
    if text.isupper():
        return text
    words = text.split()
    for count, word in enumerate(words):  # as in "COLD not hot"
        if len(word) < 2 or not word.isupper():
            return " ".join(words[:count]) or text
    return text


def without_stray_quote(text: str) -> str:
    return text.strip('"') if text.count('"') == 1 else text


def spellings(entry: str) -> list[str]:
    """Both words of "color/colour" and "gaol/jail", but not the parts of "w/o" or "cat/SM"."""
    if "/" not in entry:
        return [entry]
    parts = [part.strip() for part in entry.split("/")]
    same_initial = len({part[:1] for part in parts}) == 1
    same_case = len(set(map(case_of, parts))) == 1
    if same_case and (same_initial or min(map(len, parts)) > 3):
        return parts
    return [entry]


def reason_to_skip(entry: str) -> str | None:
    """Why an entry is not a word, or several spellings of one, if it is not."""
    if len(entry) > MAX_CHARACTERS:
        return _TOO_LONG
    words = spellings(entry)
    if not all(map(is_word, words)):
        return next(reason for sign, reason in _REASONS if re.search(sign, entry))
    if len(letters(max(words, key=len))) > MAX_LETTERS:
        return _TOO_LONG
    return None


def is_run(text: str) -> bool:
    """Whether a line is plainly several entries, as "cat bat hat" is and "ice cream" is not."""
    if text[-1:].isdigit():  # as on every line of a huge list with counts
        return False
    text = text.rstrip(",")
    words = re.split(r", ?|[ \t]+", text)
    all_one_length = len(words) > 2 and len(set(map(len, words))) == 1
    parted_by_commas = len(words) > 1 and text.count(",") == len(words) - 1
    if not (all_one_length or parted_by_commas):
        return False
    return all(map(is_word, words)) and len(set(map(case_of, words))) == 1


def mostly_words(cells: Sequence[str]) -> bool:
    """Whether over half of some cells are words, allowing for such as "a's" and "x-ray"."""
    return sum(is_word(re.sub(r"['’.-]|\b/\b", "", cell)) for cell in cells) > len(cells) / 2


def entry_rule(cells: Sequence[str], chosen: bool = False) -> Callable[[str], str]:
    """How the cells of a column give their words, going by what most of them are like.

    In a column that the user has ``chosen``, common phrases are taken to begin with their word.
    """
    # "24 hourly" is a number and a word only if most of the cells are numbered.
    numbered = most([bool(_NUMBERING.match(cell)) for cell in cells])
    # "ice cream" is a phrase, unless it is common here for a word to run on into its meaning.
    many_phrases = len(phrases_in(cells)) >= len(cells) / 4
    glossed = many_phrases and (chosen or are_glossed(cells))
    # If most cells are single words in one case, "TV show" and "Week 2" are headings.
    cases = Counter(case_of(cell) for cell in cells if " " not in cell)
    usual_case = next((case for case, count in cases.items() if count > len(cells) / 2), None)

    def entry_of(cell: str) -> str:
        cell = without_stray_quote(cell)
        if numbered:
            cell = _NUMBERING.sub("", cell)
        is_heading = usual_case and " " in cell and (case_of(cell) != usual_case or cell.istitle())
        entry = cell if is_heading else headword(cell)
        if glossed:
            words = entry.split()
            return unquoted(words[0]) if words else ""
        return entry

    return entry_of


def unlabelled(line: str) -> str:
    """The words after the label in "Week 1: cat dog" or "at: cat bat hat". A meaning stays on."""
    label, _, rest = line.partition(": ")
    is_a_list = is_run(rest) or (label.istitle() and " " in rest and not _GLOSS.match(rest))
    return rest if is_a_list else line


def phrases_in(cells: Sequence[str]) -> list[list[str]]:
    """The words of each cell that still has several, once its numbers and notes are gone."""
    phrases = []
    for cell in cells:
        words = [w for w in headword(_NUMBERING.sub("", cell)).split() if not is_number(w)]
        if len(words) > 1:
            phrases.append(words)
    return phrases


def are_glossed(cells: Sequence[str]) -> bool:
    """Whether what follows each first word is a meaning or a tag, and not more of the list."""
    have_counts = most([bool(re.search(r"\b\d\d+( |$)", cell)) for cell in cells])
    phrases = phrases_in(cells)
    later_words = Counter(word for words in phrases for word in words[1:])
    # The words of a list do not repeat, but tags do.
    repetitive = later_words.total() >= 8 and len(later_words) < 0.6 * later_words.total()

    def is_glossed(words: list[str]) -> bool:
        first, *rest = words
        has_a_small_word = any(len(word) < 4 and later_words[word] > 1 for word in rest)  # "of"
        changes_case = case_of(first) != case_of(rest[0])
        return changes_case or has_a_small_word or bool(_GLOSS.match(" ".join(rest)))

    mostly_glossed = sum(map(is_glossed, phrases)) > max(len(phrases) / 2, 1)
    return have_counts or repetitive or mostly_glossed
