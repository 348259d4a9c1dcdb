"""What a programmer could write instead of ladderdb, each doing no more than the job needs.

    peers.py script|tuned-script|networkx|igraph WORDLIST PAIRS OUT
    peers.py igraph-moves WORDLIST PAIRS OUT
    peers.py plainest AUDIENCES PAIRS OUT
    peers.py diameter WORDLIST LENGTH...

They trust their input, read only the word lengths in play, and give any one shortest ladder.
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator
from itertools import combinations

Pair = tuple[int, int]


def load(path: str, lengths: Container[int]) -> list[str]:
    with open(path, encoding="utf-8") as file:
        return [word for word in file.read().split() if len(word) in lengths]


def buckets_of(words: list[str]) -> list[list[int]]:
    found = defaultdict(list)
    cuts = {
        size: [(slice(i), slice(i + 1, None)) for i in range(size)] for size in set(map(len, words))
    }
    for number, word in enumerate(words):
        for before, after in cuts[len(word)]:
            found[f"{word[before]}_{word[after]}"].append(number)
    return [bucket for bucket in found.values() if len(bucket) > 1]


def edges_of(words: list[str]) -> list[Pair]:
    return [edge for bucket in buckets_of(words) for edge in combinations(bucket, 2)]


def further_edges(words: list[str]) -> list[Pair]:
    """Adding or removing a letter, and rearranging."""
    numbers, anagrams = dict(zip(words, range(len(words)), strict=True)), defaultdict(list)
    edges = []
    for number, word in enumerate(words):
        anagrams["".join(sorted(word))].append(number)
        shorter = {word[:i] + word[i + 1 :] for i in range(len(word))}
        edges += [(numbers[other], number) for other in shorter if other in numbers]
    return edges + [edge for group in anagrams.values() for edge in combinations(group, 2)]


def adjacency(words: list[str]) -> list[list[int]]:
    near: list[list[int]] = [[] for _ in words]
    for bucket in buckets_of(words):
        for word in bucket:
            near[word] += bucket
            near[word].remove(word)
    return near


def follow(parents: dict[int, int] | list[int], word: int) -> list[int]:
    path = [word]
    while parents[word] != word:
        word = parents[word]
        path.append(word)
    return path


def script(words: list[str], pairs: list[Pair]) -> Iterator[list[int]]:
    """The textbook answer: a breadth-first search for each pair."""
    near = adjacency(words)
    for start, end in pairs:
        parents, queue = [-1] * len(words), [end]
        parents[end] = end
        for word in queue:
            if parents[start] >= 0:
                break
            for other in near[word]:
                if parents[other] < 0:
                    parents[other] = word
                    queue.append(other)
        yield follow(parents, start) if parents[start] >= 0 else []


def tuned_script(words: list[str], pairs: list[Pair]) -> Iterator[list[int]]:
    """An expert's answer: search from both ends, the smaller side first."""
    near = adjacency(words)

    def ladder(start: int, end: int) -> list[int]:
        parents, frontiers = ({start: start}, {end: end}), [[start], [end]]
        while all(frontiers):
            side = 0 if len(frontiers[0]) <= len(frontiers[1]) else 1
            mine, theirs, found = parents[side], parents[1 - side], []
            for word in frontiers[side]:
                for other in near[word]:
                    if other not in mine:
                        mine[other] = word
                        if other in theirs:
                            return follow(parents[0], other)[:0:-1] + follow(parents[1], other)
                        found.append(other)
            frontiers[side] = found
        return []

    return ([start] if start == end else ladder(start, end) for start, end in pairs)


def with_networkx(words: list[str], pairs: list[Pair]) -> Iterator[list[int]]:
    import networkx

    graph = networkx.Graph()
    graph.add_nodes_from(range(len(words)))
    graph.add_edges_from(edges_of(words))
    for pair in pairs:
        try:
            yield networkx.bidirectional_shortest_path(graph, *pair)
        except networkx.NetworkXNoPath:
            yield []


def with_igraph(words: list[str], pairs: list[Pair], moves: bool = False) -> Iterable[list[int]]:
    """Components first, then one search for all the pairs that share a start."""
    import igraph

    graph = igraph.Graph(len(words), edges_of(words) + (further_edges(words) if moves else []))
    component = graph.connected_components().membership
    asked = defaultdict(list)
    for position, (start, end) in enumerate(pairs):
        if component[start] == component[end]:
            asked[start].append(position)
    paths: list[list[int]] = [[]] * len(pairs)
    for start, positions in asked.items():
        found = graph.get_shortest_paths(start, [pairs[position][1] for position in positions])
        for position, path in zip(positions, found, strict=True):
            paths[position] = path
    return paths


SOLVERS: dict[str, Callable[[list[str], list[Pair]], Iterable[list[int]]]] = {
    "script": script,
    "tuned-script": tuned_script,
    "networkx": with_networkx,
    "igraph": with_igraph,
    "igraph-moves": lambda words, pairs: with_igraph(words, pairs, moves=True),
}


def batch(solver: str, wordlist: str, pairs_path: str, output: str) -> None:
    with open(pairs_path, encoding="utf-8") as file:
        typed = file.read().replace(",", " ").split()
    words = load(wordlist, range(100) if solver == "igraph-moves" else set(map(len, typed)))
    numbers = dict(zip(words, range(len(words)), strict=True))
    ends = map(numbers.__getitem__, typed)
    pairs = list(zip(ends, ends, strict=True))
    with open(output, "w", encoding="utf-8") as file:
        for pair, path in zip(pairs, SOLVERS[solver](words, pairs), strict=True):
            file.write(",".join([words[number] for number in path or pair]) + "\n")


def plainest(audiences_path: str, pairs_path: str, output: str) -> None:
    """igraph's Dijkstra, once for each start. The list has a word and its audience on each line."""
    import igraph

    with open(audiences_path, encoding="utf-8") as file:
        audiences = dict(map(str.split, file))
    with open(pairs_path, encoding="utf-8") as file:
        pairs = [line.strip().split(",") for line in file]
    words = list(audiences)
    numbers = dict(zip(words, range(len(words)), strict=True))
    tolls = [{"2": 1e3, "3": 1e6}.get(audiences[word], 1) for word in words]
    edges = edges_of(words)
    graph = igraph.Graph(len(words), edges)
    # Each rung's toll is paid on the way in and on the way out, which keeps the graph undirected.
    graph.es["weight"] = [tolls[a] + tolls[b] for a, b in edges]
    component = graph.connected_components().membership
    asked = defaultdict(list)
    for position, (first, last) in enumerate(pairs):
        if component[numbers[first]] == component[numbers[last]]:
            asked[numbers[first]].append(position)
    for start, positions in asked.items():
        ends = [numbers[pairs[position][1]] for position in positions]
        paths = graph.get_shortest_paths(start, ends, weights="weight")
        for position, path in zip(positions, paths, strict=True):
            pairs[position] = [words[number] for number in path]
    with open(output, "w", encoding="utf-8") as file:
        file.writelines(",".join(ladder) + "\n" for ladder in pairs)


def diameter(wordlist: str, *lengths: str) -> None:
    import igraph

    for length in lengths:
        words = load(wordlist, {int(length)})
        print(len(igraph.Graph(len(words), edges_of(words)).get_diameter()) - 1)


if __name__ == "__main__":
    if sys.argv[1] == "diameter":
        diameter(*sys.argv[2:])
    elif sys.argv[1] == "plainest":
        plainest(*sys.argv[2:])
    else:
        batch(*sys.argv[1:])
