"""The time that a search for puzzles may take."""

import time
from typing import NamedTuple, Self


class OutOfTime(Exception):
    """Stops a search. The puzzles found so far still stand."""


class Deadline(NamedTuple):
    moment: float  # by time.monotonic()

    @classmethod
    def after(cls, seconds: float) -> Self:
        return cls(time.monotonic() + seconds)

    def check(self, seconds_needed: float = 0) -> None:
        """Raise ``OutOfTime`` unless there is time for work that cannot be interrupted."""
        if time.monotonic() + seconds_needed > self.moment:
            raise OutOfTime
