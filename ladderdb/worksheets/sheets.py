"""Make a classroom worksheet: ladders of easy words, with a clue for each rung."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

from ladderdb.arguments import StrPath, path_text, whole_number
from ladderdb.errors import QueryError
from ladderdb.outputs import writing
from ladderdb.puzzles.options import SheetOptions
from ladderdb.puzzles.orders import Order
from ladderdb.puzzles.results import Puzzle
from ladderdb.puzzles.sets import make_puzzles, sifted
from ladderdb.puzzles.wording import read_wording
from ladderdb.reporting import counted, listed, quoted
from ladderdb.storage.reader import Reader
from ladderdb.words.alphabet import MAX_LETTERS, is_word
from ladderdb.words.vocabulary import SCOPES
from ladderdb.worksheets.composing import Composer, given_puzzles
from ladderdb.worksheets.requests import USUAL_STEPS, Request, read_request
from ladderdb.worksheets.rows import Contents
from ladderdb.worksheets.spelling import SpellingGiven

Made = tuple[Sequence[Puzzle], str | None]
"""A sheet's puzzles, and their shortfall."""


@dataclass(frozen=True)
class Worksheet(Contents):
    """A sheet's contents, and the ways to write them out."""

    def to_json(self) -> dict[str, Any]:
        """Return the object that ``ladderdb worksheet --format json`` prints."""
        keys = {
            "title": self.title,
            "puzzles": [puzzle.to_json() for puzzle in self.puzzles],
            "seed": self.seed,
            "words": self.words,
            "spelling": list(self.spelling),
            "unplaced": list(self.unplaced),
            "harder": list(self.harder),
            "unknown": list(self.unknown),
            "practice": list(self.practice),
            "bank": list(self.bank),
        }
        if self.shortfall:
            keys["message"] = self.shortfall
        return keys

    def to_html(self, *, paper: str | None = None, large: bool = False) -> str:
        """Return one self-contained page to print, with the key on a page of its own."""
        from ladderdb.worksheets.printing import Look, sheet_page

        return sheet_page(self, Look(paper, large))

    def save(self, path: StrPath, *, paper: str | None = None, large: bool = False) -> None:
        """Write the page, or a PDF if the name ends in .pdf. A failure leaves what was there."""
        from ladderdb.worksheets.pdf import as_pdf

        name, page = path_text(path), self.to_html(paper=paper, large=large)
        data = as_pdf(page) if name.lower().endswith(".pdf") else page.encode(errors="replace")
        with writing(name) as file:
            file.write(data)


def make_worksheet(
    reader: Reader,
    count: int | None,
    spelling: SpellingGiven | None,
    swap: int | None,
    options: SheetOptions,
    adds_ladders: bool = False,
) -> Worksheet:
    """Make a sheet. The arguments are those of ``Index.worksheet``.

    If it ``adds_ladders``, the spelling words that the given ladders lack get new ones.
    """
    wording = read_wording(options.get("wording"), reader.language)
    request = read_request(reader, count, spelling, options)
    order, week = request.order, request.week
    if order.ladders:
        own = given_puzzles(reader, order, week.placeable, request.keeps_parts)
        made: Made = sifted(order, own)
    elif order.related or order.pairs is not None:
        made = _set_pairs(reader, order, may_widen=not options.get("words"))
    else:
        made = _composed(reader, request)
    puzzles, shortfall = made
    if adds_ladders and order.ladders:
        puzzles = [*puzzles, *_for_the_other_words(reader, request, puzzles)]
    if swap is not None:
        puzzles, shortfall = _swapped(reader, request, puzzles, whole_number("swap", swap))

    on_sheet = dict.fromkeys(word for puzzle in puzzles for word in puzzle.ladder)
    written = {word for puzzle in puzzles for word in puzzle.ladder[1:-1]}
    unplaced = tuple(shown for word, shown in week.shown.items() if word not in on_sheet)
    practice = [w for w in week.shown if w not in written and w not in week.slips]
    if no_ladder := [word for word in practice if word not in on_sheet]:
        shortfall = f"{_why_not_placed(reader, no_ladder, request)} {shortfall or ''}".strip()

    teachers_words = {*week.shown, *chain.from_iterable(order.pairs or ())}
    brought_in = reader.entries([word for word in on_sheet if word not in teachers_words])
    scope = order.rules.scope
    return Worksheet(
        title=wording.title(options.get("title", request.title)),
        puzzles=tuple(puzzles),
        seed=order.seed,
        words=scope.name,
        spelling=tuple(week.shown.values()),
        unplaced=unplaced,
        shortfall=shortfall,
        harder=tuple(w for w in on_sheet if w in brought_in and not brought_in[w].is_in(scope)),
        unknown=tuple(week.shown[word] for word in week.unknown),
        bank=tuple(sorted(map(week.shown.__getitem__, _bank(puzzles, request)), key=str.lower)),
        practice=tuple(week.shown[word] for word in practice),
        corrections=tuple(meant or "" for meant in week.unknown.values()),
        warnings=tuple(week.warnings()),
        wording=wording,
    )


def _composed(reader: Reader, request: Request) -> Made:
    composer = Composer(reader, request.order, request.week.placeable, request.keeps_parts)
    puzzles, wanted = composer.compose(request.wanted), request.wanted
    if wanted and len(puzzles) < wanted:
        return puzzles, f"Found only {len(puzzles)} of {counted(wanted, 'ladder')}."
    return puzzles, None


def _composer_without(reader: Reader, request: Request, words: set[str]) -> Composer:
    """Return a composer for more ladders, which brings in none of these words."""
    order = replace(
        request.order,
        ladders=None,
        steps=request.order.steps or USUAL_STEPS,
        avoid=request.order.avoid | words.difference(request.week.placeable),
    )
    return Composer(reader, order, request.week.placeable, request.keeps_parts)


def _for_the_other_words(
    reader: Reader, request: Request, puzzles: Sequence[Puzzle]
) -> Sequence[Puzzle]:
    ladders = [puzzle.ladder for puzzle in puzzles]
    return _composer_without(reader, request, set().union(*ladders)).besides(ladders)


def _swapped(reader: Reader, request: Request, puzzles: Sequence[Puzzle], number: int) -> Made:
    """Replace one ladder by another, or by two, that have only its spelling words in common."""
    if not 1 <= number <= len(puzzles):
        raise QueryError(f"The ladder to swap must be from 1 to {len(puzzles)}.")
    before, old, after = puzzles[: number - 1], puzzles[number - 1], puzzles[number:]
    composer = _composer_without(reader, request, set(old.ladder))
    new = composer.in_place_of(old.ladder, [puzzle.ladder for puzzle in (*before, *after)])
    if not new:
        return puzzles, f"There is no other ladder for the words of ladder {number}."
    return [*before, *new, *after], None


def _set_pairs(reader: Reader, order: Order, may_widen: bool) -> Made:
    """Return the puzzles of pairs. One that children's words cannot join may have familiar ones."""
    made = make_puzzles(reader, order)
    if not made.shortfall or not (may_widen and order.pairs and made.words == "children"):
        return made.puzzles, made.shortfall
    easy = {(puzzle.start, puzzle.end): puzzle for puzzle in made.puzzles}
    wider = make_puzzles(
        reader, replace(order, rules=order.rules.within(reader.clean(SCOPES["familiar"])))
    )
    return [easy.get((p.start, p.end), p) for p in wider.puzzles], wider.shortfall


def _bank(puzzles: Sequence[Puzzle], request: Request) -> list[str]:
    """Return the spelling words that are rungs, if any of them has no clue."""
    rungs = {
        word: clue
        for puzzle in puzzles
        for word, clue in zip(puzzle.ladder[1:-1], puzzle.clues, strict=True)
        if word in request.week.shown
    }
    return [] if all(rungs.values()) else list(rungs)


def _why_not_placed(reader: Reader, words: Sequence[str], request: Request) -> str:
    """Return a sentence for each reason that spelling words are in no ladder."""
    composer = _composer_without(reader, request, set())
    by_reason: dict[str, list[str]] = {}
    for word in words:
        if not is_word(word):
            reason = "in a ladder, as a rung has only letters: no apostrophe, hyphen, stop or space"
        elif word in request.order.avoid:
            reason = "in a ladder, as --avoid keeps it out"
        elif len(word) > MAX_LETTERS:
            reason = f"in a ladder, as a rung has at most {MAX_LETTERS} letters"
        elif word not in request.week.placeable:
            reason = "in a ladder, which never has an offensive word"
        elif not composer.has_a_ladder(word):
            reason = "in a ladder, as too few suitable words are spelt alike"
        elif request.wanted:
            reason = f"in {counted(request.wanted, 'ladder')}"
        else:
            reason = "in a ladder that goes with the others"
        by_reason.setdefault(reason, []).append(quoted(request.week.shown[word], 30))
    sentences = [f"Could not place {listed(names)} {why}." for why, names in by_reason.items()]
    return " ".join([*sentences, "The sheet has a line to practise each on."])
