"""Where the ends of puzzles come from. Each source gives a pair as its shortest ladders."""

from collections.abc import Iterator

from ladderdb.errors import QueryError
from ladderdb.graph.ladders import Ladders
from ladderdb.puzzles.budget import Budget
from ladderdb.puzzles.ends import end_pools
from ladderdb.puzzles.luck import luck
from ladderdb.puzzles.options import FEWEST_STEPS
from ladderdb.puzzles.orders import DEFAULT_LENGTH, Order
from ladderdb.puzzles.setter import Setter
from ladderdb.reporting import counted, quoted
from ladderdb.solve.loading import lengths_for, lexicon_for
from ladderdb.solve.lookup import look_up, require_length
from ladderdb.words import builtin
from ladderdb.words.moves import Pair, size
from ladderdb.words.vocabulary import BLOCKED

_WORDS_LOADED_A_SECOND = 300_000
# The work of setting one pair, which grows with the words that a search may meet.
_WORK_FOR_A_PAIR, _MORE_FOR_EACH_WORD = 0.0003, 1e-8
_MIXED_LENGTHS = (3, 4, 5)  # of the ends, when steps may change a word's length


def dealt_pairs(setter: Setter, order: Order, budget: Budget) -> Iterator[Ladders]:
    """Fair pairs of common words, in the order of the seed."""
    from ladderdb.puzzles.dealing import Dealer

    reader, moves = setter.reader, setter.rules.moves
    lengths = _end_lengths(setter, order)
    lengths_in_play = lengths_for(reader, moves, lengths[0])
    words_in_play = reader.word_count(lengths_in_play)
    budget.require_time(words_in_play / _WORDS_LOADED_A_SECOND)  # as loading cannot be stopped
    lexicon = lexicon_for(reader, moves, lengths_in_play)
    dealer = Dealer(setter, lexicon, order, budget)
    for start, end in dealer.deal(end_pools(setter, lexicon, lengths, order.policy)):
        budget.spend(_WORK_FOR_A_PAIR + _MORE_FOR_EACH_WORD * words_in_play)
        ladders = setter.ladders(start, end)
        if ladders and not order.objection_to(ladders):
            yield ladders


def related_pairs(setter: Setter, order: Order, budget: Budget) -> Iterator[Ladders]:
    """The built-in pairs that suit the order, such as head and tail, shuffled by the seed."""
    pairs = [(start, end) for start, end, _ in builtin.rows("related.tsv")]
    if order.fixed:  # the fixed word may be listed on either side
        pairs += [(end, start) for start, end in pairs]
    pairs = [
        (start, end)
        for start, end in pairs
        if order.start in (None, start)
        and order.end in (None, end)
        and order.length in (None, size(start))
        and setter.rules.moves.could_join(start, end)
        and frozenset((start, end)) not in order.excluded  # which saves searching for it
    ]
    pairs.sort(key=lambda pair: luck(order.seed, " ".join(pair)))
    entries = setter.reader.entries({word for pair in pairs for word in pair})
    usable = {word for word, entry in entries.items() if entry.is_in(setter.rules.scope)}
    for start, end in pairs:
        budget.require_time()
        if start in usable and end in usable:
            ladders = setter.ladders(start, end)
            if ladders and not order.objection_to(ladders):
                yield ladders


def own_pair(setter: Setter, order: Order, pair: Pair) -> Ladders:
    """One of the caller's pairs. If it cannot be set, the ``QueryError`` says why."""
    _require_usable(setter, list(pair))
    ladders = setter.ladders(*pair)
    if not ladders:
        fault = f"There is no ladder of {setter.rules.scope.phrase}."
        for scope in setter.rules.scope.wider():
            if setter.ladders(*pair, scope):
                raise QueryError(f"{fault} There is with --words {scope.name}.")
        raise QueryError(fault)
    if ladders.steps < FEWEST_STEPS:
        raise QueryError("It has no rungs to find.")
    if objection := order.objection_to(ladders):
        raise QueryError(objection)
    if order.length not in (None, size(ladders.start)):
        raise QueryError(f"It has {counted(size(ladders.start), 'letter')} (--length).")
    return ladders


def check_fixed_ends(setter: Setter, order: Order) -> None:
    """Raise ``QueryError`` if one is unknown or blocked, or is not of the length ordered."""
    _end_lengths(setter, order)


def _end_lengths(setter: Setter, order: Order) -> list[int]:
    """The lengths that ends may have. It raises ``QueryError`` if a fixed end is unusable."""
    _require_usable(setter, order.fixed)
    lengths = [DEFAULT_LENGTH if order.length is None else order.length]
    if setter.rules.moves.spans_lengths:
        available = [length for length in _MIXED_LENGTHS if length in setter.reader.lengths]
        if available and not order.length:
            lengths = available
    elif order.fixed:
        word = order.fixed[0]
        if order.length not in (None, size(word)):
            has = counted(size(word), "letter")
            raise QueryError(f"{quoted(word)} has {has}, not {order.length}.")
        lengths = [size(word)]
    require_length(setter.reader, lengths[0])
    return lengths


def _require_usable(setter: Setter, ends: list[str]) -> None:
    for word, entry in look_up(setter.reader, ends, setter.rules).items():
        if entry.tier == BLOCKED:
            raise QueryError(f"{quoted(word)} is a blocked word, so it cannot be in a puzzle.")
