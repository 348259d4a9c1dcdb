"""The obvious, slow way to answer each question, sharing no code with ladderdb."""

from dataclasses import dataclass
from functools import partial
from itertools import product

ALLOWS = [(), ("add-remove",), ("anagram",), ("add-remove", "anagram")]

RUDE_SOMEWHERE = {"cac", "caca", "baba", "babe", "bede", "dede"}  # so never volunteered


def adjacent(a, b, allow=()):
    if len(a) != len(b):
        short, long = sorted([a, b], key=len)
        return "add-remove" in allow and any(
            long[:i] + long[i + 1 :] == short for i in range(len(long))
        )
    changed = sum(x != y for x, y in zip(a, b, strict=True))
    return changed == 1 or ("anagram" in allow and changed > 0 and sorted(a) == sorted(b))


def is_ladder(words):
    return len(set(words)) == len(words) and all(map(adjacent, words, words[1:]))


def step_test(allow):
    return partial(adjacent, allow=allow)


def distances(start, rungs, adjacent=adjacent):
    found, queue = {start: 0}, [start]
    for word in queue:
        for other in rungs:
            if other not in found and adjacent(word, other):
                found[other] = found[word] + 1
                queue.append(other)
    return found


def shortest_ladders(start, end, rungs, adjacent=adjacent):
    to_go = distances(end, {*rungs, start}, adjacent)
    ladders = [(start,)] if start in to_go else []
    for left in reversed(range(to_go.get(start, 0))):
        layer = [word for word, steps in to_go.items() if steps == left]
        ladders = [(*x, word) for x in ladders for word in layer if adjacent(x[-1], word)]
    return ladders


def every_ladder(start, end, rungs, adjacent=adjacent):
    near = {a: [b for b in {*rungs, end} if adjacent(a, b)] for a in {*rungs, start}}
    stack = [(start,)]
    while stack:
        ladder = stack.pop()
        if ladder[-1] == end:
            yield ladder
        else:
            stack += [(*ladder, word) for word in near[ladder[-1]] if word not in ladder]


def ranked(ladders, levels, block=(), audiences=None):
    """By steps, and then by the tie rule. Without ``audiences``, no word is familiar."""

    def key(ladder):
        return (
            len(ladder),
            *faults(ladder, block, audiences),
            sum(map(levels.get, ladder[1:-1])),
            ladder,
        )

    return sorted(ladders, key=key)


def faults(ladder, block, audiences):
    """Its offensive rungs, a blocked one counting as four, and its unfamiliar ones."""
    kinds = [
        "blocked" if word in block else (audiences or {}).get(word, 2) for word in ladder[1:-1]
    ]
    return 4 * kinds.count("blocked") + kinds.count(3), kinds.count(2)


@dataclass
class Dictionary:
    """A plain list, one with a file of everyday words, or one graded as the built-in words are."""

    words: list
    everyday: list | None
    block: list
    grades: dict | None = None
    known: dict | None = None  # each word's familiarity and audience

    @classmethod
    def random(cls, random, most=60, graded=None):
        alphabet = random.choice(["abc", "abcd", "abcde", "aéßя"])
        length = random.choice([2, 3, 3, 4, 4])
        possible = ["".join(word) for word in product(alphabet, repeat=length)]
        possible = [word for word in possible if word not in RUDE_SOMEWHERE]
        size = max(4, min(most, int(len(possible) * random.uniform(0.15, 0.6))))
        words = random.sample(possible, size)
        if not (random.random() < 0.6 if graded is None else graded):
            return cls(words, None, [])
        block = random.sample(words, size // 8)
        if random.random() < 0.3:
            return cls(words, random.sample(words, size * 2 // 3), block)
        # Evenly spaced, so that different rungs often add up to the same total.
        grades = {word: random.choice([5, 15, 25, 35, 35, 45, 65, 85]) for word in words[1:]}
        return cls(words, [word for word in grades if grades[word] <= 35], block, grades)

    @classmethod
    def mixed(cls, random, size=45):
        """Words of several lengths, with every grade that the built-in words have."""
        alphabet = random.choice(["abc", "abcd", "aéßя"])
        possible = ["".join(word) for n in (1, 2, 3, 4) for word in product(alphabet, repeat=n)]
        possible = [word for word in possible if word not in RUDE_SOMEWHERE]
        words = random.sample(possible[: random.choice([size + 9, 3 * size, 999])], size)
        grades = {word: random.choice([15, 25, 35, 45, 85]) for word in words}
        known = {
            word: random.choice([(60, 0), (50, 1), (70, 1), (9, 2), (30, 2), (0, 3)])
            for word in words
        }
        block = random.sample(words, size // 12)
        known |= dict.fromkeys(block, (0, 3))
        return cls(words, [word for word in words if grades[word] <= 35], block, grades, known)

    def build(self, make_index):
        return make_index(
            self.words, everyday=self.grades or self.everyday, block=self.block, known=self.known
        )

    @property
    def levels(self):
        if self.grades:
            return {word: self.grades.get(word, 95) for word in self.words}
        return {word: 20 if word in (self.everyday or ()) else 70 for word in self.words}

    @property
    def vocabularies(self):
        return (
            ["children", "familiar"] * bool(self.known)
            + ["everyday"] * (self.everyday is not None)
            + ["standard", "all"]
        )

    @property
    def audiences(self):
        if self.known:
            return {word: audience for word, (_, audience) in self.known.items()}
        return {} if self.grades else dict.fromkeys(self.everyday or (), 1)

    def rungs(self, vocabulary):
        if vocabulary in ("children", "familiar"):
            return {
                word for word in self.words if self.known[word][1] <= (vocabulary == "familiar")
            }
        chosen = self.words
        if vocabulary == "everyday":
            chosen = {*self.everyday, *(self.rungs("familiar") if self.known else ())}
        return {word for word in chosen if vocabulary == "all" or word not in self.block}

    def ranked(self, ladders):
        return ranked(ladders, self.levels, self.block, self.audiences)

    def solve(self, start, end, vocabulary, avoid=(), allow=()):
        rungs = self.rungs(vocabulary) - set(avoid)
        return self.ranked(shortest_ladders(start, end, rungs, step_test(allow)))

    def plainest(self, ladders):
        """Fewest offensive rungs, then unfamiliar ones, then steps. Ties go as ever."""

        def cost(ladder):
            return *faults(ladder, self.block, self.audiences), len(ladder)

        ladders = list(ladders)
        least = min(map(cost, ladders), default=None)
        return self.ranked(ladder for ladder in ladders if cost(ladder) == least)
