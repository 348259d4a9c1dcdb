"""What a build made, and what it made of each file."""

from dataclasses import asdict, dataclass
from typing import Any

from ladderdb.build.info import IndexInfo
from ladderdb.inputs.account import Tally


@dataclass(frozen=True)
class Skipped:
    """Entries that were left out for one reason."""

    reason: str
    count: int
    examples: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        return {**asdict(self), "examples": list(self.examples)}


@dataclass(frozen=True)
class FileSummary:
    """How one file was read. ``role`` is words, everyday, block or frequencies.

    Each row that is not blank gave entries, or is among the ``titles``, ``comments`` or
    ``skipped``. ``columns`` and ``score_column`` name the columns read, where there was a choice.
    ``commonest`` is the first few words of a frequency list, as it was understood.
    """

    name: str
    role: str
    entries: int
    titles: int
    comments: int
    skipped: tuple[Skipped, ...]
    columns: tuple[str, ...]
    score_column: str | None
    commonest: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        return {
            **vars(self),
            "skipped": [kind.to_json() for kind in self.skipped],
            "columns": list(self.columns),
            "commonest": list(self.commonest),
        }


@dataclass(frozen=True)
class BuildSummary:
    """``skipped`` is for all the word lists together."""

    info: IndexInfo
    duplicates: int
    skipped: tuple[Skipped, ...]
    files: tuple[FileSummary, ...] = ()

    def to_json(self) -> dict[str, Any]:
        """The object that ``ladderdb build --json`` prints."""
        return {
            **self.info.to_json(),
            "duplicates": self.duplicates,
            "skipped": [kind.to_json() for kind in self.skipped],
            "files": [file.to_json() for file in self.files],
        }


def skipped_in(tally: Tally) -> tuple[Skipped, ...]:
    kinds = tally.counts.most_common()
    return tuple(Skipped(reason, count, tuple(tally.examples[reason])) for reason, count in kinds)
