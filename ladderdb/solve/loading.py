"""When to search through SQL, and when to load the index's graph into memory first.

Loading has a cost, which only enough searching repays. Every feature leaves that choice to here.
"""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from ladderdb import allowance
from ladderdb.graph.search import Graph
from ladderdb.solve.stored_graph import StoredGraph
from ladderdb.storage.loaded import MOST_WORDS
from ladderdb.storage.reader import Reader
from ladderdb.words.moves import Moves
from ladderdb.words.rules import Rules

if TYPE_CHECKING:
    from ladderdb.graph.bounds import Slot
    from ladderdb.graph.lexicon import Lexicon, MemoryGraph

# One question can take several searches: for a ladder, for a plainer one, and for all of them.
_SEARCHES_IN_ONE_QUESTION = 8
# Filling in a ladder is one wide search, which is worth loading up to this many words for.
_MOST_WORDS_FOR_A_SHORT_FILL = 60_000
_MOST_WORDS_FOR_A_WIDE_FILL = 300_000
# A fill is wide if some slot is this many steps from any given word.
_WIDE_REACH, _WIDE_REACH_WITH_MOVES = 8, 4
_WORDS_LOADED_A_SECOND = 500_000


def graph_for(reader: Reader, rules: Rules, length: int, free: Collection[str] = ()) -> Graph:
    """The graph for one more search from a word of this length.

    ``free`` ends are not in the index, and only the stored graph can search from those.
    """
    lengths = lengths_for(reader, rules.moves, length)
    if not free and is_worth_loading(reader, rules, lengths, searches=1):
        return memory_graph(reader, rules, lengths)
    return StoredGraph(reader, rules, free)


def is_a_wide_fill(
    reader: Reader, rules: Rules, lengths: Sequence[int], slots: Sequence["Slot"]
) -> bool:
    """Whether filling in a ladder would reach so many words that it is best done on arrays.

    Earlier searches play no part here, so a fill always gives up at the same point or never.
    """
    if reader.word_count(lengths) >= _MOST_WORDS_FOR_A_WIDE_FILL:
        return False
    given = [at for at, slot in enumerate(slots) if slot.word]
    if not given:
        return bool(rules.moves.extras) or len(slots) > _WIDE_REACH
    reach = max(min(abs(at - other) for other in given) for at in range(len(slots)))
    return reach >= (_WIDE_REACH_WITH_MOVES if rules.moves.extras else _WIDE_REACH)


def graph_for_filling(reader: Reader, rules: Rules, lengths: Sequence[int]) -> Graph:
    """The graph for a fill that is not wide."""
    if reader.word_count(lengths) < _MOST_WORDS_FOR_A_SHORT_FILL and not rules.moves.extras:
        return memory_graph(reader, rules, lengths)
    return StoredGraph(reader, rules)


def is_worth_loading(reader: Reader, rules: Rules, lengths: Sequence[int], searches: int) -> bool:
    """Whether these searches and the earlier ones through SQL cost more than loading would."""
    key = (rules, *lengths)
    if key in reader.loaded:
        return True
    searches = reader.loaded.count(key, searches)
    words, memberships = size_of(reader, rules.moves, lengths)
    too_large = words > MOST_WORDS // 2  # the graph and its lexicon each count against the limit
    if too_large or searches <= _SEARCHES_IN_ONE_QUESTION:
        return False
    if not allowance.has_time(words / _WORDS_LOADED_A_SECOND):
        return False
    # In microseconds, as measured. Further moves need NumPy, and have no packed row to load.
    one_search = 500 + memberships / 30
    loading = 100_000 + 2 * words if rules.moves.extras else words / 3
    return searches * one_search > loading


def lengths_for(reader: Reader, moves: Moves, length: int) -> Sequence[int]:
    """The word lengths that a ladder from a word of this length may pass through."""
    return list(reader.lengths) if moves.spans_lengths else [length]


def size_of(reader: Reader, moves: Moves, lengths: Sequence[int]) -> tuple[int, int]:
    """About how many words and bucket memberships a graph has."""
    counts = [reader.lengths[length] for length in lengths]
    memberships = sum(count.memberships for count in counts)
    if moves.spans_lengths:
        memberships += 2 * sum(count.additions for count in counts)
    return reader.word_count(lengths), memberships


def lexicon_for(reader: Reader, moves: Moves, lengths: Sequence[int]) -> "Lexicon":
    if not moves.extras:
        return reader.lexicon(lengths[0])
    from ladderdb.storage.spanning import lexicon_with

    return lexicon_with(reader, moves, lengths)


def memory_graph(reader: Reader, rules: Rules, lengths: Sequence[int]) -> "MemoryGraph":
    from ladderdb.graph.lexicon import MemoryGraph

    def load() -> MemoryGraph:
        return MemoryGraph(lexicon_for(reader, rules.moves, lengths), rules)

    return reader.loaded.get((rules, *lengths), reader.word_count(lengths), load)
