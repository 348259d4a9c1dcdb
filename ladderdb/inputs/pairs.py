"""Read a file of pairs, of any length, in bounded memory."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, dropwhile, pairwise
from typing import NamedTuple

from ladderdb.errors import InputFileError
from ladderdb.inputs.cells import UNREADABLE, Cells, Row, is_number, words_in
from ladderdb.inputs.column_roles import column_roles, has_usual_names
from ladderdb.inputs.source import Source
from ladderdb.inputs.table import RowTests, Table
from ladderdb.reporting import quoted
from ladderdb.words.alphabet import Alphabet, is_word, non_word_fault
from ladderdb.words.moves import Moves, Pair

# One or more ASCII letters or non-ASCII characters. Listing what to exclude compiles far faster.
_WORD = r"[^\x00-\x40\x5b-\x60\x7b-\x7f]++"
_PLAIN = re.compile(f"(?:{_WORD},{_WORD}\n)++")  # lines such as "cold,warm"
_COMMENT = re.compile(r"\s(#|//).*")


class Pairs(NamedTuple):
    """Some consecutive pairs of a file."""

    lines: Sequence[int]  # their line numbers
    text: str  # a line for each pair: "start,end", or a lone comma if the line was not a pair
    faults: dict[int, str]  # why a line was not a pair, by its position in ``text``

    @property
    def good(self) -> list[Pair]:
        return re.findall("(.+),(.+)", self.text)


def read_pairs(source: Source, alphabet: Alphabet, moves: Moves) -> Iterator[Pairs]:
    """Yield the pairs of a file, spelt as the index spells them, a chunk at a time.

    If a line is a whole ladder, its first and last words are the pair.
    """
    if not _PLAIN.match(source.head) and (rows := _pairs_in_json_or_puzzle_output(source)):
        yield _as_pairs(rows, alphabet)
        return

    def is_data(row: Row, below: Sequence[Row]) -> bool:
        return _is_a_pair(_split(row.cells, _has_a_word_per_cell(below))[0], moves)

    def is_header(row: Row, _: Sequence[Row]) -> bool:
        return bool(_pair_columns(row.cells, moves))

    table = Table(source, RowTests(is_header, is_data))
    columns = _pair_columns(table.header, moves)
    if columns and _could_be_a_pair(table.header, moves):
        source.note(f"Took {quoted(','.join(table.header))} for the header of {source.name}.")
    if columns == [0, 1] and len(table.header) <= 2:  # the default layout, which is read faster
        columns = []
    # A row that begins with # is a comment, unless the first column holds something else, such as
    # an id.
    table.skips_hash_rows = not columns or 0 in columns
    word_per_cell, notes_given = _has_a_word_per_cell(table.sample), set()
    for first_line, text in table.pieces():
        if not columns and (plain := _as_plain_pairs(text, table.delimiter)):
            yield Pairs(
                range(first_line, first_line + text.count("\n")), alphabet.normalise(plain), {}
            )
            continue
        rows = []
        for row in table.rows_in(first_line, text):
            ends, rest = _split(row.cells, word_per_cell, columns)
            note, example_words = "Ignored what follows the pairs", rest
            if not columns and (ladder := _ladder_in(row, alphabet, moves)):
                ends = [ladder[0], ladder[-1]]
                note, example_words = "Took the ends of the ladders", ladder
            if example_words and note not in notes_given:
                example = f"{quoted(' '.join(example_words), 30)} on line {row.line:,}"
                source.note(f"{note} in {source.name}, such as {example}.")
                notes_given.add(note)
            if ends or words_in(row.text):
                rows.append(Row(row.line, ends))
        yield _as_pairs(rows, alphabet)


def _pairs_in_json_or_puzzle_output(source: Source) -> list[Row]:
    """Return the pairs of a JSON file, or of what ``puzzle`` printed. Any other file gives []."""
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
        # A workbook's unreadable cell is replaced by a marker, which says which cell and why.
        if marker := UNREADABLE.search(row.text):
            faults[position] = f"Cell {marker[1]}. Type it as text."
        elif len(row.cells) != 2:
            faults[position] = (
                f"Expected two words, but {quoted(' '.join(row.cells))} has {len(row.cells):,}."
            )
        elif fault := non_word_fault(row.cells):
            faults[position] = fault
        lines.append("," if position in faults else ",".join(map(alphabet.word, row.cells)))
    return Pairs([row.line for row in rows], "".join(f"{line}\n" for line in lines), faults)


def _pair_columns(cells: Cells, moves: Moves) -> list[int]:
    """Return the columns of the start and the end if these cells are a header, and else [].

    The usual names, such as start and end, may be in either order. Unusual ones, such as first and
    goal, count only if the start comes first and the two names could not be a pair themselves.
    """
    names, is_one_cell = _names(cells), not any(cells[1:])
    roles = column_roles(names)
    if "start" not in roles or "end" not in roles:
        return []
    if is_one_cell and _from_to_words(names):  # "from cold to warm" is a pair, not a header
        return []
    columns = [roles["start"], roles["end"]]
    if has_usual_names(*(names[at] for at in columns)):
        return columns
    is_in_order = columns == sorted(columns)
    reads_as_a_pair = columns == [0, 1] and _could_be_a_pair(cells, moves)
    return columns if is_in_order and not reads_as_a_pair else []


def _names(cells: Cells) -> Cells:
    """Return the names in a header: its cells, or its words if it has only one cell."""
    return cells if any(cells[1:]) else words_in("".join(cells))


def _could_be_a_pair(header: Cells, moves: Moves) -> bool:
    return _is_a_pair(_names(header)[:2], moves)


def _from_to_words(words: Cells) -> Cells:
    """Return ["cold", "warm", ...] for "from cold to warm ...", and [] for any other form."""
    lower = [word.lower().rstrip(":") for word in words[:4]]
    if len(lower) == 4 and lower[0] == "from" and lower[2] in ("to", "into"):
        return [words[1], words[3].rstrip("."), *words[4:]]
    return []


def _is_a_pair(ends: Cells, moves: Moves) -> bool:
    return len(ends) == 2 and not non_word_fault(ends) and moves.could_join(*ends)


def _ladder_in(row: Row, alphabet: Alphabet, moves: Moves) -> list[str]:
    """Return the words of a row if they are a ladder of three or more, and else []."""
    words = [alphabet.word(word) for word in words_in(row.text) if not is_number(word)]
    # Any two single letters are a step apart, so a row of those proves nothing.
    is_long = len(words) > 2 and len(words[0]) > 1
    return words if is_long and all(moves.step(*step) for step in pairwise(words)) else []


def _as_plain_pairs(text: str, delimiter: str) -> str | None:
    """Return the text as lines of ``start,end`` if every line is just two words, and else None.

    This is a fast path, which saves parsing each line.
    """
    plain = text.replace(delimiter, ",").replace(", ", ",").replace(" ", ",")
    if not plain.isascii() and not re.sub("[,\n]", "", plain).isalpha():
        return None
    return plain if _PLAIN.fullmatch(plain) else None


def _has_a_word_per_cell(rows: Sequence[Row]) -> bool:
    """Return whether a delimiter separates the two words, rather than a space or an arrow."""
    return any(len(row.filled) > 1 and is_word(row.filled[0]) for row in rows[:30])


def _split(row: Cells, word_per_cell: bool, columns: Sequence[int] = ()) -> tuple[Cells, Cells]:
    """Return a row's pair, and the words that follow it. A leading row number is dropped.

    If the row is not a pair, the first list does not have two words, and ``_as_pairs`` reports it.
    """
    row = [_COMMENT.sub("", cell) for cell in row]
    if columns:
        cells = row if len(row) > 1 else words_in(row[0])
        return [cells[at] for at in columns if at < len(cells) and cells[at]], []
    after_numbers = dropwhile(is_number, filter(None, row))
    words_by_cell = [words for cell in after_numbers if (words := words_in(cell))]
    if not words_by_cell:
        return [], []
    first, *others = words_by_cell
    if from_to := _from_to_words(first):
        return from_to[:2], list(chain(from_to[2:], *others))
    if others and (word_per_cell or len(first) == 1):
        # Each end is a whole cell, so that "ice cream" is a bad word and not a pair.
        return [" ".join(first), " ".join(others[0])], list(chain(*others[1:]))

    words = list(dropwhile(is_number, first))
    if len(words) > 2 and words[1].lower() in ("to", "into"):
        del words[1]
    # Both ends are in one cell. Allow one extra word, as in "cold warm easy", unless the file's
    # other rows use a delimiter: there, a cell of three words is a bad line.
    further_words = [word for word in words[2:] if not is_number(word)]
    if len(further_words) > (0 if word_per_cell else 1):
        return words, []
    return words[:2], list(chain(words[2:], *others))
