"""What an open index keeps in memory between questions."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")

MOST_WORDS = 1_000_000


class Loaded:
    """Things made from the index, for all threads to share. When full, it starts afresh."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[int, Any]] = {}

    def __contains__(self, key: Hashable) -> bool:
        return key in self._kept

    def get(self, key: Hashable, words: int, make: Callable[[], T]) -> T:
        """What is kept under a key, or else a new thing that holds this many words."""
        found: tuple[int, T] | None = self._kept.get(key)
        if found is None:
            found = words, make()
            kept = self._kept  # replaced, never changed, so that other threads can read it
            full = sum(size for size, _ in kept.values()) + words > MOST_WORDS
            self._kept = {**({} if full else kept), key: found}
        return found[1]
