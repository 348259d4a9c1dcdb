"""Why a pair has no ladder. It has its own module, so that a pair with one need not load it."""

from dataclasses import dataclass
from typing import Any

from ladderdb.words.vocabulary import Vocabulary


@dataclass(frozen=True)
class Explanation:
    """Why a pair has no ladder.

    ``islands`` has the words that can be reached from an end, that end first, for each end that
    reaches only a few. ``bridge`` is the ladder in the next wider vocabulary that has one,
    ``bridge_words`` names that vocabulary, and ``rare`` is the rungs that only it allows.
    """

    reasons: tuple[str, ...]
    islands: tuple[tuple[str, ...], ...]
    bridge: tuple[str, ...] | None = None
    bridge_words: Vocabulary | None = None
    rare: tuple[str, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return {
            "reasons": list(self.reasons),
            "islands": [list(island) for island in self.islands],
            "bridge": list(self.bridge) if self.bridge else None,
            "bridge_words": self.bridge_words,
            "rare": list(self.rare),
        }
