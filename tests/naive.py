"""The obvious, slow way to answer each question, sharing no code with ladderdb."""

from dataclasses import dataclass
from itertools import product


def adjacent(a, b):
    return len(a) == len(b) and sum(x != y for x, y in zip(a, b, strict=True)) == 1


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


def ranked(ladders, levels, block=()):
    """Shortest first. Then by the tie rule: fewest blocked rungs, lowest levels, spelling."""

    def key(ladder):
        rungs = ladder[1:-1]
        blocked = sum(word in block for word in rungs)
        return len(ladder), blocked, sum(levels[word] for word in rungs), ladder

    return sorted(ladders, key=key)


@dataclass
class Dictionary:
    """A plain list, one with a file of everyday words, or one graded as the built-in words are."""

    words: list
    everyday: list | None
    block: list
    grades: dict | None = None

    @classmethod
    def random(cls, random, most=60, graded=None):
        alphabet = random.choice(["abc", "abcd", "abcde", "aéßя"])
        length = random.choice([2, 3, 3, 4, 4])
        possible = ["".join(word) for word in product(alphabet, repeat=length)]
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

    def build(self, make_index):
        return make_index(self.words, everyday=self.grades or self.everyday, block=self.block)

    @property
    def levels(self):
        if self.grades:
            return {word: self.grades.get(word, 95) for word in self.words}
        return {word: 20 if word in (self.everyday or ()) else 70 for word in self.words}

    @property
    def vocabularies(self):
        return ["everyday"] * (self.everyday is not None) + ["standard", "all"]

    def rungs(self, vocabulary):
        chosen = self.everyday if vocabulary == "everyday" else self.words
        return {word for word in chosen if vocabulary == "all" or word not in self.block}

    def ranked(self, ladders):
        return ranked(ladders, self.levels, self.block)

    def solve(self, start, end, vocabulary, avoid=()):
        return self.ranked(shortest_ladders(start, end, self.rungs(vocabulary) - set(avoid)))
