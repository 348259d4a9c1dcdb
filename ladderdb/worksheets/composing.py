"""Collect a sheet's ladders: one through each of some chosen words, or the teacher's own."""

from collections.abc import Callable, Container, Iterable, Sequence
from itertools import pairwise

from ladderdb.errors import QueryError
from ladderdb.inputs.puzzle_files import GivenLadder
from ladderdb.puzzles.ends import is_fit_end
from ladderdb.puzzles.maker import PuzzleMaker
from ladderdb.puzzles.orders import Order
from ladderdb.puzzles.own_ladders import as_given, each_puzzle, own_puzzle
from ladderdb.puzzles.results import Puzzle
from ladderdb.puzzles.seeds import seeded_fraction
from ladderdb.reporting import quoted
from ladderdb.solve.lookup import require_letters
from ladderdb.solve.word_finder import Pattern
from ladderdb.storage.reader import Reader
from ladderdb.words.moves import Ladder, size
from ladderdb.worksheets.keeping import kept_part
from ladderdb.worksheets.walks import Neighbours, Walker

_USUAL_LENGTHS = (3, 4)
_MOST_STARTERS = 2000  # of each length
_MOST_FAILED_STARTERS = 100  # in a row


class Composer:
    """Finds a sheet's ladders. ``week`` is the spelling words that may go in one."""

    def __init__(
        self, reader: Reader, order: Order, week: Sequence[str], keeps_parts: bool
    ) -> None:
        self._reader = reader
        self._order = order
        self._week = [word for word in week if word not in order.avoid]
        self._maker = PuzzleMaker(reader, order.rules, order.cluebook)
        self._neighbours = Neighbours(reader, order, self._week, keeps_parts)
        self._walker = Walker(reader, order, self._neighbours)
        self._unwanted = set(map(frozenset, order.exclude))
        self._walker.used.update(set().union(*order.exclude).difference(week))

    def compose(self, wanted: int | None) -> tuple[Puzzle, ...]:
        """Ladders through the week's words, and then through other words until there are enough.

        If no number is ``wanted``, there are just as many as the week's words need.
        """
        ladders = self._through_the_week(wanted)
        if not wanted:
            ladders += self._beside_their_neighbours()
        if wanted and len(ladders) < wanted:
            ladders += self._through_others(wanted - len(ladders))
        return self._as_puzzles(sorted(ladders, key=_easiest_first))

    def besides(self, ladders: Sequence[Ladder]) -> tuple[Puzzle, ...]:
        """Ladders for those of the week's words that these ladders lack."""
        self._walker.used.update(*ladders)
        return self.compose(None)

    def has_a_ladder(self, word: str) -> bool:
        """Return whether any ladder at all could have one of the week's words as a rung."""
        return bool(self._walker.ladder_through(word, lambda _: True))

    def in_place_of(self, ladder: Ladder, others: Sequence[Ladder]) -> tuple[Puzzle, ...]:
        """Return one ladder or more, for the spelling words that this one has and the others lack.

        They take none of its steps. If a word that pupils wrote would be lost, there are none.
        """
        self._neighbours.barred_steps = set(map(frozenset, pairwise(ladder)))
        on_the_sheet = set(ladder).union(*others)
        to_place = set(self._week).intersection(ladder).difference(*others)
        self._walker.used |= on_the_sheet.union(self._week) - to_place
        self._unwanted.add(frozenset((ladder[0], ladder[-1])))
        new = self._through_the_week(None) if to_place else self._through_others(1)
        written = {word for each in new for word in each[1:-1]}
        return self._as_puzzles(new) if to_place.intersection(ladder[1:-1]) <= written else ()

    def _through_the_week(self, wanted: int | None) -> list[Ladder]:
        def priority(word: str) -> tuple[int, int, str]:
            """Return a key to sort by: fewest neighbours first, while those neighbours are still
            free.

            If a count limits the sheet, the words with most neighbours on the list go before those.
            """
            near = self._neighbours.of(word)
            companions = len(near.intersection(self._week)) if wanted else 0
            return -companions, len(near), word

        words, used_before = sorted(self._week, key=priority), set(self._walker.used)
        ladders = self._ladders_through(words, wanted, self._is_new)
        used = self._walker.used
        crowded_out = [word for word in words if word not in used and self._neighbours.of(word)]
        if wanted or not crowded_out:
            return ladders
        # Other ladders may have taken the neighbours that these needed, so they now go first.
        self._walker.used = used_before
        again = self._ladders_through(dict.fromkeys(crowded_out + words), None, self._is_new)
        if len(self._walker.used.intersection(words)) > len(used.intersection(words)):
            return again
        self._walker.used = used
        return ladders

    def _beside_their_neighbours(self) -> list[Ladder]:
        """Ladders for the words that are left, and that have a neighbour among the week's."""
        ladders = []
        for word in self._week:
            if word not in self._walker.used and self._neighbours.of(word) & set(self._week):
                ladder = self._walker.ladder_through(word, self._is_new, is_last_resort=True)
                ladders += [ladder] if ladder else []
                self._walker.used.update(ladder or ())
        return ladders

    def _through_others(self, count: int) -> list[Ladder]:
        def is_wanted(ladder: Ladder) -> bool:
            if len(ladder) - 1 not in self._order.allowed_steps or not self._is_new(ladder):
                return False
            return not self._order.fair or as_puzzle(self._maker, ladder).fair

        return self._ladders_through(self._starters(), count, is_wanted)

    def _is_new(self, ladder: Ladder) -> bool:
        return frozenset((ladder[0], ladder[-1])) not in self._unwanted

    def _ladders_through(
        self, words: Iterable[str], most: int | None, is_wanted: Callable[[Ladder], bool]
    ) -> list[Ladder]:
        """Return a ladder through each word that is not on the sheet yet, up to ``most``."""
        ladders: list[Ladder] = []
        failures = 0
        for word in words:
            is_hopeless = failures > _MOST_FAILED_STARTERS and word not in self._week
            if len(ladders) == most or is_hopeless:
                break
            if word in self._walker.used:
                continue
            ladder = self._walker.ladder_through(word, is_wanted)
            failures = 0 if ladder else failures + 1
            if ladder:
                ladders.append(ladder)
                self._walker.used.update(ladder)
        return ladders

    def _starters(self) -> list[str]:
        """Short easy words to grow ladders from, shuffled by the seed, the best clued first."""
        reader, order, cluebook = self._reader, self._order, self._order.cluebook
        lengths = [length for length in _USUAL_LENGTHS if length in reader.lengths]
        if order.length:
            lengths = [order.length]
        elif not lengths:
            lengths = [min(reader.lengths)]
        words: list[str] = []
        for length in lengths:
            pattern = Pattern(reader, "?" * length)
            words += pattern.words(order.rules.scope, _MOST_STARTERS)

        def priority(word: str) -> tuple[bool, bool, float]:
            has_teachers_clue = word in cluebook.own
            is_base_word = is_fit_end(reader, word)
            return (
                not has_teachers_clue,
                not is_base_word,
                seeded_fraction(order.seed, f"seed {word}"),
            )

        usable = filter(self._neighbours.may_be_brought_in, set(words) - order.avoid)
        return sorted(usable, key=priority)

    def _as_puzzles(self, ladders: Iterable[Ladder]) -> tuple[Puzzle, ...]:
        return tuple(as_puzzle(self._maker, ladder) for ladder in ladders)


def _easiest_first(ladder: Ladder) -> tuple[int, int, Ladder]:
    return max(map(size, ladder)), len(ladder), ladder


def as_puzzle(maker: PuzzleMaker, ladder: Ladder) -> Puzzle:
    """Return a ladder as a puzzle. If a step keeps part of a word, it has no par and no grade."""
    scope, moves = maker.rules.scope, maker.rules.moves
    if all(moves.steps(ladder)[1:]):
        return maker.finished(ladder)
    clues = tuple(map(maker.cluebook.get, ladder[1:-1]))
    return Puzzle(ladder, count=0, clues=clues, fair=False, allow=moves.extras, words=scope.name)


def given_puzzles(
    reader: Reader, order: Order, week: Container[str], keeps_parts: bool
) -> list[Puzzle]:
    maker = PuzzleMaker(reader, order.rules, order.cluebook)

    def make(given: GivenLadder) -> Puzzle:
        ladder = tuple(given.words)
        require_letters(ladder)
        if maker.are_indexed(ladder) and all(maker.rules.moves.steps(ladder)[1:]):
            return own_puzzle(maker, given, order.note)
        _check(maker, ladder, week, keeps_parts)
        return as_given(as_puzzle(maker, ladder), given, order.cluebook, order.note)

    return each_puzzle(order.ladders or (), make)


def _check(maker: PuzzleMaker, ladder: Ladder, week: Container[str], keeps_parts: bool) -> None:
    for before, after in pairwise(ladder):
        fault = maker.rules.moves.fault(before, after)
        if fault and not (keeps_parts and kept_part(before, after)):
            more = " On a sheet it may keep the first or last three letters." if keeps_parts else ""
            raise QueryError(fault + more)
    entries = maker.reader.entries(ladder)
    for word in ladder:
        if word not in entries and word not in week:
            raise QueryError(f"{quoted(word)} is not in {maker.reader.name}.")
        if ladder.count(word) > 1:
            raise QueryError(f"{word} is used twice.")
    maker.require_settable(ladder)
