"""What is on a worksheet."""

from dataclasses import dataclass, field

from ladderdb.puzzles.results import Puzzle
from ladderdb.puzzles.wording import Wording, shipped
from ladderdb.words.vocabulary import Vocabulary


@dataclass(frozen=True)
class Contents:
    """``spelling`` is the words that were to be worked in, and ``unplaced`` those that were not.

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
    wording: Wording = field(default_factory=shipped, repr=False, hash=False)

    @property
    def slips(self) -> list[str]:
        """The unknown words that are left off the sheet, as they look like misspellings."""
        return [w for w in self.unknown if w in self.unplaced and w not in self.practice]
