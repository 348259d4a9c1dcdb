"""What a caller asks of a worksheet, with a sheet's own defaults: easy words, and few steps."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import cast

from ladderdb.arguments import whole_number
from ladderdb.errors import QueryError
from ladderdb.inputs.puzzle_files import GivenSet
from ladderdb.puzzles.options import PuzzleOptions, SheetOptions
from ladderdb.puzzles.orders import (
    Order,
    checked_count,
    note_unused_count,
    read_given_pairs,
    read_order,
)
from ladderdb.puzzles.own_ladders import read_given_ladders
from ladderdb.reporting import ignore
from ladderdb.storage.reader import Reader
from ladderdb.words.moves import CLASSIC, EVERY_MOVE, Moves, Pair, moves_of, size
from ladderdb.worksheets.class_clues import ClassCluebook
from ladderdb.worksheets.spelling import (
    MOST_WORDS,
    SpellingGiven,
    SpellingWords,
    read_spelling,
    week_of,
)

USUAL_LADDERS = 6
MOST_LADDERS = MOST_WORDS  # as each spelling word may need a ladder of its own
USUAL_STEPS = range(4, 6)
_RELATED_STEPS = range(3, 6)


@dataclass(frozen=True)
class Request:
    order: Order
    week: SpellingWords
    wanted: int | None  # ladders, or None for as many as the week's words need
    keeps_parts: bool
    title: str | None  # of the sheet whose ladders were given


def read_request(
    reader: Reader, count: int | None, spelling: SpellingGiven | None, options: SheetOptions
) -> Request:
    note, related = options.get("note", ignore), options.get("related")
    allowed = None if options.get("allow") is None else moves_of(options["allow"])
    typed = None if spelling is None else read_spelling(spelling, reader.is_english, note)
    pairs: list[Pair] | None = None
    if (given_pairs := options.get("pairs")) is not None:
        pairs = list(read_given_pairs(reader, given_pairs, allowed or EVERY_MOVE, note))
    if [bool(related), pairs is not None, typed is not None].count(True) > 1:
        raise QueryError("Give only one of --spelling, --related and --pairs.")
    own = None
    if (given_ladders := options.get("ladders")) is not None:
        own = read_given_ladders(given_ladders, needs_days=True, note=note)
        if typed is None and own.spelling:
            typed = list(own.spelling)
    number = USUAL_LADDERS if count is None else whole_number("The number of puzzles", count)
    sizes = [number, len(set(typed or ())), len(pairs or ()), len(own.ladders) if own else 0]
    if max(sizes) > MOST_LADDERS:
        raise QueryError(f"A worksheet holds at most {MOST_LADDERS} ladders or spelling words.")

    steps = options.get("steps") or None
    if steps is None and pairs is None and own is None:
        steps = _RELATED_STEPS if related else USUAL_STEPS
    moves = allowed or _moves_needed(reader, bool(typed), pairs, own)
    recorded_words = own.ladders[0].vocabulary if own else None
    easiest = recorded_words if recorded_words in reader.vocabularies else reader.vocabularies[0]
    settled = {"pairs": pairs, "ladders": own, "allow": moves.extras, "steps": steps}
    all_options = cast(PuzzleOptions, {"words": easiest, **options, **settled})
    order = read_order(reader, checked_count(number), all_options)

    in_ladders = {word for ladder in order.ladders or () for word in ladder.words}
    week = week_of(reader, typed or (), kept={*order.cluebook.own, *in_ladders})
    order = replace(order, cluebook=ClassCluebook(order.cluebook, week.shown))
    for warning in week.warnings():
        note(warning)
    if count is not None:
        note_unused_count(order, count)
    elif typed is not None and not own:
        for name in (name for name in ("length", "fair") if options.get(name)):
            note(f"Ignored --{name}, which applies only to ladders added to make up a --count.")
    is_led_by_the_week = typed is not None and count is None
    return Request(
        order=order,
        week=week,
        wanted=None if own or is_led_by_the_week else order.count,
        keeps_parts=allowed is None and bool(typed or own),
        title=own.title if own else None,
    )


def _moves_needed(
    reader: Reader, has_spelling: bool, pairs: list[Pair] | None, own: GivenSet | None
) -> Moves:
    """Return the moves for a sheet that names none: further ones only if the teacher's words need
    them.
    """
    needs_more = has_spelling or any(size(start) != size(end) for start, end in pairs or ())
    if own:
        if recorded := [move for ladder in own.ladders for move in ladder.allow or ()]:
            return EVERY_MOVE if needs_more and reader.has_moves else moves_of(recorded)
        steps = (step for ladder in own.ladders for step in pairwise(ladder.words))
        needs_more |= not all(CLASSIC.step(a.lower(), b.lower()) for a, b in steps)
    return EVERY_MOVE if needs_more and reader.has_moves else CLASSIC
