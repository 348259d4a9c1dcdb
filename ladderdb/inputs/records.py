"""Puzzles and answers whose parts have names: in a table, in JSON, or as ladderdb printed them."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import pairwise, starmap
from typing import Any

from ladderdb.inputs.cells import (
    Cells,
    require_readable,
    tidied,
    words_in,
)
from ladderdb.inputs.column_roles import column_roles
from ladderdb.inputs.json_lists import is_json, parse_json
from ladderdb.inputs.source import Source
from ladderdb.inputs.table import RowTests, Table
from ladderdb.words.alphabet import MAX_CHARACTERS
from ladderdb.words.moves import EVERY_MOVE

Record = dict[str, Any]
"""A puzzle's ``line`` and ``ladder``, and whichever other parts it has, by their usual names."""
_PRINTED_HEADING = re.compile(
    r"(?:(?P<day>[\d-]{10})  |\d+\. )?(?P<start>\S+) to (?P<end>\S+) in (?P<steps>\d+) steps? "
    r"\((?P<difficulty>\w*)[^)\n]*\)?(?:: (?P<title>.*))?"
)
_PAIRS_OF_A_PAGE = re.compile(r'<meta name="ladderdb-pairs" content="([^"]*)">')


def printed_records(source: Source) -> list[Record] | None:
    """Return the puzzles of a file that is JSON, or that ladderdb wrote as text or as a page."""
    if page := _PAIRS_OF_A_PAGE.search(source.head[:100_000]):
        pairs = re.findall(r"([^\s,]+),([^\s,]+)", page[1])
        return [{"line": 1, "ladder": [], "start": start, "end": end} for start, end in pairs]
    if _PRINTED_HEADING.match(source.head):
        return _in_text(source.text())
    if is_json(source) and "{" in source.head:
        return list(_in_json(parse_json(source)))
    return None


def ladder_table(source: Source) -> Table | None:
    """Return the table, if a header names a ladder column.

    A list, such as "bath,path", is no header.
    """
    _rejoin_spilt_lines(source)
    for line in source.head.split("\n", 10)[:10]:
        cells = [cell for cell in map(tidied, re.split("[,;\t|]", line)) if cell]
        words = [word.lower() for word in words_in(line[:MAX_CHARACTERS])]
        is_even = len(cells) > 1 and len(set(map(len, words))) == 1
        is_known = len(column_roles(cells)) == len(cells) > 2  # as "date,path,clue" is
        has_steps = any(starmap(EVERY_MOVE.step, pairwise(words)))
        if has_steps or (is_even and not is_known):
            return None
        if len(cells) > 1 and "ladder" in column_roles(cells) and ":" not in line:
            tests = RowTests(lambda row, _: "ladder" in column_roles(row.cells), lambda *_: False)
            table = Table(source, tests, verbatim=True)
            table.skips_hash_rows = column_roles(table.header).get("ladder") == 0
            return table
    return None


def _rejoin_spilt_lines(source: Source) -> None:
    """Undo what Excel does to a CSV file, in a country where lists are parted by semicolons.

    It puts each line in column A, and whatever follows a semicolon in the next column.
    """
    delimiter, header = source.delimiter or ";", source.head.partition("\n")[0]
    labels = header.rstrip(delimiter)
    has_columns = bool(source.delimiter) or labels != header
    is_one_cell = "," in labels and delimiter not in labels
    if has_columns and is_one_cell and "ladder" in column_roles(labels.split(",")):
        rows = csv.reader(io.StringIO(source.text()), delimiter=delimiter)
        lines = ["; ".join(map(str.strip, row)).rstrip("; ") for row in rows]
        source.replace_text("".join(f"{line}\n" for line in lines))


def table_records(source: Source, table: Table) -> Iterator[Record]:
    parts = column_roles(table.header)
    at = parts.get("ladder", 0)
    is_last = not any(table.header[at + 1 :])  # out of which unquoted commas may spill a ladder
    for row in table.rows():
        where = source.where(row.line)
        if len(row.cells) == 1 < len(table.header) and ',"' in row.cells[0]:
            row = row._replace(cells=next(csv.reader(row.cells)))  # it was saved as one cell
        cells = {part: require_readable(row.cell(at), where).strip() for part, at in parts.items()}
        ladder = " ".join(row.cells[at:]) if is_last else row.cell(at)
        yield {**cells, "line": row.line, "ladder": words_in(ladder)}


def _in_text(text: str) -> list[Record]:
    """Return the puzzles that ``puzzle`` printed, each as a heading, a ladder and its clues."""
    records: list[Record] = []
    for number, line in enumerate(text.split("\n"), 1):
        word, _, clue = line.strip().partition(": ")
        if heading := _PRINTED_HEADING.match(line):
            records.append({**heading.groupdict(), "line": number, "ladder": []})
        elif not (ladder := records[-1]["ladder"]):
            ladder += words_in(line)
            records[-1]["clues"] = [""] * len(ladder)
            if len(ladder) - 1 != int(records[-1]["steps"]):  # so that was another ladder's grade
                del records[-1]["difficulty"]
        elif word in ladder:
            records[-1]["clues"][ladder.index(word)] = clue
    return records


def _in_json(document: Any) -> Iterator[Record]:
    """Yield each object, however deep, that has a ladder or two ends.

    Its ``set`` is the one above.
    """
    waiting: list[tuple[Any, Record]] = [(document, {})]
    count = 0
    while waiting:
        value, about = waiting.pop()
        if isinstance(value, list):
            waiting += [(item, about) for item in reversed(value)]
        elif isinstance(value, dict) and "puzzles" in value:
            waiting.append((value["puzzles"], value))
        elif isinstance(value, dict):
            values = list(value.values())
            record = {part: values[at] for part, at in column_roles(list(value)).items()}
            if "ladder" not in value and not record.keys() >= {"start", "end"}:
                waiting.append((values, about))
                continue
            ladder, count = record.get("ladder") or [], count + 1
            words = list(map(str, ladder)) if isinstance(ladder, list) else words_in(str(ladder))
            is_null = record.get("ladder", "") in (None, []) or value.get("status") == "no_ladder"
            is_null = is_null and not value.get("error")
            yield {**record, "line": count, "ladder": words, "set": about, "is_null": is_null}


def ends_of(record: Record) -> Cells:
    ladder = record["ladder"]
    if ladder:
        return [ladder[0], ladder[-1]]
    return [str(record.get("start") or ""), str(record.get("end") or "")]
