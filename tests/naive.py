"""The obvious, slow way to answer each question, sharing no code with ladderdb."""

from dataclasses import dataclass
from itertools import product


def adjacent(a, b):
    return len(a) == len(b) and sum(x != y for x, y in zip(a, b, strict=True)) == 1


def distances(start, rungs):
    found, queue = {start: 0}, [start]
    for word in queue:
        for other in rungs:
            if other not in found and adjacent(word, other):
                found[other] = found[word] + 1
                queue.append(other)
    return found


def shortest_ladders(start, end, rungs):
    to_go = distances(end, {*rungs, start})
    ladders = [(start,)] if start in to_go else []
    for left in reversed(range(to_go.get(start, 0))):
        layer = [word for word, steps in to_go.items() if steps == left]
        ladders = [(*x, word) for x in ladders for word in layer if adjacent(x[-1], word)]
    return ladders


def every_ladder(start, end, rungs):
    near = {a: [b for b in {*rungs, end} if adjacent(a, b)] for a in {*rungs, start}}
    stack = [(start,)]
    while stack:
        ladder = stack.pop()
        if ladder[-1] == end:
            yield ladder
        else:
            stack += [(*ladder, word) for word in near[ladder[-1]] if word not in ladder]


@dataclass
class Dictionary:
    words: list
    everyday: list | None
    block: list

    @classmethod
    def random(cls, random, most=60, graded=None):
        alphabet = random.choice(["abc", "abcd", "abcde", "aéßя"])
        length = random.choice([2, 3, 3, 4, 4])
        possible = ["".join(word) for word in product(alphabet, repeat=length)]
        size = max(4, min(most, int(len(possible) * random.uniform(0.15, 0.6))))
        words = random.sample(possible, size)
        if not (random.random() < 0.6 if graded is None else graded):
            return cls(words, None, [])
        return cls(words, random.sample(words, size * 2 // 3), random.sample(words, size // 8))

    def build(self, make_index):
        return make_index(self.words, everyday=self.everyday, block=self.block)

    @property
    def vocabularies(self):
        return ["everyday"] * (self.everyday is not None) + ["standard", "all"]

    def rungs(self, vocabulary):
        chosen = self.everyday if vocabulary == "everyday" else self.words
        return {word for word in chosen if vocabulary == "all" or word not in self.block}

    def ranked(self, ladders):
        """By the tie rule: fewest blocked rungs, then fewest unusual ones, then by spelling."""

        def key(ladder):
            rungs = ladder[1:-1]
            unusual = sum(word not in (self.everyday or ()) for word in rungs)
            return len(ladder), sum(word in self.block for word in rungs), unusual, ladder

        return sorted(ladders, key=key)

    def solve(self, start, end, vocabulary, avoid=()):
        return self.ranked(shortest_ladders(start, end, self.rungs(vocabulary) - set(avoid)))
