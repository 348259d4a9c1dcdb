"""The JSON API, whose results are those of the command line."""

from collections.abc import Callable, Iterator
from itertools import islice

from flask import Blueprint

from ladderdb.cpu_limit import OutOfTime
from ladderdb.errors import QueryError, SearchLimitError
from ladderdb.index import Index
from ladderdb.reporting import Json
from ladderdb.solve.solution import refusal
from ladderdb.web import parameters
from ladderdb.web.live_index import current_index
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


def _rules(words: Vocabulary | None) -> Json:
    return {"words": parameters.vocabulary(words), "allow": parameters.word_list("allow")}


def _index() -> Index:
    index = current_index()
    return index.without_offensive_words() if parameters.flag("clean") else index


@api.get("/solve")
def solve() -> tuple[Json, int]:
    parameters.accept(
        "start", "end", "words", "allow", "plainest", "avoid", "free_ends", "all", "limit", "clean"
    )
    index, start, end = _index(), parameters.required("start"), parameters.required("end")
    query: Json = {
        **_rules("standard"),
        "plainest": parameters.flag("plainest"),
        "avoid": parameters.word_list("avoid"),
        "free_ends": parameters.flag("free_ends"),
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
    parameters.accept("slots", "words", "allow", "avoid", "all", "limit", "clean")
    index, slots = _index(), parameters.word_list("slots")
    if len(slots) > MAX_SLOTS:
        raise QueryError(f"A ladder to fill in may have at most {MAX_SLOTS} rows here.")
    limit = _ladders_wanted()
    found, ladders = index.fill_and_list(
        slots, avoid=parameters.word_list("avoid"), **_rules("standard")
    )
    result = found.to_json()
    if limit:
        result |= _listed(lambda: ladders, limit)
    return result


def _listed(search: Callable[[], Iterator[Ladder]], limit: int) -> Json:
    """Return the first ladders.

    If the search runs into a bound, those that it has found by then.
    """
    ladders = []
    try:
        for ladder in islice(search(), limit):
            ladders.append(ladder)
    except (OutOfTime, SearchLimitError):
        return {"ladders": ladders, "cut_short": True}
    return {"ladders": ladders}


def _ladders_wanted() -> int | None:
    if limit := parameters.number("limit", 1, MAX_LADDERS):
        return limit
    return USUAL_LADDERS if parameters.flag("all") else None


@api.get("/check")
def check() -> Json:
    parameters.accept("ladder", "words", "allow")
    return current_index().check(parameters.word_list("ladder"), **_rules(None)).to_json()


@api.get("/hint")
def hint() -> Json:
    parameters.accept("current", "end", "earlier", "used", "words", "allow", "plainest")
    current, end = parameters.required("current"), parameters.required("end")
    found = current_index().hint(
        current,
        end,
        earlier=parameters.word_list("earlier"),
        used=parameters.word_list("used"),
        plainest=parameters.flag("plainest"),
        **_rules("standard"),
    )
    return found.to_json()


@api.get("/neighbours")
@api.get("/neighbors")
def neighbours() -> Json:
    parameters.accept("word", "words", "allow", "limit")
    found = current_index().neighbours(parameters.required("word"), **_rules("standard"))
    return {"words": found[: _limit()], "total": len(found)}


@api.get("/find")
def find() -> Json:
    parameters.accept("pattern", "words", "limit", "clean")
    index, pattern, words = (
        _index(),
        parameters.required("pattern"),
        parameters.vocabulary("standard"),
    )
    found = index.find(pattern, words=words, limit=_limit())
    total = len(found) if len(found) < _limit() else index.count(pattern, words=words)
    return {"words": found, "total": total}


@api.get("/suggest")
def suggest() -> Json:
    parameters.accept("word", "length", "words")
    index, word = current_index(), parameters.required("word")
    length, words = parameters.number("length", 1, MAX_LETTERS), parameters.vocabulary("unblocked")
    close = index.suggest(word, length=length, words=words)
    return {"known": word in index, "suggestions": close}


@api.get("/define")
def define() -> Json:
    parameters.accept("word")
    return current_index().define(parameters.required("word")).to_json()


@api.get("/meanings")
def meanings() -> Json:
    parameters.accept("of")
    found = map(current_index().define, parameters.word_list("of"))
    return {"meanings": [each.to_json() for each in found if each.definitions or each.label]}


def _limit() -> int:
    return parameters.number("limit", 1, MAX_WORDS) or MAX_WORDS


@api.get("/puzzle")
def puzzle() -> Json:
    parameters.accept(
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
        parameters.number("count", 1, MAX_PUZZLES) or 1,
        length=parameters.number("length", 1, MAX_LETTERS),
        steps=parameters.span("steps", MAX_STEPS),
        seed=parameters.number("seed", 0, MAX_SEED),
        unique=parameters.flag("unique"),
        start=parameters.optional("from"),
        end=parameters.optional("to"),
        first_day=parameters.day("first_day"),
        vet=True,
        words=parameters.vocabulary(None),
        allow=parameters.word_list("allow"),
        related=parameters.flag("related"),
        difficulty=parameters.optional("difficulty"),
        note=notes.append,
    )
    return made.to_json() | ({"notes": notes} if notes else {})


@api.get("/info")
def info() -> Json:
    parameters.accept()
    about = current_index().info().to_json()
    del about["path"]  # the server's folders are nobody else's business
    return about
