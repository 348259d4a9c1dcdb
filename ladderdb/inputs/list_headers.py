"""What the first rows of a word list look like: its header, its data, or neither."""

import re
from collections.abc import Sequence

from ladderdb.inputs import layouts
from ladderdb.inputs.layouts import EVERY_COLUMN, WORD_LABELS, headword, is_run, mostly_words
from ladderdb.inputs.rows import Row, is_number
from ladderdb.inputs.source import Source
from ladderdb.inputs.table import Looks, is_set_apart, most, stands_out
from ladderdb.words.alphabet import is_word

_LABELS = WORD_LABELS | {"definition", "meaning", "description", "clue", "translation", "pos", "id"}
_LABELS |= {"frequency", "freq", "count", "score", "rank", "length", "category", "spelling"}
_LABELS |= {"english", "french", "german", "spanish", "italian", "front", "back", "sentence"}
_PLACEHOLDERS = {"n/a", "#n/a", "na", "nan", "null", "none", "-", "–", "?"}


def judge(source: Source, wanted: Sequence[str], row: Row, below: Sequence[Row]) -> Looks:
    lines = all(len(other.cells) == 1 for other in [row, *below])
    if lines and EVERY_COLUMN in wanted:
        return Looks.SURELY_DATA
    top, *body = (other.text.split() if lines else other.cells for other in [row, *below])
    labels = {cell.lower().rstrip(":") for cell in top if cell}
    asked = labels & {name.lower() for name in wanted if not name.isdigit()} - {EVERY_COLUMN}
    usual = labels <= (_LABELS if len(labels) > 1 else WORD_LABELS)
    if asked or (usual and (len(labels) > 1 or _odd(source, row, below))):
        return Looks.HEADER
    # Each cell with the column under it. A row is data if any of its cells belongs there.
    pairs = [(cell, layouts.column(body, i)) for i, cell in enumerate(top[:1000]) if cell]
    fits = labels & _PLACEHOLDERS or any(is_number(c) or c in set(u) - _LABELS for c, u in pairs)
    if len(labels) > 1 and not fits:
        brief = all(cell.count(" ") < 3 for cell in top)  # unlike "word,a unit of speech"
        if not lines and labels & WORD_LABELS and brief and not layouts.is_loose([top, *body]):
            return Looks.HEADER
        scored = any(most([*map(is_number, u)]) and len(u) * 2 > len(body) for _, u in pairs)
        coded = any(mostly_words(u) and re.fullmatch(r"\w*[_\d]\w*", cell) for cell, u in pairs)
        styled = all(not c.islower() and most([*map(str.islower, u)]) for c, u in pairs)
        if scored or (not lines and (coded or styled)):
            return Looks.LABELS
    entry = layouts.entry_rule([other.text for other in below])
    defined = not lines and any(is_word(headword(cell)) for cell in row.cells)
    fitting = defined and (row.text[-1].isdigit() or not stands_out(row, below))
    return Looks.DATA if fitting or is_word(entry(row.text)) or is_run(row.text) else Looks.OTHER


def _odd(source: Source, row: Row, below: Sequence[Row]) -> bool:
    """It takes more than its spelling to make "word" a header, as it is a fine first entry."""
    entries = [other.text for other in below]
    odd_size = len(entries) > 1 and {*map(len, entries)} == {len(entries[0])} != {len(row.text)}
    out_of_order = len(entries) > 9 and entries == sorted(entries) and row.text > entries[0]
    marked = stands_out(row, below) or is_set_apart(row, below)
    return source.suffix in (".csv", ".tsv") or marked or odd_size or out_of_order
