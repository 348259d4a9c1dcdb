"""The teacher's page. Its address holds the whole sheet, so that it brings the same one back.

The page is one form, so every button sends every edit. The answer to it is the new sheet's address.
"""

import io
import re
import threading
from dataclasses import replace
from pathlib import Path
from secrets import randbelow
from typing import NamedTuple

from flask import Blueprint, redirect, request, send_file
from flask.typing import ResponseReturnValue

from ladderdb.cpu_limit import OutOfTime
from ladderdb.errors import InputFileError, OutputFileError, QueryError
from ladderdb.puzzles.options import USUAL_TITLE
from ladderdb.web import parameters
from ladderdb.web.api import MAX_SEED
from ladderdb.web.draft import MAX_PASTED, MAX_WORDS, Draft, read_draft
from ladderdb.web.live_index import current_index, current_wording
from ladderdb.worksheets.capitals import as_meant
from ladderdb.worksheets.pdf import as_pdf, pdf_lack
from ladderdb.worksheets.printing import Look, render, sheet_page, sheet_values
from ladderdb.worksheets.sheets import Worksheet
from ladderdb.worksheets.spelling import ExactWords
from ladderdb.worksheets.spelling_lists import read_lesson

# A large PDF takes seconds and a hundred megabytes, and its layout cannot be interrupted.
_PDF_LAYOUTS = threading.BoundedSemaphore(2)

teacher = Blueprint("teacher", __name__)


class _Row(NamedTuple):
    """A row of the list that the teacher edits."""

    number: int
    text: str
    is_ticked: bool
    correction: str | None = None  # of a slip, or "" if it is unclear


@teacher.route("/worksheet", methods=["GET", "POST"])
@teacher.get("/worksheet.pdf")
def page() -> ResponseReturnValue:
    values = request.form if request.method == "POST" else request.args
    draft = read_draft(values)
    if not values:
        return _page(draft)
    try:
        _read_the_paste(draft)
        draft.require_within_limits()
        return _pdf(draft) if request.path.endswith(".pdf") else _answer(draft)
    except (QueryError, InputFileError, OutputFileError) as error:
        return _page(draft, fault=str(error)), 400
    except OutOfTime:
        return _page(draft, fault="That took too long. Try again, or give fewer words."), 400


def _read_the_paste(draft: Draft) -> None:
    """Move the words of pasted text into the list."""
    if len(draft.pasted) > MAX_PASTED:
        raise QueryError(f"Paste at most {MAX_PASTED:,} characters. That is {len(draft.pasted):,}.")
    if not draft.pasted.strip():
        return
    is_an_address = request.method == "GET"
    pasted_words = re.findall(r"[^\W\d_]+", draft.pasted)
    # An address may have a paste beside its ladders. Whatever of the paste they have was taken.
    in_ladders = {word for ladder in draft.ladders for word in ladder if is_an_address}
    taken = [word for word in pasted_words if word.lower() in in_ladders]
    try:
        items, left = read_lesson(io.StringIO(draft.pasted))
    except InputFileError:
        if not taken:
            raise
        items, left = [], []
    if is_an_address:
        dropped = {word.lower() for word in request.args.getlist("drop")}
        left += [item for item in items if item.lower() in dropped]
        items = [item for item in items + taken + draft.keep if item.lower() not in dropped]
    draft.add(as_meant(items, current_index().language == "en"), left)
    kept = {word.lower() for word in draft.keep}
    draft.keep = [word for word in draft.words if word.lower() in kept]
    draft.pasted = ""


def _answer(draft: Draft) -> ResponseReturnValue:
    swap = parameters.number("swap", 1, MAX_WORDS)
    is_edited = request.method == "POST" and _drop_outdated_ladders(draft)
    sheet = _sheet(draft, None if is_edited else swap, adds_ladders=is_edited)
    made = replace(draft, ladders=[list(puzzle.ladder) for puzzle in sheet.puzzles])
    made.require_within_limits()
    if request.method == "GET" and made == draft and not swap:
        return _page(made, sheet)

    query, place = made.query(), swap or parameters.number("at", 1, MAX_WORDS)
    if swap and made == draft:
        query += f"&unswapped={swap}"
    anchor = next((name for name in ("print", "pdf") if name in request.form), None)
    if not anchor and place:
        anchor = f"ladder-{place}"
    return redirect(f"worksheet?{query}#{anchor or 'top'}", 303)


def _pdf(draft: Draft) -> ResponseReturnValue:
    if pdf_lack():
        raise QueryError("This server cannot make a PDF. Print the sheet from your browser.")
    if not _PDF_LAYOUTS.acquire(blocking=False):
        fault = "The server is busy with other PDFs. Try again in a moment."
        return _page(draft, fault=fault), 503, {"Retry-After": "10"}
    try:
        sheet = _sheet(draft, None)
        data = as_pdf(sheet_page(sheet, Look(draft.paper, draft.large)))
    finally:
        _PDF_LAYOUTS.release()
    name = " ".join(re.sub(r'[\0-\x1f\x7f/\\:*?"<>|]', " ", sheet.title).split())[:80].strip(". ")
    download_name = f"{name or 'worksheet'}.pdf"
    return send_file(io.BytesIO(data), as_attachment=True, download_name=download_name)


def _drop_outdated_ladders(draft: Draft) -> bool:
    """Take out the ladders of words that have gone, and return whether the list has changed."""
    had = {word.lower() for word in request.form.getlist("had")}
    words = {word.lower() for word in draft.words}
    newly_kept = set(draft.keep).difference(request.form.getlist("keep"))
    if had != words:
        gone = had - words
        draft.ladders = [
            ladder
            for ladder in draft.ladders
            if gone.isdisjoint(ladder) and not words.isdisjoint(ladder)
        ]
    return had != words or bool(newly_kept)


def _sheet(draft: Draft, swap: int | None, adds_ladders: bool = False) -> Worksheet:
    Look(draft.paper)  # which refuses a paper that there is not
    return current_index().teachers_sheet(
        ExactWords(draft.words) or None,
        swap,
        adds_ladders,
        ladders=draft.ladders or None,
        clues=dict.fromkeys(draft.keep, "") | draft.clues,  # a word with an entry is no slip
        title=draft.title.strip() or USUAL_TITLE,
        wording=current_wording().given,
        seed=randbelow(10**6) if swap else parameters.number("seed", 0, MAX_SEED),
    )


def _page(draft: Draft, sheet: Worksheet | None = None, fault: str | None = None) -> str:
    values = sheet_values(sheet, Look(large=draft.large)) if sheet else {"sheet": None}
    corrections = dict(zip(sheet.unknown, sheet.corrections, strict=True)) if sheet else {}
    slips = sheet.slips if sheet else []
    on_the_sheet = [word for word in draft.words if word not in slips]
    rows = []
    for number, text in enumerate(draft.words + draft.left):
        is_ticked = number < len(draft.words) and text not in slips
        rows.append(_Row(number, text, is_ticked, corrections[text] if text in slips else None))
    return render(
        "worksheet.html",
        Path(__file__).parent,
        draft=draft,
        address=draft.query() if sheet else request.query_string.decode(errors="replace"),
        rows=rows,
        had=request.form.getlist("had") if request.method == "POST" else on_the_sheet,
        unswapped=request.args.get("unswapped", type=int),
        makes_pdf=bool(sheet) and not pdf_lack(),
        fault=fault,
        **values,
    )
