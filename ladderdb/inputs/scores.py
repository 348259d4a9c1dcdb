"""Read a frequency list: words, each with a count, a score or a rank, or simply in order."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice, pairwise

from ladderdb.errors import InputFileError
from ladderdb.inputs.columns import Wanted, column, column_name, named_column, shown
from ladderdb.inputs.listing import Listing
from ladderdb.inputs.rows import MOST_COLUMNS, Cells, is_number
from ladderdb.inputs.source import Source
from ladderdb.inputs.table import Table
from ladderdb.inputs.wordlist import words_among
from ladderdb.reporting import listed
from ladderdb.words.alphabet import Alphabet

_SCORE_LABEL = re.compile("freq|count|score|zipf|occurrences|häufigkeit|anzahl")
_FEWEST_TO_SHOW_RANKS = 10  # rows that count up by one
_WORDS_TO_SHOW_AN_ORDER = 200  # further down, words that tie may well be alphabetical
_ALPHABETICAL = 0.8  # the share of those that come after the word above
# A comma before three digits parts thousands, except in 0,123.
_THOUSANDS_COMMA = re.compile(r",(?=\d{3}\b)(?<!^0,)")
_WITH_THOUSANDS_POINTS = re.compile(r"[1-9]\d{0,2}(\.\d{3})+(,\d+)?")
_BETWEEN_FIELDS = re.compile(r"[\s=:;]+|(?<=\D),")


def read_scores(
    source: Source, alphabet: Alphabet, wanted: Wanted, score_column: str | None = None
) -> dict[str, float]:
    """Each word's highest score. A rank counts as minus itself, and so does a place in the list."""
    scores: dict[str, float] = {}
    skipped = source.account.skipped
    with source:
        listing = Listing(source, wanted)
        numbers = _Numbers(source, listing.table, score_column)
        for row, entries in listing.records():
            for word in map(alphabet.word, words_among(entries, skipped)):
                score = numbers.score_in(row.cells) if numbers.found else -len(scores)
                if score is None:
                    skipped.add("with no number", [word])
                else:
                    scores[word] = max(score, scores.get(word, score))
    advice = "Write a word and its count on each line, as in: cold 1234"
    if not scores:
        raise InputFileError(f"{source.name} has no words with numbers (--frequencies). {advice}")
    if not numbers.found:
        if _is_alphabetical(scores):
            fault = "has no numbers, and is in alphabetical order"
            raise InputFileError(f"{source.name} {fault} (--frequencies). {advice}")
        source.note(f"{source.name} has no numbers, so its words were taken as commonest first.")
    return scores


def _is_alphabetical(words: Iterable[str]) -> bool:
    plain = map(Alphabet(fold_accents=True).normalise, islice(words, _WORDS_TO_SHOW_AN_ORDER))
    in_order = [above <= below for above, below in pairwise(plain)]
    return sum(in_order) >= _ALPHABETICAL * len(in_order)


class _Numbers:
    """The column that has the scores.

    Unless one is wanted, it is the first that is named as a count, or else as a rank, or else the
    first that is neither row numbers nor the same all the way down.
    """

    def __init__(self, source: Source, table: Table, wanted: str | None) -> None:
        self._has_columns = table.has_columns
        widths = sorted(len(_BETWEEN_FIELDS.split(row.text)) for row in table.sample) or [1]
        self._width = widths[len(widths) // 2]  # of a usual line, if there are no columns
        self._header = self._fields(table.labels)
        self._sample = [self._fields(row.cells) for row in table.sample]
        width = min(max(map(len, self._sample), default=0), MOST_COLUMNS)
        numeric = list(filter(self._is_numeric, range(width)))
        self.found = bool(numeric or wanted)
        if not self.found:
            return

        if wanted:
            position = named_column(source, self._header, self._sample, wanted, "--score-column")
        else:
            position = min(numeric, key=self._unlikeliness)
        name = column_name(self._header, position)
        if position not in numeric:
            raise InputFileError(f"Column {shown(name)} of {source.name} has no numbers.")
        self._position = position
        self._sign = -1 if self._is_rank(position) else 1
        # In 1.234 the point parts thousands, unless any number of the column says otherwise.
        pointed = [cell for cell in column(self._sample, position) if "." in cell]
        self._drops_points = bool(pointed) and all(map(_WITH_THOUSANDS_POINTS.fullmatch, pointed))

        others = [shown(column_name(self._header, at)) for at in numeric[:9] if at != position]
        if others:
            source.account.score_column = name
        if others and not wanted:
            kind = "ranks" if self._sign < 0 else "counts"
            source.note(
                f"Took the {kind} in {source.name} from column {shown(name)}, and not "
                f"{listed(others, 'or')}{source.see('--score-column')}."
            )

    def score_in(self, cells: Cells) -> float | None:
        fields = self._fields(cells)
        if self._position >= len(fields):
            return None
        text = fields[self._position]
        number = _value(text.replace(".", "") if self._drops_points else text)
        return None if number is None else self._sign * number

    def _fields(self, cells: Cells) -> Cells:
        """A line's parts are lined up from the right, as a phrase would shift the others."""
        if self._has_columns or not cells:
            return cells
        parts = _BETWEEN_FIELDS.split(" ".join(cells))
        return ([""] * self._width + parts)[-self._width :]

    def _label(self, position: int) -> str:
        return self._header[position].lower() if position < len(self._header) else ""

    def _is_numeric(self, position: int) -> bool:
        cells = column(self._sample, position)
        return sum(map(is_number, cells)) > len(cells) / 2

    def _unlikeliness(self, position: int) -> int:
        label, steps = self._label(position), self._steps(position)
        if "rank" in label:
            return 1
        if _SCORE_LABEL.search(label):
            return 0
        if not any(steps):
            return 4
        numbers_the_rows = min(steps) >= 0 and _over_half([step > 0 for step in steps])
        return 3 if numbers_the_rows else 2

    def _is_rank(self, position: int) -> bool:
        label, steps = self._label(position), self._steps(position)
        if "rank" in label:
            return True
        if _SCORE_LABEL.search(label) or len(steps) + 1 < _FEWEST_TO_SHOW_RANKS:
            return False
        return min(steps) >= 0 and _over_half([step == 1 for step in steps])

    def _steps(self, position: int) -> list[float]:
        """How much each number of a column is above the one before it."""
        values = [_value(cell) for cell in column(self._sample, position)]
        return [b - a for a, b in pairwise(value for value in values if value is not None)]


def _over_half(flags: Sequence[bool]) -> bool:
    return sum(flags) > len(flags) / 2


def _value(text: str) -> float | None:
    if not is_number(text):
        return None
    try:
        return float(_THOUSANDS_COMMA.sub("", text).replace("%", "").replace(",", "."))
    except ValueError:
        return None
