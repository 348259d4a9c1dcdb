"""What an open index keeps in memory between questions."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")

MOST_WORDS = 1_000_000


class Loaded:
    """Things made from the index, for all threads to share. When full, it starts afresh."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[int, Any]] = {}
        self._wanted: dict[Hashable, int] = {}

    def __contains__(self, key: Hashable) -> bool:
        return key in self._kept

    def count(self, key: Hashable, more: int) -> int:
        """Add to how often something has been wanted while not loaded, and give the total.

        Two threads may lose a count between them, which only delays the loading a little.
        """
        total = self._wanted[key] = self._wanted.get(key, 0) + more
        return total

    def get(self, key: Hashable, words: int, make: Callable[[], T]) -> T:
        """What is kept under a key, or else a new thing that holds this many words."""
        kept: tuple[int, T] | None = self._kept.get(key)
        if kept is not None:
            return kept[1]
        thing = make()
        others = self._kept
        if sum(size for size, _ in others.values()) + words > MOST_WORDS:
            others = {}
            self._wanted = {}  # or whatever was dropped would be loaded again at once
        # Other threads may be reading the old dictionary, so it is replaced and not changed.
        self._kept = {**others, key: (words, thing)}
        return thing
