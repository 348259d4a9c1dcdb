"""An order: what a caller asks for, with its files read and every value checked."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property
from secrets import randbelow

from ladderdb.arguments import several, whole_number
from ladderdb.errors import InputFileError, QueryError
from ladderdb.inputs.json_lists import is_json
from ladderdb.inputs.pairs import read_pairs
from ladderdb.inputs.puzzle_files import GivenLadder
from ladderdb.inputs.records import ends_of, ladder_table, table_records
from ladderdb.inputs.source import Source
from ladderdb.puzzles.cluebook import Cluebook
from ladderdb.puzzles.difficulty import DIFFICULTIES, WEEK
from ladderdb.puzzles.options import (
    FEWEST_STEPS,
    MAX_COUNT,
    MAX_STEPS,
    PairsGiven,
    PuzzleOptions,
    Steps,
)
from ladderdb.puzzles.own_ladders import read_given_ladders, settled
from ladderdb.puzzles.results import Puzzle
from ladderdb.reporting import Json, Note, counted, ignore
from ladderdb.solve.lookup import require_letters, rules_of, spelt
from ladderdb.storage.reader import BUILTIN_SOURCE, Reader
from ladderdb.words import families
from ladderdb.words.moves import Moves, Pair, Rules, moves_of, size

DEFAULT_LENGTH = 4
ANY_STEPS = range(FEWEST_STEPS, MAX_STEPS + 1)
_USUAL_STEPS = range(4, 7)
_RELATED_OR_GRADED_STEPS = range(4, 9)
_EASY_STEPS = range(3, 9)

Ends = frozenset[str]
"""A puzzle's start and end, whichever way round."""


@dataclass(frozen=True, kw_only=True)
class Order:
    """A request for puzzles. It checks itself, so that varying one cannot make it invalid."""

    count: int
    seed: int
    rules: Rules
    cluebook: Cluebook
    note: Note
    first_day: date | None
    # Where the ends come from. With none of these, they are dealt.
    related: bool
    pairs: tuple[Pair, ...] | None
    start: str | None
    end: str | None
    ladders: tuple[GivenLadder, ...] | None
    # What each puzzle must be like. None leaves it to the defaults.
    length: int | None
    steps: range | None
    difficulty: str | None
    unique: bool
    exclude: frozenset[Pair]
    avoid: frozenset[str]
    offensive: frozenset[str]  # the words that "builtin" stands for in ``avoid``
    fair: bool

    def __post_init__(self) -> None:
        checked_count(self.count)
        if self.steps is not None and (not self.steps or self.steps[-1] > MAX_STEPS):
            raise QueryError(
                f"The steps must be a number or a range within {FEWEST_STEPS}-{MAX_STEPS}."
            )
        chooses_ends = self.related or self.fixed or self.difficulty
        others = "--related, --from, --to or --difficulty"
        if self.pairs is not None and chooses_ends:
            raise QueryError(f"--pairs sets a whole file, so it takes no {others}.")
        if self.ladders and (self.pairs is not None or chooses_ends):
            raise QueryError(f"--ladders sets a whole file, so it takes no --pairs, {others}.")
        if self.difficulty not in (None, "week", *DIFFICULTIES):
            raise QueryError(
                f"The difficulty must be easy, medium, hard or week, not {self.difficulty!r}."
            )

    @property
    def fixed(self) -> list[str]:
        """The ends that every puzzle must have: none, one or both."""
        return [word for word in (self.start, self.end) if word is not None]

    @property
    def own_pairs(self) -> tuple[Pair, ...] | None:
        """The pairs that the caller chose, as a list or by fixing both ends."""
        if self.start is not None and self.end is not None:
            return ((self.start, self.end),)
        return self.pairs

    @property
    def allowed_steps(self) -> range:
        if self.steps is not None:
            return self.steps
        if self.own_pairs is not None or self.ladders:
            return ANY_STEPS
        if self.difficulty == "easy":
            return _EASY_STEPS
        if self.related or self.difficulty:
            return _RELATED_OR_GRADED_STEPS
        return _USUAL_STEPS

    def with_pairs(self, pairs: Sequence[Pair]) -> "Order":
        """Return the same order for these pairs, in place of wherever its ends came from."""
        any_ends = replace(self, related=False, start=None, end=None, difficulty=None)
        return replace(any_ends, pairs=tuple(pairs), count=len(pairs))

    def to_json(self) -> Json:
        """Return the options that choose its puzzles, with what their files held in place of the
        names.
        """
        options = {name: getattr(self, name, None) for name in PuzzleOptions.__annotations__}
        for name in ("ladders", "first_day", "note"):
            del options[name]
        return options | {
            "pairs": self.pairs or (),
            "steps": self.steps and [self.steps.start, self.steps.stop, self.steps.step],
            "words": self.rules.scope.name,
            "allow": self.rules.moves.extras,
            "avoid": sorted(self.avoid - self.offensive),
            "exclude": sorted(self.exclude),
            "clues": self.cluebook.own,
        }

    def difficulty_on(self, day: date | None) -> str | None:
        """Return the difficulty that a day calls for, or None if any will do."""
        if self.difficulty != "week":
            return self.difficulty
        if not day:
            raise QueryError("To ramp through the week, the puzzles need a --first-day.")
        return WEEK[day.weekday()]

    def objection_to(self, puzzle: Puzzle) -> str | None:
        """Return why a puzzle is not what was ordered, if it is not."""
        if self.excludes(puzzle.start, puzzle.end):
            return "It has been used already (--exclude)."
        if self.length not in (None, size(puzzle.start)):
            return f"It has {counted(size(puzzle.start), 'letter')} (--length)."
        if puzzle.steps not in self.allowed_steps:
            return f"It takes {puzzle.steps} steps (--steps)."
        if self.unique and puzzle.count > 1:
            return f"It has {puzzle.count:,} shortest ladders (--unique)."
        return self.objection_to_answer(puzzle)

    def objection_to_answer(self, puzzle: Puzzle) -> str | None:
        """Return why ``avoid`` or ``fair`` rules a puzzle out, if either does."""
        if avoided := self.avoid.intersection(puzzle.ladder):
            return f"It has {min(avoided)} (--avoid)."
        if self.fair and not puzzle.fair:
            return "A shorter ladder beats it (--fair)."
        return None

    def excludes(self, start: str, end: str) -> bool:
        return not self._excluded_forms.isdisjoint(self.forms_of(start, end))

    def forms_of(self, start: str, end: str) -> set[Ends]:
        """Return a pair, and the same in base words. Two pairs that share a form count as one."""
        if not self.cluebook.english:
            return {frozenset((start, end))}
        return {frozenset((a, b)) for a in families.family(start) for b in families.family(end)}

    @cached_property
    def _excluded_forms(self) -> set[Ends]:
        return {form for pair in self.exclude for form in self.forms_of(*pair)}


def read_order(reader: Reader, count: int, options: PuzzleOptions) -> Order:
    """Check a caller's options, spell their words as the index does, and read their files.

    With ``pairs`` or ``ladders``, the count is the number of those.
    """
    note, seed = options.get("note", ignore), options.get("seed")
    words: str | None = options.get("words")
    length, steps, first_day = options.get("length"), options.get("steps"), options.get("first_day")
    if first_day and not isinstance(first_day, date):
        raise QueryError(f"The first day must be a datetime.date, not {first_day!r}.")
    moves = moves_of(options.get("allow"))

    ladders = pairs = None
    if (given_ladders := options.get("ladders")) is not None:
        own = read_given_ladders(given_ladders, not first_day, note)
        ladders = settled(reader, own.ladders, words, moves, first_day)
        words = words or ladders[0].vocabulary
        seed = own.seed if seed is None else seed
        count = len(ladders)
    if (given_pairs := options.get("pairs")) is not None:
        pairs = tuple(read_given_pairs(reader, given_pairs, moves, note))
        count = max(len(pairs), 1)
    used = read_given_pairs(reader, options.get("exclude", ()), moves)

    start, end = options.get("start"), options.get("end")
    related = bool(options.get("related"))
    if related and start is not None and end is not None:
        note("Ignored --related, as --from and --to give both ends.")
        related = False
    rules = rules_of(reader, words or usual_words(reader), moves.extras)
    avoid = _avoided_words(reader, options.get("avoid", ()))
    offensive: frozenset[str] = frozenset()
    if BUILTIN_SOURCE in avoid:
        offensive = reader.offensive.labelled("strong") | reader.offensive.labelled("mild")
    return Order(
        count=checked_count(count),
        seed=randbelow(10**6) if seed is None else whole_number("The seed", seed),
        rules=rules.within(reader.clean(rules.scope)),
        cluebook=Cluebook(reader, options.get("clues"), note),
        note=note,
        first_day=first_day,
        related=related,
        pairs=pairs,
        start=None if start is None else reader.alphabet.word(start),
        end=None if end is None else reader.alphabet.word(end),
        ladders=ladders,
        length=None if length is None else whole_number("The length", length),
        steps=None if steps is None else _step_range(steps),
        difficulty=options.get("difficulty"),
        unique=bool(options.get("unique")),
        exclude=frozenset(used),
        avoid=avoid | offensive,
        offensive=offensive,
        fair=bool(options.get("fair")),
    )


def usual_words(reader: Reader) -> str:
    """Return the vocabulary of answers: familiar, or the next wider one that the index has."""
    return next(name for name in reader.vocabularies if name != "children")


def days_from(first_day: date, count: int) -> Sequence[date]:
    try:
        return [first_day + timedelta(days=place) for place in range(count)]
    except OverflowError:
        raise QueryError(f"The puzzles would run past {date.max}.") from None


def note_unused_count(order: Order, count: int) -> None:
    """Say so if a caller asked for a count that their own pairs have overruled."""
    own, noun = (order.ladders, "ladder") if order.ladders else (order.pairs, "pair")
    if own is not None and count != len(own):
        given = counted(len(own), noun)
        order.note(f"Ignored the count of {count}, as the set is made from the {given} given.")


def checked_count(count: object) -> int:
    whole = whole_number("The number of puzzles", count)
    if not 1 <= whole <= MAX_COUNT:
        raise QueryError(f"The number of puzzles must be from 1 to {MAX_COUNT:,}.")
    return whole


def read_given_pairs(
    reader: Reader,
    given: PairsGiven,
    moves: Moves,
    note: Note = ignore,
) -> Iterator[Pair]:
    """Yield pairs as the index spells them, from pairs, a file of them, or several files."""
    for item in several(given):
        pairs: Iterable[Pair] = [item]
        if isinstance(item, str | os.PathLike):
            with Source(item, note=note) as source:
                pairs = list(_pairs_in(source, reader, moves))
        for pair in pairs:
            ends = spelt(reader, pair)
            if len(ends) != 2:
                raise QueryError(f"A pair must be two words, not {pair!r}.")
            yield ends[0], ends[1]


def _pairs_in(source: Source, reader: Reader, moves: Moves) -> Iterator[Pair]:
    """Yield the pairs of a file that has no bad line."""
    if not is_json(source) and (table := ladder_table(source)):
        yield from ((start, end) for start, end in map(ends_of, table_records(source, table)))
        return
    for pairs in read_pairs(source, reader.alphabet, moves):
        for position, fault in pairs.faults.items():
            raise InputFileError(f"{source.where(pairs.lines[position])}: {fault}")
        yield from pairs.good


def _avoided_words(reader: Reader, given: str | Iterable[str]) -> frozenset[str]:
    words = {word for item in spelt(reader, given) for word in item.replace(",", " ").split()}
    require_letters(sorted(words))
    return frozenset(words)


def _step_range(steps: Steps) -> range:
    """Return the steps as a rising range, without any that are too few to make a puzzle."""
    if isinstance(steps, range):
        asked = steps if steps.step > 0 else steps[::-1]
    else:
        bounds = several(steps) if isinstance(steps, Iterable) else [steps, steps]
        if len(bounds) != 2:
            raise QueryError(
                f"The steps must be a number, a range or (fewest, most), not {steps!r}."
            )
        fewest, most = (whole_number("A number of steps", bound) for bound in bounds)
        asked = range(fewest, most + 1)
    # How many of them are too few is calculated, as the range may be too long to go through.
    too_few = (FEWEST_STEPS - 1 - asked.start) // asked.step + 1
    return asked[max(too_few, 0) :]
