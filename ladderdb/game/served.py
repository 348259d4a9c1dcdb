"""The game's files as a server gives them: made when they are asked for, with no options."""

from contextlib import nullcontext
from datetime import date
from secrets import randbelow

from ladderdb import allowance
from ladderdb.game.calendars import calendar_json
from ladderdb.game.files import MOST_WORDS, GameFiles
from ladderdb.puzzles.options import PuzzleOptions
from ladderdb.reporting import Json
from ladderdb.storage.damage import guarded
from ladderdb.storage.reader import Reader

_PRACTICE_WORK = 1.5
_PRACTICE_PUZZLES = 6
_DAYS = 366
# A file that is kept in memory counts as this many words against the index's limit.
_FILE_WEIGHT = 20_000


class ServedGame:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader

    @guarded
    def settings(self) -> Json:
        lengths = list(self._reader.lengths)
        fits_in_one_file = self._reader.word_count(lengths) <= MOST_WORDS
        return self._files().settings(lengths, spanning=fits_in_one_file)

    @guarded
    def calendar(self, year: int) -> Json:
        """The year is the seed, so that every server on an index has the same puzzles."""

        def make() -> Json:
            first_day = date(year, 1, 1)
            options: PuzzleOptions = {"first_day": first_day, "seed": year}
            files = GameFiles(self._reader, options)
            puzzles = files.daily_puzzles(_DAYS)
            allowance.check()  # a calendar that was cut short must not be kept
            return calendar_json(first_day, puzzles)

        # The game cannot do without the calendars of about now, and each is made only once.
        is_current = abs(year - date.today().year) <= 1
        with allowance.limited(None) if is_current else nullcontext():
            return self._reader.loaded.get(("calendar", year), _FILE_WEIGHT, make)

    @guarded
    def practice(self, length: int, played: int = 0, difficulty: str | None = None) -> Json:
        """A few new pairs each time, and enough more to have some that were not ``played``."""
        count, seed = _PRACTICE_PUZZLES + played, randbelow(10**9)
        pools = self._files().practice(length, count, seed, work=_PRACTICE_WORK, only=difficulty)
        if not all(pools.values()):
            allowance.check()  # or the player would be told that there are no such puzzles
        return pools

    @guarded
    def words(self, length: int | None) -> Json:
        key = ("game words", length)
        return self._reader.loaded.get(key, _FILE_WEIGHT, lambda: self._files().words(length))

    def _files(self) -> GameFiles:
        return GameFiles(self._reader, {})
