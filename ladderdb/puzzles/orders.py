"""An order: what a caller asks for, with its files read and every value checked."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date

from ladderdb.arguments import number, seed_or_any, several, whole_number
from ladderdb.errors import QueryError
from ladderdb.graph.ladders import Ladders
from ladderdb.inputs.pairs import read_all_pairs
from ladderdb.inputs.puzzle_files import GivenLadder, GivenSet
from ladderdb.inputs.source import Source
from ladderdb.puzzles.budget import Budget
from ladderdb.puzzles.cluebook import Cluebook
from ladderdb.puzzles.difficulty import DIFFICULTIES, WEEK
from ladderdb.puzzles.options import (
    DEFAULTS,
    FEWEST_STEPS,
    MAX_COUNT,
    MAX_STEPS,
    PairsGiven,
    PuzzleOptions,
    Steps,
)
from ladderdb.puzzles.own_ladders import read_given_ladders, with_every_day
from ladderdb.puzzles.policies import FIRST_RELEASE, Policy, policy_for
from ladderdb.puzzles.results import Puzzle
from ladderdb.reporting import Note, counted, ignore
from ladderdb.solve.lookup import require_letters, rules_of, spelt
from ladderdb.storage.reader import BUILTIN_SOURCE, Reader
from ladderdb.words import builtin
from ladderdb.words.moves import Moves, Pair, moves_of, size
from ladderdb.words.rules import Rules
from ladderdb.words.vocabulary import CHOICES, SCOPES, Scope

DEFAULT_LENGTH = 4
ANY_STEPS = range(FEWEST_STEPS, MAX_STEPS + 1)
_USUAL_STEPS = range(4, 7)
_RELATED_OR_GRADED_STEPS = range(3, 9)

Ends = frozenset[str]
"""A puzzle's start and end, whichever way round."""


@dataclass(frozen=True, kw_only=True)
class Order:
    """``read_order`` makes one from a caller's options.

    No invalid order can be made, whether that way or by varying another with ``replace``.
    """

    count: int
    seed: int
    policy: Policy
    rules: Rules
    cluebook: Cluebook
    # Where the ends come from. With none of these, they are dealt.
    related: bool
    pairs: tuple[Pair, ...] | None
    start: str | None
    end: str | None
    ladders: tuple[GivenLadder, ...] | None
    accepted: Scope  # as the rungs of those ladders
    # What each puzzle must be like. None leaves it to the defaults.
    length: int | None
    steps: range | None
    difficulty: str | None
    unique: bool
    excluded: frozenset[Ends]
    avoid: frozenset[str]
    fair: bool
    # Once fresh stretches run out, whether dealt puzzles that repeat one come next, or none do.
    repeats_stretches: bool = True
    first_day: date | None
    seconds: float | None

    def __post_init__(self) -> None:
        checked_count(self.count)
        if self.steps is not None and (not self.steps or self.steps[-1] > MAX_STEPS):
            raise QueryError(
                f"The steps must be a number or a range within {FEWEST_STEPS}-{MAX_STEPS}."
            )
        if self.pairs is not None and (self.related or self.fixed or self.difficulty):
            raise QueryError(
                "--pairs sets a whole file, so it takes no --related, --from, --to or --difficulty."
            )
        if self.ladders and (
            self.pairs is not None or self.related or self.fixed or self.difficulty
        ):
            raise QueryError(
                "--ladders sets a whole file, so it takes no --pairs, --related, --from, --to or "
                "--difficulty."
            )
        if self.first_day and not isinstance(self.first_day, date):
            raise QueryError(f"The first day must be a datetime.date, not {self.first_day!r}.")
        if self.first_day and self.first_day.toordinal() + self.count - 1 > date.max.toordinal():
            raise QueryError(f"The puzzles would run past {date.max}.")
        if self.difficulty not in (None, "week", *DIFFICULTIES):
            raise QueryError(
                f"The difficulty must be easy, medium, hard or week, not {self.difficulty!r}."
            )
        if self.difficulty == "week" and not self.first_day:
            raise QueryError("To ramp through the week, the puzzles need a --first-day.")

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
        if self.related or self.difficulty:
            return _RELATED_OR_GRADED_STEPS
        return _USUAL_STEPS

    def objection_to(self, candidate: Ladders | Puzzle) -> str | None:
        """Why a pair with these shortest ladders is not what was ordered, if it is not."""
        if ends_of(candidate) in self.excluded:
            return "It has been used already (--exclude)."
        for word in (candidate.start, candidate.end):
            if word in self.avoid:
                return f"It has {word} (--avoid)."
        if candidate.steps not in self.allowed_steps:
            return f"It takes {candidate.steps} steps (--steps)."
        if self.unique and candidate.count > 1:
            return f"It has {candidate.count:,} shortest ladders (--unique)."
        return None

    def difficulty_at(self, place: int) -> str | None:
        """What the puzzle at a place in the set must be, counting from 0. None is any."""
        if self.difficulty == "week" and self.first_day:
            return WEEK[(self.first_day.weekday() + place) % len(WEEK)]
        return self.difficulty

    def objection_to_answer(self, puzzle: Puzzle) -> str | None:
        """The same, for what can be told only once the answer is chosen."""
        for word in puzzle.ladder:
            if word in self.avoid:
                return f"It has {word} (--avoid)."
        if self.fair and not puzzle.fair:
            return "A shorter ladder beats it (--fair)."
        return None

    def objection_to_finished(self, puzzle: Puzzle) -> str | None:
        """The same, for a puzzle that was not made to this order."""
        if self.length not in (None, size(puzzle.start)):
            return f"It has {counted(size(puzzle.start), 'letter')} (--length)."
        return self.objection_to(puzzle) or self.objection_to_answer(puzzle)

    def budget(self) -> Budget:
        """Only a huge index needs anything like this much work."""
        return Budget(20 + self.count / 50, self.seconds)


def ends_of(puzzle: Ladders | Puzzle) -> Ends:
    return frozenset((puzzle.start, puzzle.end))


def read_order(
    reader: Reader, count: int, given: PuzzleOptions, seconds: float | None = None
) -> Order:
    """Check a caller's options, spell their words as the index does, and read their files.

    With ``pairs`` or ``ladders``, the count is the number of those.
    """
    options = DEFAULTS | given
    note, length, steps = options["note"], options["length"], options["steps"]
    options["allow"] = moves_of(options["allow"]).extras  # an iterator can be read only once
    policy = policy_for(options)
    accepted, ladders = SCOPES["all"], None
    if options["ladders"] is not None:
        own = read_given_ladders(options["ladders"], not options["first_day"], note)
        if own.settings.get("detailed") is False and not options["words"] and not options["clues"]:
            policy = FIRST_RELEASE._replace(prints_details=any(map(_has_clues, own.ladders)))
        if options["words"]:
            accepted = rules_of(reader, options["words"]).scope
        options |= _recorded_options(reader, own, options)
        ladders = tuple(with_every_day(own.ladders))
        count = len(ladders)
    moves = moves_of(options["allow"])

    start = None if options["start"] is None else reader.alphabet.word(options["start"])
    end = None if options["end"] is None else reader.alphabet.word(options["end"])
    pairs = None
    if options["pairs"] is not None:
        pairs = tuple(read_given_pairs(reader, options["pairs"], moves, note))
        count = max(len(pairs), 1)
    used = read_given_pairs(reader, options["exclude"], moves, ends_of_ladders=True)
    related = bool(options["related"])
    if related and start is not None and end is not None:
        note("Ignored --related, as --from and --to give both ends.")
        related = False

    return Order(
        count=checked_count(count),
        seed=seed_or_any(options["seed"]),
        policy=policy,
        rules=rules_of(reader, options["words"] or policy.vocabulary(reader), moves.extras),
        cluebook=Cluebook(reader, options["clues"], note),
        related=related,
        pairs=pairs,
        start=start,
        end=end,
        ladders=ladders,
        accepted=accepted,
        avoid=avoided_words(reader, options["avoid"]),
        fair=bool(options["fair"]),
        length=None if length is None else whole_number("The length", length),
        steps=None if steps is None else _step_range(steps),
        difficulty=options["difficulty"],
        unique=bool(options["unique"]),
        excluded=frozenset(map(frozenset, used)),
        first_day=options["first_day"],
        seconds=None if seconds is None else number("The time limit", seconds),
    )


def _has_clues(ladder: GivenLadder) -> bool:
    return any(ladder.clues)


def _recorded_options(reader: Reader, own: GivenSet, given: PuzzleOptions) -> PuzzleOptions:
    """What a file of ladders says of how it was made, where the caller has not said otherwise."""
    recorded: PuzzleOptions = {}
    words, seed = own.settings.get("words"), own.settings.get("seed")
    is_a_vocabulary = isinstance(words, str) and words in CHOICES
    if (
        not given["words"]
        and is_a_vocabulary
        and CHOICES[str(words)].stored_as in reader.vocabularies
    ):
        recorded["words"] = CHOICES[str(words)].name
    if given["seed"] is None and isinstance(seed, int | float) and abs(seed) < 2**53:
        recorded["seed"] = int(seed)
    recorded["allow"] = [*given["allow"], *several(own.settings.get("allow") or ())]
    return recorded


def avoided_words(reader: Reader, given: str | Iterable[str]) -> frozenset[str]:
    """``builtin`` among them stands for every word on the built-in offensive list."""
    words = {word for item in spelt(reader, given) for word in item.replace(",", " ").split()}
    require_letters(sorted(words))
    if BUILTIN_SOURCE in words:
        words |= builtin.offensive("strong") | builtin.offensive("mild")
    return frozenset(words)


def note_unused_count(order: Order, count: int, note: Note) -> None:
    """Say so if a caller asked for a count that their own pairs have overruled."""
    own, noun = (order.ladders, "ladder") if order.ladders else (order.pairs, "pair")
    if own is not None and count != len(own):
        given = counted(len(own), noun)
        note(f"Ignored the count of {count}, as the set is made from the {given} given.")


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
    ends_of_ladders: bool = False,
) -> Iterator[Pair]:
    """Pairs as the index spells them, from pairs, a file of them, or several files."""
    for item in several(given):
        if isinstance(item, str | os.PathLike):
            with Source(item, note=note) as source:
                for pair in read_all_pairs(source, reader.alphabet, moves, ends_of_ladders):
                    yield _spelt_pair(reader, pair)
        else:
            yield _spelt_pair(reader, item)


def _spelt_pair(reader: Reader, pair: Iterable[str]) -> Pair:
    ends = spelt(reader, pair)
    if len(ends) != 2:
        raise QueryError(f"A pair must be two words, not {pair!r}.")
    return ends[0], ends[1]


def _step_range(steps: Steps) -> range:
    """The steps as a rising range, without any that are too few to make a puzzle."""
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
