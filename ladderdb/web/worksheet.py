"""The teacher's page. Its address holds the whole sheet, so that it brings the same one back.

The page is one form, so every button sends every edit. The answer to it is the new sheet's address.
"""

import io
from dataclasses import dataclass, field, replace
from pathlib import Path
from secrets import randbelow
from urllib.parse import urlencode

from flask import Blueprint, Response, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from ladderdb.allowance import OutOfTime
from ladderdb.errors import InputFileError, QueryError
from ladderdb.puzzles.options import USUAL_TITLE
from ladderdb.web import given
from ladderdb.web.api import MAX_SEED
from ladderdb.web.given import current_index, current_wording
from ladderdb.worksheets.printing import Look, as_pdf, pdf_lack, render, sheet_page, sheet_values
from ladderdb.worksheets.sheets import Worksheet
from ladderdb.worksheets.spelling_lists import Lesson, lesson_in

MAX_WORDS = 60
MAX_PASTED = 4000  # characters
_MAX_RUNGS = 12
_MAX_ROWS = 400

teacher = Blueprint("teacher", __name__)


@dataclass
class _Draft:
    """All that a teacher has chosen. ``drop`` and ``keep`` overrule how ``pasted`` was read."""

    title: str
    pasted: str
    ladders: list[list[str]]
    clues: dict[str, str]
    drop: list[str]
    keep: list[str]
    paper: str | None
    large: bool
    lesson: Lesson = field(default_factory=lambda: Lesson([]))

    @property
    def words(self) -> list[str]:
        brought_back = [text for text in self.lesson.left_out if text in self.keep]
        return [word for word in self.lesson.items if word not in self.drop] + brought_back

    def address(self) -> list[tuple[str, str]]:
        return [
            ("title", self.title),
            ("spelling", self.pasted),
            *(("ladder", ",".join(ladder)) for ladder in self.ladders),
            *((f"clue.{word}", clue) for word, clue in sorted(self.clues.items())),
            *(("drop", word) for word in self.drop),
            *(("keep", word) for word in self.keep),
            *([("paper", self.paper)] if self.paper else []),
            *([("large", "1")] if self.large else []),
        ]


@teacher.route("/worksheet", methods=["GET", "POST"])
@teacher.get("/worksheet.pdf")
def page() -> ResponseReturnValue:
    draft = _read_draft(request.values)
    if not request.values:
        return _page(draft)
    try:
        return _answer(draft)
    except (QueryError, InputFileError) as error:
        return _page(draft, fault=str(error)), 400
    except OutOfTime:
        return _page(draft, fault="That took too long. Try again, or give fewer words."), 400


def _answer(draft: _Draft) -> ResponseReturnValue:
    _require_within_limits(draft)
    look = Look(draft.paper, draft.large)
    if draft.pasted.strip():
        draft.lesson = lesson_in(io.StringIO(draft.pasted))
    swap = given.number("swap", 1, MAX_WORDS)
    seed = given.number("seed", 0, MAX_SEED)
    if request.method == "POST":
        _follow_the_words(draft, request.form.getlist("had"))
    sheet = _sheet(draft, swap, randbelow(10**6) if swap else seed)

    if request.path.endswith(".pdf"):
        if pdf_lack():
            raise QueryError("This server cannot make a PDF. Print the sheet from your browser.")
        headers = {"Content-Disposition": 'attachment; filename="worksheet.pdf"'}
        return Response(as_pdf(sheet_page(sheet, look)), 200, headers, "application/pdf")
    made = replace(draft, ladders=[list(puzzle.ladder) for puzzle in sheet.puzzles])
    is_at_its_address = made.address() == list(request.args.items(multi=True))
    if is_at_its_address or (swap and made == draft):  # the page says why nothing was swapped
        return _page(made, sheet)
    query = urlencode(made.address(), safe=",")
    if "pdf" in request.form:
        return redirect(f"worksheet.pdf?{query}", 303)
    place = swap or given.number("at", 1, MAX_WORDS)
    anchor = f"ladder-{place}" if place else "sheet"
    return redirect(f"worksheet?{query}#{'print' if 'print' in request.form else anchor}", 303)


def _read_draft(values: MultiDict[str, str]) -> _Draft:
    """The draft that an address or a form holds, with the form's ticks and edits applied."""
    ticked = values.getlist("tick")
    drop = values.getlist("drop") + [w for w in values.getlist("taken") if w not in ticked]
    keep = values.getlist("keep") + [w for w in values.getlist("left") if w in ticked]
    clues = {}
    for name, texts in values.lists():
        if name.startswith("clue."):
            clues[name.removeprefix("clue.")] = texts[-1].strip()
    for name, text in values.items(multi=True):
        word = name.removeprefix("edit.")
        if name.startswith("edit.") and text != values.get(f"shown.{word}"):
            clues[word] = text.strip()
    return _Draft(
        title=values.get("title", ""),
        pasted=values.get("spelling", ""),
        ladders=[] if "new" in values else [text.split(",") for text in values.getlist("ladder")],
        clues={word: clue for word, clue in clues.items() if clue},
        drop=drop,
        keep=keep,
        paper=values.get("paper") or None,
        large="large" in values,
    )


def _require_within_limits(draft: _Draft) -> None:
    words = draft.pasted.replace(",", " ").split()
    if len(draft.pasted) > MAX_PASTED or sum(map(str.isalpha, words)) > MAX_WORDS:
        raise QueryError(f"Give at most {MAX_WORDS} words for one sheet.")
    sizes = [len(ladder) for ladder in draft.ladders]
    if len(sizes) > MAX_WORDS or max(sizes, default=0) > _MAX_RUNGS or sum(sizes) > _MAX_ROWS:
        raise QueryError(
            f"A sheet may have {MAX_WORDS} ladders, of {_MAX_RUNGS} words each and {_MAX_ROWS} "
            "in all."
        )
    if any(len(text) > given.MAX_TEXT for text in [draft.title, *draft.clues.values()]):
        raise QueryError(f"A title or a clue may be at most {given.MAX_TEXT} characters long.")


def _follow_the_words(draft: _Draft, had: list[str]) -> None:
    """Take out the ladders of words that have gone, and add ladders for words that are new."""
    if not draft.ladders:
        return
    words = {word.lower(): word for word in draft.words}
    gone, new = set(had).difference(words), words.keys() - had
    if not gone and not new:
        return
    kept = [ladder for ladder in draft.ladders if gone.isdisjoint(ladder)]
    draft.ladders = [ladder for ladder in kept if not words.keys().isdisjoint(ladder)]
    on_the_sheet = {word for ladder in draft.ladders for word in ladder}
    if to_place := [typed for word, typed in words.items() if word not in on_the_sheet]:
        more = current_index().worksheet(spelling=to_place, clues=_clues(draft), avoid=on_the_sheet)
        draft.ladders += [list(puzzle.ladder) for puzzle in more.puzzles]


def _clues(draft: _Draft) -> dict[str, str]:
    """The teacher's clues, with an empty one for each kept word, so that it is no slip."""
    return dict.fromkeys(draft.keep, "") | draft.clues


def _sheet(draft: _Draft, swap: int | None, seed: int | None) -> Worksheet:
    return current_index().worksheet(
        spelling=draft.words or None,
        ladders=draft.ladders or None,
        clues=_clues(draft),
        title=draft.title.strip() or USUAL_TITLE,
        swap=swap,
        wording=current_wording().given,
        seed=seed,
    )


def _page(draft: _Draft, sheet: Worksheet | None = None, fault: str | None = None) -> str:
    values = sheet_values(sheet, Look(large=draft.large)) if sheet else {"sheet": None}
    slips = {word.lower() for word in sheet.slips} if sheet else set()
    items = dict.fromkeys(draft.lesson.items)
    doubted = [word for word in items if word.lower() in slips or word in draft.keep]
    return render(
        "worksheet.html",
        Path(__file__).parent,
        draft=draft,
        taken=[word for word in items if word not in doubted],
        left=list(dict.fromkeys(doubted + draft.lesson.left_out)),
        had=[word.lower() for word in draft.words if word.lower() not in slips],
        makes_pdf=bool(sheet) and not pdf_lack(),
        fault=fault,
        **values,
    )
