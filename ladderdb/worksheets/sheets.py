"""The classroom worksheet: ladders of easy words, with a clue for each rung."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

from ladderdb.arguments import StrPath, whole_number
from ladderdb.errors import QueryError
from ladderdb.puzzles.making import make_puzzles
from ladderdb.puzzles.options import DEFAULTS, PuzzleOptions, SheetOptions
from ladderdb.puzzles.orders import (
    Order,
    checked_count,
    note_unused_count,
    read_given_pairs,
    read_order,
)
from ladderdb.puzzles.results import Puzzle
from ladderdb.reporting import counted, listed, quoted
from ladderdb.storage.reader import Reader
from ladderdb.words.moves import CLASSIC, EVERY_MOVE, Allow, Pair, moves_of, size
from ladderdb.words.rules import Rules
from ladderdb.words.vocabulary import SCOPES, Vocabulary
from ladderdb.worksheets.composing import compose
from ladderdb.worksheets.spelling import MOST_WORDS, read_spelling

USUAL_LADDERS = 6
MOST_LADDERS = MOST_WORDS  # as each spelling word may need a ladder of its own
_USUAL_STEPS = range(4, 6)
_RELATED_STEPS = range(3, 6)


@dataclass(frozen=True)
class Worksheet:
    """``spelling`` is the words that were to be worked in, and ``unplaced`` those that were not.

    ``shortfall`` says what is missing from the sheet, if anything is. ``harder`` is the words from
    outside its vocabulary that it took to place a spelling word or to join a pair.
    """

    title: str
    puzzles: tuple[Puzzle, ...]
    seed: int
    words: Vocabulary
    spelling: tuple[str, ...] = ()
    unplaced: tuple[str, ...] = ()
    shortfall: str | None = None
    harder: tuple[str, ...] = ()

    def to_json(self) -> dict[str, Any]:
        """The object that ``ladderdb worksheet --format json`` prints."""
        keys = {
            "title": self.title,
            "puzzles": [puzzle.to_json() for puzzle in self.puzzles],
            "seed": self.seed,
            "words": self.words,
            "spelling": list(self.spelling),
            "unplaced": list(self.unplaced),
            "harder": list(self.harder),
        }
        if self.shortfall:
            keys["message"] = self.shortfall
        return keys

    def to_html(self) -> str:
        """One self-contained page to print, with the key on a page of its own."""
        from ladderdb.worksheets.printing import with_clues

        return with_clues(self.title, self.puzzles, self.spelling, self.unplaced, self.harder)


def make_worksheet(
    reader: Reader,
    count: int | None,
    spelling: StrPath | Iterable[str] | None,
    title: str,
    allow: Allow | None,
    given: SheetOptions,
) -> Worksheet:
    """The arguments are those of ``Index.worksheet``."""
    options: PuzzleOptions = {**DEFAULTS, **given}
    note = options["note"]
    week = None if spelling is None else read_spelling(reader, spelling, note)
    order = _read_sheet_order(reader, count, week, allow, options)
    if count is not None:
        note_unused_count(order, count, note)
    elif week is not None and order.length is not None:
        note("Ignored --length, which applies only to ladders that are added to make up a --count.")

    # A harder word is better than leaving out one that the teacher asked for.
    widest = order.rules
    if (week or order.pairs) and not options["words"] and order.rules.scope.name == "children":
        widest = order.rules.within(SCOPES["familiar"])

    # A spelling list gets as many ladders as it needs, unless it was given a count.
    wanted = None if week is not None and count is None else order.count
    if order.ladders:
        made = make_puzzles(reader, order)
        puzzles, shortfall = made.puzzles, made.shortfall
    elif order.related or order.pairs is not None:
        puzzles, shortfall = _set_pairs(reader, order, widest)
    else:
        puzzles, shortfall = compose(reader, order, widest, week or [], wanted), None
        if wanted and len(puzzles) < wanted:
            shortfall = f"Found only {len(puzzles)} of {counted(wanted, 'ladder')}."

    on_sheet = dict.fromkeys(word for puzzle in puzzles for word in puzzle.ladder)
    unplaced = tuple(word for word in week or () if word not in on_sheet)
    if unplaced:
        shortfall = f"{_could_not_place(unplaced, wanted)} {shortfall or ''}".strip()
    teachers_words = {*(week or ()), *chain.from_iterable(order.pairs or ())}
    brought_in = reader.entries([word for word in on_sheet if word not in teachers_words])
    scope = order.rules.scope
    return Worksheet(
        title=str(title),
        puzzles=puzzles,
        seed=order.seed,
        words=scope.name,
        spelling=tuple(week or ()),
        unplaced=unplaced,
        shortfall=shortfall,
        harder=tuple(word for word, entry in brought_in.items() if not entry.is_in(scope)),
    )


def _read_sheet_order(
    reader: Reader,
    count: int | None,
    week: Sequence[str] | None,
    allow: Allow | None,
    options: PuzzleOptions,
) -> Order:
    """The order, with a sheet's own defaults: the easiest words, and few steps."""
    moves = EVERY_MOVE if allow is None else moves_of(allow)
    pairs: list[Pair] | None = None
    if options["pairs"] is not None:
        pairs = list(read_given_pairs(reader, options["pairs"], moves, options["note"]))
    if [bool(options["related"]), pairs is not None, week is not None].count(True) > 1:
        raise QueryError("Give only one of --spelling, --related and --pairs.")
    count = USUAL_LADDERS if count is None else whole_number("The number of puzzles", count)
    if max(count, len(week or ()), len(pairs or ())) > MOST_LADDERS:
        raise QueryError(f"A worksheet holds at most {MOST_LADDERS} ladders or spelling words.")

    # Left to itself, a sheet uses further moves only where the teacher's words need them.
    needs_moves = week or any(size(start) != size(end) for start, end in pairs or ())
    if allow is None and not (needs_moves and reader.has_moves):
        moves = CLASSIC
    steps = options["steps"] or None
    if steps is None and pairs is None and options["ladders"] is None:
        steps = _RELATED_STEPS if options["related"] else _USUAL_STEPS
    easiest_words = SCOPES[reader.vocabularies[0]].name
    settled: PuzzleOptions = {
        "pairs": pairs,
        "allow": moves.extras,
        "steps": steps,
        "words": options["words"] or easiest_words,
    }
    if options["ladders"] is not None:  # whose rungs may be any words, by any move
        settled["words"] = options["words"]
        if allow is None and reader.has_moves:
            settled["allow"] = EVERY_MOVE.extras
    return read_order(reader, checked_count(count), options | settled)


def _set_pairs(
    reader: Reader, order: Order, widest: Rules
) -> tuple[tuple[Puzzle, ...], str | None]:
    """The puzzles and their shortfall. A pair gets the widest rules only if it needs them."""
    made = make_puzzles(reader, order)
    if not made.shortfall or widest == order.rules:
        return made.puzzles, made.shortfall
    easy = {(puzzle.start, puzzle.end): puzzle for puzzle in made.puzzles}
    wider = make_puzzles(reader, replace(order, rules=widest))
    puzzles = tuple(easy.get((puzzle.start, puzzle.end), puzzle) for puzzle in wider.puzzles)
    return puzzles, wider.shortfall


def _could_not_place(words: Sequence[str], ladders: int | None) -> str:
    names = listed([quoted(word, 30) for word in words])
    if ladders:
        return f"Could not place {names} in {counted(ladders, 'ladder')}."
    return f"Could not place {names}."
