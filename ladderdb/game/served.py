"""The game's files as a server gives them: made when they are asked for, with no options."""

from contextlib import nullcontext
from datetime import date

from ladderdb import allowance
from ladderdb.game import files
from ladderdb.game.record import calendar_json
from ladderdb.game.schedule import dealt_days
from ladderdb.puzzles.orders import days_from, read_order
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
        fits_in_one_file = self._reader.word_count(lengths) <= files.MOST_WORDS
        order = read_order(self._reader, 1, {})
        return files.settings(self._reader, order, lengths, spanning=fits_in_one_file)

    @guarded
    def notices(self) -> bytes:
        return files.notices_for(self._reader)

    @guarded
    def calendar(self, year: int) -> Json:
        """The year is the seed, so that every server on an index has the same puzzles."""

        def make() -> Json:
            first_day = date(year, 1, 1)
            order = read_order(self._reader, _DAYS, {"seed": year})
            days = dealt_days(self._reader, order, days_from(first_day, _DAYS), {})
            allowance.check()  # a calendar that was cut short must not be kept
            return calendar_json(first_day, days)

        # The game cannot do without the calendars of about now, and each is made only once.
        is_current = abs(year - date.today().year) <= 1
        with allowance.limited(None) if is_current else nullcontext():
            return self._reader.loaded.get(("calendar", year), _FILE_WEIGHT, make)

    @guarded
    def practice(self, length: int, played: int = 0, difficulty: str | None = None) -> Json:
        """A few new pairs each time, and enough more to have some that were not ``played``."""
        order = read_order(self._reader, _PRACTICE_PUZZLES + played, {"length": length})
        pools = files.practice(self._reader, order, (), _PRACTICE_WORK, only=difficulty)
        if not all(pools.values()):
            allowance.check()  # or the player would be told that there are no such puzzles
        return pools

    @guarded
    def words(self, length: int | None) -> Json:
        def make() -> Json:
            return files.word_file(self._reader, read_order(self._reader, 1, {}), length)

        return self._reader.loaded.get(("game words", length), _FILE_WEIGHT, make)
