"""The index as a graph in memory, for when there is enough to do to be worth loading it."""

from collections.abc import Sequence

from ladderdb.graph.lexicon import Lexicon, MemoryGraph
from ladderdb.storage.reader import Reader
from ladderdb.words.moves import Moves
from ladderdb.words.rules import Rules


def lengths_for(reader: Reader, moves: Moves, length: int) -> Sequence[int]:
    """The word lengths that a ladder from a word of this length may pass through."""
    return list(reader.lengths) if moves.spans_lengths else [length]


def lexicon_for(reader: Reader, moves: Moves, lengths: Sequence[int]) -> Lexicon:
    if not moves.extras:
        return reader.lexicon(lengths[0])
    from ladderdb.storage.spanning import lexicon_with

    return lexicon_with(reader, moves, lengths)


def memory_graph(reader: Reader, rules: Rules, lengths: Sequence[int]) -> MemoryGraph:
    words = sum(reader.lengths[length][0] for length in lengths)
    return reader.loaded.get(
        (rules, *lengths),
        words,
        lambda: MemoryGraph(lexicon_for(reader, rules.moves, lengths), rules),
    )
