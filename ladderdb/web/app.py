"""The WSGI application."""

from typing import Any

from flask import Flask, Response, request, send_from_directory
from flask.json.provider import DefaultJSONProvider
from werkzeug.exceptions import HTTPException

from ladderdb.errors import LadderError, QueryError, UnknownWordError
from ladderdb.index import Index
from ladderdb.inputs.source import StrPath
from ladderdb.web.api import api
from ladderdb.web.live import LiveIndex

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}
# Python takes these from the registry on Windows, and a browser runs no module sent as text/plain.
_TYPES = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}


class _Json(DefaultJSONProvider):
    sort_keys = False


def create_app(path: StrPath | None = None) -> Flask:
    """The page and the API as a WSGI application, on the index that ``Index.open`` chooses."""
    app = Flask(__name__)
    app.debug = False  # whatever FLASK_DEBUG says
    app.json = _Json(app)
    app.extensions["ladderdb"] = LiveIndex(Index.open(path))
    app.register_blueprint(api)

    @app.get("/")
    @app.get("/play")
    def page() -> Response:
        return send_from_directory(app.static_folder or "", "index.html", mimetype="text/html")

    @app.after_request
    def protect(response: Response) -> Response:
        response.headers.update(_HEADERS)
        if response.status_code == 200 and (kind := _TYPES.get(request.path.rpartition(".")[2])):
            response.mimetype = kind
        return response

    @app.errorhandler(QueryError)
    def bad_request(error: QueryError) -> tuple[dict[str, Any], int]:
        close = {"suggestions": error.suggestions} if isinstance(error, UnknownWordError) else {}
        return {"status": error.status, "message": str(error), **close}, 400

    @app.errorhandler(LadderError)
    def unavailable(error: LadderError) -> tuple[dict[str, Any], int]:
        app.logger.error("%s", error)
        return {"status": "error", "message": "The index cannot be read."}, 503

    @app.errorhandler(HTTPException)
    def other(error: HTTPException) -> tuple[dict[str, Any], int, list[tuple[str, str]]]:
        allowed = [header for header in error.get_headers() if header[0] == "Allow"]
        return {"status": "error", "message": error.description}, error.code or 500, allowed

    return app
