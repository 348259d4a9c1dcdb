"""The JSON API, whose results are the command line's, and the game's page and files."""

from collections.abc import Callable, Iterator
from datetime import date
from itertools import islice

from flask import Blueprint

from ladderdb.allowance import OutOfTime
from ladderdb.errors import QueryError, SearchLimitError
from ladderdb.game.page import Masthead, render_page, site_id_of
from ladderdb.index import Index
from ladderdb.reporting import Json
from ladderdb.solve.solution import refusal
from ladderdb.web import given
from ladderdb.web.given import current_index, current_wording
from ladderdb.words.alphabet import MAX_LETTERS
from ladderdb.words.moves import Ladder
from ladderdb.words.vocabulary import Vocabulary

USUAL_LADDERS = 100
MAX_LADDERS = 500
MAX_SLOTS = 16
MAX_WORDS = 5000
MAX_PUZZLES = 100
MAX_STEPS = 100
MAX_SEED = 2**63 - 1

api = Blueprint("api", __name__, url_prefix="/api")
_MOST_PLAYED = 2000

game = Blueprint("game", __name__)


def _rules(words: Vocabulary | None) -> Json:
    return {"words": given.vocabulary(words), "allow": given.word_list("allow")}


def _index() -> Index:
    index = current_index()
    return index.without_offensive_words() if given.flag("clean") else index


@api.get("/solve")
def solve() -> tuple[Json, int]:
    given.accept(
        "start", "end", "words", "allow", "plainest", "avoid", "free_ends", "all", "limit", "clean"
    )
    index, start, end = _index(), given.required("start"), given.required("end")
    query: Json = {
        **_rules("standard"),
        "plainest": given.flag("plainest"),
        "avoid": given.word_list("avoid"),
        "free_ends": given.flag("free_ends"),
    }
    try:
        result = index.solve(start, end, explain=True, **query).to_json()
    except QueryError as error:
        return refusal(index.normalise(start), index.normalise(end), error).to_json(), 400
    if limit := _ladders_wanted():
        result |= _listed(lambda: index.ladders(start, end, **query), limit)
    return result, 200


@api.get("/fill")
def fill() -> Json:
    given.accept("slots", "words", "allow", "avoid", "all", "limit", "clean")
    index, slots = _index(), given.word_list("slots")
    if len(slots) > MAX_SLOTS:
        raise QueryError(f"A ladder to fill in may have at most {MAX_SLOTS} rows here.")
    limit = _ladders_wanted()
    found, ladders = index.fill_and_list(
        slots, avoid=given.word_list("avoid"), **_rules("standard")
    )
    result = found.to_json()
    if limit:
        result |= _listed(lambda: ladders, limit)
    return result


def _listed(search: Callable[[], Iterator[Ladder]], limit: int) -> Json:
    """The first ladders. If the search runs into a bound, those that it has found by then."""
    ladders = []
    try:
        for ladder in islice(search(), limit):
            ladders.append(ladder)
    except (OutOfTime, SearchLimitError):
        return {"ladders": ladders, "cut_short": True}
    return {"ladders": ladders}


def _ladders_wanted() -> int | None:
    if limit := given.number("limit", 1, MAX_LADDERS):
        return limit
    return USUAL_LADDERS if given.flag("all") else None


@api.get("/check")
def check() -> Json:
    given.accept("ladder", "words", "allow")
    return current_index().check(given.word_list("ladder"), **_rules(None)).to_json()


@api.get("/hint")
def hint() -> Json:
    given.accept("current", "end", "used", "words", "allow", "plainest")
    current, end = given.required("current"), given.required("end")
    used, plainest = given.word_list("used"), given.flag("plainest")
    found = current_index().hint(current, end, used=used, plainest=plainest, **_rules("standard"))
    return found.to_json()


@api.get("/neighbours")
@api.get("/neighbors")
def neighbours() -> Json:
    given.accept("word", "words", "allow", "limit")
    found = current_index().neighbours(given.required("word"), **_rules("standard"))
    return {"words": found[: _limit()], "total": len(found)}


@api.get("/find")
def find() -> Json:
    given.accept("pattern", "words", "limit", "clean")
    index, pattern, words = _index(), given.required("pattern"), given.vocabulary("standard")
    found = index.find(pattern, words=words, limit=_limit())
    total = len(found) if len(found) < _limit() else index.count(pattern, words=words)
    return {"words": found, "total": total}


@api.get("/suggest")
def suggest() -> Json:
    given.accept("word", "length", "words")
    index, word = current_index(), given.required("word")
    length, words = given.number("length", 1, MAX_LETTERS), given.vocabulary("unblocked")
    close = index.suggest(word, length=length, words=words)
    return {"known": word in index, "suggestions": close}


@api.get("/define")
def define() -> Json:
    given.accept("word")
    return current_index().define(given.required("word")).to_json()


def _limit() -> int:
    return given.number("limit", 1, MAX_WORDS) or MAX_WORDS


@api.get("/puzzle")
def puzzle() -> Json:
    given.accept(
        "length",
        "steps",
        "count",
        "seed",
        "unique",
        "from",
        "to",
        "first_day",
        "words",
        "allow",
        "related",
        "difficulty",
    )
    notes: list[str] = []
    made = current_index().puzzles(
        given.number("count", 1, MAX_PUZZLES) or 1,
        length=given.number("length", 1, MAX_LETTERS),
        steps=given.span("steps", MAX_STEPS),
        seed=given.number("seed", 0, MAX_SEED),
        unique=given.flag("unique"),
        start=given.optional("from"),
        end=given.optional("to"),
        first_day=given.day("first_day"),
        vet=True,
        words=given.vocabulary(None),
        allow=given.word_list("allow"),
        related=given.flag("related"),
        difficulty=given.optional("difficulty"),
        note=notes.append,
    )
    return made.to_json() | ({"notes": notes} if notes else {})


@api.get("/info")
def info() -> Json:
    given.accept()
    about = current_index().info().to_json()
    del about["path"]  # the server's folders are nobody else's business
    return about


@game.get("/play")
def page() -> str:
    masthead = Masthead(site_id_of(current_index().info().name), current_wording())
    return render_page(masthead, served=True, notices=True)


@game.get("/game/settings.json")
def settings() -> Json:
    return current_index().game.settings()


@game.get("/game/calendar.json")
def calendar() -> Json:
    year = given.number("year", 2000, 2200) or date.today().year
    return current_index().game.calendar(year)


@game.get("/game/practice-<int:length>.json")
def practice(length: int) -> Json:
    played = given.number("played", 0, _MOST_PLAYED) or 0
    return current_index().game.practice(length, played, given.optional("difficulty"))


@game.get("/game/words-all.json")
@game.get("/game/words-<int:length>.json")
def words(length: int | None = None) -> Json:
    return current_index().game.words(length)
