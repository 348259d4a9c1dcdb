"""Read a setter's finished ladders: typed, or as the CSV or JSON that ladderdb wrote for them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from ladderdb.arguments import several
from ladderdb.errors import InputFileError
from ladderdb.inputs.days import readings_of
from ladderdb.inputs.headings import Looks
from ladderdb.inputs.json_lists import is_json, parse_json
from ladderdb.inputs.ladder_files import ladder_column, read_ladders
from ladderdb.inputs.rows import Row, tidied, words_in
from ladderdb.inputs.source import Source
from ladderdb.inputs.table import Table, open_table
from ladderdb.reporting import FORMULA_SIGNS, quoted
from ladderdb.words.moves import EVERY_MOVE


@dataclass
class GivenLadder:
    """A ladder as it was written. ``where`` names its place, for messages.

    ``clues`` are as they stand, which may no longer be beside the rungs that they were written for.
    ``clued_for`` is the record that says which those were: see ``puzzles/own_ladders.py``.
    Its ``vocabulary`` and what it may ``allow`` are None if nothing says.
    """

    where: str
    words: list[str]
    day: date | None = None
    clues: list[str] = field(default_factory=list)
    clued_for: str = ""
    vocabulary: str | None = None
    allow: Sequence[str] | None = None
    is_published: bool = False  # as a day of a site, which stands even if a word is now blocked


@dataclass
class GivenSet:
    """The ladders of a file, and what else it records if it is JSON."""

    ladders: list[GivenLadder]
    seed: int | None = None
    title: str | None = None
    spelling: Sequence[str] = ()


def read_puzzle_file(source: Source, needs_days: bool) -> GivenSet:
    """Unless it ``needs_days``, they are not read, and so need not be clear."""
    with source:
        if is_json(source) and re.search(r'"(ladder|puzzles)"', source.head):
            given = _from_json(source, needs_days)
        elif has_a_ladder_column(source):
            given = _from_table(source, open_table(source, _judge, verbatim=True), needs_days)
        else:
            typed = (answer for run in read_ladders(source, EVERY_MOVE) for answer in run)
            given = GivenSet([GivenLadder(_line(source, a.line), a.words) for a in typed])
    if not given.ladders:
        raise InputFileError(f"There are no ladders in {source.name} (--ladders).")
    return given


def _line(source: Source, number: int) -> str:
    return f"Line {number:,} of {source.name}"


def has_a_ladder_column(source: Source) -> bool:
    """Going by the first rows, which must not be used up in finding out."""
    if source.sheet is not None:
        rows = [row.cells for row in source.sheet[:10]]
    else:
        rows = [re.split("[,;\t]", line) for line in source.head.split("\n", 10)[:10]]
    return any(_is_header(cells) for cells in rows)


def _is_header(cells: Sequence[str]) -> bool:
    labels = [tidied(cell).lower() for cell in cells]
    return "ladder" in labels and not {"day", "clues", "start", "steps"}.isdisjoint(labels)


def _judge(row: Row, _below: Sequence[Row]) -> Looks:
    return Looks.HEADER if _is_header(row.cells) else Looks.OTHER


def _from_table(source: Source, table: Table, needs_days: bool) -> GivenSet:
    labels = [tidied(label).lower() for label in table.labels]
    rows = list(table.filled_rows())
    records = [dict(zip(labels, map(str.strip, row.cells), strict=False)) for row in rows]
    if ladder_column(labels) == len(labels) - 1:  # unquoted commas spill out of the last column
        for row, record in zip(rows, records, strict=True):
            record["ladder"] = " ".join(row.cells[len(labels) - 1 :])

    ladders = [
        GivenLadder(
            where=_line(source, row.line),
            words=words_in(record.get("ladder", "")),
            clues=_clues_in(record.get("clues", "")),
            clued_for=record.get("clued_for", ""),
            vocabulary=record.get("words"),
            allow=record.get("allow", "").split() if "allow" in labels else None,
        )
        for row, record in zip(rows, records, strict=True)
    ]
    if needs_days:
        _date(source, ladders, [record.get("day", "") for record in records])
    return GivenSet(ladders)


def _clues_in(cell: str) -> list[str]:
    """They are parted by bars. A bar that is part of a clue has a backslash before it."""
    if cell.startswith("'") and cell[1:].lstrip().startswith(FORMULA_SIGNS):
        cell = cell[1:]  # which kept a spreadsheet from taking it for a formula
    clues = re.split(r"(?<!\\)\|", cell) if cell else []
    return [clue.strip().replace("\\|", "|").replace("\n", " ") for clue in clues]


def _date(source: Source, ladders: list[GivenLadder], cells: list[str]) -> None:
    dated = [(ladder, cell) for ladder, cell in zip(ladders, cells, strict=True) if cell]
    if not dated:
        return
    advice = "Write the days as 2027-01-31, or give --first-day."
    for ladder, cell in dated:
        if not readings_of([cell]):
            raise InputFileError(f"{ladder.where}: {quoted(cell)} is not a date. {advice}")
    readings = readings_of([cell for _, cell in dated])
    if len(readings) != 1:
        fault = f"It is unclear which number is the month in the days of {source.name}."
        raise InputFileError(f"{fault} {advice}")
    for (ladder, _), day in zip(dated, readings[0], strict=True):
        ladder.day = day


def _from_json(source: Source, needs_days: bool) -> GivenSet:
    document = parse_json(source)
    try:
        parts = document if isinstance(document, list) else [document]
        puzzles = [puzzle for part in parts for puzzle in part.get("puzzles", [part])]
        about = parts[0] if "puzzles" in parts[0] else {}
        ladders = _json_ladders(source, puzzles, about.get("words"), needs_days)
        seed = about.get("seed")
        seed = int(seed) if isinstance(seed, float) and abs(seed) < 2**53 else None
        spelling = list(map(str, several(about.get("spelling") or ())))
    except (AttributeError, LookupError, TypeError, ValueError):
        raise InputFileError(f"{source.name} is JSON, but not a set of puzzles.") from None
    return GivenSet(ladders, seed, about.get("title"), spelling)


def _json_ladders(
    source: Source, puzzles: list[Any], vocabulary: object, needs_days: bool
) -> list[GivenLadder]:
    ladders = []
    for number, puzzle in enumerate(puzzles, 1):
        words = puzzle["ladder"] or []
        ladder = GivenLadder(
            where=f"Puzzle {number:,} of {source.name}",
            words=words_in(words if isinstance(words, str) else " ".join(words)),
            clues=[str(clue or "") for clue in puzzle.get("clues") or ()],
            clued_for=str(puzzle.get("clued_for") or ""),
            vocabulary=str(puzzle.get("words") or vocabulary or ""),
            allow=list(map(str, several(puzzle.get("allow") or ()))),
        )
        ladders.append(ladder)
    if needs_days:
        _date(source, ladders, [str(puzzle.get("day") or "") for puzzle in puzzles])
    return ladders
