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
        """How often something has been missed. A count that a race loses only puts off loading."""
        total = self._wanted[key] = self._wanted.get(key, 0) + more
        return total

    def get(self, key: Hashable, words: int, make: Callable[[], T]) -> T:
        """What is kept under a key, or else a new thing that holds this many words."""
        found: tuple[int, T] | None = self._kept.get(key)
        if found is None:
            found = words, make()
            kept = self._kept  # replaced, never changed, so that other threads can read it
            full = sum(size for size, _ in kept.values()) + words > MOST_WORDS
            if full:  # or what was dropped would be loaded again at once, and drop the rest
                self._wanted = {}
            self._kept = {**({} if full else kept), key: found}
        return found[1]
