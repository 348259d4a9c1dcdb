"""Read a file of pairs, of any length, in bounded memory."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, dropwhile
from typing import NamedTuple

from ladderdb.errors import InputFileError
from ladderdb.inputs.rows import JSON, Cells, Row, is_number, words_in
from ladderdb.inputs.source import Source
from ladderdb.inputs.table import Looks, Table
from ladderdb.reporting import quoted
from ladderdb.words.alphabet import Alphabet, is_word, non_word_fault
from ladderdb.words.moves import CLASSIC, Moves, Pair

# The documented names of columns, surest first, as a table may have both "Source" and "Start".
_STARTS, _ENDS = ["start", "from", "source", "1"], ["end", "to", "target", "2"]
# These make a header only in this order, and only in a row that could not be a pair.
_OTHER_STARTS = ["begin", "origin", "first", "a", "input", "left"]
_OTHER_ENDS = ["finish", "goal", "destination", "stop", "second", "last", "b", "output", "right"]
_PLAIN = re.compile("(?:[^\0-@[-`{-\x7f]++,[^\0-@[-`{-\x7f]++\n)++")  # no ASCII sign or digit

Columns = tuple[int, int] | None


class Pairs(NamedTuple):
    """A run of pairs. ``text`` has a line of ``start,end`` for each, or for a fault a comma."""

    lines: Sequence[int]
    text: str
    faults: dict[int, str]  # by position in the run

    @property
    def good(self) -> list[Pair]:
        return re.findall("(.+),(.+)", self.text)


def read_pairs(source: Source, alphabet: Alphabet, moves: Moves = CLASSIC) -> Iterator[Pairs]:
    """The normalised pairs of a file, a run at a time."""
    if JSON.match(source.head):
        raise InputFileError(f"{source.name} is JSON. Save it as CSV, one pair a line.")

    def judge(row: Row, below: Sequence[Row]) -> Looks:
        if end_columns(row.cells, moves):
            return Looks.HEADER
        ends, _ = _split(row.cells, _in_cells(below))
        return Looks.DATA if _is_pair(ends, moves) else Looks.OTHER

    table, noted = Table(source, judge), False
    columns = end_columns(table.labels, moves)
    columns = None if columns == (0, 1) and len(table.labels) <= 2 else columns
    literal, in_cells = bool(columns and min(columns)), _in_cells(table.sample)
    for first, text in table.pieces():
        plain = text.replace(table.delimiter, ",").replace(", ", ",").replace(" ", ",")
        letters = plain.isascii() or re.sub("[,\n]", "", plain).isalpha()
        if columns is None and letters and _PLAIN.fullmatch(plain):  # so it needs no parsing
            yield Pairs(range(first, first + text.count("\n")), alphabet.normalise(plain), {})
            continue
        rows = [row for row in table.rows(first, text, literal) if words_in(row.text)]
        lines, faults = [], {}
        for position, row in enumerate(rows):
            ends, rest = _split(row.cells, in_cells, columns)
            miscount = f"Expected two words, but {quoted(row.text)} has {len(ends):,}."
            if fault := miscount if len(ends) != 2 else non_word_fault(ends):
                faults[position], ends = fault, ["", ""]
            elif rest and not noted:
                noted, more = True, f"{quoted(' '.join(rest), 30)} on line {row.line:,}"
                source.note(f"Ignored what follows the pairs in {source.name}, such as {more}.")
            lines.append(f"{alphabet.word(ends[0])},{alphabet.word(ends[1])}\n")
        yield Pairs([row.line for row in rows], "".join(lines), faults)


def read_all_pairs(source: Source, alphabet: Alphabet, moves: Moves = CLASSIC) -> Iterator[Pair]:
    """The pairs in a pairs file with no bad line, or in earlier puzzles saved as CSV or JSON."""
    if JSON.match(source.head):
        from ladderdb.inputs.json_lists import parse_json

        document = parse_json(source, "".join(source.chunks))
        try:
            for part in document if isinstance(document, list) else [document]:
                yield from ((str(p["start"]), str(p["end"])) for p in part.get("puzzles", [part]))
        except (AttributeError, KeyError, TypeError):
            raise InputFileError(f"{source.name} is JSON, but not a list of puzzles.") from None
        return
    for pairs in read_pairs(source, alphabet, moves):
        for position, fault in pairs.faults.items():
            raise InputFileError(f"Line {pairs.lines[position]:,} of {source.name}: {fault}")
        yield from pairs.good


def end_columns(cells: Cells, moves: Moves) -> Columns:
    """Where the start and end are, if these cells name them."""
    labels = cells if any(cells[1:]) else words_in("".join(cells))
    names = [re.sub(r"word|col(umn)?(?![a-z])|ing\b|[\W_]", "", x.lower()) for x in labels]
    start = next((names.index(n) for n in _STARTS + _OTHER_STARTS if n in names), None)
    end = next((names.index(n) for n in _ENDS + _OTHER_ENDS if n in names), None)
    if start is None or end is None or is_number(labels[start]) or is_number(labels[end]):
        return None
    sure = names[start] in _STARTS and names[end] in _ENDS
    data = end < 2 and _is_pair(_split(cells, False)[0], moves)
    return (start, end) if sure or (start < end and not data) else None


def _in_cells(rows: Sequence[Row]) -> bool:
    return any(row.filled[1:] and is_word(row.filled[0]) for row in rows)


def _split(row: Cells, in_cells: bool, columns: Columns = None) -> tuple[Cells, Cells]:
    """A row's pair, and what follows it. A number before the pair is only its number."""
    if columns:
        row = row if row[1:] else words_in(row[0])
        return [row[i] for i in columns if i < len(row) and row[i]], []
    cells = dropwhile(is_number, filter(None, row))
    first, *rest = list(filter(None, map(words_in, cells))) or [[]]
    if (in_cells or len(first) == 1) and rest:  # two cells, and "ice cream" is not a word
        return [" ".join(first), " ".join(rest[0])], list(chain(*rest[1:]))
    first = list(dropwhile(is_number, first))
    if len(first) > 2 and first[1].lower() in ("to", "into"):
        del first[1]
    if sum(not is_number(word) for word in first[2:]) > (not in_cells):  # prose
        return first, []
    return first[:2], list(chain(first[2:], *rest))


def _is_pair(ends: list[str], moves: Moves) -> bool:
    return len(ends) == 2 and not non_word_fault(ends) and moves.could_join(*ends)
