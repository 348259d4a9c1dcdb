"""A hint for a player who is stuck: the steps left, the next words, and any better way back."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ladderdb.graph.ladders import Ladders
from ladderdb.solve.lookup import spelt
from ladderdb.solve.query import Query
from ladderdb.storage.reader import Reader
from ladderdb.words.moves import Rules


class WayBack(NamedTuple):
    """Take back this many ``rungs``, to ``word``, and there are only ``steps`` left."""

    rungs: int
    word: str
    steps: int


@dataclass(frozen=True)
class Hint:
    """The steps left, or None from a dead end, and the next words that keep to it, best first.

    ``back`` is set if an earlier word of the player's ladder is nearer to the end.
    """

    steps: int | None
    words: tuple[str, ...]
    back: WayBack | None = field(default=None, repr=False)

    def __bool__(self) -> bool:
        return self.steps is not None

    def to_json(self) -> dict[str, Any]:
        keys: dict[str, Any] = {"steps": self.steps, "words": list(self.words)}
        if self.back:
            keys["back"] = self.back._asdict()
        return keys


def hint(
    reader: Reader,
    earlier: Iterable[str],
    current: str,
    end: str,
    rules: Rules,
    used: Iterable[str],
) -> Hint:
    """Return the hint for a player whose ladder is the ``earlier`` words and the current one."""
    ladder = [*spelt(reader, earlier), reader.alphabet.word(current)]
    end, barred = reader.alphabet.word(end), set(spelt(reader, used))

    def search_from(place: int) -> Ladders | None:
        avoid = barred.union(ladder[:place]) - {ladder[place], end}
        found = Query(reader, ladder[place], end, rules, avoid).search(reader.clean(rules.scope))
        return found if isinstance(found, Ladders) else None

    onward = search_from(len(ladder) - 1)
    back, fewest = None, onward.steps if onward else None
    for rungs, place in enumerate(reversed(range(len(ladder) - 1)), 1):
        found = search_from(place)
        if found and (fewest is None or found.steps < fewest):
            back, fewest = WayBack(rungs, ladder[place], found.steps), found.steps
    if not onward:
        return Hint(None, (), back)
    return Hint(onward.steps, tuple(onward.first_steps()), back)
