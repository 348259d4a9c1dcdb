"""Recognise how a word list is laid out, and pull out its entries.

Whatever could be read in two ways is refused, with the option that settles it.
"""

import re
from collections import Counter
from collections.abc import Sequence

from ladderdb.errors import UnclearLayoutError
from ladderdb.inputs import tables
from ladderdb.inputs.json_lists import looks_like_json, read_json
from ladderdb.inputs.rows import unquoted, words_in
from ladderdb.inputs.source import Source
from ladderdb.inputs.tables import EVERY_COLUMN, is_number, mostly_words, sample
from ladderdb.inputs.titles import is_run_of_words, most, without_title
from ladderdb.reporting import quoted

_COMMENT = re.compile(r'^[ \t]*(?:"?#|//|[;%]+ |```|"?sep=).*|[ \t]+(?:#|//).*', re.MULTILINE)
# Knuth's words.dat follows a word with a mark for commonness and its counts: aback*2,2,3
_MARKED = re.compile(r"(\w+?)[*+ ][\d,]*")
# Parts of speech, and the little words that no definition does without.
_GLOSS_WORDS = {"n", "v", "adj", "adv", "noun", "verb", "adjective", "adverb"}
_GLOSS_WORDS |= {"a", "an", "the", "of", "to", "that", "for", "or"}
_BULLET = re.compile(r"[-*•] +")


def read_entries(source: Source, text: str, wanted: Sequence[str]) -> list[str]:
    """The entries of a list, as spelt there. Some may turn out not to be words."""
    marks = ("#", "//", "; ", "% ", "```", "sep=")
    if not looks_like_json(text) and any(mark in text for mark in marks):
        text = _COMMENT.sub("", text)
    if looks_like_json(text):
        return read_json(source, text, wanted)
    text = text.rstrip("\x1a")  # the DOS end-of-file mark
    lines = [line for line in text.split("\n") if line and not line.isspace()]
    if not lines:
        return []
    if _is_hunspell(source, lines):
        return _read_hunspell(source, lines)
    sampled = lines[sample(lines)]
    if sum(bool(re.fullmatch(r"\w+[*+][\d,]*", line)) for line in sampled) * 3 > len(sampled):
        entries = (line for line in lines if not line.startswith("*"))
        return [match[1] if (match := _MARKED.fullmatch(line)) else line for line in entries]
    if sum(bool(_BULLET.match(line)) for line in sampled) * 2 > len(sampled):
        lines = [_BULLET.sub("", line, 1) if _BULLET.match(line) else line for line in lines]
    elif any(line.startswith("* ") for line in (lines[0], lines[-1])):
        lines = [line for line in lines if not line.startswith("* ")]
    if delimiter := _delimiter(lines):
        rows = tables.split_rows(lines, delimiter)
        if any(len(list(filter(None, row))) > 1 for row in rows):
            return tables.read_table(source, rows, wanted)
        lines = ["".join(row) for row in rows]
    return _read_spaced(source, without_title(source, text, lines, wanted), wanted)


def _is_hunspell(source: Source, lines: list[str]) -> bool:
    """A Hunspell dictionary starts with a count, and its entries may end in ``/FLAGS``."""
    sampled = lines[sample(lines)]
    flagged = sum("/" in line for line in sampled) * 5 > len(sampled)
    named = source.has_suffix(".dic")
    counted = lines[0].split()[0].isdecimal()
    return (named and (counted or flagged)) or (counted and flagged)


def _read_hunspell(source: Source, lines: list[str]) -> list[str]:
    source.note(
        f"{source.name} is a Hunspell dictionary. Only its stems are read, not the plurals and "
        "other forms that its affix rules make."
    )
    body = lines[1:] if lines[0].split()[0].isdecimal() else lines
    ending = re.compile(r"/|\t| \w\w:")
    return [ending.split(line, maxsplit=1)[0] for line in body if line[0] not in " \t/"]


def _delimiter(lines: list[str]) -> str | None:
    sampled = lines[sample(lines)]
    shares = {mark: sum(mark in line.strip(" ") for line in sampled) for mark in "\t;,|"}
    # A tab or semicolon beats the commas inside definitions and decimals that it separates.
    usual = [mark for mark, share in shares.items() if share >= max(shares.values()) * 0.9]
    line = next((line for line in reversed(sampled) if all(mark in line for mark in usual)), "")
    best = min(usual, key=line.find)
    if shares[best] * 2 < len(sampled):
        return None
    # In "cold 1,234" the comma is part of a number.
    rest = (re.sub(r"(?<=\s)\d+(,\d+)+", "", line) for line in sampled)
    return best if any(best in line for line in rest) else None


def _read_spaced(source: Source, lines: list[str], wanted: Sequence[str]) -> list[str]:
    """Lines without commas or the like: a word each, several words, or columns."""
    rows = [row for line in lines[sample(lines)] if (row := line.split())]
    if not rows:
        return []
    if EVERY_COLUMN in wanted:
        return _every_word(lines)
    width, alike = Counter(map(len, rows)).most_common(1)[0]
    regular = [row for row in rows if len(row) == width]
    wordy = [
        i
        for i in range(min(width, tables.MOST_COLUMNS))
        if mostly_words([row[i] for row in regular])
    ]
    if width > 1 and len(wordy) == 1 and alike * 2 > len(rows):
        cells = [_joined(line.split(), wordy[0], width) for line in lines]
        return tables.read_table(source, cells, wanted)
    if wanted and width > 1:
        return tables.read_table(source, [line.split() for line in lines], wanted)

    several = [row for row in rows if sum(not is_number(cell) for cell in row) > 1]
    if wanted or len(several) * 4 < len(rows):
        # One entry a line, so "ice cream" is one entry, to be skipped, and not two words.
        bare = most([len(row) == 1 for row in rows])
        return [
            entry
            for line in lines
            for entry in ((line,) if line.isalpha() else _entries_in(line, bare, bool(wanted)))
        ]
    if _has_annotations(several) or (len(several) * 2 < len(rows) and len(rows) > 20):
        raise UnclearLayoutError(
            f"It is unclear what the words are in {source.name}, with lines such as "
            f"{quoted(' '.join(several[len(several) // 2]))}. Use --column 1 for one entry a "
            f"line, or --column {EVERY_COLUMN} for every word on every line."
        )
    return _every_word(lines)


def _every_word(lines: list[str]) -> list[str]:
    cells = (unquoted(cell.rstrip(",;")) for line in lines for cell in line.split())
    return [cell for cell in cells if not is_number(cell)]


def _entries_in(line: str, bare: bool, only_one: bool) -> list[str]:
    """What a line that is not simply a word holds, in a list that has a word a line.

    In a ``bare`` list, few lines have anything beside the word.
    """
    cells = line.strip(" \t,;").split()
    if len(cells) > 1 and not only_one and is_run_of_words(line.strip()):
        return words_in(line)
    if bare and cells and cells[0].istitle() and is_number(cells[-1]):
        return [line]  # a heading such as "Week 2", not a word and its count
    return [unquoted(" ".join([cell for cell in cells if not is_number(cell)] or cells))]


def _joined(row: list[str], position: int, width: int) -> list[str]:
    """A row whose extra cells are put back into the phrase that they were split from."""
    if len(row) == 1:
        return [""] * position + row
    stop = position + 1 + max(len(row) - width, 0)
    return [*row[:position], " ".join(row[position:stop]), *row[stop:]]


def _has_annotations(rows: list[list[str]]) -> bool:
    """Whether what follows each first word is a definition or a tag, not more of the list."""
    rest = [cell for row in rows for cell in row[1:] if not is_number(cell)]
    repetitive = len(rest) >= 8 and len(set(rest)) < 0.6 * len(rest)
    punctuated = sum(bool(re.search(r"[(\[/{:=]|\.$|^-$", cell)) for cell in rest) * 2 >= len(rows)
    headed = most([row[0].isupper() and not row[-1].isupper() for row in rows])
    explained = sum(bool(_GLOSS_WORDS.intersection(row[1:])) for row in rows)
    return repetitive or punctuated or headed or (explained > 1 and explained * 2 > len(rows))
