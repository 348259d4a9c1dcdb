"""The choices that a caller's options leave open.

Setters publish schedules from a seed. So a request that the first release could have taken must go
on giving the same puzzles, printed in the same way. Any other request gets today's better choices.
"""

from typing import NamedTuple

from ladderdb.puzzles.options import PuzzleOptions
from ladderdb.storage.reader import Reader
from ladderdb.words.moves import moves_of
from ladderdb.words.vocabulary import Vocabulary


class Policy(NamedTuple):
    # Unless --words is given, answers use the first of these that the index has.
    vocabularies: tuple[Vocabulary, ...]
    # Two fixed ends are set only if they are fair.
    vets_fixed_ends: bool
    # An end must be a base word according to its clue, and not only by its spelling.
    picks_ends_by_clue: bool
    # Answers avoid the stretches of earlier answers, and words that are barely familiar.
    keeps_answers_fresh: bool
    # Text, CSV and HTML show each puzzle's difficulty, fairness or clues.
    prints_details: bool

    def vocabulary(self, reader: Reader) -> Vocabulary:
        return next(name for name in self.vocabularies if name in reader.vocabularies)


FIRST_RELEASE = Policy(
    vocabularies=("everyday", "standard"),
    vets_fixed_ends=True,
    picks_ends_by_clue=False,
    keeps_answers_fresh=False,
    prints_details=False,
)
# Clues change no puzzle, but whoever gives some wants to see them.
FIRST_RELEASE_WITH_CLUES = FIRST_RELEASE._replace(prints_details=True)
CURRENT = Policy(
    vocabularies=("familiar", "everyday", "standard"),
    vets_fixed_ends=False,
    picks_ends_by_clue=True,
    keeps_answers_fresh=True,
    prints_details=True,
)


def policy_for(options: PuzzleOptions) -> Policy:
    if (
        options.get("words")
        or options.get("related")
        or options.get("difficulty")
        or options.get("pairs") is not None
        or options.get("ladders") is not None
        or moves_of(options.get("allow")).extras
    ):
        return CURRENT
    if options.get("clues") is not None:
        return FIRST_RELEASE_WITH_CLUES
    return FIRST_RELEASE
