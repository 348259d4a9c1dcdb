"""Read a setter's finished ladders: the table, JSON or text that ladderdb wrote."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime

from ladderdb.arguments import several
from ladderdb.errors import InputFileError
from ladderdb.inputs.column_roles import column_roles
from ladderdb.inputs.records import Record, ladder_table, printed_records, table_records
from ladderdb.inputs.source import Source
from ladderdb.reporting import FORMULA_SIGNS, listed, quoted

_CLEAR = ("%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%d.%m.%Y", "%d.%m.%y")
_NAMED = ("%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d-%b-%y", "%d-%b-%Y")
_DAY_FIRST = ("%d/%m/%Y", "%d/%m/%y", "%d-%m-%Y", "%d-%m-%y")
_MONTH_FIRST = ("%m/%d/%Y", "%m/%d/%y", "%m-%d-%Y", "%m-%d-%y")
# Midnight, a weekday, the "th" of 13th, and commas.
_BESIDES_THE_DATE = re.compile(r"[ T]0?0:00(:00)?$|^\w+day\b|(?<=\d)(st|nd|rd|th)\b|,")
_WORKED_OUT = ("", "steps", "count", "detour", "fair", "par")


@dataclass
class GivenLadder:
    """A ladder as it was written. ``where`` names its place, for messages.

    ``clues`` are as they stand, which may no longer be beside the rungs that they were written for.
    ``clued_for`` is the record that says which those were: see ``puzzles/own_ladders.py``.
    ``ends`` are its start and end, where those are written beside the ladder. Its ``vocabulary``,
    what it may ``allow``, its ``title`` and the setter's own ``difficulty`` are None if not given.
    """

    where: str
    words: list[str]
    day: date | None = None
    clues: list[str] = field(default_factory=list)
    clued_for: str = ""
    vocabulary: str | None = None
    allow: Sequence[str] | None = None
    title: str | None = None
    difficulty: str | None = None
    ends: Sequence[str] = ("", "")
    is_published: bool = False  # as a day of a site, which stands even if a word is now blocked


@dataclass
class GivenSet:
    """The ladders of a file, and what else it records if it is JSON."""

    ladders: list[GivenLadder]
    seed: int | None = None
    title: str | None = None
    spelling: Sequence[str] = ()


def read_puzzle_file(source: Source, needs_days: bool) -> GivenSet | None:
    """Return a file's set, or None if it is only typed ladders.

    Days are read if it ``needs_days``.
    """
    if not (records := printed_records(source) or _table_records(source)):
        return None
    ladders = [_ladder(source, record) for record in records]
    if needs_days:
        _date(source, ladders, [str(record.get("day") or "") for record in records])
    about = records[0].get("set", {})
    seed = about.get("seed")
    seed = int(seed) if isinstance(seed, float) and abs(seed) < 2**53 else None
    spelling = list(map(str, several(about.get("spelling") or ())))
    return GivenSet(ladders, seed, about.get("title"), spelling)


def _table_records(source: Source) -> list[Record]:
    if not (table := ladder_table(source)):
        return []
    known = column_roles(table.header).values()
    others = [label for at, label in enumerate(table.header) if at not in known]
    if ignored := [quoted(label, 30) for label in others if label.lower() not in _WORKED_OUT]:
        usual = "day, ladder, title, clues, difficulty, words and allow"
        source.note(f"Ignored {listed(ignored)} in {source.name}. Its columns may be {usual}.")
    return list(table_records(source, table))


def _ladder(source: Source, record: Record) -> GivenLadder:
    where, allow = source.where(record["line"]), record.get("allow")
    if "set" in record:  # it is JSON, which leaves out moves that are only the usual one
        where, allow = where.replace("Line", "Puzzle", 1), allow or ""
    if allow is not None:
        allow = " ".join(map(str, several(allow))).split()
    vocabulary = record.get("words") or record.get("set", {}).get("words") or ""
    clues = _clues_in(record.get("clues"))
    if len(end_clues := _clues_in(record.get("end_clues"))) == 2:
        clues = [end_clues[0], *clues, end_clues[1]]
    difficulty = _text_in(record.get("difficulty")).lower()
    is_edited = difficulty and difficulty != record.get("estimate")
    return GivenLadder(
        where,
        record["ladder"],
        clues=clues,
        clued_for=_text_in(record.get("clued_for")),
        vocabulary=str(vocabulary),
        allow=allow,
        title=_text_in(record["title"]) if "title" in record else None,
        difficulty=difficulty if is_edited else None,
        ends=[_text_in(record.get("start")), _text_in(record.get("end"))],
    )


def _text_in(cell: object) -> str:
    text = str(cell or "").replace("\n", " ")
    if text.startswith("'") and text[1:].lstrip().startswith(FORMULA_SIGNS):
        text = text[1:]  # which kept a spreadsheet from taking it for a formula
    return text.strip()


def _clues_in(cell: object) -> list[str]:
    """Return the clues in a cell, split at |. A bar in a clue has a backslash before it."""
    if isinstance(cell, list):
        return [str(clue or "") for clue in cell]
    text = _text_in(cell)
    clues = re.split(r"(?<!\\)\|", text) if text else []
    return [clue.strip().replace("\\|", "|") for clue in clues]


def _date(source: Source, ladders: list[GivenLadder], cells: list[str]) -> None:
    """Give each ladder its day. If 01/02/2027 could be in either month, refuse the file."""
    advice = "Write the days as 2027-01-31, or give --first-day."
    readings = set()
    for forms in (_DAY_FIRST, _MONTH_FIRST):
        days = tuple(_day(cell, forms) for cell in cells)
        if all(day or not cell for day, cell in zip(days, cells, strict=True)):
            readings.add(days)
    for ladder, cell in zip(ladders, cells, strict=True):
        if cell and not _day(cell, _DAY_FIRST + _MONTH_FIRST):
            raise InputFileError(f"{ladder.where}: {quoted(cell)} is not a date. {advice}")
    if len(readings) != 1:
        fault = f"It is unclear which number is the month in the days of {source.name}."
        raise InputFileError(f"{fault} {advice}")
    for ladder, day in zip(ladders, readings.pop(), strict=True):
        ladder.day = day


def _day(cell: str, forms: Sequence[str]) -> date | None:
    text = _BESIDES_THE_DATE.sub("", cell).strip()
    for form in (*_CLEAR, *_NAMED, *forms):
        with suppress(ValueError):
            return datetime.strptime(text, form).date()
    return None
