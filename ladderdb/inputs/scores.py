"""Read a frequency list: words, each with a count, a score or a rank, or simply in order."""

import re
from collections.abc import Iterable, Sequence
from itertools import accumulate, islice, pairwise

from ladderdb.errors import InputFileError
from ladderdb.inputs.cells import Cells, column, is_number, mostly
from ladderdb.inputs.columns import column_name, named_column, shown, width_of
from ladderdb.inputs.source import Source
from ladderdb.inputs.wordlist import Listing, require_mostly_words, words_among
from ladderdb.reporting import listed
from ladderdb.words.alphabet import Alphabet

_COUNT_LABEL = re.compile("freq|count|score|zipf|occurrences|häufigkeit|anzahl")
_WORDS_TO_SHOW_AN_ORDER = 200  # further down, words that tie may well be alphabetical
# A comma before three digits parts thousands, except in 0,123.
_THOUSANDS = re.compile(r"\s|,(?=\d{3}\b)(?<!^0,)")
_WITH_THOUSANDS_POINTS = re.compile(r"[1-9]\d{0,2}(\.\d{3})+(,\d+)?")
_BETWEEN_FIELDS = re.compile(r"[ \t=:;]+|(?<=\D),")
_ADVICE = "Write a word and its count on each line, as in: cold 1234"


def read_scores(
    source: Source, alphabet: Alphabet, wanted: Sequence[str], score_column: str | None = None
) -> dict[str, float]:
    """Return each word's highest score.

    A rank counts as minus itself, and so does a place in the list.
    """
    scores: dict[str, float] = {}
    kept, skipped = 0, source.stats.skipped
    with source:
        listing = Listing(source, wanted)
        numbers = _Numbers(source, listing, score_column)
        for row, entries in listing.records():
            for word in map(alphabet.word, words_among(entries, skipped)):
                score = -kept if numbers.position is None else numbers.score_in(row.cells)
                if score is None:
                    skipped.add("with no number", [word])
                else:
                    scores[word] = max(score, scores.get(word, score))
                    kept += 1
    if not scores:
        raise InputFileError(f"{source.name} has no words with numbers (--frequencies). {_ADVICE}")
    if not wanted:
        require_mostly_words(source, kept)
    if numbers.position is None:
        if _is_alphabetical(scores):
            fault = "has no counts, and is in alphabetical order"
            raise InputFileError(f"{source.name} {fault} (--frequencies). {_ADVICE}")
        source.note(f"{source.name} has no counts, so its words were taken as commonest first.")
    return scores


def _is_alphabetical(words: Iterable[str]) -> bool:
    plain = map(Alphabet(fold_accents=True).normalise, islice(words, _WORDS_TO_SHOW_AN_ORDER))
    in_order = [above <= below for above, below in pairwise(plain)]
    return sum(in_order) >= 0.8 * len(in_order)


class _Numbers:
    """The column that has the scores, at ``position``.

    Unless one is wanted, it is the first that is named as a count or a rank, or else the first that
    does not number the rows. If another such would turn the order round, the file is refused.
    """

    def __init__(self, source: Source, listing: Listing, wanted: str | None) -> None:
        widths = sorted(len(_BETWEEN_FIELDS.split(row.text)) for row in listing.sample) or [1]
        self._width = 0 if listing.has_columns else widths[len(widths) // 2]
        self._header = self._fields(listing.header)
        self._sample = [self._fields(row.cells) for row in listing.sample]
        self._has_thousands_points: set[int] = set()
        numeric = list(filter(self._is_numeric, range(width_of(self._sample))))
        for at in numeric:
            # In 1.234 the point parts thousands, unless any number of the column says otherwise.
            pointed = [cell for cell in column(self._sample, at) if "." in cell]
            if all(map(_WITH_THOUSANDS_POINTS.fullmatch, pointed)):
                self._has_thousands_points.add(at)
        self._ranks = {at for at in numeric if "rank" in self._label(at)}

        if wanted:
            chosen = named_column(source, self._header, self._sample, wanted, "--score-column")
            if chosen not in numeric:
                raise InputFileError(
                    f"Column {self._name(chosen)} of {source.name} has no numbers."
                )
            if self._looks_like_ranks(chosen):
                self._ranks.add(chosen)
        self.position = chosen if wanted else self._choose(source, numeric)
        others = [self._name(at) for at in numeric[:9] if at != self.position]
        if others and self.position is not None:
            source.stats.score_column = column_name(self._header, self.position)
            if not wanted:
                kind = "ranks" if self.position in self._ranks else "counts"
                source.note(
                    f"Took the {kind} in {source.name} from column {self._name(self.position)}, "
                    f"and not {listed(others, 'or')}{source.see('--score-column')}."
                )

    def score_in(self, cells: Cells) -> float | None:
        return self._score(self._fields(cells), self.position or 0)

    def _choose(self, source: Source, numeric: list[int]) -> int | None:
        counts = [at for at in numeric if _COUNT_LABEL.search(self._label(at))]
        candidates = list(dict.fromkeys([*sorted(set(counts) - self._ranks), *sorted(self._ranks)]))
        if not candidates:
            varied = [at for at in numeric if any(self._steps(at))]
            candidates = [at for at in varied if min(self._steps(at)) <= 0]
            candidates = candidates or [at for at in varied if not self._looks_like_ranks(at)]
            candidates = candidates or ([] if varied else numeric)
        if not candidates:
            return None
        first = candidates[0]
        is_misnamed = first in set(counts) - self._ranks and self._looks_like_ranks(first)
        if is_misnamed or any(self._disagree(first, other) for other in candidates):
            raise InputFileError(
                f"It is unclear whether column {self._name(first)} of {source.name} has counts or "
                "ranks. Name the column to use with --score-column."
            )
        return first

    def _disagree(self, one: int, other: int) -> bool:
        products = [a * b for a, b in zip(self._steps(one), self._steps(other), strict=True)]
        return mostly(product < 0 for product in products if product)

    def _looks_like_ranks(self, position: int) -> bool:
        """Return whether its numbers go up, and are mostly those that one counts with."""
        reached = sorted(accumulate(self._steps(position), initial=0.0))
        gaps = [b - a for a, b in pairwise(reached)]
        return len(gaps) > 2 and sum(self._steps(position)) > 0 and gaps.count(1) > len(gaps) / 2

    def _steps(self, position: int) -> list[float]:
        """Return how much each score of a column is above the one before it."""
        scores = [self._score(row, position) for row in self._sample]
        return [0 if a is None or b is None else b - a for a, b in pairwise(scores)]

    def _score(self, fields: Cells, position: int) -> float | None:
        text = fields[position] if position < len(fields) else ""
        if not is_number(text):
            return None
        if position in self._has_thousands_points:
            text = text.replace(".", "")
        try:
            number = float(_THOUSANDS.sub("", text).replace("%", "").replace(",", "."))
        except ValueError:
            return None
        return -number if position in self._ranks else number

    def _fields(self, cells: Cells) -> Cells:
        """Return a row's fields.

        A line's are lined up from the right, as a phrase would shift them.
        """
        if not self._width or not cells:
            return cells
        return ([""] * self._width + _BETWEEN_FIELDS.split(" ".join(cells)))[-self._width :]

    def _label(self, position: int) -> str:
        return self._header[position].lower() if position < len(self._header) else ""

    def _name(self, position: int) -> str:
        return shown(column_name(self._header, position))

    def _is_numeric(self, position: int) -> bool:
        cells = column(self._sample, position)
        return sum(map(is_number, cells)) > len(cells) / 2
