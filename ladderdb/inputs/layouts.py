"""Find the entries in the rows of a word list: every word of every row, or those of one column.

Without a delimiter, whole lines are the one column. A word followed by its definition,
pronunciation or score is that word.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import filterfalse

from ladderdb.errors import UnclearLayoutError
from ladderdb.inputs.rows import Cells, is_number, unquoted, words_in
from ladderdb.inputs.source import Source
from ladderdb.inputs.table import case_of, most
from ladderdb.reporting import listed, quoted
from ladderdb.words.alphabet import is_word

EVERY_COLUMN = "all"
WORD_LABELS = {"word", "words", "wordlist", "term", "terms", "lemma", "headword", "entry", "token"}
WORD_LABELS |= {"mot", "mots", "wort", "wörter", "palabra", "parola", "слово"}

# Where what is said about a word begins. The last are marks, as in Knuth's aback*2,2,3.
_ANNOTATION = re.compile(
    r"""\s[\[({<"“/]|\(\d\)|\s[-–=]\s|—|:(?!/)|[,;](?:\s|$)|\s(?:n|v|vb|adj|adv|prep)\.|=\d+$
    |(?:\s+[-+(]?\d[\d.,]*%?\)?){1,9}$|(?<=\w\w)[*+#$][\d,]*$""",
    re.VERBOSE,
)
_NUMBERING = re.compile(r"^(?:(?:[^\w\s]|\d)++\s++)++")
# After a word, these show a gloss: an article, a part of speech, a phonetic letter, or no word.
_GLOSS = re.compile(
    r"(a|an|the|to) |(.* )?(n|v|adj|adv|det|prep|noun|verb|adjective|adverb)\b|.*[æɐ-˿(\[=]|.*\D\d"
)


def headword(text: str) -> str:
    """What comes before a bracket, a dash, a number or the end of the capitals."""
    text = unquoted(_ANNOTATION.split(text[:1000], maxsplit=1)[0]) or text
    words = [] if text.isupper() else text.split()
    size = next((n for n, word in enumerate(words) if len(word) < 2 or not word.isupper()), 0)
    return " ".join(words[:size]) or text


def is_run(text: str) -> bool:
    """Whether a line is plainly several entries, as "cat bat hat" is and "ice cream" is not."""
    words = re.split(r", ?| +", text.rstrip(","))
    alike = len(words) > 2 and len(set(map(len, words))) == 1
    with_commas = len(words) == text.rstrip(",").count(",") + 1 > 1
    return (alike or with_commas) and all(map(is_word, words)) and len({*map(case_of, words)}) == 1


def mostly_words(cells: Sequence[str]) -> bool:
    """Whether cells are words, allowing for entries such as "a's" and "x-ray"."""
    return sum(is_word(re.sub(r"['’.-]|\b/\b", "", cell)) for cell in cells) * 2 > len(cells)


def column(rows: Sequence[Cells], position: int) -> list[str]:
    return [row[position] for row in rows if position < len(row) and row[position]]


def is_loose(rows: Sequence[Cells]) -> bool:
    """Whether rows are simply words, one after another, and not records."""
    if all(len(row) == 1 for row in rows):
        lines = [_unlabelled(row[0]) for row in rows]
        return len(_phrases(lines)) * 2 >= len(rows) and not _are_glossed(lines)
    filled = [list(filter(None, row)) for row in rows]
    cells, sizes = [cell for row in filled for cell in row], set(map(len, filled))
    ragged_or_wide = len(rows) == 1 or len(sizes) > 1 or max(sizes) > 4
    return ragged_or_wide and all(map(mostly_words, filled)) and len({*cells}) >= 0.9 * len(cells)


def choose_layout(
    source: Source, header: Cells, rows: Sequence[Cells], wanted: Sequence[str]
) -> Callable[[Cells], list[str]]:
    """A function from a row to its entries, some of which may turn out not to be words."""
    lines = all(len(row) == 1 for row in rows)
    if EVERY_COLUMN in wanted or (not wanted and len(header) < 2 and is_loose(rows)):
        if lines and rows[1:] and not wanted:
            source.note(f"Read every word on every line of {source.name} (see --column).")
        cut = (lambda c: _unlabelled(c).split()) if lines else lambda c: c.split(": ")[-1:]
        return lambda r: [unquoted(x.rstrip(",;")) for c in r for x in cut(c) if not is_number(x)]
    columns = choose_columns(source, header, rows, wanted)
    entry = entry_rule([cell for i in columns for cell in column(rows, i)], bool(wanted))
    if lines and not wanted and most([len(row[0].split()) > 2 for row in rows]):
        source.note(f"Read one word from each line of {source.name} (see --column).")

    def entries(cell: str) -> list[str]:
        several = not cell.isalpha() and not (lines and wanted) and is_run(cell)
        return words_in(cell) if several else [entry(cell)]

    return lambda row: [word for i in columns if i < len(row) for word in entries(row[i])]


def entry_rule(cells: Sequence[str], chosen: bool = False) -> Callable[[str], str]:
    """How the cells of a column give their words, going by what most of them are like."""
    # So "24 hourly" is a number and a word only where the others are.
    numbered = most([bool(_NUMBERING.match(cell)) for cell in cells])
    # Among bare words, "TV show" and "Week 2" are not defined words, as their capitals show.
    bare = [case_of(cell) for cell in cells if " " not in cell]
    usual = [case for case in set(bare) if bare.count(case) * 2 > len(cells)]
    # And "ice cream" is a phrase, unless it is usual for a word to run on into its gloss.
    glossed = len(_phrases(cells)) * 4 >= len(cells) and (chosen or _are_glossed(cells))

    def entry(cell: str) -> str:
        cell = _NUMBERING.sub("", cell) if numbered else cell
        heading = " " in cell and usual and (case_of(cell) not in usual or cell.istitle())
        head = cell if heading else headword(cell)
        return unquoted("".join(head.split()[:1])) if glossed else head

    return entry


def _unlabelled(line: str) -> str:
    """The words after the label in "Week 1: cat dog" or "at: cat bat hat". A gloss stays on."""
    label, _, rest = line.partition(": ")
    listing = is_run(rest) or (label.istitle() and " " in rest and not _GLOSS.match(rest))
    return rest if listing else line


def _phrases(cells: Sequence[str]) -> list[list[str]]:
    heads = (headword(_NUMBERING.sub("", cell)).split() for cell in cells)
    return [words for head in heads if len(words := list(filterfalse(is_number, head))) > 1]


def _are_glossed(cells: Sequence[str]) -> bool:
    """Whether what follows each first word is a definition or a tag, not more of the list."""
    phrases = _phrases(cells)
    rest = Counter(word for words in phrases for word in words[1:])
    glossed = [
        case_of(first) != case_of(more[0])
        or bool(_GLOSS.match(" ".join(more)))
        or any(rest[word] > 1 and len(word) < 4 for word in more)  # as "of" and "or" recur
        for first, *more in phrases
    ]
    counted = most([bool(re.search(r"\b\d\d+( |$)", cell)) for cell in cells])
    repetitive = rest.total() >= 8 and len(rest) < 0.6 * rest.total()
    return counted or repetitive or sum(glossed) * 2 > max(len(phrases), 2)


def choose_columns(
    source: Source, header: Cells, rows: Sequence[Cells], wanted: Sequence[str]
) -> list[int]:
    """The wanted columns, or else the one headed "word", or else the only one that holds words."""
    width, labels = max(map(len, [header, *rows])), [label.lower() for label in header]
    places = {str(n + 1): n for n in range(width)} | {x: labels.index(x) for x in labels}
    for name in set(map(str.lower, wanted)) - places.keys():
        names = "".join(f", {quoted(label, 20)}" for label in header[:12] if label)
        advice = f"Give --column 1 to {width}{names}."
        raise UnclearLayoutError(f"{source.name} has no column {quoted(name)}. {advice}")
    if wanted:
        return [places[name.lower()] for name in wanted]
    ragged, wordy = len(set(map(len, rows))) > 1, list[int]()
    for position in range(min(width, 1000)):
        cells = column(rows, position)
        if mostly_words(cells if wordy else [headword(cell) for cell in cells]):
            wordy.append(position)
        prose = sum(bool(re.search(r"[^:] +\D", cell)) for cell in cells) * 2 > len(cells)
        if prose and (ragged or wordy[-1:] == [position]) and (wordy or not header):
            break  # a definition, whose own commas make what look like more columns
    named = [i for i, label in enumerate(labels) if label in WORD_LABELS]
    # A school's "Term" column says autumn and spring, over and over.
    named = [i for i in named if labels[i] != "term" or len({*column(rows, i)}) > 0.7 * len(rows)]
    if len(named) == 1 and len(wordy) > 1:
        source.note(f"Read the column {quoted(header[named[0]])} of {source.name} (see --column).")
    if len(named) == 1 or len(wordy) < 2:
        return named if len(named) == 1 else wordy or [0]
    choices = [f"{i + 1} ({quoted(column([header, *rows], i)[0], 20)})" for i in wordy[:8]]
    raise UnclearLayoutError(
        f"{source.name} has words in columns {listed(choices)}. Choose with --column NUMBER or "
        f"NAME, or take every one with --column {EVERY_COLUMN}."
    )
