"""Read a frequency list: words, each with a count, a score or a rank."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from ladderdb.errors import InputFileError
from ladderdb.inputs.json_lists import parse_json
from ladderdb.inputs.layouts import MOST_COLUMNS, SAMPLE_ROWS, choose_layout, column
from ladderdb.inputs.list_headers import judge
from ladderdb.inputs.rows import JSON, Cells, is_number
from ladderdb.inputs.source import Source
from ladderdb.inputs.table import Table
from ladderdb.words.alphabet import Alphabet, is_word

_SCORE_LABEL = re.compile("freq|count|score|zipf|occurrences|häufigkeit|anzahl")
_FEWEST_TO_SHOW_RANKS = 10  # rows that count up by one
# A comma before three digits parts thousands, except in 0,123.
_THOUSANDS_COMMA = re.compile(r",(?=\d{3}\b)(?<!^0,)")
_WITH_THOUSANDS_POINTS = re.compile(r"[1-9]\d{0,2}(\.\d{3})+(,\d+)?")


def read_scores(source: Source, alphabet: Alphabet, wanted: Sequence[str]) -> dict[str, float]:
    """Each word's highest score. A rank counts as minus itself."""
    scores: dict[str, float] = {}
    with source:
        labels, sample, rows = _table(source, wanted)
        entries_in = choose_layout(source, labels, sample, wanted)
        score_column = _ScoreColumn(labels, sample)
        for cells in rows:
            score = score_column.score_in(cells)
            if score is not None:
                for word in map(alphabet.word, filter(is_word, entries_in(cells))):
                    scores[word] = max(score, scores.get(word, score))
    if not scores:
        raise InputFileError(
            f"{source.name} has no words with numbers (--frequencies). Write a word and its count "
            "on each line, as in: cold 1234"
        )
    return scores


def _table(source: Source, wanted: Sequence[str]) -> tuple[Cells, list[Cells], Iterator[Cells]]:
    """The header, a sample of the rows, and all the rows."""
    if JSON.match(source.head):
        labels, rows = _json_table(parse_json(source, "".join(source.chunks)))
        return labels, rows[:SAMPLE_ROWS], iter(rows)
    table = Table(source, partial(judge, source, wanted), SAMPLE_ROWS)
    sample = [row.cells for row in table.sample]
    return table.labels, sample, (row.cells for row in table.filled_rows())


def _json_table(document: Any) -> tuple[Cells, list[Cells]]:
    """From {"cold": 12}, [["cold", 12]] or [{"word": "cold", "count": 12}]."""
    items = list(document.items() if isinstance(document, dict) else document)
    labels = list(items[0]) if items and isinstance(items[0], dict) else []
    rows = []
    for item in items:
        cells = [item.get(label, "") for label in labels] if isinstance(item, dict) else item
        if cells and isinstance(cells, list | tuple):
            rows.append(list(map(str, cells)))
    return labels, rows


class _ScoreColumn:
    """The first column of numbers. One named as a count goes before it, and ranks go last."""

    def __init__(self, labels: Cells, sample: list[Cells]) -> None:
        self._undelimited = all(len(cells) == 1 for cells in sample)
        self._labels = [label.lower() for label in self._fields(labels)]
        self._sample = list(map(self._fields, sample))
        width = min(max(map(len, self._sample), default=0), MOST_COLUMNS)
        self._position = min(
            filter(self._is_numeric, range(width)),
            key=lambda at: (self._is_rank(at), not self._is_named_as_score(at)),
            default=None,
        )
        if self._position is not None:
            self._sign = -1 if self._is_rank(self._position) else 1
            # In 1.234 the point parts thousands, unless any number of the column says otherwise.
            pointed = [cell for cell in column(self._sample, self._position) if "." in cell]
            self._drops_points = bool(pointed) and all(
                map(_WITH_THOUSANDS_POINTS.fullmatch, pointed)
            )

    def score_in(self, cells: Cells) -> float | None:
        fields = self._fields(cells)
        if self._position is None or self._position >= len(fields):
            return None
        text = fields[self._position]
        if not is_number(text):
            return None
        text = _THOUSANDS_COMMA.sub("", text).replace("%", "")
        if self._drops_points:
            text = text.replace(".", "")
        try:
            return self._sign * float(text.replace(",", "."))
        except ValueError:
            return None

    def _fields(self, cells: Cells) -> Cells:
        """A line's parts are counted from the right, as a phrase would shift the others."""
        if self._undelimited and cells:
            return re.split(r"[\s=:]+", cells[0])[::-1]
        return cells

    def _label(self, position: int) -> str:
        return self._labels[position] if position < len(self._labels) else ""

    def _is_numeric(self, position: int) -> bool:
        cells = column(self._sample, position)
        return sum(map(is_number, cells)) > len(cells) / 2

    def _is_named_as_score(self, position: int) -> bool:
        return bool(_SCORE_LABEL.search(self._label(position)))

    def _is_rank(self, position: int) -> bool:
        if "rank" in self._label(position):
            return True
        if self._is_named_as_score(position) or len(self._sample) < _FEWEST_TO_SHOW_RANKS:
            return False
        return all(_follows(*pair) for pair in pairwise(column(self._sample, position)))


def _follows(first: str, second: str) -> bool:
    """Whether one whole number comes right after another. Only nine digits are worth converting."""
    return first.isdecimal() and str(int(first[:9]) + 1) == second
