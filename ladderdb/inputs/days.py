"""Dates as a spreadsheet saves them."""

import re
from collections.abc import Sequence
from datetime import date

_DATE = re.compile(r"(\d{1,4})[-/. ]+(\d{1,2})[-/. ]+(\d{1,4})\.?(?:[ T]0?0:00(?::00)?)?")
# Where the year, the month and the day stand.
_YEAR_FIRST, _DAY_FIRST, _MONTH_FIRST = (0, 1, 2), (2, 1, 0), (2, 0, 1)


def readings_of(cells: Sequence[str]) -> list[list[date]]:
    """The ways of reading a column of dates that put them closest together.

    There are two if nothing shows whether 01/02/2027 is in January or February, and none if a cell
    is not a date.
    """
    readings = []
    for order in (_YEAR_FIRST, _DAY_FIRST, _MONTH_FIRST):
        days = [day for cell in cells if (day := read_day(cell, order))]
        if days and len(days) == len(cells) and days not in readings:
            readings.append(days)
    spans = [max(days) - min(days) for days in readings]
    return [days for days, span in zip(readings, spans, strict=True) if span == min(spans)]


def read_day(cell: str, order: tuple[int, int, int]) -> date | None:
    match = _DATE.fullmatch(cell.strip())
    if not match:
        return None
    parts = match.groups()
    if len(parts[0]) == 4:  # a cell that was typed in afresh may be unlike the rest
        order = _YEAR_FIRST
    elif order == _YEAR_FIRST:
        return None
    year, month, day = (int(parts[at]) for at in order)
    try:
        return date(year + 2000 if year < 100 else year, month, day)
    except ValueError:
        return None
