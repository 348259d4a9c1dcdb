"""Where the ends of puzzles come from. Each source gives a pair as its shortest ladders."""

from collections.abc import Container, Iterable, Iterator

from ladderdb.errors import QueryError
from ladderdb.graph.ladders import Ladders
from ladderdb.graph.lexicon import Lexicon
from ladderdb.puzzles.budget import Budget
from ladderdb.puzzles.maker import PuzzleMaker
from ladderdb.puzzles.orders import DEFAULT_LENGTH, Order
from ladderdb.puzzles.seeds import seeded_hash
from ladderdb.reporting import counted, quoted
from ladderdb.solve.graphs import lengths_for, lexicon_for
from ladderdb.solve.lookup import look_up, require_length, wider_than
from ladderdb.storage.reader import Reader
from ladderdb.words import clues, meanings, related
from ladderdb.words.moves import Pair, size
from ladderdb.words.vocabulary import COMMONEST_LEVEL, SCOPES

_WORDS_LOADED_PER_SECOND = 300_000
# The work of setting one pair, which grows with the words that a search may meet.
_WORK_FOR_A_PAIR, _MORE_FOR_EACH_WORD = 0.0003, 1e-8
_MIXED_LENGTHS = (3, 4, 5)  # of the ends, when steps may change a word's length
_LONGEST_CLUED = 5  # up to this many letters, every good end has a clue


def dealt_pairs(
    maker: PuzzleMaker, order: Order, budget: Budget, used: Iterable[Pair]
) -> Iterator[Ladders]:
    """Yield fair pairs of common words, in the order of the seed. None is one that was ``used``."""
    from ladderdb.puzzles.dealing import Dealer, FairPairs

    reader, moves = maker.reader, maker.rules.moves
    lengths = _end_lengths(maker, order)
    lengths_in_play = lengths_for(reader, moves, lengths[0])
    words_in_play = reader.word_count(lengths_in_play)
    budget.require_time(words_in_play / _WORDS_LOADED_PER_SECOND)  # as loading cannot be stopped
    lexicon = lexicon_for(reader, moves, lengths_in_play)
    fixed_end = order.fixed[0] if order.fixed else None
    fair = reader.cache.get(
        ("fair pairs", maker.rules, fixed_end, *lengths_in_play),
        words_in_play // 4,  # as it is all arrays
        lambda: FairPairs(lexicon, maker.rules.scope, fixed_end),
    )
    dealer = Dealer(lexicon, fair, order, budget, used)
    for start, end in dealer.deal(end_pools(maker, lexicon, lengths)):
        budget.spend(_WORK_FOR_A_PAIR + _MORE_FOR_EACH_WORD * words_in_play)
        if ladders := maker.ladders(start, end):
            yield ladders


def related_pairs(maker: PuzzleMaker, order: Order, budget: Budget) -> Iterator[Ladders]:
    """Yield the built-in pairs, such as head and tail, that no everyday words can make shorter."""
    if not maker.cluebook.english:
        raise QueryError(
            f"The related pairs are English, and {maker.reader.name} is not. Give pairs of your "
            "own with --pairs."
        )
    pairs = list(related.titles())
    if order.fixed:  # the fixed word may be listed on either side
        pairs += [(end, start) for start, end in pairs]
    pairs.sort(key=lambda pair: seeded_hash(order.seed, " ".join(pair)))
    entries = maker.reader.entries({word for pair in pairs for word in pair})
    usable = {word for word, entry in entries.items() if entry.is_in(maker.rules.scope)}
    for start, end in pairs:
        budget.require_time()
        has_fixed_end = order.start in (None, start) and order.end in (None, end)
        if has_fixed_end and {start, end} <= usable and maker.rules.moves.could_join(start, end):
            ladders = maker.ladders(start, end)
            if ladders and not _is_beaten_by_everyday_words(maker, ladders):
                yield ladders


def _is_beaten_by_everyday_words(maker: PuzzleMaker, ladders: Ladders) -> bool:
    if "everyday" not in maker.reader.vocabularies:
        return False
    rival = maker.ladders(ladders.start, ladders.end, SCOPES["everyday"])
    return rival is not None and rival.steps < ladders.steps


def own_pair(maker: PuzzleMaker, pair: Pair) -> Ladders:
    """Return one of the caller's pairs. If it cannot be set, the ``QueryError`` says why."""
    look_up(maker.reader, pair, maker.rules)
    maker.require_unblocked(pair)
    if ladders := maker.ladders(*pair):
        maker.require_settable(ladders.best)
        return ladders
    fault = f"There is no ladder of {maker.rules.scope.phrase}."
    for scope in wider_than(maker.reader, maker.rules.scope):
        if maker.ladders(*pair, scope):
            raise QueryError(f"{fault} There is with --words {scope.name}.")
    raise QueryError(fault)


def _end_lengths(maker: PuzzleMaker, order: Order) -> list[int]:
    """Return the lengths that dealt ends may have.

    It raises ``QueryError`` if a fixed end is unusable.
    """
    look_up(maker.reader, order.fixed, maker.rules)
    maker.require_unblocked(order.fixed)
    lengths = [DEFAULT_LENGTH if order.length is None else order.length]
    if maker.rules.moves.spans_lengths:
        available = [length for length in _MIXED_LENGTHS if length in maker.reader.lengths]
        if available and not order.length:
            lengths = available
    elif order.fixed:
        word = order.fixed[0]
        if order.length not in (None, size(word)):
            has = counted(size(word), "letter")
            raise QueryError(f"{quoted(word)} has {has}, not {order.length}.")
        lengths = [size(word)]
    require_length(maker.reader, lengths[0])
    return lengths


def end_pools(maker: PuzzleMaker, lexicon: Lexicon, lengths: Container[int]) -> list[list[int]]:
    """Return pools of word numbers to draw ends from, the better pool first.

    The better pool is the commonest base words. On an index whose grades are too rough to rely on,
    every word of the vocabulary follows as a second pool.
    """
    scope, words = maker.rules.scope, lexicon.words
    inside = lexicon.graded.inside(scope)
    usable = [n for n, word in enumerate(words) if inside[n] and size(word) in lengths]
    common = [n for n in usable if lexicon.graded.levels[n] <= COMMONEST_LEVEL]
    if not common or scope.name == "children":  # all of which are common enough
        common = usable
    if maker.reader.is_graded_by_language:  # which gave only base words these levels
        return [common]
    if maker.cluebook.english:
        best = [n for n in common if _is_base_word(words[n])]
    else:  # in many languages, an s makes a plural
        singulars = maker.reader.entries([words[n][:-1] for n in common if words[n][-1] == "s"])
        plurals = {f"{word}s" for word in singulars}
        best = [n for n in common if words[n] not in plurals]
    return [best] if maker.reader.has_builtin_grades else [best, usable]


def is_fit_end(reader: Reader, word: str) -> bool:
    """Return whether a word of the index is known to be a base word, and no function word."""
    if reader.is_english:
        return clues.is_base(word)
    return reader.entries([word])[word].level <= COMMONEST_LEVEL


def _is_base_word(word: str) -> bool:
    """Return whether an English word is no inflection, and not one like "than"."""
    is_too_long_for_a_clue = size(word) > _LONGEST_CLUED and word not in clues.written()
    return (clues.is_base(word) or is_too_long_for_a_clue) and not meanings.inflections(word)
