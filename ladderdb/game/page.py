"""The game's page, and the scripts and styles that it loads."""

import json
import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, Template

from ladderdb.puzzles.wording import Wording
from ladderdb.reporting import Json

_TEMPLATE = Path(__file__).with_name("play.html")
STATIC_FOLDER = Path(__file__).with_name("static")
STATIC_FILES = sorted(
    path.name for path in STATIC_FOLDER.iterdir() if path.suffix in (".js", ".css", ".svg")
)


# Some hosts serve a folder's page at an address with no slash on the end. A redirect could loop,
# on a host that takes the slash off again, so the page tells the browser where its files are.
_BASE_SCRIPT = r"""
if (!/(\/|\/index|\.html?)$/i.test(location.pathname)) {
  const base = document.createElement("base");
  base.href = location.origin + location.pathname + "/";
  document.head.append(base);
}
"""


class Masthead(NamedTuple):
    """What a page says of its game. A browser keeps a player's record under the ``site_id``."""

    site_id: str
    wording: Wording
    title: object = None
    description: object = None


def render_page(
    masthead: Masthead, served: bool, notices: bool, version: str = "", data_version: str = ""
) -> str:
    """Return the page. If ``served`` it links to the solver, and with ``notices`` to those.

    The versions are those of an exported site's scripts and of its data.
    """
    wording = masthead.wording
    return _template().render(
        site_id=masthead.site_id,
        title=wording.title(masthead.title),
        description=masthead.description or wording.say("help.aim"),
        say=wording.say,
        phrases=phrases_for_scripts(wording),
        served=served,
        notices=notices,
        version=f"?v={version}" if version else "",
        data_version=data_version,
        base_script=_BASE_SCRIPT,
        base_script_hash=b64encode(sha256(_BASE_SCRIPT.encode()).digest()).decode(),
    )


def site_id_of(about: object) -> str:
    """Return a short name for a game, from whatever tells it from others."""
    return sha256(json.dumps(about, sort_keys=True).encode()).hexdigest()[:10]


def site_pages(masthead: Masthead, data: Json, notices: bytes) -> dict[str, bytes]:
    """Return every file of a site.

    The page asks for each by its version, so that none goes stale.
    """
    contents = {}
    for name, value in data.items():
        text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
        contents[f"game/{name}.json"] = text.encode(errors="replace")
    data_version = sha256(b"".join(contents.values())).hexdigest()[:10]

    static = {f"static/{name}": (STATIC_FOLDER / name).read_bytes() for name in STATIC_FILES}
    version = sha256(b"".join(static.values())).hexdigest()[:10]
    for name, content in static.items():
        contents[name] = re.sub(rb'(from "\./\w+\.js)"', rb'\1?v=%s"' % version.encode(), content)

    page = render_page(masthead, False, bool(notices), version, data_version)
    contents["index.html"] = page.encode(errors="replace")
    if notices:
        contents["NOTICES.txt"] = notices
    return contents


def phrases_for_scripts(wording: Wording) -> Json:
    """Return the phrases that a page holds as JSON, for its scripts."""
    phrases = wording.phrases.items()
    return {
        name: phrase for name, phrase in phrases if not name.startswith(("sheet.", "key.", "book."))
    }


@cache
def _template() -> Template:
    return Environment(autoescape=True).from_string(_TEMPLATE.read_text("utf-8"))
