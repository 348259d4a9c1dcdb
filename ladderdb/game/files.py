"""The JSON that the game loads, for a site or from a server: settings, puzzles and words."""

from collections.abc import Collection, Sequence
from contextlib import nullcontext
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from ladderdb import cpu_limit
from ladderdb.errors import QueryError
from ladderdb.game.record import Calendar, calendar_json
from ladderdb.game.schedule import STEPS_WHEN_SCARCE, dealt_days
from ladderdb.puzzles.budget import Budget
from ladderdb.puzzles.generator import Generator
from ladderdb.puzzles.orders import DEFAULT_LENGTH, Order, days_from, read_order
from ladderdb.reporting import Json, listed
from ladderdb.solve.lookup import require_length
from ladderdb.storage.damage import reports_damage
from ladderdb.storage.reader import Reader
from ladderdb.words import builtin
from ladderdb.words.moves import Pair, moves_of, size
from ladderdb.words.vocabulary import BLOCKED, FAMILIAR, RUDE, UNFAMILIAR

MOST_WORDS = 300_000  # in one file, for a browser to load
_PRACTICE_LENGTHS = (3, 4, 5)
_PRACTICE_STEPS = {"easy": range(3, 9), "medium": range(4, 9), "hard": range(6, 9)}
_SITE_PRACTICE_PUZZLES = 60
_PRACTICE_WORK = 1.5
_PRACTICE_PUZZLES = 6
_DAYS = 366
# A file that is kept in memory counts as this many words against the index's limit.
_FILE_WEIGHT = 20_000


class _Word(NamedTuple):
    word: str
    level: int
    tier: int
    familiarity: int
    audience: int


def site_data(reader: Reader, order: Order, calendar: Calendar) -> dict[str, Json]:
    """Return every such file of an exported site, by name."""
    days = calendar.values()
    rungs = {word for day in days for word in day.ladder}
    lengths = {size(day.ladder[0]) for day in days if not moves_of(day.allow).spans_lengths}
    if not order.rules.moves.spans_lengths:
        lengths.update(_practice_lengths(reader, order))
    spanning = order.rules.moves.spans_lengths or any("add-remove" in day.allow for day in days)

    files = {"calendar": calendar_json(min(calendar), calendar)}
    files["settings"] = settings(reader, order, sorted(lengths), spanning)
    for length in sorted(lengths):
        files[f"words-{length}"] = word_file(reader, order, length, rungs)
    if spanning:
        files["words-all"] = word_file(reader, order, None, rungs)
    # With the calendar's own seed, practice would give away the days that are added later.
    unspoilt = replace(order, seed=order.seed + 1, count=_SITE_PRACTICE_PUZZLES)
    daily = [(day.ladder[0], day.ladder[-1]) for day in days]
    for length in _practice_lengths(reader, order):
        files[f"practice-{length}"] = practice(reader, replace(unspoilt, length=length), daily)
    return files


def settings(reader: Reader, order: Order, lengths: Sequence[int], spanning: bool) -> Json:
    """Return a game's settings.

    Each of the ``lengths`` has a word file, or if ``spanning``, all do.
    """
    return {
        "words": order.rules.scope.name,
        "allow": order.rules.moves.extras,
        "vocabularies": reader.vocabularies,
        "lengths": lengths,
        "spanning": spanning,
        "practice": _practice_lengths(reader, order),
        "dotless_i": reader.alphabet.dotless_i,
        "fold_accents": reader.alphabet.fold_accents,
        "keeps_enye": reader.alphabet.keeps_enye,
    }


def notices_for(reader: Reader) -> bytes:
    """Return the terms of the data that an index's game uses, which ask to go wherever it does."""
    names = []
    if reader.is_english:
        names += ["SCOWL-COPYRIGHT", "WORDNET-COPYRIGHT", "SPACY-LOOKUPS-LICENSE"]
    if reader.is_graded_by_language:
        names.append("LANGUAGES-NOTICE")
    return b"\n\n".join(map(builtin.read, names))


def _practice_lengths(reader: Reader, order: Order) -> list[int]:
    if len(order.fixed) == 2:  # a game of one pair has nothing to practise
        return []
    if order.length:
        return [order.length]
    if order.fixed and not order.rules.moves.spans_lengths:
        return [size(order.fixed[0])]
    usual = [length for length in _PRACTICE_LENGTHS if length in reader.lengths]
    return usual or [reader.nearest_length(DEFAULT_LENGTH)]


def practice(
    reader: Reader, order: Order, daily: Collection[Pair], only: str | None = None
) -> Json:
    """Return dealt pairs of each difficulty, or of ``only`` one."""
    if only and only not in _PRACTICE_STEPS:
        raise QueryError(f"The difficulties are {listed(list(_PRACTICE_STEPS))}.")
    pools = {}
    for difficulty in [only] if only else _PRACTICE_STEPS:
        steps = order.steps or _PRACTICE_STEPS[difficulty]
        usual = replace(order, related=False, difficulty=difficulty, steps=steps)
        scarce = replace(usual, steps=order.steps or STEPS_WHEN_SCARCE)
        # The calendar may have taken every pair that has a fixed end.
        wider = replace(scarce, start=None, end=None)
        for attempt in [usual] if wider == usual else [usual, wider]:
            generator = Generator(reader, attempt, Budget(_PRACTICE_WORK), daily)
            if puzzles := generator.take([difficulty] * order.count, if_scarce="stop"):
                break
        pools[difficulty] = [f"{puzzle.start} {puzzle.end}" for puzzle in puzzles]
    return pools


def word_file(
    reader: Reader, order: Order, length: int | None, rungs: Collection[str] = ()
) -> Json:
    """Return the words of one length or of all, best known first, with their grades and clues."""
    lengths = list(reader.lengths)
    if length is not None:
        require_length(reader, length)
        lengths = [length]
    if reader.word_count(lengths) > MOST_WORDS:
        raise QueryError(f"That would load over {MOST_WORDS:,} words into the browser.")
    rows: list[_Word] = []
    for each in lengths:
        rows += map(_Word, *reader.lexicon(each).graded)
    # A player may use a word that the setter avoids, but like a crude one it is never hinted.
    rows = [row._replace(audience=RUDE) if row.word in order.avoid else row for row in rows]
    barred = order.rules.scope.barred
    rows = [
        row._replace(tier=BLOCKED, audience=RUDE) if row.word in barred else row for row in rows
    ]
    rows.sort(key=_best_known_first)

    # Only familiar words and the days' own ``rungs`` get clues, to keep the file small.
    widest_clued = FAMILIAR if "familiar" in reader.vocabularies else UNFAMILIAR
    wanted = {*rungs, *order.cluebook.own}
    clued = [row.word for row in rows if row.audience <= widest_clued or row.word in wanted]
    return {
        "words": " ".join(row.word for row in rows),
        "grades": "".join(map(_grade_digit, rows)),
        "clues": {word: clue for word in sorted(clued) if (clue := order.cluebook.get(word))},
    }


def _best_known_first(row: _Word) -> tuple[bool, int, int, str]:
    """Return a key to sort words by.

    Its broad bands leave long alphabetical runs, which zip well.
    """
    return row.tier == BLOCKED, -(row.familiarity // 8), row.level // 20, row.word


def _grade_digit(row: _Word) -> str:
    """Return the tier and the audience as one hexadecimal digit, which referee.js takes apart."""
    return f"{row.tier * 4 + row.audience:x}"


class ServedGame:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader

    @reports_damage
    def settings(self) -> Json:
        lengths = list(self._reader.lengths)
        fits_in_one_file = self._reader.word_count(lengths) <= MOST_WORDS
        order = read_order(self._reader, 1, {})
        return settings(self._reader, order, lengths, spanning=fits_in_one_file)

    @reports_damage
    def notices(self) -> bytes:
        return notices_for(self._reader)

    @reports_damage
    def calendar(self, year: int) -> Json:
        """Return a year's days. The year is the seed, so every server on an index has the same."""

        def make() -> Json:
            first_day = date(year, 1, 1)
            order = read_order(self._reader, _DAYS, {"seed": year})
            days = dealt_days(self._reader, order, days_from(first_day, _DAYS), {})
            cpu_limit.check()  # a calendar that was cut short must not be kept
            return calendar_json(first_day, days)

        # The game cannot do without the calendars of about now, and each is made only once.
        is_current = abs(year - date.today().year) <= 1
        with cpu_limit.limited(None) if is_current else nullcontext():
            return self._reader.cache.get(("calendar", year), _FILE_WEIGHT, make)

    @reports_damage
    def practice(self, length: int, played: int = 0, difficulty: str | None = None) -> Json:
        """Return a few new pairs each time, and more if the player has ``played`` many."""
        order = read_order(self._reader, _PRACTICE_PUZZLES + played, {"length": length})
        pools = practice(self._reader, order, (), only=difficulty)
        if not all(pools.values()):
            cpu_limit.check()  # or the player would be told that there are no such puzzles
        return pools

    @reports_damage
    def words(self, length: int | None) -> Json:
        def make() -> Json:
            return word_file(self._reader, read_order(self._reader, 1, {}), length)

        return self._reader.cache.get(("game words", length), _FILE_WEIGHT, make)
