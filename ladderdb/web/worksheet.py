"""The teacher's page. Its address holds the whole sheet, so that it brings the same one back."""

import io
from pathlib import Path
from secrets import randbelow
from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, redirect, request
from werkzeug.wrappers import Response

from ladderdb.allowance import OutOfTime
from ladderdb.errors import InputFileError, QueryError
from ladderdb.index import Index
from ladderdb.web import parameters as given
from ladderdb.web.api import MAX_SEED
from ladderdb.web.live import current_index, current_wording
from ladderdb.worksheets.printing import render, sheet_values
from ladderdb.worksheets.results import Worksheet

MAX_WORDS = 60
MAX_PASTED = 4000  # characters
_MAX_RUNGS = 12
_CLUE = "clue."

teacher = Blueprint("teacher", __name__)


@teacher.get("/worksheet")
def page() -> Response | tuple[str, int]:
    notes: list[str] = []
    if not request.args:
        return _page(None, notes), 200
    try:
        index = current_index()
        sheet = _sheet(index, notes)
    except (QueryError, InputFileError) as error:
        return _page(None, notes, str(error)), 400
    except OutOfTime:
        return _page(None, notes, "That took too long. Try again, or give fewer words."), 400
    # A new sheet, or one that has just been changed, first gets an address of its own.
    address = _address_of(index, sheet)
    if address != list(request.args.items(multi=True)):
        place = given.optional("swap") or given.optional("at")
        anchor = f"#ladder-{place}" if place and place.isdecimal() else "#sheet"
        return redirect(f"worksheet?{urlencode(address, safe=',')}{anchor}", 303)
    return _page(sheet, notes), 200


def _sheet(index: Index, notes: list[str]) -> Worksheet:
    pasted = request.args.get("spelling", "")
    ladders = [ladder.split(",") for ladder in request.args.getlist("ladder")]
    words = pasted.replace(",", " ").split()
    if len(pasted) > MAX_PASTED or sum(map(str.isalpha, words)) > MAX_WORDS:
        raise QueryError(f"Give at most {MAX_WORDS} words for one sheet.")
    if len(ladders) > MAX_WORDS or any(len(ladder) > _MAX_RUNGS for ladder in ladders):
        raise QueryError(f"A sheet may have {MAX_WORDS} ladders, of {_MAX_RUNGS} words each.")
    swap = given.number("swap", 1, MAX_WORDS)
    seed = given.number("seed", 0, MAX_SEED)
    options: dict[str, Any] = {"title": title} if (title := given.optional("title")) else {}
    return index.worksheet(
        spelling=io.StringIO(pasted) if pasted.strip() else None,
        ladders=ladders or None,
        clues=_clues(),
        swap=swap,
        wording=current_wording().given,
        seed=randbelow(10**6) if swap else seed,
        note=notes.append,
        **options,
    )


def _clues() -> dict[str, str]:
    names = [name for name in request.args if name.startswith(_CLUE)]
    clues = {name.removeprefix(_CLUE): request.args.getlist(name) for name in names}
    if any(len(clue) > given.MAX_TEXT for values in clues.values() for clue in values):
        raise QueryError(f"A clue may be at most {given.MAX_TEXT} characters long.")
    return {word: values[-1].strip() for word, values in clues.items() if values[-1].strip()}


def _address_of(index: Index, sheet: Worksheet) -> list[tuple[str, str]]:
    own = {word: clue for word, clue in _clues().items() if clue != index.define(word).clue}
    return [
        ("title", request.args.get("title", "")),
        ("spelling", request.args.get("spelling", "")),
        *(("ladder", ",".join(puzzle.ladder)) for puzzle in sheet.puzzles),
        *((_CLUE + word, clue) for word, clue in sorted(own.items())),
    ]


def _page(sheet: Worksheet | None, notes: list[str], fault: str | None = None) -> str:
    values = sheet_values(sheet) if sheet else {"sheet": None}
    return render(
        "worksheet.html",
        Path(__file__).parent,
        typed_title=request.args.get("title", ""),
        pasted=request.args.get("spelling", ""),
        state=list(request.args.items(multi=True)),
        notes=notes,
        fault=fault,
        **values,
    )
