"""Find the ladders that fit a row of slots and repeat no word.

Words are gathered for each slot from both ends. Working back from the last slot then gives each
word the least that the rest could cost, were words allowed to repeat. A depth-first search lists
the ladders of one total after another, and never goes where that bound rules it out.

Repeats are what make this hard. So whenever the search finds a word to be dearer than its bound, it
remembers which of the earlier words were to blame, and does not try again while those are in use.
"""

from collections.abc import Callable, Collection, Generator, Iterator, Sequence, Set
from math import inf
from typing import NamedTuple

from ladderdb.errors import SearchLimitError
from ladderdb.graph.search import Graph
from ladderdb.words.moves import Bucket, Ladder

MAX_WORK = 2_000_000  # words looked at, before the first ladder and between any two
MAX_COUNTING_WORK = 150_000
_LESSONS_KEPT = 8

Lesson = tuple[float, frozenset[str]]
"""The least that the rest of a ladder can cost, as long as these words have been used."""


class Slot(NamedTuple):
    """``word`` if it is given. Otherwise ``fits`` tests a word, and ``every`` lists them."""

    word: str | None
    fits: Callable[[str], object] = bool
    every: Callable[[], Collection[str]] | None = None


class Filling:
    def __init__(
        self, graph: Graph, slots: Sequence[Slot], avoid: Set[str], weight: int = 1
    ) -> None:
        """``weight`` is how much dearer it is to look at a word in this graph than in memory."""
        self._graph, self._weight, self._work = graph, weight, 0
        given = {slot.word for slot in slots if slot.word}
        layers = self._layers(slots, {*avoid, *given})
        words = set().union(*layers)
        self._costs = dict.fromkeys(given, 0) | dict(graph.rarities(words - given))
        self._spend(len(words) * weight)
        self._buckets: dict[str, list[Bucket]] = {word: [] for word in words}
        for bucket in graph.buckets(words):
            for word in bucket:
                self._buckets[word].append(bucket)
        self._bounds = [dict.fromkeys(layers[-1], 0.0)]
        for layer in reversed(layers[:-1]):
            self._bounds.insert(0, self._bounds_before(layer, self._bounds[0]))
        self._next: dict[tuple[int, str], list[str]] = {}
        self._overshoot = inf  # how much the next total must exceed the one being listed
        self._lessons: dict[tuple[int, str], list[Lesson]] = {}

    @property
    def hopeful(self) -> bool:
        """Whether something would fit if words could repeat."""
        return bool(self._bounds[0])

    def __iter__(self) -> Iterator[Ladder]:
        """Best first, by the tie rule."""
        total = min((self._costs[w] + bound for w, bound in self._bounds[0].items()), default=inf)
        while total < inf:
            self._overshoot = inf
            yield from self._explore((), total)
            total += self._overshoot

    def count(self) -> int | None:
        """None if there are too many to count."""
        found, work, last = 0, 0, len(self._bounds) - 1
        stack: list[Ladder] = [()]
        while stack:
            ladder = stack.pop()
            words = [word for word in self._after(ladder) if word not in ladder]
            if (work := work + len(words) + 1) > MAX_COUNTING_WORK:
                return None
            if len(ladder) == last:
                found += len(words)
            else:
                stack += [(*ladder, word) for word in words]
        return found

    def _explore(self, ladder: Ladder, budget: float) -> Generator[Ladder, None, Lesson]:
        """Yield the ways on that cost just the budget, and return what was learnt of them all."""
        at = len(ladder)
        if at == len(self._bounds):
            if budget == 0:  # cheaper ladders were listed under their own totals
                self._work = 0
                yield ladder
            return 0, frozenset()
        used, words = set(ladder), self._after(ladder)
        self._spend(len(words))
        ways: list[tuple[float, float, frozenset[str]]] = []
        for word in words:
            cost, hope = self._costs[word], self._bounds[at][word]
            lesson: Lesson = (inf, frozenset([word])) if word in used else (hope, frozenset())
            for known in self._lessons.get((at, word), ()):
                if known[0] > lesson[0] and known[1] <= used:
                    lesson = known
            if cost + lesson[0] > budget:
                self._overshoot = min(self._overshoot, cost + lesson[0] - budget)
            else:
                learnt = yield from self._explore((*ladder, word), budget - cost)
                if learnt[0] > lesson[0]:
                    lesson, lessons = learnt, self._lessons.setdefault((at, word), [])
                    lessons[:] = [learnt, *lessons[:_LESSONS_KEPT]]
            ways.append((cost + lesson[0], cost + hope, lesson[1]))
        least = min((way[0] for way in ways), default=inf)
        # A word is to blame only for shutting off a way that might have been cheaper.
        blamed = frozenset().union(*(words for _, hope, words in ways if hope < least))
        return least, blamed - set(ladder[-1:])

    def _after(self, ladder: Ladder) -> list[str]:
        """The words that could come next and lead on to the end, in code-point order."""
        key = at, word = len(ladder), ladder[-1] if ladder else ""
        if key not in self._next:
            near = (
                (other for bucket in self._buckets[word] for other in bucket)
                if ladder
                else self._bounds[0]
            )
            self._next[key] = sorted(w for w in near if w in self._bounds[at] and w != word)
        return self._next[key]

    def _bounds_before(self, layer: set[str], ahead: dict[str, float]) -> dict[str, float]:
        """Each bucket's two cheapest words are enough, as a word cannot follow itself."""
        self._spend(len(layer))
        cheapest: dict[int, list[tuple[float, str]]] = {}
        bounds = {}
        for word in layer:
            least = inf
            for bucket in self._buckets[word]:
                if (two := cheapest.get(id(bucket))) is None:
                    costs = [(self._costs[w] + ahead[w], w) for w in bucket if w in ahead]
                    two = cheapest[id(bucket)] = [*sorted(costs)[:2], (inf, ""), (inf, "")]
                least = min(least, two[two[0][1] == word][0])
            if least < inf:
                bounds[word] = least
        return bounds

    def _layers(self, slots: Sequence[Slot], barred: set[str]) -> list[set[str]]:
        """For each slot, at least the words that can stand there. They spread from the fewest."""
        layers = {at: {slot.word} for at, slot in enumerate(slots) if slot.word}
        if not layers:
            lists = [(at, set(s.every()) - barred) for at, s in enumerate(slots) if s.every]
            layers = dict([min(lists, key=lambda pair: len(pair[1]))])
        spread: dict[int, tuple[set[str], set[str]]] = {}  # what led to a layer, and all it reached
        while len(layers) < len(slots):
            edges = [(a, b) for a in layers for b in (a - 1, a + 1) if b not in layers]
            source, at = min(
                (e for e in edges if 0 <= e[1] < len(slots)), key=lambda e: len(layers[e[0]])
            )
            before, reached = spread.get(source, (set(), set()))
            if not before <= layers[source]:
                before, reached = set(), set()
            self._spend(len(new := layers[source] - before) * self._weight)
            spread[at] = layers[source], reached | self._graph.expand(new)
            layers[at] = set(filter(slots[at].fits, spread[at][1] - barred))
        return [layers[at] for at in range(len(slots))]

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > MAX_WORK:
            raise SearchLimitError(
                "Gave up before finding out whether a ladder fits. Fill in more letters, or use "
                "fewer slots or a narrower --words."
            )
