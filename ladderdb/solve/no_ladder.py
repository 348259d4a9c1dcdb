"""Say why there is no ladder, and what words would make one."""

from collections.abc import Container, Sequence

from ladderdb.cpu_limit import OutOfTime
from ladderdb.errors import SearchLimitError
from ladderdb.graph.search import words_in_reach
from ladderdb.reporting import listed
from ladderdb.solve.explanation import Explanation
from ladderdb.solve.lookup import wider_than
from ladderdb.solve.query import Query
from ladderdb.storage.reader import Reader
from ladderdb.words.vocabulary import SCOPES, Scope

_SMALL_ISLAND = 12


def why_not(query: Query) -> Explanation:
    """Return why a query has no ladder, with the ladder of any wider vocabulary."""
    graph = query.graph(query.rules)
    islands, reasons = [], []
    for word in query.stops:
        island = words_in_reach(graph, word, query.avoid, _SMALL_ISLAND)
        if island and not island.issuperset(query.stops):
            clean = query.reader.clean(SCOPES["all"])  # an offensive rung is never shown
            entries = query.reader.entries(island - {word})
            others = sorted(other for other, entry in entries.items() if entry.is_in(clean))
            islands.append((word, *others))
            reasons.append(_describe_island(query, islands[-1], len(island)))
    if not reasons:
        reasons.append(_describe_other_obstacle(query))

    for scope in wider_than(query.reader, query.rules.scope):
        try:
            wider = query.search(scope)
        except (SearchLimitError, OutOfTime):
            break
        if wider:
            rare = rarer_words(query.reader, wider.best, query.stops, query.rules.scope)
            return Explanation(tuple(reasons), tuple(islands), wider.best, scope.name, rare)
    return Explanation(tuple(reasons), tuple(islands))


def rarer_words(
    reader: Reader, ladder: Sequence[str], given: Container[str], scope: Scope
) -> tuple[str, ...]:
    """Return a ladder's words that are outside a vocabulary, other than the ``given`` ones."""
    rungs = reader.entries([word for word in ladder if word not in given])
    return tuple(word for word in ladder if word in rungs and not rungs[word].is_in(scope))


def _describe_island(query: Query, shown: tuple[str, ...], size: int) -> str:
    word, scope = shown[0], query.rules.scope
    left = " left" if query.avoid else ""
    if size == 1:
        among = f" among {scope.phrase}" if _may_leave_words_out(query.reader, scope) else ""
        return f"{word} has no neighbours{left}{among}."
    names = f": {listed(shown)}" if size == len(shown) else ""
    return f"{word} is{left} on an island of {size} words{names}."


def _may_leave_words_out(reader: Reader, scope: Scope) -> bool:
    sizes = reader.vocabulary_sizes
    # The index does not count its unblocked words, but they include all the standard ones.
    return sizes.get(scope.name, sizes["standard"]) < sizes["all"]


def _describe_other_obstacle(query: Query) -> str:
    if not query.connected(query.rules):
        return "The words are in separate groups, with no step from one group to the other."
    if len(query.stops) == 2:
        return "Every ladder between them uses an avoided word."
    if query.avoid:
        return "Every way through repeats a word or uses an avoided one."
    return "Every way through repeats a word."
