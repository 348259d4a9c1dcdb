"""Where the puzzles for an order come from: the dealer, the related pairs, or the setter's own."""

import time
from collections.abc import Iterator
from hashlib import sha256
from itertools import chain, islice

from ladderdb.errors import QueryError
from ladderdb.graph.ladders import Ladders
from ladderdb.inputs.pairs import Pair
from ladderdb.puzzles.difficulty import WEEK
from ladderdb.puzzles.ends import end_words
from ladderdb.puzzles.orders import DEFAULT_LENGTH, Order
from ladderdb.puzzles.results import Puzzle
from ladderdb.puzzles.setter import Setter
from ladderdb.reporting import counted, quoted
from ladderdb.solve.loaded_graph import lengths_for, lexicon_for
from ladderdb.solve.lookup import look_up, require_length
from ladderdb.words import builtin
from ladderdb.words.moves import size
from ladderdb.words.vocabulary import ADULTS, BLOCKED, FAMILIAR_FROM

_ANSWERS_TRIED = 20
_STRETCH = 3
_MOST_MISSES = 500  # in a row, after which the fresh stretches are taken to have run out
_MOST_WAITING = 14
_BORDERLINE = FAMILIAR_FROM + 2
_WORDS_A_SECOND = 100_000  # that a slow machine can load and link


class Supply:
    """Puzzles that suit an order, in a sequence that does not depend on how many are wanted."""

    def __init__(self, setter: Setter, order: Order, deadline: float) -> None:
        self._setter, self._order, self._deadline = setter, order, deadline
        self._stretches: set[tuple[str, ...]] = set()
        # The puzzles of each difficulty that is wanted, until their place in the set comes.
        self._waiting: dict[str | None, list[Puzzle]] = {
            order.difficulty_on(day): [] for day in range(len(WEEK))
        }
        self._dealing = False
        self.gave_up = False
        self.refused: list[str] = []  # a sentence on each own pair that gave no puzzle

    def take(self, related_first: bool = False) -> list[Puzzle]:
        """As many as were asked for, each of the difficulty that its place calls for."""
        order = self._order
        own = order.pairs is not None
        stream = self._own() if own else self._related() if order.related else self._dealt()
        if related_first:
            stream = chain(self._related(), stream)
        taken: list[Puzzle] = []
        for puzzle in filter(self._is_wanted, stream):
            self._waiting[order.difficulty and puzzle.difficulty].append(puzzle)
            while ready := self._waiting[order.difficulty_on(len(taken))]:
                taken.append(ready.pop(0))
                if len(taken) == order.count:
                    return taken
        self.gave_up |= time.monotonic() > self._deadline
        return taken

    def _is_wanted(self, puzzle: Puzzle) -> bool:
        """The dealer has plenty, so it is not worth using up stretches on those far ahead."""
        waiting = self._waiting.get(self._order.difficulty and puzzle.difficulty)
        return waiting is not None and not (self._dealing and len(waiting) >= _MOST_WAITING)

    def _dealt(self) -> Iterator[Puzzle]:
        from ladderdb.puzzles.dealing import Dealer, Terms

        setter, order, reader = self._setter, self._order, self._setter.reader
        lengths = self.end_lengths()
        through = lengths_for(reader, setter.rules.moves, lengths[0])
        needed = reader.word_count(through) / _WORDS_A_SECOND
        if order.seconds is not None and time.monotonic() + needed > self._deadline:
            self.gave_up = True  # setting up cannot be interrupted, so it is not begun
            return
        lexicon = lexicon_for(reader, setter.rules.moves, through)
        terms = Terms(order.allowed_steps, order.unique, next(iter(order.fixed), None))
        dealer = Dealer(lexicon, setter.rules.scope, terms, order.seed, self._deadline)
        stale, misses, self._dealing = [], 0, True
        for pair in dealer.deal(end_words(setter, lexicon, lengths, not order.classic), order.used):
            ladders = setter.ladders(*(pair[::-1] if order.end is not None else pair))
            assert ladders
            if order.classic:
                yield setter.puzzle(ladders.best, ladders, fair=True)
            elif puzzle := self._fresh(ladders, fair=True):
                misses = 0
                yield puzzle
            elif order.fixed:
                stale.append(ladders)
            elif (misses := misses + 1) > _MOST_MISSES:
                break
        self.gave_up |= dealer.gave_up
        # The ways in to a fixed word are few, so those that repeat one come last instead of never.
        yield from (setter.puzzle(ladders.best, ladders, fair=True) for ladders in stale)

    def _related(self) -> Iterator[Puzzle]:
        setter, order = self._setter, self._order
        pairs = [(start, end) for start, end, _ in builtin.rows("related.tsv")]
        pairs += [(end, start) for start, end in pairs] if order.fixed else []
        pairs = [
            (start, end)
            for start, end in pairs
            if order.start in (None, start)
            and order.end in (None, end)
            and order.length in (None, size(start))
            and setter.rules.moves.could_join(start, end)
            and frozenset((start, end)) not in order.used
        ]
        pairs.sort(key=lambda pair: sha256(f"{order.seed} {pair[0]} {pair[1]}".encode()).digest())
        entries = setter.reader.entries({word for pair in pairs for word in pair})
        usable = {word for word, entry in entries.items() if entry.is_in(setter.rules.scope)}
        stale = []
        for pair in pairs:
            if time.monotonic() > self._deadline:
                return
            if (
                usable.issuperset(pair)
                and (ladders := setter.ladders(*pair))
                and self._suits(ladders)
            ):
                if puzzle := self._fresh(ladders):
                    yield puzzle
                else:
                    stale.append(ladders)
        # There are only so many, so those that repeat a stretch come last instead of never.
        yield from (setter.puzzle(ladders.best, ladders) for ladders in stale)

    def _own(self) -> Iterator[Puzzle]:
        pairs = self._order.pairs or ()
        firsts = {frozenset(pair): at for at, pair in reversed(list(enumerate(pairs)))}
        for at, pair in enumerate(pairs):
            try:
                if firsts[frozenset(pair)] < at:
                    raise QueryError("It is in the set already.")
                ladders = self._own_ladders(pair)
            except QueryError as error:
                self.refused.append(f"{quoted(pair[0], 30)} to {quoted(pair[1], 30)}: {error}")
            else:
                yield self._fresh(ladders) or self._setter.puzzle(ladders.best, ladders)

    def _own_ladders(self, pair: Pair) -> Ladders:
        setter = self._setter
        self._look_up(list(pair))
        if not (ladders := setter.ladders(*pair)):
            wider = next((s for s in setter.rules.scope.wider() if setter.ladders(*pair, s)), None)
            advice = f" There is with --words {wider.name}." if wider else ""
            raise QueryError(f"There is no ladder of {setter.rules.scope.phrase}.{advice}")
        if ladders.steps < 2:
            raise QueryError("It has no rungs to find.")
        if frozenset(pair) in self._order.used:
            raise QueryError("It has been used already (--exclude).")
        if ladders.steps not in self._order.allowed_steps:
            raise QueryError(f"It takes {ladders.steps} steps (--steps).")
        if not self._suits(ladders):
            raise QueryError(f"It has {ladders.count:,} shortest ladders (--unique).")
        if self._order.length not in (None, size(pair[0])):
            raise QueryError(f"It has {counted(size(pair[0]), 'letter')} (--length).")
        return ladders

    def _suits(self, ladders: Ladders) -> bool:
        order = self._order
        return ladders.steps in order.allowed_steps and not (order.unique and ladders.count > 1)

    def _fresh(self, ladders: Ladders, fair: bool | None = None) -> Puzzle | None:
        """The puzzle, by its best answer that repeats no stretch and has no borderline word."""
        order, reader = self._order, self._setter.reader
        entries = reader.entries(ladders.rarities if "children" in reader.vocabularies else ())
        borderline = {
            w for w, e in entries.items() if e.audience == ADULTS and e.familiarity < _BORDERLINE
        }
        for ladder in islice(ladders, _ANSWERS_TRIED):
            runs = zip(*(ladder[n:] for n in range(_STRETCH)), strict=False)
            stretches = {min(run, run[::-1]) for run in runs if set(order.fixed).isdisjoint(run)}
            if self._stretches.isdisjoint(stretches) and borderline.isdisjoint(ladder):
                puzzle = self._setter.puzzle(ladder, ladders, fair)
                if self._is_wanted(puzzle):
                    self._stretches |= stretches
                return puzzle
        return None

    def _look_up(self, words: list[str]) -> None:
        for word, entry in look_up(self._setter.reader, words, self._setter.rules.moves).items():
            if entry.tier == BLOCKED:
                raise QueryError(f"{quoted(word)} is a blocked word, so it cannot be in a puzzle.")

    def end_lengths(self) -> list[int]:
        """The lengths of the ends that are dealt."""
        order, reader = self._order, self._setter.reader
        self._look_up(order.fixed)
        lengths = [DEFAULT_LENGTH if order.length is None else order.length]
        if self._setter.rules.moves.spans_lengths:
            lengths = (
                lengths
                if order.length
                else [n for n in (3, 4, 5) if n in reader.lengths] or lengths
            )
        elif order.fixed:
            lengths = [length := size(order.fixed[0])]
            if order.length not in (None, length):
                has = counted(length, "letter")
                raise QueryError(f"{quoted(order.fixed[0])} has {has}, not {order.length}.")
        require_length(reader, lengths[0])
        return lengths
