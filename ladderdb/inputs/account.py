"""The account of a file's rows: which were skipped, and why."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

_EXAMPLES = 3
NO_WORD = "with no word to read"


@dataclass
class Tally:
    """The entries skipped so far, by reason, with the first few of each."""

    counts: Counter[str] = field(default_factory=Counter)
    examples: dict[str, list[str]] = field(default_factory=dict)

    def add(self, why: str, entries: Sequence[str]) -> None:
        if entries:
            self.counts[why] += len(entries)
            examples = self.examples.setdefault(why, [])
            examples += entries[: _EXAMPLES - len(examples)]

    def merge(self, other: "Tally") -> None:
        for why, examples in other.examples.items():
            self.add(why, examples)
            self.counts[why] += other.counts[why] - len(examples)


@dataclass
class Account:
    """What became of a file's rows. Its columns are named only if there was a choice."""

    titles: int = 0  # with the header
    comments: int = 0  # with underlines
    skipped: Tally = field(default_factory=Tally)
    columns: tuple[str, ...] = ()
    score_column: str | None = None
    has_numbers: bool = False  # beside most of its words
