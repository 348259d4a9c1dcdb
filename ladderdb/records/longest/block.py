"""The words that can lie on a ladder between two ends: one biconnected block."""

from collections.abc import Callable, Iterable, Iterator
from itertools import count, pairwise
from typing import NamedTuple, TypeVar

from ladderdb.graph.lexicon import Lexicon
from ladderdb.words.vocabulary import Scope

JOINT, START = 0, 1

# A larger bucket is thinned to a ring with chords, which has the same blocks.
_LARGEST_WHOLE_BUCKET = 48
_RING_REACH = 6
_CLOCK_INTERVAL = 4096

T = TypeVar("T")


class Block(NamedTuple):
    """A graph whose node 0 joins the ends, nodes 1 and 2. ``words[n]`` is node n's word.

    Unless it is ``whole``, some edges are missing, so only its size bounds a ladder.
    """

    words: list[str]
    neighbours: list[list[int]]
    whole: bool


def find_block(
    lexicon: Lexicon, scope: Scope, ladder: tuple[str, ...], go_on: Callable[[], bool]
) -> Block:
    """Return the block around a ladder between two different words.

    ``TimeoutError`` if told to stop.
    """
    path = [lexicon.numbers[word] for word in ladder]
    ends = path[0], path[-1]
    joint = len(lexicon.words)
    links: list[list[int]] = [[] for _ in range(joint + 1)]
    whole = True

    def link(a: int, b: int) -> None:
        links[a].append(b)
        links[b].append(a)

    starts, members = lexicon.bucket_words
    inside = lexicon.graded.inside(scope)
    for first, stop in _while(go_on, pairwise(starts)):
        bucket = [n for n in members[first:stop] if inside[n] or n in ends]
        if len(bucket) <= _LARGEST_WHOLE_BUCKET:
            for word in bucket:
                links[word] += [other for other in bucket if other != word]
            continue
        whole = False
        for position, word in enumerate(bucket):
            for gap in range(1, _RING_REACH + 1):
                link(word, bucket[position - gap])
    # Close the known ladder into a cycle, and put back any of its steps that thinning took out.
    for a, b in zip([joint, *path], [*path, joint], strict=True):
        if b not in links[a]:
            link(a, b)

    nodes = [joint, *ends, *sorted(_block_of(links, joint, go_on) - {joint, *ends})]
    number = {node: position for position, node in enumerate(nodes)}
    neighbours = [
        [number[other] for other in links[node] if other in number] for node in _while(go_on, nodes)
    ]
    return Block(["", *(lexicon.words[node] for node in nodes[1:])], neighbours, whole)


def _while(go_on: Callable[[], bool], items: Iterable[T]) -> Iterator[T]:
    """Yield the items, with a look at the clock every so often."""
    for done, item in enumerate(items, 1):
        if done % _CLOCK_INTERVAL == 0 and not go_on():
            raise TimeoutError
        yield item


def _block_of(links: list[list[int]], root: int, go_on: Callable[[], bool]) -> set[int]:
    """Return the root's block, by Hopcroft and Tarjan's search.

    The root must be in only one block.
    """
    depth = {root: 0}
    low = {root: 0}
    kept = [root]
    stack = [(root, iter(links[root]), 0)]
    for _ in _while(go_on, count()):
        if not stack:
            break
        node, others, kept_before = stack[-1]
        for other in others:
            if other not in depth:
                depth[other] = low[other] = len(stack)
                stack.append((other, iter(links[other]), len(kept)))
                kept.append(other)
                break
            low[node] = min(low[node], depth[other])
        else:
            stack.pop()
            if len(stack) > 1:
                parent = stack[-1][0]
                low[parent] = min(low[parent], low[node])
                if low[node] >= depth[parent]:  # the parent is the only way in and out
                    del kept[kept_before:]
    return set(kept)
