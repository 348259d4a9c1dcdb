"""The graphs and other large things that an open index keeps in memory."""

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    pass

T = TypeVar("T")

MOST_WORDS = 1_000_000


class Cache:
    """Things made from the index, for all threads to share. When full, it starts afresh."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[int, Any]] = {}
        self._wanted: dict[Hashable, int] = {}

    def __contains__(self, key: Hashable) -> bool:
        return key in self._kept

    def record_uses(self, key: Hashable, more: int) -> None:
        """Count uses of a thing. Two threads may lose a count, which only delays its loading."""
        self._wanted[key] = self.uses(key) + more

    def uses(self, key: Hashable) -> int:
        """Return how often a thing has been wanted since the cache was last emptied."""
        return self._wanted.get(key, 0)

    def get(self, key: Hashable, words: int, make: Callable[[], T]) -> T:
        """Return what is kept under a key, or else a new thing that holds this many words."""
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
