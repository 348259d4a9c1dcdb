"""The index as a graph in memory, for when there is enough to do to be worth loading it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ladderdb.graph.search import Graph
from ladderdb.solve.stored_graph import StoredGraph
from ladderdb.storage.loaded import MOST_WORDS
from ladderdb.storage.reader import Reader
from ladderdb.words.moves import Moves
from ladderdb.words.rules import Rules

if TYPE_CHECKING:
    from ladderdb.graph.lexicon import Lexicon, MemoryGraph

_ONE_QUESTION = 8  # searches, such as for a ladder, a plainer one, and all of them


def lengths_for(reader: Reader, moves: Moves, length: int) -> Sequence[int]:
    """The word lengths that a ladder from a word of this length may pass through."""
    return list(reader.lengths) if moves.spans_lengths else [length]


def size_of(reader: Reader, moves: Moves, lengths: Sequence[int]) -> tuple[int, int]:
    """About how many words and bucket memberships a graph has."""
    words, memberships, additions = map(
        sum, zip(*(reader.lengths[n] for n in lengths), strict=True)
    )
    return words, memberships + (2 * additions if moves.spans_lengths else 0)


def is_worth_loading(reader: Reader, rules: Rules, lengths: Sequence[int], searches: int) -> bool:
    """Whether these searches and the earlier ones through SQL cost more than loading would."""
    if (rules, *lengths) in reader.loaded:
        return True
    words, memberships = size_of(reader, rules.moves, lengths)
    loading = 100_000 + 2 * words if rules.moves.extras else words / 3  # in microseconds
    searches = reader.loaded.count((rules, *lengths), searches)
    affordable = words <= MOST_WORDS // 2  # as the graph and its lexicon each count
    return affordable and searches > _ONE_QUESTION and searches * (500 + memberships / 30) > loading


def lexicon_for(reader: Reader, moves: Moves, lengths: Sequence[int]) -> "Lexicon":
    if not moves.extras:
        return reader.lexicon(lengths[0])
    from ladderdb.storage.spanning import lexicon_with

    return lexicon_with(reader, moves, lengths)


def memory_graph(reader: Reader, rules: Rules, lengths: Sequence[int]) -> "MemoryGraph":
    from ladderdb.graph.lexicon import MemoryGraph

    words = reader.word_count(lengths)
    return reader.loaded.get(
        (rules, *lengths),
        words,
        lambda: MemoryGraph(lexicon_for(reader, rules.moves, lengths), rules),
    )


def graph_for(reader: Reader, rules: Rules, length: int) -> Graph:
    """The graph for one more search from a word of this length: stored, or by now loaded."""
    lengths = lengths_for(reader, rules.moves, length)
    if is_worth_loading(reader, rules, lengths, 1):
        return memory_graph(reader, rules, lengths)
    return StoredGraph(reader, rules)
