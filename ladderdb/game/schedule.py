"""Choose a site's days, so that one that is published changes only if the setter asks for that.

Each day has the first of these that there is:

1. a ladder that the setter gives now;
2. its published puzzle, unless that is ruled out now, or the options that chose it have changed;
3. a newly set puzzle.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta

from ladderdb.errors import QueryError
from ladderdb.game.files import GameFiles
from ladderdb.game.published import Published
from ladderdb.puzzles.orders import Order, ends_of
from ladderdb.puzzles.own_ladders import finished_puzzle
from ladderdb.puzzles.results import Puzzle
from ladderdb.puzzles.setter import Setter
from ladderdb.storage.reader import Reader
from ladderdb.words.vocabulary import BLOCKED


@dataclass
class Schedule:
    """The days that are settled so far, by their place in the calendar."""

    first_day: date
    puzzles: dict[int, Puzzle] = field(default_factory=dict)
    own: dict[int, dict[str, str]] = field(default_factory=dict)  # the setter's, with their clues

    def keep_published(
        self, reader: Reader, order: Order, published: Published, offset: int, only_own: bool
    ) -> None:
        """``offset`` is the place that the first published day now has."""
        setter = Setter(reader, order.rules, order.cluebook)
        for place, puzzle in enumerate(published.puzzles):
            is_own = place in published.own
            if (is_own or not only_own) and _still_stands(setter, order, puzzle, is_own):
                self.puzzles[place + offset] = puzzle
                if is_own:
                    self.own[place + offset] = dict(published.own[place])

    def put_own(self, puzzles: Sequence[Puzzle]) -> None:
        """Each goes on its day, or if it has none, they go from the first day on."""
        for number, puzzle in enumerate(puzzles):
            place = (puzzle.day - self.first_day).days if puzzle.day else number
            clues = zip(puzzle.ladder[1:-1], puzzle.clues, strict=True)
            self.puzzles[place] = puzzle
            self.own[place] = {rung: clue for rung, clue in clues if clue}

    def filled(self, game: GameFiles, days: int) -> list[Puzzle]:
        """A puzzle for each day, or for as many as there are puzzles for."""
        settled = {place: puzzle for place, puzzle in self.puzzles.items() if place < days}
        self.own = {place: clues for place, clues in self.own.items() if place < days}
        if len(settled) == days:
            return [settled[place] for place in range(days)]
        new = game.daily_puzzles(days)
        agrees = [new[at].ladder == kept.ladder for at, kept in settled.items() if at < len(new)]
        if all(agrees) and len(agrees) == len(settled):
            return new

        # No new day may repeat a settled one. Each takes a puzzle that was meant for its weekday.
        spare = game.daily_puzzles(days, frozenset(map(ends_of, settled.values())))
        open_places = [place for place in range(days) if place not in settled]
        unused = dict(enumerate(spare))
        for place in open_places:
            if not unused:
                break
            same_weekday = (at for at in unused if at % 7 == place % 7)
            settled[place] = unused.pop(next(same_weekday, next(iter(unused))))
        gaps = [place for place in range(max(settled, default=0)) if place not in settled]
        if gaps:
            day = self.first_day + timedelta(days=gaps[0])
            raise QueryError(f"Nothing was written, as there is no puzzle left for {day}.")
        return [settled[place] for place in range(len(settled))]


def _still_stands(setter: Setter, order: Order, published: Puzzle, is_own: bool) -> bool:
    ladder = published.ladder
    entries = setter.reader.entries(ladder)
    if len(entries) < len(ladder) or any(entry.tier == BLOCKED for entry in entries.values()):
        return False
    if not all(setter.rules.moves.steps(ladder)[1:]):
        return False
    if order.avoid.intersection(ladder) or ends_of(published) in order.excluded:
        return False
    if is_own:
        return True
    # A site of the first releases has no record to show whether these are new options.
    if order.start not in (None, published.start) or order.end not in (None, published.end):
        return False
    if order.difficulty not in (None, "week", published.difficulty):
        return False
    if order.steps is not None and published.steps not in order.steps:
        return False
    if order.fair or order.unique:
        puzzle = finished_puzzle(setter, ladder)
        return (puzzle.fair or not order.fair) and (puzzle.count == 1 or not order.unique)
    return True


def days_changed(published: Published, first_day: date, puzzles: Sequence[Puzzle]) -> int:
    """How many published days now have another ladder, or none."""
    offset = (published.first_day - first_day).days
    now = {place: puzzle.ladder for place, puzzle in enumerate(puzzles)}
    return sum(now.get(at + offset) != old.ladder for at, old in enumerate(published.puzzles))
