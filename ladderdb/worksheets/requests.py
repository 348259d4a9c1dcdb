"""What a caller asks of a worksheet, with a sheet's own defaults: easy words, and few steps."""

from dataclasses import dataclass
from itertools import pairwise

from ladderdb.arguments import several, whole_number
from ladderdb.errors import QueryError
from ladderdb.inputs.puzzle_files import GivenSet
from ladderdb.puzzles.options import PuzzleOptions
from ladderdb.puzzles.orders import (
    Order,
    checked_count,
    note_unused_count,
    read_given_pairs,
    read_order,
)
from ladderdb.puzzles.own_ladders import read_given_ladders
from ladderdb.storage.reader import Reader
from ladderdb.words.moves import CLASSIC, EVERY_MOVE, Allow, Moves, Pair, moves_of, size
from ladderdb.words.vocabulary import SCOPES
from ladderdb.worksheets.spelling import MOST_WORDS, SpellingGiven, Week, read_spelling, week_of

USUAL_LADDERS = 6
MOST_LADDERS = MOST_WORDS  # as each spelling word may need a ladder of its own
_USUAL_STEPS = range(4, 6)
_RELATED_STEPS = range(3, 6)


@dataclass(frozen=True)
class Request:
    order: Order
    week: Week
    wanted: int | None  # ladders, or None for as many as the week's words need
    keeps_parts: bool
    title: str | None  # of the sheet whose ladders were given


def read_request(
    reader: Reader,
    count: int | None,
    spelling: SpellingGiven | None,
    allow: Allow | None,
    options: PuzzleOptions,
) -> Request:
    note = options["note"]
    typed = None if spelling is None else read_spelling(spelling, note)
    pairs: list[Pair] | None = None
    if options["pairs"] is not None:
        moves = EVERY_MOVE if allow is None else moves_of(allow)
        pairs = list(read_given_pairs(reader, options["pairs"], moves, note))
    if [bool(options["related"]), pairs is not None, typed is not None].count(True) > 1:
        raise QueryError("Give only one of --spelling, --related and --pairs.")
    own = None
    if options["ladders"] is not None:
        own = read_given_ladders(options["ladders"], needs_days=True, note=note)
        if typed is None and own.settings.get("spelling"):
            typed = list(map(str, several(own.settings["spelling"])))
    number = USUAL_LADDERS if count is None else whole_number("The number of puzzles", count)
    sizes = [number, len(set(typed or ())), len(pairs or ()), len(own.ladders) if own else 0]
    if max(sizes) > MOST_LADDERS:
        raise QueryError(f"A worksheet holds at most {MOST_LADDERS} ladders or spelling words.")

    steps = options["steps"] or None
    if steps is None and pairs is None and own is None:
        steps = _RELATED_STEPS if options["related"] else _USUAL_STEPS
    moves = _moves_needed(reader, bool(typed), pairs, own) if allow is None else moves_of(allow)
    if own:
        own.settings["words"] = own.settings.get("words") or SCOPES[reader.vocabularies[0]].name
        own.settings.pop("detailed", None)
    settled: PuzzleOptions = {"pairs": pairs, "ladders": own, "allow": moves.extras, "steps": steps}
    if not own:
        settled["words"] = options["words"] or SCOPES[reader.vocabularies[0]].name
    order = read_order(reader, checked_count(number), options | settled)

    week = week_of(reader, typed or (), order.cluebook.english, order.cluebook.own)
    for warning in week.warnings():
        note(warning)
    if count is not None:
        note_unused_count(order, count, note)
    elif typed is not None and not own:
        for name in (name for name in ("length", "fair") if options.get(name)):
            note(f"Ignored --{name}, which applies only to ladders added to make up a --count.")
    return Request(
        order=order,
        week=week,
        wanted=None if (typed is not None and count is None) or own else order.count,
        keeps_parts=allow is None and bool(typed or own),
        title=own.settings.get("title") if own else None,
    )


def _moves_needed(
    reader: Reader, has_spelling: bool, pairs: list[Pair] | None, own: GivenSet | None
) -> Moves:
    """Left to itself, a sheet uses further moves only where the teacher's words need them."""
    needs_more = has_spelling or any(size(start) != size(end) for start, end in pairs or ())
    if own and not own.settings.get("allow"):
        steps = (step for ladder in own.ladders for step in pairwise(ladder.words))
        needs_more |= not all(CLASSIC.step(a.lower(), b.lower()) for a, b in steps)
    return EVERY_MOVE if needs_more and reader.has_moves else CLASSIC
