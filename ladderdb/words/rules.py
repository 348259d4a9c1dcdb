"""The rules of a ladder, as one value that every search is given."""

from typing import NamedTuple

from ladderdb.words.moves import CLASSIC, Moves
from ladderdb.words.vocabulary import Scope


class Rules(NamedTuple):
    """Which words may be rungs, which moves are steps, and whether plainest beats shortest."""

    scope: Scope
    moves: Moves = CLASSIC
    plain: bool = False

    def within(self, scope: Scope) -> "Rules":
        return Rules(scope, self.moves, self.plain)
