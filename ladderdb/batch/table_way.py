"""The table way of solving pairs: words to numbers, through a distance table, and back to text."""

from collections.abc import Sequence

import numpy as np

from ladderdb.batch.distance_table import DistanceTable, Found, fits
from ladderdb.batch.spellings import Spellings
from ladderdb.graph.lexicon import Lexicon
from ladderdb.graph.network import Network, within
from ladderdb.words.rules import Rules
from ladderdb.words.vocabulary import ADULTS


def solve_by_table(
    lexicon: Lexicon, rules: Rules, pairs: str
) -> tuple[str, bytearray, Sequence[int]] | None:
    """A line for each line of pairs, which of them are ladders, and the positions left undone.

    It leaves unknown words, and finds a plainest ladder only where that is all familiar, and so the
    shortest such. None if the words do not fit a table.
    """
    scope = rules.scope
    scope = scope._replace(audience=min(scope.audience, ADULTS)) if rules.plain else scope
    network, rungs = Network.of(lexicon), within(lexicon.graded, scope)
    if not fits(network):
        return None
    spellings = Spellings(lexicon.words)
    ends = spellings.numbers(pairs).reshape(-1, 2)
    first, last = ends.T
    known = (first >= 0) & (last >= 0)
    components = network.among(rungs).components()
    joined = ~(rungs[first] & rungs[last]) | (components[first] == components[last])
    same = np.flatnonzero(known & (first == last))
    results = [Found(same, first[same, None])]
    hopeful = np.flatnonzero(known & joined & (first != last))
    if len(hopeful):
        needed = rungs.copy()  # other words would only slow the flood down
        needed[ends[hopeful]] = True
        rarities = np.array(lexicon.graded.rarities(rules.plain))
        table = DistanceTable(network.among(needed), rungs, rarities)
        results += (Found(hopeful[at], rows) for at, rows in table.solve(*ends[hopeful].T))

    found, sizes = np.zeros(len(ends), dtype=bool), np.full(len(ends), 2)
    for some, ladders in results:
        found[some], sizes[some] = True, ladders.shape[1]
    results.append(Found(np.flatnonzero(~found), ends[~found]))
    stops = np.cumsum(sizes)
    words = np.empty(stops[-1], dtype=np.int32)
    for some, ladders in results:
        words[stops[some, None] + np.arange(-ladders.shape[1], 0)] = ladders
    left = np.flatnonzero(~found if rules.plain else ~known)
    return spellings.lines(words, stops), bytearray(found), left.tolist()
