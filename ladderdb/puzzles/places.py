"""Put puzzles in the places of a set. Each place calls for a difficulty, or for None: any."""

from collections import deque
from collections.abc import Sequence

from ladderdb.puzzles.results import Puzzle

_NEAREST = {
    "easy": ("easy", "medium", "hard"),
    "medium": ("medium", "easy", "hard"),
    "hard": ("hard", "medium", "easy"),
}


class Places:
    """The places are ``filled`` in order, so a puzzle waits until one calls for its difficulty."""

    def __init__(self, wanted: Sequence[str | None], ramps: bool) -> None:
        """If the set ``ramps`` through the week, puzzles of every difficulty may wait."""
        self.filled: list[Puzzle] = []
        self._wanted = wanted
        self._waiting: dict[str | None, deque[Puzzle]] = {
            kind: deque() for kind in (_NEAREST if ramps else wanted)
        }
        self._scarce: set[str] = set()

    @property
    def is_full(self) -> bool:
        return len(self.filled) == len(self._wanted)

    def queue_for(self, puzzle: Puzzle) -> deque[Puzzle] | None:
        """Return where a puzzle would wait, or None if no place calls for it."""
        return self._waiting.get(None if None in self._waiting else puzzle.difficulty)

    def fill(self) -> None:
        """Fill as many places as the waiting puzzles can."""
        while not self.is_full and (queue := self._waiting[self._next_difficulty()]):
            self.filled.append(queue.popleft())

    def stop_waiting(self) -> bool:
        """Let the nearest difficulty stand in for the one that is lacking, if any puzzle waits."""
        if self.is_full or not any(self._waiting.values()):
            return False
        self._scarce.add(str(self._next_difficulty()))
        self.fill()
        return True

    def _next_difficulty(self) -> str | None:
        wanted = self._wanted[len(self.filled)]
        for kind in _NEAREST.get(wanted or "", ()):
            if self._waiting.get(kind) or kind not in self._scarce:
                return kind
        return wanted
