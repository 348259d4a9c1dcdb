"""Solve pairs by the table strategy, from lines of text to lines of text."""

from collections.abc import Sequence

import numpy as np

from ladderdb.batch.distance_table import DistanceTable, Found, fits
from ladderdb.batch.plainest_table import PlainestTable, is_worth_a_plainest_table
from ladderdb.batch.spellings import Spellings
from ladderdb.graph.lexicon import Lexicon
from ladderdb.graph.network import Flags, Ints, Network, within
from ladderdb.words.moves import Rules
from ladderdb.words.vocabulary import UNFAMILIAR_PENALTY


def solve_by_table(
    lexicon: Lexicon, rules: Rules, pairs: str
) -> tuple[str, bytearray, Sequence[int]] | None:
    """Return a line for each line of pairs, which of them are ladders, and the positions left
    undone.

    It leaves pairs with an unknown word, and gives None if the words do not fit a table.

    For the plainest ladder it first searches familiar words alone, where plainest is shortest. The
    pairs that those cannot join go to a table of weights, or if that would not pay, are left too.
    """
    network = Network.of(lexicon)
    if not fits(network):
        return None
    spellings = Spellings(lexicon.words)
    ends = spellings.numbers(pairs).reshape(-1, 2)
    first, last = ends.T
    known = (first >= 0) & (last >= 0)
    same = np.flatnonzero(known & (first == last))
    results = [Found(same, first[same, None])]
    found = known & (first == last)
    left = ~known

    def keep(asked: Ints, table: DistanceTable | PlainestTable) -> None:
        for answered, ladders in table.solve(*ends[asked].T):
            results.append(Found(asked[answered], ladders))
            found[asked[answered]] = True

    costs, rungs = np.array(lexicon.costs), within(lexicon.graded, rules.scope)
    tried_first = rungs & (costs < UNFAMILIAR_PENALTY) if rules.plain else rungs
    hopeful, needed = _hopeful(network, tried_first, ends, known & ~found)
    if len(hopeful):
        keep(hopeful, DistanceTable(needed, tried_first, costs))
    if (tried_first != rungs).any():
        hopeful, needed = _hopeful(network, rungs, ends, known & ~found)
        if is_worth_a_plainest_table(needed, *ends[hopeful].T):
            keep(hopeful, PlainestTable(needed, rungs, costs))
        else:
            left[hopeful] = True

    results.append(Found(np.flatnonzero(~found), ends[~found]))  # these lines keep their two ends
    return _as_text(spellings, results, len(ends)), bytearray(found), np.flatnonzero(left).tolist()


def _hopeful(network: Network, rungs: Flags, ends: Ints, asked: Flags) -> tuple[Ints, Network]:
    """Return the asked pairs that may have a ladder, and the part of the network they can use."""
    first, last = ends.T
    components = network.among(rungs).components()
    # Components say nothing of an end that is outside the vocabulary.
    apart = rungs[first] & rungs[last] & (components[first] != components[last])
    hopeful = np.flatnonzero(asked & ~apart)
    needed = rungs.copy()
    needed[ends[hopeful]] = True
    return hopeful, network.among(needed)


def _as_text(spellings: Spellings, results: Sequence[Found], lines: int) -> str:
    sizes = np.empty(lines, dtype=np.intp)
    for pairs, ladders in results:
        sizes[pairs] = ladders.shape[1]
    stops = np.cumsum(sizes)  # where each line's words end
    words = np.empty(stops[-1], dtype=np.int32)
    for pairs, ladders in results:
        words[stops[pairs, None] + np.arange(-ladders.shape[1], 0)] = ladders
    return spellings.lines(words, stops)
