"""Tell the title of a plain word list from its first entries."""

import re
from collections import Counter
from collections.abc import Sequence

from ladderdb.inputs.rows import MOST_TITLE_LINES, reads_as_title, unquoted, words_in
from ladderdb.inputs.source import Source
from ladderdb.inputs.tables import EVERY_COLUMN, WORD_LABELS, is_number
from ladderdb.reporting import quoted
from ladderdb.words.alphabet import is_word


def most(flags: list[bool]) -> bool:
    return sum(flags) >= 0.75 * len(flags)


def is_run_of_words(line: str) -> bool:
    """Whether a line is plainly several entries, as "cat bat hat" is and "ice cream" is not."""
    words = words_in(line)
    alike = len(words) > 2 and len(set(map(len, words))) == 1
    listed = len(words) == line.count(",") + 1 > 1 and (line.islower() or line.isupper())
    return (alike or listed) and all(map(is_word, words))


def without_title(source: Source, text: str, lines: list[str], wanted: Sequence[str]) -> list[str]:
    """Drop the leading lines that are not shaped like the lines below them."""
    titles = 0
    while EVERY_COLUMN not in wanted and titles < min(MOST_TITLE_LINES, len(lines) - 1):
        line = lines[titles].strip()
        below = [row.strip() for row in lines[titles + 1 :: len(lines) // 200 + 1]]
        after = text[text.find(lines[titles]) + len(lines[titles]) :][:2000]
        set_apart = bool(re.match(r"\n[ \t]*(\n|[-=]{3})", after)) and "\n\n" not in after.strip()
        styled = line != line.lower() and most([row == row.lower() for row in below])
        styled |= not line.isupper() and most([row.isupper() for row in below])
        if len(line.split()) == 1:
            title = (styled and set_apart) or _is_label(
                source, line, below, styled or set_apart, wanted
            )
        else:
            title = _is_heading(line, below, styled, set_apart)
        if not title:
            break
        source.note(f"Skipped a title line in {source.name}: {quoted(line)}.")
        titles += 1
    return lines[titles:] if titles else lines


def _is_label(
    source: Source, line: str, below: list[str], stands_out: bool, wanted: Sequence[str]
) -> bool:
    label = unquoted(line).lower().rstrip(":")
    if label in map(str.lower, wanted) and not label.isdecimal():
        return True
    # "word" is a fine first entry, so it takes more than its spelling to make it a header.
    is_table = source.has_suffix(".csv", ".tsv")
    sizes = set(map(len, below))
    odd_size = len(below) > 1 and len(sizes) == 1 and len(label) not in sizes
    out_of_order = len(below) > 9 and below == sorted(below) and line > below[0]
    return label in WORD_LABELS and (stands_out or is_table or odd_size or out_of_order)


def _is_heading(line: str, below: list[str], styled: bool, set_apart: bool) -> bool:
    words = line.split()
    if most([any(map(is_number, row.split())) for row in below]):
        # Above "cold 12" lines, a header is left for the table reader to name columns by.
        width = Counter(len(row.split()) for row in below).most_common(1)[0][0]
        return sum(map(is_word, words)) > 1 and len(words) != width
    if is_run_of_words(line) and not styled:
        return False
    if most([len(row.split()) == 1 for row in below]):
        numbered = len(words) == 2 and any(map(is_number, words)) and not styled
        return not numbered and (set_apart or styled or len(below) > 2 or reads_as_title(line))
    announces = line.endswith(":") and all(is_word("".join(row.split())) for row in below)
    return set_apart or announces or reads_as_title(line) or (styled and not words[0].isupper())
