"""Find the ladders that fit a row of slots and repeat no word.

Each word in each slot has a *bound*, from ``bounds.py``: the least that the rest of a ladder could
cost if words could repeat. A depth-first search lists the cheapest ladders, then the next cheapest,
and so on. It never follows a word whose bound is over the budget.

Repeats are what make this hard, as a word may turn out dearer than its bound when its best ways on
are already used. The search keeps that as a *lesson*, with the used words that were to blame, and
does not try again while those words are in use.
"""

from collections.abc import Generator, Iterator
from math import inf
from typing import NamedTuple

from ladderdb import cpu_limit
from ladderdb.errors import SearchLimitError
from ladderdb.graph.bounds import Bounds, Choice
from ladderdb.words.moves import Ladder

MAX_WORK = 2_000_000  # words looked at, before the first ladder and between any two
MAX_COUNTING_WORK = 150_000
_LESSONS_KEPT = 8


class Lesson(NamedTuple):
    """The least that the rest of a ladder can cost, as long as some words have been used."""

    least: float
    blamed: frozenset[str]


class Work:
    """The words that have been looked at since a ladder was last found."""

    def __init__(self) -> None:
        self.done = 0

    def spend(self, words: int) -> None:
        cpu_limit.check()
        self.done += words
        if self.done > MAX_WORK:
            raise SearchLimitError(
                "Gave up before finding out whether a ladder fits. Fill in more letters, or use "
                "fewer rungs or a narrower vocabulary."
            )


class Filling:
    def __init__(self, bounds: Bounds, work: Work) -> None:
        self._bounds = bounds
        self._work = work
        self._first = sorted(bounds.first_choices())
        self._next: dict[tuple[int, str], list[Choice]] = {}
        self._in_bucket: dict[tuple[int, int], list[Choice]] = {}
        self._overshoot = inf  # how much the next total must exceed the one being listed
        self._lessons: dict[tuple[int, str], list[Lesson]] = {}

    @property
    def hopeful(self) -> bool:
        """Whether something would fit if words could repeat."""
        return bool(self._first)

    def __iter__(self) -> Iterator[Ladder]:
        """Yield the ladders that fit, best first by the tie rule."""
        total = min((choice.cost + choice.bound for choice in self._first), default=inf)
        while total < inf:
            self._overshoot = inf
            yield from self._explore((), total)
            total += self._overshoot

    def count(self) -> int | None:
        """Return how many ladders fit, or None if there are too many to count, or no time to."""
        found, work, last = 0, 0, self._bounds.slots - 1
        stack: list[Ladder] = [()]
        while stack:
            ladder = stack.pop()
            words = [word for word, _, _ in self._after(ladder) if word not in ladder]
            work += len(words) + 1
            if work > MAX_COUNTING_WORK or not cpu_limit.has_time():
                return None
            if len(ladder) == last:
                found += len(words)
            else:
                stack += [(*ladder, word) for word in words]
        return found

    def _explore(self, ladder: Ladder, budget: float) -> Generator[Ladder, None, Lesson]:
        """Yield each way to finish a ladder that costs just the budget, and return the lesson."""
        at = len(ladder)
        if at == self._bounds.slots:
            if budget == 0:  # cheaper ladders were listed under their own totals
                self._work.done = 0
                yield ladder
            return Lesson(0, frozenset())
        used, choices = set(ladder), self._after(ladder)
        self._work.spend(len(choices))
        least = inf
        setbacks = []  # for each word that is dearer than its bound: what it promised, and why not
        for word, cost, bound in choices:
            rest, blame = self._best_lesson(at, word, bound, used)
            if cost + rest > budget:
                self._overshoot = min(self._overshoot, cost + rest - budget)
            else:
                learnt = yield from self._explore((*ladder, word), budget - cost)
                if learnt.least > rest:
                    rest, blame = learnt
                    earlier = self._lessons.get((at, word), [])
                    self._lessons[at, word] = [learnt, *earlier[:_LESSONS_KEPT]]
            least = min(least, cost + rest)
            if blame:
                setbacks.append((cost + bound, blame))

        # Blame a used word only if it blocked a continuation that might have been cheaper.
        blamed = frozenset[str]().union(*[blame for promise, blame in setbacks if promise < least])
        # The lesson is about the ladder's last word, which will be in use whenever it applies.
        return Lesson(least, blamed.difference(ladder[-1:]))

    def _best_lesson(self, at: int, word: str, bound: float, used: set[str]) -> Lesson:
        """Return the best known bound on the cost after a word, given the words used."""
        if word in used:
            return Lesson(inf, frozenset([word]))
        best = Lesson(bound, frozenset())
        for lesson in self._lessons.get((at, word), ()):
            if lesson.least > best.least and lesson.blamed <= used:
                best = lesson
        return best

    def _after(self, ladder: Ladder) -> list[Choice]:
        """Return the words that could come next and lead on to the end, in code-point order."""
        if not ladder:
            return self._first
        at, word = len(ladder), ladder[-1]
        if (at, word) not in self._next:
            near = []
            for bucket in self._bounds.buckets_of(word):
                if (at, bucket) not in self._in_bucket:  # so a huge bucket is gone through once
                    self._in_bucket[at, bucket] = self._bounds.choices(at, bucket)
                near += self._in_bucket[at, bucket]
            self._next[at, word] = sorted(choice for choice in near if choice.word != word)
        return self._next[at, word]
