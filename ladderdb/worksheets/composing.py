"""Choose the words that a sheet's ladders are built around, and collect a ladder through each."""

from collections.abc import Callable, Iterable, Sequence

from ladderdb.puzzles.luck import chance
from ladderdb.puzzles.orders import Order
from ladderdb.puzzles.results import Puzzle
from ladderdb.puzzles.setter import Setter
from ladderdb.solve.word_finder import Pattern
from ladderdb.storage.reader import Reader
from ladderdb.words import clues
from ladderdb.words.alphabet import is_word
from ladderdb.words.moves import Ladder, size
from ladderdb.words.rules import Rules
from ladderdb.words.vocabulary import BLOCKED
from ladderdb.worksheets.walks import Walker

_USUAL_LENGTHS = (3, 4)
_MOST_STARTERS = 2000  # of each length


def compose(
    reader: Reader, order: Order, widest: Rules, week: Sequence[str], wanted: int | None
) -> tuple[Puzzle, ...]:
    """Ladders through the week's words, and then through other words until there are enough.

    They may use whatever the ``widest`` rules allow, but prefer the order's own vocabulary. If no
    number is ``wanted``, there are just as many as the week's words need.
    """
    setter = Setter(reader, widest, order.cluebook)
    placeable = _placeable(reader, week)
    walker = Walker(reader, setter.rules, order, placeable)

    walker.used.update(word for ends in order.excluded for word in ends if word not in week)

    def is_wanted(ladder: Ladder) -> bool:
        is_new = frozenset((ladder[0], ladder[-1])) not in order.excluded
        is_fair_enough = not order.fair or _as_puzzle(setter, ladder).fair
        return is_new and is_fair_enough and order.avoid.isdisjoint(ladder)

    def priority(word: str) -> tuple[int, int, str]:
        """The words with fewest neighbours go first, while those neighbours are still free.

        If a count limits the sheet, the words with most neighbours on the list go before those.
        """
        companions = len(walker.near(word).intersection(week)) if wanted else 0
        return -companions, len(walker.near(word)), word

    ladders = _ladders_through(walker, is_wanted, sorted(placeable, key=priority), wanted)
    if wanted and len(ladders) < wanted:
        missing = wanted - len(ladders)
        ladders += _ladders_through(
            walker, is_wanted, _starters(reader, order), missing, order.allowed_steps
        )
    ladders.sort(key=_easiest_first)
    return tuple(_as_puzzle(setter, ladder) for ladder in ladders)


def _placeable(reader: Reader, week: Sequence[str]) -> list[str]:
    """The words that may go in a ladder. They need not be in the index, but must not be blocked."""
    words = [word for word in week if is_word(word)]
    blocked = {word for word, entry in reader.entries(words).items() if entry.tier == BLOCKED}
    return [word for word in words if word not in blocked]


def _ladders_through(
    walker: Walker,
    is_wanted: Callable[[Ladder], bool],
    words: Iterable[str],
    most: int | None,
    required_steps: range | None = None,
) -> list[Ladder]:
    """A ladder through each word that is not on the sheet yet, until there are ``most``."""
    ladders: list[Ladder] = []
    for word in words:
        if len(ladders) == most:
            break
        if word in walker.used:
            continue
        ladder = walker.ladder_through(word)
        if (
            ladder
            and is_wanted(ladder)
            and (required_steps is None or len(ladder) - 1 in required_steps)
        ):
            ladders.append(ladder)
            walker.used.update(ladder)
    return ladders


def _starters(reader: Reader, order: Order) -> list[str]:
    """Short easy words to grow ladders from, shuffled by the seed, with the best clued first."""
    cluebook = order.cluebook
    lengths = [length for length in _USUAL_LENGTHS if length in reader.lengths]
    if order.length:
        lengths = [order.length]
    elif not lengths:
        lengths = [min(reader.lengths)]
    words: list[str] = []
    for length in lengths:
        words += Pattern(reader, "?" * length).words(order.rules.scope.unblocked(), _MOST_STARTERS)
    if cluebook.english:
        words = [word for word in words if clues.suits_a_class(word)]

    def priority(word: str) -> tuple[bool, bool, float]:
        has_teachers_clue = word in cluebook.own
        is_base_word = cluebook.english and clues.is_base(word)
        return not has_teachers_clue, not is_base_word, chance(order.seed, f"seed {word}")

    return sorted(words, key=priority)


def _easiest_first(ladder: Ladder) -> tuple[int, int, Ladder]:
    return max(map(size, ladder)), len(ladder), ladder


def _as_puzzle(setter: Setter, ladder: Ladder) -> Puzzle:
    start, end = ladder[0], ladder[-1]
    shortest = setter.ladders(start, end) if setter.are_indexed([start, end]) else None
    return setter.puzzle(ladder, shortest)
