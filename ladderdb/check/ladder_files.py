"""Find the ladders in a file when their pairs are not known: across, down, or in a column."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from ladderdb.errors import InputFileError
from ladderdb.inputs.cells import is_number, words_in
from ladderdb.inputs.records import Record, ends_of, ladder_table, printed_records, table_records
from ladderdb.inputs.source import Source
from ladderdb.inputs.table import TITLE_WORDS
from ladderdb.reporting import counted
from ladderdb.words.alphabet import MAX_LETTERS
from ladderdb.words.moves import Moves

_PLAIN = re.compile(r"[^\W\d]+(,[^\W\d]+)+")
_REMARK = re.compile(r"(?i)(^|\s)(#|//).*|\b((length|steps)\W+\d+|\d+ (steps?|words?))\b.*")
_HEADERS = ("start,end", "from,to")
_MOST_RUNGS = 250_000


class Written(NamedTuple):
    """An answer's first line number, and its words. If it ``says_none``, they are its two ends."""

    line: int
    words: list[str]
    says_none: bool = False


def read_ladders(source: Source, moves: Moves) -> Iterator[list[Written]]:
    """The ladders, in runs as they arrive."""
    if (records := printed_records(source)) is not None:
        yield [_written(record) for record in records if any(ends_of(record))]
    elif table := ladder_table(source):
        rows = map(_written, table_records(source, table))
        while run := list(islice(rows, 1 if source.live else 10_000)):
            yield run
    else:
        yield from ladders_in_lines(source, moves)


def _written(record: Record) -> Written:
    words, ends = record["ladder"], ends_of({**record, "ladder": []})
    if all(ends) and " ".join(words).lower() in ("", "none", "no ladder"):
        words = ends
    return Written(record["line"], words or ["(no answer)"])


def ladders_in_lines(source: Source, moves: Moves) -> Iterator[list[Written]]:
    """The ladders in plain text: a line each, or a word a line if none is written across."""
    source.require_plain_text()
    number, is_across = 0, False
    down: list[Written] = []
    prose: list[int] = []
    for chunk in source.chunks:
        run: list[Written] = []
        for line in chunk.split("\n")[:-1]:
            number += 1
            words = line.split(",") if _PLAIN.fullmatch(line) else _ladder_on(line, moves)
            if number == 1 and line.lower() in _HEADERS:
                continue
            if len(words) == 1 and not is_across:
                down.append(Written(number, words))
                continue
            run += [*down, Written(number, words)] if words else _as_one(down)
            down, is_across = [], bool(words)
            if not words and any(map(str.isalpha, _REMARK.sub("", line))):
                prose.append(number)
        if len(down) > _MOST_RUNGS:
            raise InputFileError(f"{source.where(down[0].line)} begins a ladder that is too long.")
        yield run
    yield _as_one(down)
    if prose:
        lines = f"{counted(len(prose), 'line')} of {source.name}"
        source.note(f"Passed over {lines} with no ladder, from line {prose[0]:,}.")


def _as_one(down: list[Written]) -> list[Written]:
    return [Written(down[0].line, [answer.words[0] for answer in down])] if down else []


def _ladder_on(line: str, moves: Moves) -> list[str]:
    """The words of a line, after any label, if they could be meant as a ladder."""
    label, _, rest = _REMARK.sub("", line).rpartition(":")
    parts = words_in(re.sub(r"(?<=\w)[-–](?=\w)|\.$|```", " ", rest))
    words = [word for word in parts if not is_number(word)]
    lower = [word.lower() for word in words]
    steps = [bool(moves.step(*step)) for step in pairwise(lower)]
    if len(words) < 2:
        return [] if any(map(str.isalpha, label)) or TITLE_WORDS.intersection(lower) else words
    if not all(steps) and lower[1:-1] == ["to"]:
        return []
    is_listed = len(re.findall(r"[,;>→\t]", rest)) >= len(words) - 1
    is_even = len(words[0]) == len(words[-1]) and len(set(map(len, words))) < 3
    is_overlong = max(map(len, words)) > MAX_LETTERS  # which is no prose, and must be named
    return words if is_listed or is_even or is_overlong or sum(steps) >= len(steps) / 3 else []
