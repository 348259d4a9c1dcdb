"""How the library talks to people: callbacks, and the phrases its messages share."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import Any

Json = dict[str, Any]
FORMULA_SIGNS = tuple("=+-@＝＋－＠")

Note = Callable[[str], None]
"""Told one sentence about something that was assumed or skipped."""

Progress = Callable[[str, float | None], None]
"""Told what is going on, and the share of the work that is done if that is known."""


def ignore(*_: object) -> None:
    """The callback for callers who do not want to be told."""


def printable(text: str) -> str:
    """Return text with its control characters spelt out, so that it cannot drive a terminal."""
    if text.isprintable():
        return text
    return "".join(c if _is_harmless(c) else ascii(c)[1:-1] for c in text)


def json_text(value: object) -> str:
    """Return JSON in which control characters are escaped, and letters are not."""
    import json

    text = json.dumps(value, ensure_ascii=False, check_circular=False)
    if text.isprintable():
        return text
    text = "".join(c if _is_harmless(c) else json.dumps(c)[1:-1] for c in text)
    return text.replace("\x7f", "\\u007f")  # the one control character that json leaves alone


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    """Return CSV in which no text can drive a terminal, or become a spreadsheet's formula."""
    import csv
    import io

    def inert(cell: object) -> object:
        if not isinstance(cell, str):
            return cell
        # French punctuation has no-break spaces, which printable() would spell out.
        text = "\xa0".join(map(printable, cell.split("\xa0")))
        return f"'{text}" if text.lstrip().startswith(FORMULA_SIGNS) else text

    file = io.StringIO()
    csv.writer(file, lineterminator="\n").writerows(map(inert, row) for row in rows)
    return file.getvalue()


def _is_harmless(character: str) -> bool:
    return character.isprintable() or character in "\u200c\u200d"  # joiners are part of spelling


def quoted(text: str, most: int = 70) -> str:
    """Return a user's text as it appears in a message."""
    if len(text) > most:
        text = text[:most] + "..."
    return f'"{printable(text)}"'


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """Return a number with its noun: ``1 step``, ``2,000 steps``."""
    if number != 1:
        noun = plural or f"{noun}s"
    return f"{number:,} {noun}"


def listed(items: Sequence[str], joiner: str = "and") -> str:
    """Return items as a sentence lists them: ``a, b and c``."""
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}"


def dates_text(dates: Iterable[date]) -> str:
    """Return dates, with runs shortened: ``2027-01-01 to 2027-01-31 and 2027-03-05``."""
    runs: list[list[date]] = []
    for day in sorted(dates):
        if runs and (day - runs[-1][-1]).days == 1:
            runs[-1].append(day)
        else:
            runs.append([day])
    return listed([f"{run[0]} to {run[-1]}" if run[1:] else str(run[0]) for run in runs])


def reason(error: OSError) -> str:
    """Return the system's words for a failure, without its number or path."""
    text = error.strerror or str(error)
    return printable(text[:1].lower() + text[1:])
