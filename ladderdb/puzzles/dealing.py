"""Choose which fair pairs become puzzles, and in what order.

The words that may be ends are shuffled by the seed, and then dealt in rounds. In a round, each word
that has not yet had its turn starts one puzzle, and its end is one of the least used words that
make a fair pair with it. So every word is used before any comes round again. The rounds go on until
no fair pair is left.

Words here are their numbers in a lexicon.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

import numpy as np

from ladderdb.graph.flood import Flood, unpack
from ladderdb.graph.lexicon import Lexicon
from ladderdb.graph.network import Ints, Network, within
from ladderdb.puzzles.budget import Budget
from ladderdb.puzzles.orders import Order
from ladderdb.puzzles.seeds import seeded_hash
from ladderdb.words.moves import Pair
from ladderdb.words.vocabulary import Scope

# Fair pairs are found for a block of starts at once, as a table with a cell for each start and end.
_BLOCK_STARTS = 256
_BLOCK_CELLS = 2**24
_WORDS_A_SECOND = 400_000  # that can be shuffled, or searched from a block of starts


class Dealer:
    def __init__(
        self,
        lexicon: Lexicon,
        fair: "FairPairs",
        order: Order,
        budget: Budget,
        used: Iterable[Pair],
    ) -> None:
        self._words = lexicon.words
        self._order = order
        self._budget = budget
        # A fixed word starts every pair here. If it is meant as the end, the pair is turned round.
        self._fixed = lexicon.numbers[order.fixed[0]] if order.fixed else None
        self._fair = fair
        self._last_block: tuple[int, ...] = ()
        self._uses = np.zeros(len(lexicon.words), dtype=np.int64)  # as an end of any pair so far
        self._partners: dict[int, list[int]] = defaultdict(list)  # in those pairs
        for start, end in used:
            if start in lexicon.numbers and end in lexicon.numbers:
                self._record(lexicon.numbers[start], lexicon.numbers[end])

    def deal(self, pools: Iterable[list[int]]) -> Iterator[Pair]:
        """Yield every fair pair within each pool of ends in turn, except those that were used."""
        for pool in pools:
            self._budget.spend(len(pool) / _WORDS_A_SECOND)
            hopeful = self._fair.with_room(pool, self._order.allowed_steps[0])
            shuffled = sorted(
                hopeful, key=lambda word: seeded_hash(self._order.seed, self._words[word])
            )
            for start, end in self._rounds(shuffled):
                if self._order.end is None:
                    yield self._words[start], self._words[end]
                else:
                    yield self._words[end], self._words[start]

    def _rounds(self, pool: list[int]) -> Iterator[tuple[int, int]]:
        table = _StepsTable(self._fair, pool, self._order)
        starts = pool if self._fixed is None else [self._fixed]
        round_number = 1
        while starts:
            starts_with_ends_left = []
            for start, steps in self._rows_of(table, starts):
                table.strike_out(steps, self._partners[start])
                if not steps.any():
                    continue
                starts_with_ends_left.append(start)
                has_had_its_turn = self._uses[start] >= round_number
                if start == self._fixed or not has_had_its_turn:
                    end = self._choose_end(start, table.ends, steps)
                    self._record(start, end)
                    yield start, end
            starts = starts_with_ends_left
            if starts:  # skip any rounds in which every word would have had its turn already
                round_number = max(round_number, int(self._uses[starts].min())) + 1

    def _rows_of(self, table: "_StepsTable", starts: list[int]) -> Iterator[tuple[int, Ints]]:
        """Yield each start with its row of the table, for as long as the budget lasts."""
        for first in range(0, len(starts), table.block_size):
            block = tuple(starts[first : first + table.block_size])
            if block != self._last_block:  # whose rows are remembered
                self._budget.spend(len(self._words) / _WORDS_A_SECOND)
            self._last_block = block
            for start, steps in zip(block, table.rows(block), strict=True):
                self._budget.require_time()
                yield start, steps

    def _choose_end(self, start: int, ends: Ints, steps: Ints) -> int:
        """Return one of the least used fair ends, with each number of steps equally likely."""
        columns = np.flatnonzero(steps)
        uses = self._uses[ends[columns]]
        columns = columns[uses == uses.min()]
        step_counts = np.flatnonzero(np.bincount(steps[columns]))  # each that occurs, in order

        # One draw makes both choices: the number of steps, and then an end that takes so many.
        draw = seeded_hash(self._order.seed, f"{self._words[start]} {self._uses[start]}")
        draw, choice = divmod(draw, len(step_counts))
        columns = columns[steps[columns] == step_counts[choice]]
        return int(ends[columns[draw % len(columns)]])

    def _record(self, first: int, second: int) -> None:
        self._partners[first].append(second)
        self._partners[second].append(first)
        self._uses[[first, second]] += 1


class FairPairs:
    """Finds fair pairs: those that a vocabulary joins in as few steps as all the words do."""

    def __init__(self, lexicon: Lexicon, scope: Scope, fixed_end: str | None) -> None:
        network, rungs = Network.of(lexicon), within(lexicon.graded, scope)
        linked = rungs.copy()
        if fixed_end is not None:  # which need not be a rung
            linked[lexicon.numbers[fixed_end]] = True
        narrow = network.among(linked)
        self._narrow = Flood(narrow, rungs)
        self._wide = Flood(network)
        components = narrow.components()
        self._others_in_reach = np.bincount(components)[components] - 1

    def with_room(self, words: list[int], steps: int) -> list[int]:
        """Return those words whose component is large enough for a ladder of this many steps."""
        reaches = zip(words, self._others_in_reach[words], strict=True)
        return [word for word, reach in reaches if reach >= steps]

    def steps(self, starts: Ints, ends: Ints, allowed: range, unique: bool) -> Ints:
        """Return a row for each start and a column for each end: the steps if fair, or else 0."""
        steps = np.zeros((len(ends), len(starts)), dtype=np.int16)
        narrow_levels = self._narrow.sole_levels(starts) if unique else self._narrow.levels(starts)
        narrow_rows, wide_rows = self._narrow.rows[ends], self._wide.rows[ends]
        levels = zip(range(allowed.stop), narrow_levels, self._wide.levels(starts), strict=False)
        for distance, narrow, wide in levels:
            if distance in allowed:
                fair = narrow[narrow_rows] & wide[wide_rows]  # both searches arrive at once
                rows = np.flatnonzero(fair.any(axis=1))
                steps[rows] += unpack(fair[rows])[:, : len(starts)] * np.int16(distance)
        return np.ascontiguousarray(steps.T)


class _StepsTable:
    """A row for any start, with a column for each end in a pool: the steps if fair, or else 0."""

    def __init__(self, fair: FairPairs, pool: list[int], order: Order) -> None:
        self.ends = ends = np.array(pool, dtype=np.intp)
        self.block_size = max(1, min(_BLOCK_STARTS, _BLOCK_CELLS // max(len(pool), 1)))
        self._columns = {word: column for column, word in enumerate(pool)}

        @lru_cache(maxsize=4)  # a small pool asks for the same blocks round after round
        def rows(starts: tuple[int, ...]) -> Ints:
            return fair.steps(np.array(starts), ends, order.allowed_steps, order.unique)

        self.rows = rows

    def strike_out(self, row: Ints, words: Iterable[int]) -> None:
        row[[self._columns[word] for word in words if word in self._columns]] = 0
