"""Read a file of pairs, of any length, in bounded memory."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, dropwhile, pairwise
from typing import NamedTuple

from ladderdb.errors import InputFileError
from ladderdb.inputs.cells import UNREADABLE, Cells, Row, is_number, words_in
from ladderdb.inputs.part_names import has_usual_names, parts_named
from ladderdb.inputs.source import Source
from ladderdb.inputs.table import Kind, Table
from ladderdb.reporting import quoted
from ladderdb.words.alphabet import Alphabet, is_word, non_word_fault
from ladderdb.words.moves import Moves, Pair

# Lines of two words and a comma, with no other ASCII sign and no digit.
_PLAIN = re.compile("(?:[^\0-@[-`{-\x7f]++,[^\0-@[-`{-\x7f]++\n)++")
_COMMENT = re.compile(r"\s(#|//).*")


class Pairs(NamedTuple):
    """A run of pairs. ``text`` has a line for each: ``start,end``, or a lone comma if it is bad."""

    lines: Sequence[int]
    text: str
    faults: dict[int, str]  # by position in the run

    @property
    def good(self) -> list[Pair]:
        return re.findall("(.+),(.+)", self.text)


def read_pairs(source: Source, alphabet: Alphabet, moves: Moves) -> Iterator[Pairs]:
    """Return the normalised pairs of a file, a run at a time.

    A whole ladder stands for its two ends.
    """
    if not _PLAIN.match(source.head) and (rows := _rows_of_records(source)):
        yield _as_pairs(rows, alphabet)
        return

    def is_data(row: Row, below: Sequence[Row]) -> bool:
        return _is_a_pair(_split(row.cells, _in_cells(below))[0], moves)

    table = Table(source, Kind(lambda row, _: bool(_end_columns(row.cells, moves)), is_data))
    columns = _end_columns(table.labels, moves)
    if columns and _could_be_a_pair(table.labels, moves):
        source.note(f"Took {quoted(','.join(table.labels))} for the header of {source.name}.")
    if columns == [0, 1] and len(table.labels) <= 2:  # the header says only what is usual
        columns = []
    table.has_comments = not columns or 0 in columns
    in_cells, remarks = _in_cells(table.sample), set()
    for first, text in table.pieces():
        if not columns and (plain := _as_plain_pairs(text, table.delimiter)):
            yield Pairs(range(first, first + text.count("\n")), alphabet.normalise(plain), {})
            continue
        rows = []
        for row in table.rows_in(first, text):
            ends, rest = _split(row.cells, in_cells, columns)
            remark = "Ignored what follows the pairs" if rest else ""
            if not columns and (ladder := _ladder_in(row, alphabet, moves)):
                ends, rest, remark = [ladder[0], ladder[-1]], ladder, "Took the ends of the ladders"
            if remark and remark not in remarks:
                example = f"{quoted(' '.join(rest), 30)} on line {row.line:,}"
                source.note(f"{remark} in {source.name}, such as {example}.")
                remarks.add(remark)
            if ends or words_in(row.text):
                rows.append(Row(row.line, ends))
        yield _as_pairs(rows, alphabet)


def _rows_of_records(source: Source) -> list[Row]:
    """Return the pairs of a file that is JSON or that ``puzzle`` printed, and of no other."""
    from ladderdb.inputs.json_lists import is_json
    from ladderdb.inputs.records import ends_of, printed_records

    records = printed_records(source) or []
    if not records and is_json(source):
        fault = "is JSON, but has no objects with a start and an end"
        raise InputFileError(f"{source.name} {fault}. Save it as CSV, one pair a line.")
    return [Row(record["line"], ends_of(record)) for record in records]


def _as_pairs(rows: list[Row], alphabet: Alphabet) -> Pairs:
    lines, faults = [], {}
    for position, row in enumerate(rows):
        if cell := UNREADABLE.search(row.text):
            faults[position] = f"Cell {cell[1]}. Type it as text."
        elif len(row.cells) != 2:
            faults[position] = (
                f"Expected two words, but {quoted(' '.join(row.cells))} has {len(row.cells):,}."
            )
        elif fault := non_word_fault(row.cells):
            faults[position] = fault
        lines.append("," if position in faults else ",".join(map(alphabet.word, row.cells)))
    return Pairs([row.line for row in rows], "".join(f"{line}\n" for line in lines), faults)


def _end_columns(cells: Cells, moves: Moves) -> list[int]:
    """Return where the start and end are, if these cells are a header.

    Other names must be in order.
    """
    labels, is_one_cell = _labels(cells), not any(cells[1:])
    parts = parts_named(labels)
    if not parts.keys() >= {"start", "end"} or (is_one_cell and _after_from(labels)):
        return []
    start, end = parts["start"], parts["end"]
    could_be_a_pair = end < 2 and _is_a_pair(labels[:2], moves)
    if has_usual_names(labels[start], labels[end]):
        return [start, end]
    return [start, end] if start < end and not could_be_a_pair else []


def _labels(cells: Cells) -> Cells:
    return cells if any(cells[1:]) else words_in("".join(cells))


def _could_be_a_pair(header: Cells, moves: Moves) -> bool:
    return _is_a_pair(_labels(header)[:2], moves)


def _after_from(words: Cells) -> Cells:
    """Return the two ends of "from cold to warm", and any words after them.

    Other words give nothing.
    """
    lower = [word.lower().rstrip(":") for word in words[:4]]
    if len(lower) == 4 and lower[0] == "from" and lower[2] in ("to", "into"):
        return [words[1], words[3].rstrip("."), *words[4:]]
    return []


def _is_a_pair(ends: Cells, moves: Moves) -> bool:
    return len(ends) == 2 and not non_word_fault(ends) and moves.could_join(*ends)


def _ladder_in(row: Row, alphabet: Alphabet, moves: Moves) -> list[str]:
    words = [alphabet.word(word) for word in words_in(row.text) if not is_number(word)]
    is_long = len(words) > 2 and len(words[0]) > 1
    return words if is_long and all(moves.step(*step) for step in pairwise(words)) else []


def _as_plain_pairs(text: str, delimiter: str) -> str | None:
    """Return lines of ``start,end``, if every line is just two words.

    That is far faster than parsing.
    """
    plain = text.replace(delimiter, ",").replace(", ", ",").replace(" ", ",")
    if not plain.isascii() and not re.sub("[,\n]", "", plain).isalpha():
        return None
    return plain if _PLAIN.fullmatch(plain) else None


def _in_cells(rows: Sequence[Row]) -> bool:
    """Return whether each word has its own cell, and not just a space or an arrow after it."""
    return any(len(row.filled) > 1 and is_word(row.filled[0]) for row in rows[:30])


def _split(row: Cells, in_cells: bool, columns: Sequence[int] = ()) -> tuple[Cells, Cells]:
    """Return a row's pair, and what follows it. A number before the pair is only its number."""
    row = [_COMMENT.sub("", cell) for cell in row]
    if columns:
        cells = row if len(row) > 1 else words_in(row[0])
        return [cells[at] for at in columns if at < len(cells) and cells[at]], []
    after_numbers = dropwhile(is_number, filter(None, row))
    worded = [words for cell in after_numbers if (words := words_in(cell))]
    if not worded:
        return [], []
    first, *others = worded
    if said := _after_from(first):
        return said[:2], list(chain(said[2:], *others))
    if others and (in_cells or len(first) == 1):
        # Each end is a whole cell, so that "ice cream" is a bad word and not a pair.
        return [" ".join(first), " ".join(others[0])], list(chain(*others[1:]))

    words = list(dropwhile(is_number, first))
    if len(words) > 2 and words[1].lower() in ("to", "into"):
        del words[1]
    # Without cells, one further word may be a remark, as in "cold warm easy". More make it prose.
    further_words = [word for word in words[2:] if not is_number(word)]
    if len(further_words) > (0 if in_cells else 1):
        return words, []
    return words[:2], list(chain(words[2:], *others))
