"""Help a player who is part of the way up a ladder."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from ladderdb.graph.ladders import Ladders
from ladderdb.solve.lookup import spelt
from ladderdb.solve.query import Query
from ladderdb.storage.reader import Reader
from ladderdb.words.rules import Rules


@dataclass(frozen=True)
class Hint:
    """The steps left, or None from a dead end, and the next words that keep to it, best first."""

    steps: int | None
    words: tuple[str, ...]

    def __bool__(self) -> bool:
        return self.steps is not None

    def to_json(self) -> dict[str, Any]:
        return {"steps": self.steps, "words": list(self.words)}


def hint(reader: Reader, current: str, end: str, rules: Rules, used: Iterable[str]) -> Hint:
    avoid = set(spelt(reader, used)) - set(spelt(reader, (current, end)))
    query = Query(reader, current, end, rules, avoid)
    found = query.search(reader.clean(rules.scope))
    if not isinstance(found, Ladders):
        return Hint(None, ())
    return Hint(found.steps, tuple(found.first_steps()))
