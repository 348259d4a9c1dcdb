"""The routes of the served game."""

from datetime import date

from flask import Blueprint

from ladderdb.game.page import Masthead, render_page, site_id_of
from ladderdb.reporting import Json
from ladderdb.web import parameters
from ladderdb.web.live_index import current_index, current_wording

_MOST_PLAYED = 2000

game = Blueprint("game", __name__)


@game.get("/play")
def page() -> str:
    masthead = Masthead(site_id_of(current_index().info().name), current_wording())
    return render_page(masthead, served=True, notices=True)


@game.get("/game/settings.json")
def settings() -> Json:
    return current_index().game.settings()


@game.get("/game/calendar.json")
def calendar() -> Json:
    year = parameters.number("year", 2000, 2200) or date.today().year
    return current_index().game.calendar(year)


@game.get("/game/practice-<int:length>.json")
def practice(length: int) -> Json:
    played = parameters.number("played", 0, _MOST_PLAYED) or 0
    return current_index().game.practice(length, played, parameters.optional("difficulty"))


@game.get("/game/words-all.json")
@game.get("/game/words-<int:length>.json")
def words(length: int | None = None) -> Json:
    return current_index().game.words(length)
