"""Fill in a ladder whose number of rungs, and perhaps some letters, are given."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain

from ladderdb.arguments import several, whole_number
from ladderdb.cpu_limit import OutOfTime
from ladderdb.errors import QueryError, SearchLimitError
from ladderdb.graph.bounds import GraphBounds, Slot
from ladderdb.graph.filling import Filling, Work
from ladderdb.reporting import counted, quoted
from ladderdb.solve.explanation import Explanation
from ladderdb.solve.graphs import (
    StoredGraph,
    graph_for_filling,
    is_a_wide_fill,
    lengths_for,
    lexicon_for,
)
from ladderdb.solve.lookup import (
    look_up,
    require_length,
    require_lengths_to_suit,
    require_letters,
    spelt,
    wider_than,
)
from ladderdb.solve.no_ladder import rarer_words
from ladderdb.solve.query import Query, refuse_contradictions, unfamiliar_rungs
from ladderdb.solve.solution import Solution
from ladderdb.solve.word_finder import Pattern
from ladderdb.storage.reader import Reader
from ladderdb.words.alphabet import require_text, trim
from ladderdb.words.moves import Ladder, Rules

BLANK = "_"
_BLANKS = (BLANK, "?")
MAX_SLOTS = 200
_SQL_WEIGHT = 8  # how much dearer it is to look at a word through SQL than in memory


def blanks_between(start: str, end: str, steps: int) -> list[str]:
    steps = whole_number("The steps", steps)
    if not 1 <= steps < MAX_SLOTS:
        raise QueryError(f"The steps must be from 1 to {MAX_SLOTS - 1}.")
    return [start, *[BLANK] * (steps - 1), end]


class Fill:
    """A row of slots, checked against the index. A given word may be any word of the index."""

    def __init__(
        self, reader: Reader, slots: str | Iterable[str], rules: Rules, avoid: Iterable[str]
    ) -> None:
        self._reader, self._rules = reader, rules
        typed: list[str] = []
        for piece in several(slots):
            typed += trim(require_text(piece)).replace(",", " ").split()
        if not 2 <= len(typed) <= MAX_SLOTS:
            raise QueryError(f"Give two rows or more, up to {MAX_SLOTS}, as in: cold _ w??d warm")
        if not rules.moves.spans_lengths:  # a ruled line is a blank, however long it is drawn
            has_length = any(slot.strip(BLANK) not in ("", "?") for slot in typed)
            typed = [BLANK if has_length and not slot.strip(BLANK) else slot for slot in typed]
        patterns = [None if slot in _BLANKS else Pattern(reader, slot) for slot in typed]
        names = [pattern.text if pattern else BLANK for pattern in patterns]
        self._names = ["." if name == "?" else name for name in names]  # a word of one letter
        self._avoid = frozenset(spelt(reader, avoid))
        require_letters(sorted(self._avoid))
        self._lengths = self._lengths_of([pattern for pattern in patterns if pattern])
        self._slots = list(map(self._slot, patterns))
        given = [slot.word for slot in self._slots if slot.word]
        look_up(reader, given, rules)
        refuse_contradictions(given, self._avoid)

    def __iter__(self) -> Iterator[Ladder]:
        return iter(self._filling(self._slots))

    def solve(self) -> tuple[Solution, Iterator[Ladder]]:
        """Return the answer, and from the same search, every ladder that fits."""
        filling = self._filling(self._slots)
        ladders = iter(filling)
        if best := next(ladders, None):
            unfamiliar = unfamiliar_rungs(self._reader, best)
            found = Solution(best[0], best[-1], "ok", best, filling.count(), unfamiliar=unfamiliar)
            return found, chain([best], ladders)
        why = "Everything that fits would use a word twice."
        if not filling.hopeful:
            why = self._obstacle()
        message = f"No ladder fits {' '.join(self._names)}."
        start, end = self._names[0], self._names[-1]
        explanation = self._explained(why)
        found = Solution(start, end, "no_ladder", count=0, message=message, explanation=explanation)
        return found, ladders

    def _explained(self, why: str) -> Explanation:
        """Return the reason, with what fits in the next wider vocabulary that has a ladder."""
        for scope in wider_than(self._reader, self._rules.scope):
            with suppress(SearchLimitError, OutOfTime):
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
                raise QueryError(f"{quoted(pattern.text)} cannot be a row of a ladder. {advice}")
        require_lengths_to_suit([pattern.text for pattern in patterns], self._rules.moves)
        if patterns[0].has_blanks:
            require_length(self._reader, len(patterns[0].parts))
        return lengths_for(self._reader, self._rules.moves, len(patterns[0].parts))

    def _slot(self, pattern: Pattern | None) -> Slot:
        if pattern is None:
            return Slot(None)
        if pattern.has_blanks:
            return Slot(None, pattern.fits, partial(pattern.words, self._rules.scope))
        return Slot(pattern.text)

    def _filling(self, slots: Sequence[Slot]) -> Filling:
        reader, rules, work = self._reader, self._rules, Work()
        if is_a_wide_fill(reader, rules, self._lengths, slots):
            from ladderdb.graph.array_bounds import ArrayBounds

            lexicon = lexicon_for(reader, rules.moves, self._lengths)
            return Filling(ArrayBounds(lexicon, rules.scope, slots, self._avoid), work)
        graph = graph_for_filling(reader, rules, self._lengths)
        weight = _SQL_WEIGHT if isinstance(graph, StoredGraph) else 1
        return Filling(GraphBounds(graph, slots, self._avoid, work.spend, weight), work)

    def _obstacle(self) -> str:
        """Return why nothing would fit, even if words could repeat."""
        marked = [at for at, name in enumerate(self._names) if name != BLANK]
        for at in marked:
            every = self._slots[at].every
            if every and self._avoid.issuperset(every()):
                words = self._rules.scope.phrase
                return f"No word fits row {at + 1}, {self._names[at]}, among {words}."
        if reason := self._obstacle_between_the_ends(only_ends_given=len(marked) == 2):
            return reason
        at, side = self._unreachable_slot(marked)
        name = self._names[at]
        return f"Row {at + 1}, {name}, is the obstacle: nothing there joins up with {side}."

    def _obstacle_between_the_ends(self, only_ends_given: bool) -> str | None:
        start, end, steps = self._slots[0].word, self._slots[-1].word, len(self._slots) - 1
        if not start or not end:
            return None
        among = f"Among {self._rules.scope.phrase}"
        if self._avoid:
            among += ", less those avoided"
        par = Query(self._reader, start, end, self._rules, self._avoid).solve().steps
        if par is None:
            return f"{among}, no ladder of any length joins {start} to {end}."
        if par > steps:
            return f"{among}, par is {counted(par, 'step')}, and this has only {steps}."
        if only_ends_given:
            return f"{among}, par is {counted(par, 'step')}, but no ladder has just {steps}."
        return None

    def _unreachable_slot(self, marked: Sequence[int]) -> tuple[int, str]:
        """Return the slot that is in the way, and what it fails to join.

        ``marked`` are not blank.
        """
        last = len(self._slots) - 1
        for at in marked[1:]:
            if at < last and not self._filling(self._slots[: at + 1]).hopeful:
                return at, "those before it"
        between = marked[1:-1]
        if not between:
            return last, "those before it"
        for at in reversed(between):
            if not self._filling(self._slots[at:]).hopeful:
                return at, "those after it"
        return between[-1], "the rows on both sides"
