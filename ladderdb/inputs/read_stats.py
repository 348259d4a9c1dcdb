"""Counts of what a reader skipped in a file, and why."""

from collections import Counter
from collections.abc import Sequence

_EXAMPLES = 3
NO_WORD = "with no word to read"


class Tally:
    """The entries skipped so far, by reason, with the first few of each."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.examples: dict[str, list[str]] = {}

    def add(self, why: str, entries: Sequence[str]) -> None:
        if entries:
            self.counts[why] += len(entries)
            examples = self.examples.setdefault(why, [])
            examples += entries[: _EXAMPLES - len(examples)]

    def merge(self, other: "Tally") -> None:
        for why, examples in other.examples.items():
            self.add(why, examples)
            self.counts[why] += other.counts[why] - len(examples)


class ReadStats:
    """How a file was read. ``columns`` is empty unless there were several to choose from."""

    def __init__(self) -> None:
        self.titles = 0  # rows, including the header
        self.comments = 0  # rows, including underlines
        self.skipped = Tally()
        self.columns: tuple[str, ...] = ()
        self.score_column: str | None = None
        self.has_numbers = False  # whether most words have a number beside them
