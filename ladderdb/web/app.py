"""The WSGI application."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from flask import Flask, Response, request, send_from_directory
from flask.json.provider import DefaultJSONProvider
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from ladderdb import cpu_limit
from ladderdb.arguments import StrPath, several
from ladderdb.errors import LadderError, QueryError, UnknownWordError
from ladderdb.game.page import STATIC_FILES, STATIC_FOLDER, phrases_for_scripts
from ladderdb.puzzles.options import WordingGiven
from ladderdb.puzzles.wording import read_wording, shipped
from ladderdb.reporting import quoted
from ladderdb.web.api import api
from ladderdb.web.game import game
from ladderdb.web.live_index import LiveIndex, ServedIndex, current_index
from ladderdb.web.parameters import MOST_BODY_BYTES
from ladderdb.web.worksheet import teacher
from ladderdb.worksheets import printing

REQUEST_SECONDS = 2.0  # of CPU
_SOLVER_FOLDER = Path(__file__).with_name("static")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}
# On Windows, Python would ask the registry, which may say text/plain. Browsers will not run that.
_TYPES = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}


class _Json(DefaultJSONProvider):
    sort_keys = False


class _App(Flask):
    def dispatch_request(self) -> ResponseReturnValue:
        """Run a route within the CPU limit, so that no request can hold the server."""
        with cpu_limit.limited(REQUEST_SECONDS):
            return super().dispatch_request()


def _origin(given: str) -> str:
    """Return an origin as a browser sends it: in lower case, with no path and no usual port."""
    origin = given.lower().rstrip("/")
    origin = origin.removesuffix(":443" if origin.startswith("https://") else ":80")
    if not re.fullmatch(r"\*|https?://[a-z0-9.:\[\]-]+", origin):
        raise LadderError(f"{quoted(given)} is not an origin such as https://example.org.")
    return origin


def create_app(
    path: StrPath | None = None,
    *,
    allow_origins: str | Iterable[str] = (),
    wording: WordingGiven | None = None,
) -> Flask:
    """Return the pages and the API as a WSGI application, on the index that ``Index.open`` chooses.

    Pages from ``allow_origins``, such as ``https://example.org``, may call the API. ``wording`` is
    the language of the game and of worksheets.
    """
    origins = set(map(_origin, several(allow_origins)))
    app = _App(__name__, static_folder=None)
    app.debug = False  # whatever FLASK_DEBUG says
    app.config["MAX_CONTENT_LENGTH"] = MOST_BODY_BYTES
    app.json = _Json(app)
    app.extensions["ladderdb wording"] = None if wording is None else read_wording(wording)
    app.extensions["ladderdb"] = LiveIndex(ServedIndex.open(path))
    app.register_blueprint(api)
    app.register_blueprint(game)
    app.register_blueprint(teacher)

    @app.get("/")
    def page() -> str:
        phrases = phrases_for_scripts(shipped())
        return printing.render("solver.html", Path(__file__).parent, phrases=phrases)

    @app.get("/static/<path:filename>")
    def static(filename: str) -> Response:
        """Return a static file. The solver and the game share some, and so share one address."""
        folder = STATIC_FOLDER if filename in STATIC_FILES else _SOLVER_FOLDER
        return send_from_directory(printing.FOLDER if filename == "sheet.css" else folder, filename)

    @app.get("/NOTICES.txt")
    def notices() -> Response:
        terms = current_index().game.notices()
        return Response(terms or "This index uses only its own word list.", mimetype="text/plain")

    @app.after_request
    def protect(response: Response) -> Response:
        response.headers.update(_HEADERS)
        if origins and request.path.startswith(f"{api.url_prefix}/"):
            response.vary.add("Origin")
            for origin in origins & {request.origin, "*"}:
                response.access_control_allow_origin = origin
        extension = request.path.rpartition(".")[2]
        if response.status_code == 200 and extension in _TYPES:
            response.mimetype = _TYPES[extension]
        return response

    @app.errorhandler(QueryError)
    def bad_request(error: QueryError) -> tuple[dict[str, Any], int]:
        close = {"suggestions": error.suggestions} if isinstance(error, UnknownWordError) else {}
        return {"status": error.status, "message": str(error), **close}, 400

    @app.errorhandler(cpu_limit.OutOfTime)
    def too_much_work(_: cpu_limit.OutOfTime) -> tuple[dict[str, Any], int]:
        message = (
            "That is more work than the server does for one request, so it does not know the "
            "answer. Ask something narrower, or use the command line, which has no such limit."
        )
        return {"status": "too_much_work", "message": message}, 400

    @app.errorhandler(LadderError)
    def unavailable(error: LadderError) -> tuple[dict[str, Any], int]:
        app.logger.error("%s", error)
        return {"status": "error", "message": "The index cannot be read."}, 503

    @app.errorhandler(HTTPException)
    def other(error: HTTPException) -> tuple[dict[str, Any], int, list[tuple[str, str]]]:
        allowed = [header for header in error.get_headers() if header[0] == "Allow"]
        return {"status": "error", "message": error.description}, error.code or 500, allowed

    return app
