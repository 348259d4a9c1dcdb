"""Turn the counts or scores of ``--frequencies`` into levels."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise

from ladderdb.errors import InputFileError
from ladderdb.inputs.json_lists import parse_json
from ladderdb.inputs.layouts import choose_layout, column
from ladderdb.inputs.list_headers import judge
from ladderdb.inputs.rows import JSON, Cells, is_number
from ladderdb.inputs.source import Source
from ladderdb.inputs.table import Table
from ladderdb.words.alphabet import Alphabet, is_word
from ladderdb.words.vocabulary import EVERYDAY_LEVEL, UNLISTED_LEVEL

COMMONEST = 15_000
_SCORE_LABEL = re.compile("freq|count|score|zipf|occurrences|häufigkeit|anzahl")


def levels_by_rank(
    scores: Mapping[str, float], words: Sequence[str], commonest: int | None
) -> dict[str, int]:
    """Levels from 10 to 35 for the commonest words, and above that for the other scored ones.

    Words with equal scores get equal levels, so a tie at the cut is all in, unless that would
    leave no word out.
    """
    found = {word: -scores[word] for word in words if word in scores}
    ranked = sorted(found.values())
    cut = min(commonest or min(COMMONEST, -(-len(words) // 2)), len(ranked))
    all_in = len(found) == len(words) > 0 and ranked[0] != ranked[cut - 1] == ranked[-1]
    if all_in and not commonest:
        cut = bisect_left(ranked, ranked[-1])

    def level(score: float) -> int:
        if (rank := bisect_left(ranked, score)) < cut:
            return 10 + int((EVERYDAY_LEVEL - 9) * (rank / cut) ** 0.5)
        share = (rank - cut) / (len(ranked) - cut)
        return EVERYDAY_LEVEL + 5 + int((UNLISTED_LEVEL - EVERYDAY_LEVEL - 5) * share**0.5)

    levels = {score: level(score) for score in set(ranked)}
    return {word: levels[score] for word, score in found.items()}


def read_scores(source: Source, alphabet: Alphabet, wanted: Sequence[str]) -> dict[str, float]:
    """Each word's highest score. A rank counts as minus itself."""
    scores: dict[str, float] = {}
    with source:
        labels, sample, rows = _table(source, wanted)
        pick, score_of = choose_layout(source, labels, sample, wanted), _scorer(labels, sample)
        for cells in rows:
            if (score := score_of(cells)) is not None:
                for word in map(alphabet.word, filter(is_word, pick(cells))):
                    scores[word] = max(score, scores.get(word, score))
    if not scores:
        raise InputFileError(
            f"{source.name} has no words with numbers (--frequencies). Write a word and its count "
            "on each line, as in: cold 1234"
        )
    return scores


def _table(source: Source, wanted: Sequence[str]) -> tuple[Cells, list[Cells], Iterator[Cells]]:
    if not JSON.match(source.head):
        table = Table(source, partial(judge, source, wanted), 2000)
        rows = (row.cells for piece in table.pieces() for row in table.rows(*piece) if row.cells)
        return table.labels, [row.cells for row in table.sample], rows
    document = parse_json(source, "".join(source.chunks))
    items = list(document.items() if isinstance(document, dict) else document)
    labels = list(items[0]) if items and isinstance(items[0], dict) else []
    records = ([x.get(k, "") for k in labels] if isinstance(x, dict) else x for x in items)
    cells = [list(map(str, x)) for x in records if x and isinstance(x, list | tuple)]
    return labels, cells[:2000], iter(cells)


def _scorer(labels: Cells, sample: list[Cells]) -> Callable[[Cells], float | None]:
    """Reads the column that is named as a count, else the first numbers that are not ranks."""
    lines = all(len(cells) == 1 for cells in sample)

    def fields(cells: Cells) -> Cells:
        # From the right, as a phrase would shift the others.
        return re.split(r"[\s=:]+", cells[0])[::-1] if lines and cells else cells

    names, rows = [label.lower() for label in fields(labels)], list(map(fields, sample))
    columns = {at: column(rows, at) for at in range(min(max(map(len, rows), default=0), 1000))}
    numeric = [at for at, cells in columns.items() if sum(map(is_number, cells)) * 2 > len(cells)]

    def is_rank(at: int) -> bool:
        runs = all(a.isdecimal() and str(int(a[:9]) + 1) == b for a, b in pairwise(columns[at]))
        return "rank" in name(at) or (runs and len(rows) > 9 and not _SCORE_LABEL.search(name(at)))

    def name(at: int) -> str:
        return "".join(names[at : at + 1])

    ordered = sorted(numeric, key=lambda at: (is_rank(at), not _SCORE_LABEL.search(name(at))))
    if not ordered:
        return lambda _: None
    at, sign = ordered[0], -1 if is_rank(ordered[0]) else 1
    # In 1.234 the point parts thousands, unless it is used otherwise in that column.
    marked = [cell for cell in columns[at] if "." in cell]
    grouped = all(re.fullmatch(r"[1-9]\d{0,2}(\.\d{3})+(,\d+)?", cell) for cell in marked)
    thousands = r",(?=\d{3}\b)(?<!^0,)|%" + (r"|\." if marked and grouped else "")

    def score(cells: Cells) -> float | None:
        try:
            text = fields(cells)[at]
            number = sign * float(re.sub(thousands, "", text).replace(",", "."))
        except (IndexError, ValueError):
            return None
        return number if is_number(text) else None

    return score
