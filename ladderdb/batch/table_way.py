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

    It leaves pairs with an unknown word. For the plainest ladder it searches familiar words alone,
    where plainest is shortest, and leaves the pairs that those cannot join. It gives None if the
    words do not fit a table.
    """
    scope = rules.scope
    if rules.plain:
        scope = scope._replace(audience=min(scope.audience, ADULTS))
    network, rungs = Network.of(lexicon), within(lexicon.graded, scope)
    if not fits(network):
        return None
    spellings = Spellings(lexicon.words)
    ends = spellings.numbers(pairs).reshape(-1, 2)
    first, last = ends.T
    known = (first >= 0) & (last >= 0)
    components = network.among(rungs).components()
    # Components say nothing of an end that is outside the vocabulary.
    apart = rungs[first] & rungs[last] & (components[first] != components[last])
    same = np.flatnonzero(known & (first == last))
    results = [Found(same, first[same, None])]
    hopeful = np.flatnonzero(known & ~apart & (first != last))
    if len(hopeful):
        needed = rungs.copy()  # other words would only slow the flood down
        needed[ends[hopeful]] = True
        rarities = np.array(lexicon.graded.rarities(rules.plain))
        table = DistanceTable(network.among(needed), rungs, rarities)
        results += (Found(hopeful[at], rows) for at, rows in table.solve(*ends[hopeful].T))

    found = np.zeros(len(ends), dtype=bool)
    for result in results:
        found[result.pairs] = True
    results.append(Found(np.flatnonzero(~found), ends[~found]))  # these lines keep their two ends
    left = np.flatnonzero(~found if rules.plain else ~known)
    return _as_text(spellings, results, len(ends)), bytearray(found), left.tolist()


def _as_text(spellings: Spellings, results: Sequence[Found], lines: int) -> str:
    sizes = np.empty(lines, dtype=np.intp)
    for pairs, ladders in results:
        sizes[pairs] = ladders.shape[1]
    stops = np.cumsum(sizes)  # where each line's words end
    words = np.empty(stops[-1], dtype=np.int32)
    for pairs, ladders in results:
        words[stops[pairs, None] + np.arange(-ladders.shape[1], 0)] = ladders
    return spellings.lines(words, stops)
