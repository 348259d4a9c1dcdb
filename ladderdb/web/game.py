"""Serve the game's files, under the names that an exported site has them."""

from datetime import date
from secrets import randbelow

from flask import Blueprint

from ladderdb.game.files import MOST_WORDS, GameFiles, Json
from ladderdb.game.page import render_page
from ladderdb.puzzles.cluebook import Cluebook
from ladderdb.puzzles.orders import Order
from ladderdb.reporting import ignore
from ladderdb.storage.reader import Reader
from ladderdb.web import parameters as given
from ladderdb.web.api import PUZZLE_SECONDS
from ladderdb.web.live import current_index

CALENDAR_SECONDS = 10
_PRACTICE_PUZZLES = 6

game = Blueprint("game", __name__)


def _files(reader: Reader, seconds: float = PUZZLE_SECONDS) -> GameFiles:
    return GameFiles(reader, Order(seconds=seconds), Cluebook(reader, None, ignore))


@game.get("/play")
def page() -> str:
    return render_page("ladderdb", served=True)


@game.get("/game/settings.json")
def settings() -> Json:
    reader = current_index()._reader
    spanning = reader.word_count(reader.lengths) <= MOST_WORDS
    return _files(reader).settings(list(reader.lengths), spanning)


@game.get("/game/calendar.json")
def calendar() -> Json:
    """A year's puzzles, with the year as their seed, so that every server on an index agrees."""
    reader, now = current_index()._reader, date.today()
    first = date(given.number("year", 2000, 2200) or now.year, 1, 1)
    files = _files(reader, CALENDAR_SECONDS)
    return reader.loaded.get(
        ("calendar", first),
        20_000,
        lambda: files.calendar(first, files.daily(first, 366, first.year)),
    )


@game.get("/game/practice-<int:length>.json")
def practice(length: int) -> Json:
    return _files(current_index()._reader).practice(length, _PRACTICE_PUZZLES, randbelow(10**9))


@game.get("/game/words-all.json")
@game.get("/game/words-<int:length>.json")
def words(length: int | None = None) -> Json:
    reader = current_index()._reader
    return reader.loaded.get(("game", length), 20_000, lambda: _files(reader).words(length))
