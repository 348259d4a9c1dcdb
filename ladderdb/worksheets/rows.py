"""What is on a sheet, what each row of a ladder shows, and what the key says of it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from ladderdb.puzzles.results import Puzzle
from ladderdb.puzzles.wording import Wording, shipped
from ladderdb.words.alphabet import letters
from ladderdb.words.moves import Moves, Step, moves_of
from ladderdb.words.vocabulary import Vocabulary
from ladderdb.worksheets.keeping import Kept, kept_part


@dataclass(frozen=True)
class Contents:
    """What is on a sheet. ``spelling`` is the week's words, and ``unplaced`` those in no ladder.

    ``practice`` is those that get a line to practise on, and ``unknown`` those that are not in the
    dictionary, with a sentence for each in ``warnings``. All have the teacher's capitals.
    ``shortfall`` says what is missing from the sheet, if anything is. ``harder`` is the words from
    outside its vocabulary that it took to join a pair. ``bank`` is the words that pupils choose
    from, if the clues alone would not do.
    """

    title: str
    puzzles: tuple[Puzzle, ...]
    seed: int
    words: Vocabulary
    spelling: tuple[str, ...] = ()
    unplaced: tuple[str, ...] = ()
    shortfall: str | None = None
    harder: tuple[str, ...] = ()
    unknown: tuple[str, ...] = ()
    practice: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    bank: tuple[str, ...] = ()
    corrections: tuple[str, ...] = field(default=(), repr=False)  # for each unknown word, or ""
    wording: Wording = field(default_factory=shipped, repr=False, hash=False)

    @property
    def slips(self) -> list[str]:
        """The unknown words that are left off the sheet, as they look like misspellings."""
        return [w for w in self.unknown if w in self.unplaced and w not in self.practice]


class Box(NamedTuple):
    letter: str  # or "", to be filled in
    is_kept: bool = False


class Row(NamedTuple):
    word: str  # as the index spells it
    shown: str  # with the teacher's capitals
    boxes: list[Box]
    clue: str | None = None
    instruction: str | None = None
    explanation: str = ""  # of the step, for the key


def rows_of(
    puzzle: Puzzle, wording: Wording, capitals: Mapping[str, str], bank: Collection[str] | None
) -> list[Row]:
    """Return a ladder's rows.

    Given a ``bank``, even an empty one, a row with no clue gets letters.
    """

    def shown(word: str) -> str:
        return capitals.get(word, word)

    start = shown(puzzle.start)
    clues = puzzle.clued_words
    rows = [Row(puzzle.start, start, list(map(Box, letters(start))), clues.get(puzzle.start))]
    for before, word in pairwise(puzzle.ladder):
        clue = clues.get(word)
        step = _step(moves_of(puzzle.allow), before, word)
        parts = letters(shown(word))
        given: Collection[int] = []
        if word == puzzle.end:
            given = range(len(parts))
        elif not clue and bank is not None:
            given = _places_to_give(step, shown(word), bank)
        kept = _kept_places(step, len(parts))
        boxes = [Box(part if at in given else "", at in kept) for at, part in enumerate(parts)]
        instruction, explanation = _instruction(step, wording), _explanation(before, step, wording)
        rows.append(Row(word, shown(word), boxes, clue, instruction, explanation))
    return rows


def _step(moves: Moves, before: str, after: str) -> Step | Kept | None:
    return moves.step(before, after) or kept_part(before, after)


def _kept_places(step: Step | Kept | None, size: int) -> range:
    if not isinstance(step, Kept):
        return range(0)
    return range(step.length) if step.side == "first" else range(size - step.length, size)


def _places_to_give(step: Step | Kept | None, word: str, bank: Collection[str]) -> set[int]:
    """Return the letters to give for a word with no clue, so that it can be worked out."""
    parts = letters(word)
    if isinstance(step, Step) and step.position is not None:
        if step.move == "remove":  # the letters on each side of the gap
            return {step.position - 1, step.position}
        return {step.position}
    kept = _kept_places(step, len(parts))
    new = [at for at in range(len(parts)) if at not in kept]
    if word not in bank:
        return set(new if kept else new[:-2])  # two letters that are left over go only two ways
    given = set(new[::3])
    for rival in map(letters, bank):
        if len(rival) == len(parts):
            unlike = [at for at in range(len(parts)) if rival[at] != parts[at]]
            if given.union(kept).isdisjoint(unlike):
                given.update(unlike[:1])
    return given


def _instruction(step: Step | Kept | None, wording: Wording) -> str | None:
    """Return what a row tells the pupil to do, unless that is just to change a letter."""
    if isinstance(step, Kept):
        return wording.say(f"sheet.keep_{step.side}", n=step.length)
    if step and step.move != "change":
        return wording.say(f"sheet.{step.move}")
    return None


def _explanation(before: str, step: Step | Kept | None, wording: Wording) -> str:
    if step is None:
        return ""
    if isinstance(step, Kept):
        part = f"{step.text}-" if step.side == "first" else f"-{step.text}"
        return wording.say("key.keep", part=part)
    if step.position is None:
        return wording.say("sheet.rearrange")
    if step.move != "change":
        return wording.say(f"key.{step.move}", letter=step.letter)
    old = letters(before)[step.position]
    name = "key.change_at" if letters(before).count(old) > 1 else "key.change"
    return wording.say(name, old=old, letter=step.letter, n=step.position + 1)
