"""The answer to "how do I get from this word to that one?"."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from ladderdb.errors import QueryError, UnknownWordError

if TYPE_CHECKING:
    from ladderdb.solve.explanation import Explanation


@dataclass(frozen=True)
class Solution:
    """One pair's result, which is true if it has a ladder.

    ``status`` is ``ok`` or ``no_ladder``; from ``solve_many``, which does not raise for a bad
    pair, it may also be ``unknown_word``, ``different_lengths`` or ``invalid``. ``count`` is the
    number of shortest ladders, or None where they were not counted. For an unknown word,
    ``word`` is that word and ``suggestions`` are close ones.

    From ``solve``, ``unfamiliar`` is the rungs that few people know. With its ``explain``,
    ``plainer`` is the plainest ladder, if that is another, and so a longer one.
    """

    start: str
    end: str
    status: str
    ladder: tuple[str, ...] | None = None
    count: int | None = None
    message: str | None = None
    word: str | None = None
    suggestions: tuple[str, ...] = ()
    explanation: "Explanation | None" = None
    unfamiliar: tuple[str, ...] = ()
    plainer: tuple[str, ...] | None = None

    def __bool__(self) -> bool:
        return self.ladder is not None

    @property
    def steps(self) -> int | None:
        return len(self.ladder) - 1 if self.ladder else None

    def to_json(self) -> dict[str, Any]:
        """Return the object that ``ladderdb solve --json`` prints."""
        keys = brief_json(self)
        keys["count"] = self.count
        keys["unfamiliar"] = list(self.unfamiliar)
        keys["plainer"] = list(self.plainer) if self.plainer else None
        if self.status == "no_ladder":
            keys["bridge"] = None
        if self.explanation:
            keys |= self.explanation.to_json()
        return keys


def refusal(start: str, end: str, error: QueryError) -> Solution:
    """Return an error as a result, for the places that report it and carry on."""
    solution = Solution(start, end, error.status, message=str(error))
    if isinstance(error, UnknownWordError):
        return replace(solution, word=error.word, suggestions=error.suggestions)
    return solution


def no_ladder(start: str, end: str, conditions: str = "") -> Solution:
    message = f"There is no ladder from {start} to {end}{conditions}."
    return Solution(start, end, "no_ladder", count=0, message=message)


def brief_json(solution: Solution) -> dict[str, Any]:
    """Return the keys that ``solve`` and ``batch`` have in common."""
    keys: dict[str, Any] = {
        "start": solution.start,
        "end": solution.end,
        "status": solution.status,
        "steps": solution.steps,
        "ladder": list(solution.ladder) if solution.ladder else None,
    }
    if solution.message:
        keys["message"] = solution.message
    if solution.status == "unknown_word":
        keys["word"] = solution.word
        keys["suggestions"] = list(solution.suggestions)
    return keys
