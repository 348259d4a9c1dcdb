"""Fill in a ladder whose number of rungs, and perhaps some letters, are given."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from ladderdb.arguments import whole_number
from ladderdb.errors import QueryError, SearchLimitError
from ladderdb.graph.filling import Filling, Slot
from ladderdb.graph.ties import Ladder
from ladderdb.reporting import counted, quoted
from ladderdb.solve.explanation import Explanation
from ladderdb.solve.loaded_graph import lengths_for, memory_graph
from ladderdb.solve.lookup import (
    look_up,
    require_length,
    require_lengths_to_suit,
    require_letters,
    spelt,
)
from ladderdb.solve.query import Query, refuse_contradictions, unfamiliar_rungs
from ladderdb.solve.solution import Solution
from ladderdb.solve.stored_graph import StoredGraph
from ladderdb.solve.why_not import rarer_words
from ladderdb.solve.word_finder import Pattern
from ladderdb.storage.reader import Reader
from ladderdb.words.alphabet import require_text, trim
from ladderdb.words.rules import Rules

BLANK = "_"
MAX_SLOTS = 200
_LOADED_WORDS = (60_000, 300_000)  # the most to load for a short ladder, and for a long one
_SQL_WEIGHT = 8


def blanks_between(start: str, end: str, steps: int) -> list[str]:
    if not 1 <= (steps := whole_number("The steps", steps)) < MAX_SLOTS:
        raise QueryError(f"The steps must be from 1 to {MAX_SLOTS - 1}.")
    return [start, *[BLANK] * (steps - 1), end]


class Fill:
    """A row of slots, checked against the index. A given word may be any word of the index."""

    def __init__(
        self, reader: Reader, slots: str | Iterable[str], rules: Rules, avoid: Iterable[str]
    ) -> None:
        self._reader, self._rules = reader, rules
        pieces = [slots] if isinstance(slots, str) else slots
        typed = [s for piece in pieces for s in trim(require_text(piece)).replace(",", " ").split()]
        if not 2 <= len(typed) <= MAX_SLOTS:
            raise QueryError(f"Give two slots or more, up to {MAX_SLOTS}, as in: cold _ w??d warm")
        patterns = [None if slot == BLANK else Pattern(reader, slot) for slot in typed]
        self._names = [pattern.text if pattern else BLANK for pattern in patterns]
        self._avoid = frozenset(spelt(reader, avoid))
        require_letters(sorted(self._avoid))
        self._lengths = self._lengths_of([pattern for pattern in patterns if pattern])
        self._slots = list(map(self._slot, patterns))
        given = [slot.word for slot in self._slots if slot.word]
        look_up(reader, given, rules.moves)
        refuse_contradictions(given, self._avoid)

    def __iter__(self) -> Iterator[Ladder]:
        return iter(self._filling(self._slots))

    def solve(self) -> Solution:
        filling = self._filling(self._slots)
        if best := next(iter(filling), None):
            unfamiliar = unfamiliar_rungs(self._reader, best)
            return Solution(best[0], best[-1], "ok", best, filling.count(), unfamiliar=unfamiliar)
        why = (
            "Everything that fits would use a word twice." if filling.hopeful else self._obstacle()
        )
        message = f"No ladder fits {' '.join(self._names)}."
        start, end = self._names[0], self._names[-1]
        return Solution(
            start, end, "no_ladder", count=0, message=message, explanation=self._explained(why)
        )

    def _explained(self, why: str) -> Explanation:
        """With what fits in the next wider vocabulary, as a printed puzzle may use any word."""
        for scope in self._rules.scope.wider():
            with suppress(SearchLimitError):
                wider = Fill(self._reader, self._names, self._rules.within(scope), self._avoid)
                if best := next(iter(wider), None):
                    rare = rarer_words(self._reader, best, self._names, self._rules.scope)
                    return Explanation((why,), (), best, scope.name, rare)
        return Explanation((why,), ())

    def _lengths_of(self, patterns: list[Pattern]) -> Sequence[int]:
        if not patterns:
            raise QueryError("Give at least one word or pattern, as in: cold _ _ ????")
        for pattern in patterns:
            if not pattern.possible:
                advice = "Write a word, _ for any word, or a pattern such as w??d."
                raise QueryError(f"{quoted(pattern.text)} is not a slot. {advice}")
        require_lengths_to_suit([pattern.text for pattern in patterns], self._rules.moves)
        if None in patterns[0].parts:
            require_length(self._reader, len(patterns[0].parts))
        return lengths_for(self._reader, self._rules.moves, len(patterns[0].parts))

    def _slot(self, pattern: Pattern | None) -> Slot:
        if pattern and None not in pattern.parts:
            return Slot(pattern.text)
        return (
            Slot(None, pattern.fits, partial(pattern.words, self._rules.scope))
            if pattern
            else Slot(None)
        )

    def _filling(self, slots: Sequence[Slot]) -> Filling:
        reader, rules = self._reader, self._rules
        # Loading is worth it once the search would spread through much of the graph anyway.
        words = sum(reader.lengths[n][0] for n in self._lengths)
        if words < _LOADED_WORDS[len(slots) > 9] and (len(slots) > 9 or not rules.moves.extras):
            return Filling(memory_graph(reader, rules, self._lengths), slots, self._avoid)
        return Filling(StoredGraph(reader, rules), slots, self._avoid, _SQL_WEIGHT)

    def _obstacle(self) -> str:
        slots, names, steps = self._slots, self._names, len(self._slots) - 1
        marked = [at for at, name in enumerate(names) if name != BLANK]
        for at in marked:
            if (every := slots[at].every) and not set(every()) - self._avoid:
                return f"No word fits slot {at + 1}, {names[at]}, among {self._rules.scope.phrase}."
        if slots[0].word and slots[-1].word:
            par = Query(self._reader, names[0], names[-1], self._rules, self._avoid).solve().steps
            among = f"Among {self._rules.scope.phrase}{', less those avoided' * bool(self._avoid)}"
            if par is None:
                return f"{among}, no ladder of any length joins {names[0]} to {names[-1]}."
            if par > steps or len(marked) == 2:
                but = "and this has only" if par > steps else "but no ladder has just"
                return f"{among}, par is {counted(par, 'step')}, {but} {steps}."
        # The first slot that cannot be reached. If that is the last, the last that cannot reach it.
        at = next((n for n in marked[1:] if not self._filling(slots[: n + 1]).hopeful), steps)
        side = "those before it"
        if at == steps and marked[1:-1]:
            stuck = (n for n in marked[-2:0:-1] if not self._filling(slots[n:]).hopeful)
            at, side = next(
                ((n, "those after it") for n in stuck), (marked[-2], "the slots on both sides")
            )
        return f"Slot {at + 1}, {names[at]}, is the obstacle: nothing there joins up with {side}."
