"""Find the lists in a file, each one whole. ``mark``, ``check`` and ``--ladders`` all use this.

A list is words in a row (see ``lines``), or a word or a step to a line with the same decoration.
It is never trimmed, extended or rid of repeats, as that would repair the work that is to be judged.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice, pairwise

from ladderdb.check.lines import Item, follows, items_on_line
from ladderdb.check.sentences import is_crash, names_a_ladder
from ladderdb.errors import InputFileError
from ladderdb.inputs.column_roles import has_usual_names
from ladderdb.inputs.json_lists import is_json
from ladderdb.inputs.records import Record, ladder_table, printed_records, table_records
from ladderdb.inputs.source import Source
from ladderdb.reporting import counted, quoted
from ladderdb.words.moves import Moves

# Colour codes, a line end that a program left in a word, and a comment.
_UNSEEN = re.compile(r"\x1b(\[[\d;?]*[A-Za-z]|\(B)|\\[nr]|(^|\s)(#(?!\d)|//).*")
_WRAPPED = re.compile(r"""\[\s*+(?:["']?\w++["']?,\s*+)++["']?\w*+["']?\s*+\]""")  # in brackets
_MOST_LINES = 250_000  # of one list


def read_items(source: Source, moves: Moves) -> Iterator[list[Item]]:
    """Yield what a file holds, in runs as it arrives."""
    if is_json(source) and "{" in source.head:
        text = source.text()
        source.chunks = iter([text])
        with suppress(InputFileError):  # what only looks like JSON is read as text
            if records := printed_records(source):
                yield [item for record in records for item in _items_of(record)]
                return
        source.chunks = iter([text])
        yield from items_in_text(source, moves)
    elif records := printed_records(source):
        yield [item for record in records for item in _items_of(record)]
    elif table := ladder_table(source):
        items = (item for record in table_records(source, table) for item in _items_of(record))
        while run := list(islice(items, 1 if source.live else 10_000)):
            yield run
    else:
        yield from items_in_text(source, moves)


def _items_of(record: Record) -> Iterator[Item]:
    line, words = record["line"], [part for word in record["ladder"] for part in word.split("-")]
    ends = [str(record.get("start") or ""), str(record.get("end") or "")]
    text = ",".join(words)
    if all(ends) and (record.get("is_null") or text.lower() in ("none", "no,ladder", "no,path")):
        yield Item(line, "none", ends, text)
        return
    if all(ends) and words:
        yield Item(line, "heading", ends, ",".join(ends))
    yield Item(line, "list", words or ["(no answer)"], text, label="ladder")


def items_in_text(source: Source, moves: Moves) -> Iterator[list[Item]]:
    """Yield the lists and the other lines of plain text, in runs as they arrive."""
    source.require_plain_text()
    number, last_row, crash = 0, -1, None
    column: list[Item] = []  # the lines so far of what may be one list
    for chunk in source.chunks:
        found: list[Item] = []
        for line in _WRAPPED.sub(_on_one_line, chunk).split("\n")[:-1]:
            number += 1
            line = _UNSEEN.sub("", line.replace(source.delimiter or ",", ",")).rstrip()
            items = items_on_line(number, line.strip(), moves)
            if items and (crash := line if is_crash(line, crash) else None):
                items = [items[0]._replace(kind="crash")]
            if not items and _ends_a_column(line, column):
                found += _joined(column)
                column = []
            for item in items:
                last_row = number if item.kind == "list" else last_row
                if column and not _continues(column, item, moves):
                    found += _joined(column)
                    column = []
                # Two words and a comma are an answer of their own, as batch writes them.
                is_step = item.kind == "list" and len(item.words) == 2 and item.separator != ","
                (column if item.kind == "word" or is_step else found).append(item)
        if len(column) > _MOST_LINES:
            raise InputFileError(f"{source.where(column[0].line)} begins a list that is too long.")
        # In a pipe, a program that writes a ladder to a line may be waiting for each verdict.
        if source.live and column and last_row >= number - 1:
            found += _joined(column)
            column = []
        yield found
    yield _joined(column)


def _on_one_line(wrapped: re.Match[str]) -> str:
    """Return a list that was wrapped as one line, and then blank ones to keep the numbering."""
    return wrapped[0].replace("\n", " ") + "\n" * wrapped[0].count("\n")


def _ends_a_column(line: str, column: list[Item]) -> bool:
    """Return whether a line with no words does, as an arrow between two words does not."""
    if line:
        return line.strip() not in ("|", "↓", "⬇", "->", "→")
    return len(column) != 1 and not _is_double_spaced(column[-2:])


def _is_double_spaced(column: list[Item]) -> bool:
    return all(below.line - above.line == 2 for above, below in pairwise(column))


def _continues(column: list[Item], item: Item, moves: Moves) -> bool:
    """Return whether a line is the next word, or the next step, of the list above it."""
    above = column[-1]
    if (item.kind, item.label, len(item.words)) != (above.kind, above.label, len(above.words)):
        return False
    if _number(column[0]) < _number(above) > _number(item) > -1:  # the numbering begins again
        return False
    if item.kind == "list":
        is_chained = item.words[0] == above.words[1] and item.separator == above.separator
        return is_chained and item.line - above.line == 1
    is_counted = _number(item) == -1 or _number(item) != _number(above)
    is_alike = is_counted and _decoration(item) == _decoration(above)
    # Python's None is a wrong rung, where "Done" is a remark.
    return is_alike or follows(above.words[0], item.words[0], moves) or "None" in above.words


def _number(item: Item) -> int:
    """Return the number of a line in its list, or -1."""
    found = re.search(r"\d{1,9}", item.text.partition(item.words[0])[0])
    return int(found[0]) if found else -1


def _decoration(item: Item) -> tuple[bool, ...]:
    """Return what tells a list's words from a remark beside them, such as "Done" or "wait..."."""
    is_capitalised = item.words[0].istitle() and item.words != ["None"]
    is_exclaimed = item.text.endswith((":", "..", "…", "!", "?"))
    return _number(item) > -1, is_capitalised, is_exclaimed, item.text[-1].isdigit()


def _joined(column: list[Item]) -> list[Item]:
    """Return the lines of a column as one list. A word alone is a list only if it is bare."""
    if not column:
        return []
    first = column[0]
    if len(column) > 2 and not _is_double_spaced(column) and _is_double_spaced(column[:2]):
        return _joined(column[:1]) + _joined(column[1:])
    if first.kind == "word" and len(column) == 1:
        is_bare = first.text == first.words[0].lower()
        words = [*first.label.split(), *first.words]
        return [first._replace(kind="list" if is_bare else "prose", words=words)]
    words = [*first.words[:-1], *(item.words[-1] for item in column)]
    text = " / ".join(item.text for item in column[:50])
    return [first._replace(kind="list", words=words, text=text)]


def read_lists(source: Source, moves: Moves) -> Iterator[list[Item]]:
    """Yield just what is to be judged where no pairs were set, and tell of the other lines."""
    passed_over, first = 0, None
    held: list[Item] = []  # the last item of a run, which the next may show to be a heading
    for run in chain(read_items(source, moves), [None]):
        items = held + (run or [])
        held = [] if run is None or source.live else items[-1:]
        lists = []
        for item, after in zip(items[: len(items) - len(held)], [*items[1:], None], strict=False):
            if item.kind in ("list", "mixed", "none") and not _is_a_heading(item, after, moves):
                lists.append(item)
            elif after is None or after.line != item.line:
                passed_over, first = passed_over + 1, first or item
        yield lists
    if first:
        source.note(
            f"Passed over {counted(passed_over, 'line')} of {source.name} with no ladder, "
            f"such as line {first.line:,}: {quoted(first.text)}."
        )


def _is_a_heading(item: Item, after: Item | None, moves: Moves) -> bool:
    """Return whether a list is only "ladder", "start,end", or two ends above their answer."""
    if item.kind != "list" or len(item.words) > 2:
        return False
    if len(item.words) == 1:
        return item.line == 1 and after is not None and names_a_ladder(item.text)
    if item.is_pair_alone:
        return item.line == 1 and has_usual_names(*item.ends) and not moves.could_join(*item.ends)
    return after is not None and after.ends == item.ends and len(after.words) > 2
