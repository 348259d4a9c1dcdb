"""Say why there is no ladder, and whether rarer words would make one."""

from collections.abc import Container, Sequence

from ladderdb.errors import SearchLimitError
from ladderdb.graph.search import Graph
from ladderdb.reporting import listed
from ladderdb.solve.explanation import Explanation
from ladderdb.solve.query import Query
from ladderdb.solve.stored_graph import StoredGraph
from ladderdb.storage.reader import Reader
from ladderdb.words.vocabulary import RARE, Scope

_SMALL_ISLAND = 12


def explain(query: Query) -> Explanation:
    stored = query.stored(query.rules)
    graph = query.fastest(stored, query.rules)
    found = [(word, _island(query, graph, word)) for word in query.stops]
    small = [(word, island) for word, island in found if island and len(island) <= _SMALL_ISLAND]
    # A blocked word is a rung of "all", but is never offered.
    entries = query.reader.entries({word for _, island in small for word in island})
    hidden = {word for word, entry in entries.items() if entry.tier > RARE}
    islands = tuple((word, *sorted(island - hidden - {word})) for word, island in small)
    reasons = [
        _describe(query, shown, len(island))
        for shown, (_, island) in zip(islands, small, strict=True)
    ] or [_describe_rest(query, stored)]
    for scope in query.rules.scope.wider():
        try:
            wider = query.search(scope)
        except SearchLimitError:
            break
        if wider:
            rare = rarer_words(query.reader, wider.best, query.stops, query.rules.scope)
            return Explanation(tuple(reasons), islands, wider.best, scope.name, rare)
    return Explanation(tuple(reasons), islands)


def rarer_words(
    reader: Reader, ladder: Sequence[str], given: Container[str], scope: Scope
) -> tuple[str, ...]:
    """The words of a ladder that are outside a vocabulary, apart from those that were given."""
    rungs = reader.entries([word for word in ladder if word not in given])
    return tuple(word for word in ladder if word in rungs and not rungs[word].is_in(scope))


def _island(query: Query, graph: Graph, word: str) -> set[str] | None:
    """The words within reach of one, up to a little more than a small island holds.

    None if they include another stop, in which case the island is not what is in the way.
    """
    island, frontier = {word}, {word}
    while frontier and len(island) <= _SMALL_ISLAND:
        frontier = graph.expand(frontier) - island - query.avoid
        island |= frontier
    return island if len(island.intersection(query.stops)) < len(query.stops) else None


def _describe(query: Query, shown: tuple[str, ...], size: int) -> str:
    word, *others = shown
    left = " left" if query.avoid else ""
    if size == 1:
        name, sizes = query.rules.scope.name, query.reader.vocabulary_sizes
        among = f" among {query.rules.scope.phrase}" if sizes[name] < sizes["all"] else ""
        return f"{word} has no neighbours{left}{among}."
    names = f": {listed([word, *others])}" if size == len(shown) else ""
    return f"{word} is{left} on an island of {size} words{names}."


def _describe_rest(query: Query, graph: StoredGraph) -> str:
    if not query.connected(graph):
        return "The words are in separate groups, with no step from one group to the other."
    if len(query.stops) > 2:
        return f"Every way through repeats a word{' or uses an avoided one' * bool(query.avoid)}."
    return "Every ladder between them uses an avoided word."
