"""Read a file of ladders: one a line, or one column of a table."""

from collections.abc import Iterator

from ladderdb.inputs.pairs import header_columns
from ladderdb.inputs.rows import cells_in, uncommented, words_in
from ladderdb.inputs.source import Source

_LADDER_NAMES = ("ladder", "chain", "answer", "solution")


def read_ladders(source: Source) -> Iterator[tuple[int, list[str]]]:
    """Each ladder's line number and its words, as typed."""
    first, column = True, None
    for number, line in source.lines():
        if not (words := words_in(uncommented(line))):
            continue
        if first:
            first = False
            # The words of a ladder are all one length, which tells it from a header.
            if len(set(map(len, words))) > 1:
                names = [cell.lower() for cell in cells_in(line)]
                column = next((names.index(n) for n in _LADDER_NAMES if n in names), None)
                if column is not None or header_columns(line):
                    source.note(f"Line {number} of {source.name} was taken as a header.")
                    continue
        if column is not None:
            # A row with no answer is marked as it stands, so that it does not go unseen.
            words = words_in("".join(cells_in(line)[column : column + 1])) or words
        yield number, words
