"""Read a file of pairs, of any length, in bounded memory."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ladderdb.errors import InputFileError
from ladderdb.inputs.rows import (
    MOST_TITLE_LINES,
    cells_in,
    has_separator,
    reads_as_title,
    uncommented,
    words_in,
)
from ladderdb.inputs.source import Source
from ladderdb.reporting import counted, quoted
from ladderdb.words.alphabet import Alphabet, is_word, letters, non_word_fault

# Surest first, as a wide table may have both "Source" and "Start". Not head and tail, which are
# the best-known pair of all.
_START_NAMES = "start from begin source origin 1 first a input left"
_END_NAMES = "end to finish goal target destination stop 2 second last b output right"
_LETTER_BYTES = bytes([*range(ord("a"), ord("z") + 1), *range(128, 256)])


class Pairs(NamedTuple):
    """A run of pairs, as columns. A line that is not a pair has empty ends and a fault."""

    lines: Sequence[int]
    starts: list[str]
    ends: list[str]
    faults: dict[int, str]  # by position in the columns


class _Heading(NamedTuple):
    lines: int  # how many lines the title and header take up
    columns: tuple[int, int] | None = None  # where the ends are, if not simply the two words


def read_pairs(
    source: Source, alphabet: Alphabet, chunks: Iterable[str] | None = None
) -> Iterator[Pairs]:
    """The normalised pairs of a file, a run at a time. Pass its ``chunks`` if already begun."""
    heading, number = None, 1
    for chunk in chunks or source.chunks():
        if heading is None and (heading := _read_heading(source, chunk)):
            number += heading.lines
            chunk = chunk.split("\n", heading.lines)[-1]
        lines = range(number, number + chunk.count("\n"))
        number = lines.stop
        chunk = alphabet.normalise(chunk)
        columns = heading.columns if heading else None
        if columns is None and (words := _plain_words(chunk, len(lines))):
            yield Pairs(lines, words[0::2], words[1::2], {})
        else:
            yield _parse_lines(lines, chunk, columns)


def _plain_words(chunk: str, lines: int) -> list[str] | None:
    """The words, split all at once, if every line is exactly ``word,word``."""
    if chunk.encode("utf-8", "replace").translate(None, _LETTER_BYTES) != b",\n" * lines:
        return None
    words = chunk.replace(",", "\n").split()
    if len(words) != 2 * lines:
        return None
    if not chunk.isascii():
        joined = "".join(words)
        return words if joined.isalpha() and len(joined) + 2 * lines == len(chunk) else None
    return words


def _parse_lines(numbers: range, chunk: str, columns: tuple[int, int] | None) -> Pairs:
    lines: list[int] = []
    pairs = Pairs(lines, [], [], {})
    for number, line in zip(numbers, chunk.split("\n"), strict=False):
        words = _ends_in(uncommented(line))
        if not words:
            continue
        if columns:
            cells = cells_in(line)
            words = [cells[i] for i in columns if i < len(cells) and cells[i]]
        if fault := _fault(words, line):
            pairs.faults[len(lines)] = fault
            words = ["", ""]
        lines.append(number)
        pairs.starts.append(words[0])
        pairs.ends.append(words[1])
    return pairs


def _ends_in(row: str) -> list[str]:
    words = words_in(row)
    return words[::2] if len(words) == 3 and " to " in row and words[1] == "to" else words


def _fault(words: list[str], line: str) -> str | None:
    if len(words) != 2:
        advice = ' For a wider table, head two columns "start" and "end".' * (len(words) > 2)
        return f"Expected two words, but {quoted(line.strip())} has {len(words):,}.{advice}"
    return non_word_fault(words)


def _read_heading(source: Source, chunk: str) -> _Heading | None:
    """Find the title and header above the pairs, or None if the chunk has no content."""
    content = ((n, line) for n, line in enumerate(_lines(chunk), 1) if words_in(uncommented(line)))
    top = list(islice(content, MOST_TITLE_LINES + 1))
    if not top:
        return None
    if re.match(r'\s*(\{\s*("|$)|\[\s*([\[{"]|$))', top[0][1]):
        raise InputFileError(f"{source.name} is JSON. Save it as CSV, one pair a line.")
    rows = [uncommented(line) for _, line in top]
    first_pair = next((i for i, row in enumerate(rows) if _is_pair(row)), len(rows))
    # A header may itself look like a pair ("source,target"), and so may a title above it.
    for position, (number, line) in enumerate(top[: first_pair + 2]):
        if any(_is_pair(row) and (has_separator(row) or row.islower()) for row in rows[:position]):
            break
        if columns := header_columns(line):
            if _is_pair(rows[position]):
                source.note(f"Line {number} of {source.name} was taken as a header.")
            plain = columns == (0, 1) and len(list(filter(None, cells_in(line)))) == 2
            return _Heading(number, None if plain else columns)
    titles = 0
    while titles + 1 < len(rows) and _is_title(rows[titles], rows[-1]):
        titles += 1
    if titles:
        skipped = counted(titles, "title line")
        source.note(f"Skipped {skipped} in {source.name}: {quoted(rows[0])}.")
    return _Heading(top[titles - 1][0] if titles else 0)


def _lines(chunk: str) -> Iterator[str]:
    for match in re.finditer("(.*)\n", chunk):
        # "#,From,To" is a header with a column of numbers, not a comment.
        numbered = re.match(r'"?#"?[,;\t]', match[1]) and header_columns(match[1])
        yield match[1].replace("#", "no", 1) if numbered else match[1]


def _is_pair(row: str) -> bool:
    words = _ends_in(row)
    return not _fault(words, row) and len(letters(words[0])) == len(letters(words[1]))


def header_columns(line: str) -> tuple[int, int] | None:
    """Where the start and end are, if this line is a header that names them."""
    cells = [cell.lower() for cell in cells_in(line)]
    names = [re.sub(r"word|col(umn)?(?![a-z])|ing\b|[\W_]", "", cell) for cell in cells]
    start = next((names.index(name) for name in _START_NAMES.split() if name in names), None)
    end = next((names.index(name) for name in _END_NAMES.split() if name in names), None)
    if start is None or end is None or {cells[start], cells[end]} in ({"a", "b"}, {"1", "2"}):
        return None
    return start, end


def _is_title(row: str, sample: str) -> bool:
    """Whether a leading row is prose, going by how it differs from a row further down."""
    words = words_in(row)
    if has_separator(row):
        # A row of cells is a title only when one of them is a phrase: "Author,Ann Lee".
        return len(words) > 2 and row != row.lower() and any(" " in c for c in cells_in(row))
    styled = row != row.lower() and (sample == sample.lower() or sample.isupper() != row.isupper())
    if _is_pair(row):
        return styled and len(words) == 2 and (has_separator(sample) or reads_as_title(row))
    prose = len(words) > 2 and (has_separator(sample) or not all(map(is_word, words)))
    return styled or prose or row.endswith(":") or not any(map(str.isalnum, row))
