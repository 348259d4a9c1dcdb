"""Find the ladders that fit a row of slots and repeat no word.

First the words that could stand in each slot are gathered. Then, working back from the last slot,
each word gets a *bound*: the least that the rest of a ladder could cost if words could repeat. A
depth-first search lists the cheapest ladders, then the next cheapest, and so on. It never follows a
word whose bound is over the budget.

Repeats are what make this hard, as a word may turn out dearer than its bound when its best ways on
are already used. The search keeps that as a *lesson*, with the used words that were to blame, and
does not try again while those words are in use.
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


class Lesson(NamedTuple):
    """The least that the rest of a ladder can cost, as long as some words have been used."""

    least: float
    blamed: frozenset[str]


class Slot(NamedTuple):
    """``word`` if it is given. For a pattern, ``fits`` tests a word and ``every`` lists them."""

    word: str | None
    fits: Callable[[str], object] = bool
    every: Callable[[], Collection[str]] | None = None


class Filling:
    def __init__(
        self, graph: Graph, slots: Sequence[Slot], avoid: Set[str], weight: int = 1
    ) -> None:
        """``weight`` is how much dearer it is to look at a word in this graph than in memory."""
        self._graph = graph
        self._weight = weight
        self._work = 0
        given = {slot.word for slot in slots if slot.word}
        layers = self._layers(slots, {*avoid, *given})
        words = set().union(*layers)
        self._costs = dict.fromkeys(given, 0) | dict(graph.rarities(words - given))
        self._spend(len(words) * weight)
        self._buckets: dict[str, list[Bucket]] = {word: [] for word in words}
        for bucket in graph.buckets(words):
            for word in bucket:
                self._buckets[word].append(bucket)
        # For each slot, the bound of each word that leads on to the end.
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
            work += len(words) + 1
            if work > MAX_COUNTING_WORK:
                return None
            if len(ladder) == last:
                found += len(words)
            else:
                stack += [(*ladder, word) for word in words]
        return found

    def _explore(self, ladder: Ladder, budget: float) -> Generator[Ladder, None, Lesson]:
        """Yield each way to finish a ladder that costs just the budget, and return the lesson."""
        at = len(ladder)
        if at == len(self._bounds):
            if budget == 0:  # cheaper ladders were listed under their own totals
                self._work = 0
                yield ladder
            return Lesson(0, frozenset())
        used, words = set(ladder), self._after(ladder)
        self._spend(len(words))
        lessons: dict[str, Lesson] = {}
        for word in words:
            cost, lesson = self._costs[word], self._best_lesson(at, word, used)
            if cost + lesson.least > budget:
                self._overshoot = min(self._overshoot, cost + lesson.least - budget)
            else:
                learnt = yield from self._explore((*ladder, word), budget - cost)
                if learnt.least > lesson.least:
                    lesson = learnt
                    earlier = self._lessons.get((at, word), [])
                    self._lessons[at, word] = [learnt, *earlier[:_LESSONS_KEPT]]
            lessons[word] = lesson

        least = min((self._costs[word] + lessons[word].least for word in words), default=inf)
        # Blame a used word only if it blocked a continuation that might have been cheaper.
        blamed: set[str] = set()
        for word in words:
            if self._costs[word] + self._bounds[at][word] < least:
                blamed |= lessons[word].blamed
        # The lesson is about the ladder's last word, which will be in use whenever it applies.
        return Lesson(least, frozenset(blamed.difference(ladder[-1:])))

    def _best_lesson(self, at: int, word: str, used: set[str]) -> Lesson:
        """The most that is known of the cost after a word in a slot, given the words used."""
        if word in used:
            return Lesson(inf, frozenset([word]))
        best = Lesson(self._bounds[at][word], frozenset())
        for lesson in self._lessons.get((at, word), ()):
            if lesson.least > best.least and lesson.blamed <= used:
                best = lesson
        return best

    def _after(self, ladder: Ladder) -> list[str]:
        """The words that could come next and lead on to the end, in code-point order."""
        if not ladder:
            return sorted(self._bounds[0])
        at, word = len(ladder), ladder[-1]
        if (at, word) not in self._next:
            near = (other for bucket in self._buckets[word] for other in bucket if other != word)
            self._next[at, word] = sorted(other for other in near if other in self._bounds[at])
        return self._next[at, word]

    def _bounds_before(self, layer: set[str], ahead: dict[str, float]) -> dict[str, float]:
        """The bounds of one slot's words, from those of the next slot."""
        self._spend(len(layer))
        cheapest: dict[int, tuple[str, float, float]] = {}  # by bucket, so each is looked at once
        bounds = {}
        for word in layer:
            least = inf
            for bucket in self._buckets[word]:
                if id(bucket) not in cheapest:
                    cheapest[id(bucket)] = self._cheapest_in(bucket, ahead)
                best_word, best_cost, second_cost = cheapest[id(bucket)]
                # A word cannot follow itself.
                least = min(least, second_cost if word == best_word else best_cost)
            if least < inf:
                bounds[word] = least
        return bounds

    def _cheapest_in(self, bucket: Bucket, ahead: dict[str, float]) -> tuple[str, float, float]:
        """The word of a bucket that is cheapest to go on by, its cost, and the next best cost."""
        best_word, best_cost, second_cost = "", inf, inf
        for word in bucket:
            if word in ahead:
                cost = self._costs[word] + ahead[word]
                if cost < best_cost:
                    best_word, best_cost, second_cost = word, cost, best_cost
                elif cost < second_cost:
                    second_cost = cost
        return best_word, best_cost, second_cost

    def _layers(self, slots: Sequence[Slot], barred: set[str]) -> list[set[str]]:
        """For each slot, the words that can stand there, and perhaps some others.

        They spread a slot at a time from the given words, always from the smallest layer so far.
        """
        layers = {at: {slot.word} for at, slot in enumerate(slots) if slot.word}
        if not layers:
            fitting = {
                at: set(slot.every()) - barred for at, slot in enumerate(slots) if slot.every
            }
            at = min(fitting, key=lambda place: len(fitting[place]))
            layers = {at: fitting[at]}
        # For each layer that was spread to: the words it came from, and all their neighbours.
        origins: dict[int, tuple[set[str], set[str]]] = {}
        while len(layers) < len(slots):
            source, at = _next_to_spread(layers, len(slots))
            # Layers mostly grow, so the neighbours that were found for the last one can be reused.
            expanded, reached = origins.get(source, (set(), set()))
            if not expanded <= layers[source]:
                expanded, reached = set(), set()
            new = layers[source] - expanded
            self._spend(len(new) * self._weight)
            reached = reached | self._graph.expand(new)
            origins[at] = layers[source], reached
            layers[at] = set(filter(slots[at].fits, reached - barred))
        return [layers[at] for at in range(len(slots))]

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > MAX_WORK:
            raise SearchLimitError(
                "Gave up before finding out whether a ladder fits. Fill in more letters, or use "
                "fewer rungs or a narrower vocabulary."
            )


def _next_to_spread(layers: dict[int, set[str]], slots: int) -> tuple[int, int]:
    """The smallest layer that is beside a slot with none yet, and that slot."""
    choices = [
        (source, at)
        for source in layers
        for at in (source - 1, source + 1)
        if 0 <= at < slots and at not in layers
    ]
    return min(choices, key=lambda choice: len(layers[choice[0]]))
