"""Read a file of pairs, of any length, in bounded memory."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, dropwhile, pairwise
from typing import NamedTuple

from ladderdb.errors import InputFileError
from ladderdb.inputs.headings import Looks
from ladderdb.inputs.rows import JSON, Cells, Row, column_named, is_number, words_in
from ladderdb.inputs.source import Source
from ladderdb.inputs.table import open_table
from ladderdb.reporting import quoted
from ladderdb.words.alphabet import Alphabet, is_word, non_word_fault
from ladderdb.words.moves import CLASSIC, Moves, Pair

# The documented names of columns, surest first, as a table may have both "Source" and "Start".
_STARTS, _ENDS = ["start", "from", "source", "1"], ["end", "to", "target", "2"]
# These make a header only in this order, and only in a row that could not be a pair.
_OTHER_STARTS = ["begin", "origin", "first", "a", "input", "left"]
_OTHER_ENDS = ["finish", "goal", "destination", "stop", "second", "last", "b", "output", "right"]
# What a header may have besides such a name, as in "Starting word" or "col_1".
_AROUND_A_NAME = re.compile(r"word|col(umn)?(?![a-z])|ing\b|[\W_]")
# Lines of two words and a comma, with no other ASCII sign and no digit.
_PLAIN = re.compile("(?:[^\0-@[-`{-\x7f]++,[^\0-@[-`{-\x7f]++\n)++")
_PAIRS_OF_A_PAGE = re.compile(r'<meta name="ladderdb-pairs" content="([^"]*)">')

Columns = tuple[int, int] | None
"""Where the start and the end are, if a header has said."""


class Pairs(NamedTuple):
    """A run of pairs. ``text`` has a line for each: ``start,end``, or a lone comma if it is bad."""

    lines: Sequence[int]
    text: str
    faults: dict[int, str]  # by position in the run
    ladders: Mapping[int, Pair] = {}  # the true ends of each line that is a whole ladder

    @property
    def good(self) -> list[Pair]:
        return re.findall("(.+),(.+)", self.text)


def read_pairs(
    source: Source, alphabet: Alphabet, moves: Moves = CLASSIC, knows_ladders: bool = False
) -> Iterator[Pairs]:
    """The normalised pairs of a file, a run at a time.

    A caller that ``knows_ladders`` deals with lines that are whole ladders, so they get no note.
    """
    if JSON.match(source.head):
        raise InputFileError(f"{source.name} is JSON. Save it as CSV, one pair a line.")

    def judge(row: Row, below: Sequence[Row]) -> Looks:
        if end_columns(row.cells, moves):
            return Looks.HEADER
        ends, _ = _split(row.cells, _in_cells(below))
        return Looks.DATA if _is_pair(ends, moves) else Looks.OTHER

    table = open_table(source, judge)
    columns = end_columns(table.labels, moves)
    if columns == (0, 1) and len(table.labels) <= 2:  # the header says only what is usual
        columns = None
    table.dialect.literal = columns is not None and 0 not in columns
    in_cells = _in_cells(table.sample)
    noted = False
    for piece in table.pieces():
        if columns is None and (plain := _as_plain_pairs(piece.text, table.dialect.delimiter)):
            numbers = range(piece.first, piece.first + piece.text.count("\n"))
            yield Pairs(numbers, alphabet.normalise(plain), {})
            continue
        rows = [row for row in table.rows(piece) if words_in(row.text)]
        lines, faults, ladders = [], {}, {}
        for position, row in enumerate(rows):
            if columns is None and (true_ends := _ends_of_a_ladder(row, alphabet, moves)):
                ladders[position] = true_ends
            ends, rest = _split(row.cells, in_cells, columns)
            if fault := _fault(row, ends):
                faults[position] = fault
                lines.append(",\n")
                continue
            lines.append(f"{alphabet.word(ends[0])},{alphabet.word(ends[1])}\n")
            if rest and not noted and not (knows_ladders and position in ladders):
                example = f"{quoted(' '.join(rest), 30)} on line {row.line:,}"
                advice = " That is a ladder, which check --file takes." if ladders else ""
                source.note(
                    f"Ignored what follows the pairs in {source.name}, such as {example}.{advice}"
                )
                noted = True
        yield Pairs([row.line for row in rows], "".join(lines), faults, ladders)


def _ends_of_a_ladder(row: Row, alphabet: Alphabet, moves: Moves) -> Pair | None:
    words = [alphabet.word(word) for word in words_in(row.text) if not is_number(word)]
    if len(words) > 2 and all(moves.step(*step) for step in pairwise(words)):
        return words[0], words[-1]
    return None


def _as_plain_pairs(text: str, delimiter: str) -> str | None:
    """Lines of ``start,end``, if every line is just two words. That is far faster than parsing."""
    plain = text.replace(delimiter, ",").replace(", ", ",").replace(" ", ",")
    if not plain.isascii() and not re.sub("[,\n]", "", plain).isalpha():
        return None
    return plain if _PLAIN.fullmatch(plain) else None


def _fault(row: Row, ends: Cells) -> str | None:
    if len(ends) != 2:
        return f"Expected two words, but {quoted(row.text)} has {len(ends):,}."
    return non_word_fault(ends)


def read_all_pairs(
    source: Source, alphabet: Alphabet, moves: Moves, ends_of_ladders: bool
) -> Iterator[Pair]:
    """The pairs in a pairs file with no bad line, or in earlier puzzles or a sheet.

    A line that is a whole ladder is refused, unless the ``ends_of_ladders`` are wanted.
    """
    if JSON.match(source.head):
        yield from _pairs_in_json(source)
        return
    if sheet := _PAIRS_OF_A_PAGE.search(source.head):
        yield from re.findall(r"([^\s,]+),([^\s,]+)", sheet[1])
        return
    for pairs in read_pairs(source, alphabet, moves, knows_ladders=True):
        for position, line in enumerate(pairs.text.splitlines()):
            where = f"Line {pairs.lines[position]:,} of {source.name}"
            if position in pairs.ladders and not ends_of_ladders:
                raise InputFileError(f"{where} is a whole ladder. Give such a file to --ladders.")
            if position in pairs.ladders:
                yield pairs.ladders[position]
            elif position in pairs.faults:
                raise InputFileError(f"{where}: {pairs.faults[position]}")
            else:
                start, end = line.split(",")
                yield start, end


def _pairs_in_json(source: Source) -> Iterator[Pair]:
    """From a set of puzzles, a single puzzle, or a list of either."""
    from ladderdb.inputs.json_lists import parse_json

    document = parse_json(source)
    try:
        for part in document if isinstance(document, list) else [document]:
            for puzzle in part.get("puzzles", [part]):
                yield str(puzzle["start"]), str(puzzle["end"])
    except (AttributeError, KeyError, TypeError):
        raise InputFileError(f"{source.name} is JSON, but not a list of puzzles.") from None


def end_columns(cells: Cells, moves: Moves) -> Columns:
    """Where the start and end are, if these cells name them."""
    labels = cells if any(cells[1:]) else words_in("".join(cells))
    names = [_AROUND_A_NAME.sub("", label.lower()) for label in labels]
    start = column_named(names, _STARTS + _OTHER_STARTS)
    end = column_named(names, _ENDS + _OTHER_ENDS)
    if start is None or end is None or is_number(labels[start]) or is_number(labels[end]):
        return None
    if names[start] in _STARTS and names[end] in _ENDS:
        return start, end
    ends, _ = _split(cells, in_cells=False)
    could_be_a_pair = end < 2 and _is_pair(ends, moves)
    return (start, end) if start < end and not could_be_a_pair else None


def _in_cells(rows: Sequence[Row]) -> bool:
    """Whether the file gives each word a cell, rather than parting them by spaces or arrows."""
    return any(len(row.filled) > 1 and is_word(row.filled[0]) for row in rows)


def _split(row: Cells, in_cells: bool, columns: Columns = None) -> tuple[Cells, Cells]:
    """A row's pair, and what follows it. A number before the pair is only its number."""
    if columns:
        cells = row if len(row) > 1 else words_in(row[0])
        return [cells[at] for at in columns if at < len(cells) and cells[at]], []
    after_numbers = dropwhile(is_number, filter(None, row))
    worded = [words for cell in after_numbers if (words := words_in(cell))]
    if not worded:
        return [], []
    first, *others = worded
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


def _is_pair(ends: list[str], moves: Moves) -> bool:
    return len(ends) == 2 and not non_word_fault(ends) and moves.could_join(*ends)
