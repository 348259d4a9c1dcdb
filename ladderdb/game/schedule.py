"""A site is a map from dates to puzzles, and an export only adds to it.

A published day changes in just three ways:

1. the setter gives a ladder for that date;
2. it is a dealt day that has not yet begun, and an option or a blocked word rules it out, or the
   setter has its pair for another day;
3. the export is fresh, and so begins with no days at all.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import count, pairwise

from ladderdb.errors import QueryError
from ladderdb.game.record import Calendar, Day
from ladderdb.inputs.puzzle_files import GivenLadder
from ladderdb.puzzles.budget import Budget
from ladderdb.puzzles.generator import Generator
from ladderdb.puzzles.maker import PuzzleMaker
from ladderdb.puzzles.orders import DEFAULT_LENGTH, Order, days_from
from ladderdb.puzzles.own_ladders import each_puzzle, own_puzzle, written_clues
from ladderdb.puzzles.results import Puzzle
from ladderdb.reporting import ignore
from ladderdb.storage.reader import Reader
from ladderdb.words.moves import Ladder, Pair, moves_of

STEPS_WHEN_SCARCE = range(2, 9)
_LONGEST_GAP = 31  # days. A ladder that leaves a longer one probably has a mistyped date.


def with_reruns(published: Calendar, today: date) -> Calendar:
    """Return the days that players have been shown. A calendar that has ended goes round again."""
    calendar = dict(published)
    originals = [day for day in published.values() if not day.is_rerun]
    if originals:
        first_day = min(published)
        for place, when in enumerate(days_from(first_day, (today - first_day).days + 1)):
            if when not in calendar:
                calendar[when] = replace(originals[place % len(originals)], is_rerun=True)
    return calendar


def own_days(
    maker: PuzzleMaker, ladders: Sequence[GivenLadder], order: Order, shown: Calendar, coming: date
) -> Calendar:
    """Return the days that the setter's ladders change. Undated ones go from ``coming`` on."""
    changed: Calendar = {}

    def make(given: GivenLadder) -> Puzzle:
        when = given.day
        assert when
        old = shown.get(when)
        is_same_ladder = old is not None and old.ladder == tuple(given.words)
        if old and is_same_ladder:
            given = _with_the_rest_from(old, given)
        puzzle = own_puzzle(maker, given, order.note)
        clues = old.clues if old else {}
        if given.clues:
            clues = written_clues(given, maker.cluebook, ignore)
        usual = {rung: maker.cluebook.get(rung) for rung in puzzle.ladder[1:-1]}
        own = {word: clue for word, clue in clues.items() if clue != usual.get(word)}
        own = {word: own[word] for word in puzzle.ladder if word in own}
        new = replace(_day_of(puzzle), is_own=True, clues=own)
        if not is_same_ladder and (objection := order.objection_to_answer(puzzle)):
            raise QueryError(objection)
        if not old or _as_set(old, maker) != _as_set(new, maker):
            changed[when] = new
        return puzzle

    each_puzzle(list(_dated(ladders, shown, coming)), make)
    return changed


def _with_the_rest_from(day: Day, given: GivenLadder) -> GivenLadder:
    """Return a day's ladder as given again. Whatever it does not say stays as it was published."""
    return replace(
        given,
        vocabulary=given.vocabulary or day.words,
        allow=day.allow if given.allow is None else given.allow,
        title=(day.title or "") if given.title is None else given.title,
        difficulty=given.difficulty or day.difficulty,
        is_published=True,
    )


def _as_set(day: Day, maker: PuzzleMaker) -> tuple[object, ...]:
    """Return all that a setter can say of a day."""
    clues = {rung: maker.cluebook.get(rung) for rung in day.ladder[1:-1]} | dict(day.clues)
    return day.ladder, clues, day.words, moves_of(day.allow), day.title, day.difficulty


def _dated(ladders: Sequence[GivenLadder], shown: Calendar, coming: date) -> Iterator[GivenLadder]:
    """Yield the ladders, each with a day. An undated one that is the setter's already keeps its
    day, and if that has begun, its rules."""
    own = {when for when, day in shown.items() if day.is_own}
    dates = {shown[when].ladder: when for when in sorted(own, reverse=True)}
    later = (coming + timedelta(days=place) for place in count())
    free = (when for when in later if when not in own)
    for ladder in ladders:
        when = ladder.day or dates.pop(tuple(ladder.words), None) or next(free)
        if not ladder.day and when < coming:
            ladder = replace(ladder, vocabulary=None, allow=None)
        yield replace(ladder, day=when)


class DayFilter:
    """Says which dealt days must be replaced, by an export's options and the setter's new days."""

    def __init__(self, maker: PuzzleMaker, given: Order, own: Calendar) -> None:
        self._maker, self._given = maker, given
        self._own_pairs = {form for day in own.values() for form in given.forms_of(*day.ends)}

    def rules_out(self, day: Day) -> bool:
        maker, given = self._maker, self._given
        if given.excludes(*day.ends) or self._own_pairs & given.forms_of(*day.ends):
            return True
        never_volunteered = maker.rules.scope.barred.difference(given.fixed)
        if maker.blocked_among(day.ladder) or never_volunteered.intersection(day.ladder):
            return True
        if not (given.avoid or given.fair):
            return False
        puzzle = maker.playing_by(day.words, day.allow).finished(day.ladder)
        return given.objection_to_answer(puzzle) is not None


def require_no_long_gap(dates: Collection[date]) -> None:
    for before, after in pairwise(sorted(dates)):
        if (after - before).days - 1 > _LONGEST_GAP:
            length = (max(dates) - min(dates)).days + 1
            raise QueryError(
                f"Nothing was written, as there would be no puzzle of yours between {before} and "
                f"{after}. Is a date mistyped? To have those days dealt, add --days {length}."
            )


def dealt_days(
    reader: Reader,
    order: Order,
    dates: Sequence[date],
    others: Calendar,
    pairs: Sequence[Pair] = (),
) -> Calendar:
    """Return new days for these dates, or for as many as there are puzzles.

    None repeats another's pair.

    The setter's ``pairs`` come first. Then by default the ends are related while those last, and
    the puzzles get harder through each week, as far as there are some of each difficulty.
    """
    if not order.length and not order.fixed and DEFAULT_LENGTH not in reader.lengths:
        order = replace(order, length=reader.nearest_length(DEFAULT_LENGTH))
    found: Calendar = {}

    def deal(attempt: Order) -> None:
        if left := dates[len(found) :]:
            earlier: list[Ladder] = [day.ladder for day in (others | found).values()]
            generator = Generator(reader, attempt, Budget.for_puzzles(len(left)), earlier)
            puzzles = generator.take(
                [attempt.difficulty_on(when) for when in left],
                related_first=not order.fixed and order.cluebook.english,
                if_scarce="take the nearest" if attempt.difficulty == "week" else "search on",
            )
            found.update(zip(left, map(_day_of, puzzles), strict=False))

    if pairs:
        deal(order.with_pairs(pairs))
    order = replace(order, difficulty=order.difficulty or "week")
    deal(order)
    if not (found or order.steps or order.own_pairs) and order.difficulty == "week":
        deal(replace(order, steps=STEPS_WHEN_SCARCE))  # a tiny list has only short ladders
    return found


def _day_of(puzzle: Puzzle) -> Day:
    difficulty = str(puzzle.difficulty)
    return Day(puzzle.ladder, difficulty, puzzle.words, puzzle.allow, title=puzzle.title)
