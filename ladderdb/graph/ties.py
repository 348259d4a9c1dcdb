"""The tie rule: which of several equally short ladders comes first.

The lowest total cost of the rungs wins: that is the fewest offensive ones, then the fewest
unfamiliar, and then the commonest. After that comes code-point order, word by word. Whatever orders
ladders compares ranks from here, except the distance table, which has a vectorised twin in
``batch/ties.py``.
"""

from collections.abc import Mapping

from ladderdb.words.moves import Ladder

Rank = tuple[int, Ladder]
"""The total cost, and the words. The lowest rank is the best."""


def rank(words: Ladder, costs: Mapping[str, int], to_come: int = 0) -> Rank:
    """The rank of a ladder, or of a stretch of one with the cost ``to_come`` after it.

    Ladders that begin alike rank as their remainders do, so the best can be put together a word at
    a time. The ends are not in ``costs``, and cost nothing.
    """
    for word in words:
        to_come += costs.get(word, 0)
    return to_come, words
