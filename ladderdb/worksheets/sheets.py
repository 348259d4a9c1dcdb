"""Make a classroom worksheet: ladders of easy words, with a clue for each rung."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from ladderdb.arguments import whole_number
from ladderdb.errors import QueryError
from ladderdb.puzzles.options import SheetOptions
from ladderdb.puzzles.orders import Order
from ladderdb.puzzles.results import Puzzle
from ladderdb.puzzles.sets import make_puzzles, sifted
from ladderdb.puzzles.wording import read_wording
from ladderdb.reporting import counted, listed, quoted
from ladderdb.storage.reader import Reader
from ladderdb.words.vocabulary import SCOPES
from ladderdb.worksheets.composing import Composer
from ladderdb.worksheets.given import given_puzzles
from ladderdb.worksheets.requests import Request, read_request
from ladderdb.worksheets.results import Worksheet
from ladderdb.worksheets.spelling import SpellingGiven

Made = tuple[Sequence[Puzzle], str | None]
"""A sheet's puzzles, and their shortfall."""


def make_worksheet(
    reader: Reader,
    count: int | None,
    spelling: SpellingGiven | None,
    swap: int | None,
    options: SheetOptions,
) -> Worksheet:
    """The arguments are those of ``Index.worksheet``."""
    wording = read_wording(options.get("wording"))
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
    if swap is not None:
        puzzles, shortfall = _swapped(reader, request, puzzles, whole_number("swap", swap))

    on_sheet = dict.fromkeys(word for puzzle in puzzles for word in puzzle.ladder)
    written = {word for puzzle in puzzles for word in puzzle.ladder[1:-1]}
    unplaced = tuple(shown for word, shown in week.shown.items() if word not in on_sheet)
    practice = [w for w in week.shown if w not in written and w not in week.slips]
    if no_ladder := [week.shown[word] for word in practice if word not in on_sheet]:
        shortfall = f"{_could_not_place(no_ladder, request.wanted)} {shortfall or ''}".strip()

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
        practice=tuple(week.shown[word] for word in practice),
        warnings=tuple(week.warnings()),
        wording=wording,
    )


def _composed(reader: Reader, request: Request) -> Made:
    composer = Composer(reader, request.order, request.week.placeable, request.keeps_parts)
    puzzles, wanted = composer.compose(request.wanted), request.wanted
    if wanted and len(puzzles) < wanted:
        return puzzles, f"Found only {len(puzzles)} of {counted(wanted, 'ladder')}."
    return puzzles, None


def _swapped(reader: Reader, request: Request, puzzles: Sequence[Puzzle], number: int) -> Made:
    """The others stay as they are. Its spelling words may need two ladders in its place."""
    if not 1 <= number <= len(puzzles):
        raise QueryError(f"The ladder to swap must be from 1 to {len(puzzles)}.")
    before, old, after = puzzles[: number - 1], puzzles[number - 1], puzzles[number:]
    order = replace(request.order, ladders=None, steps=request.order.steps or range(4, 6))
    composer = Composer(reader, order, request.week.placeable, request.keeps_parts)
    new = composer.in_place_of(old.ladder, [puzzle.ladder for puzzle in (*before, *after)])
    if not new:
        return puzzles, f"There is no other ladder for the words of ladder {number}."
    return [*before, *new, *after], None


def _set_pairs(reader: Reader, order: Order, may_widen: bool) -> Made:
    """A harder word is better than leaving out a teacher's pair, but only that pair gets one."""
    made = make_puzzles(reader, order)
    if not made.shortfall or not (may_widen and order.pairs and made.words == "children"):
        return made.puzzles, made.shortfall
    easy = {(puzzle.start, puzzle.end): puzzle for puzzle in made.puzzles}
    wider = make_puzzles(
        reader, replace(order, rules=order.rules.within(reader.clean(SCOPES["familiar"])))
    )
    return [easy.get((p.start, p.end), p) for p in wider.puzzles], wider.shortfall


def _could_not_place(words: Sequence[str], ladders: int | None) -> str:
    names = listed([quoted(word, 30) for word in words])
    where = f"in {counted(ladders, 'ladder')}" if ladders else "in a ladder"
    return f"Could not place {names} {where}, so there is a line to practise on."
