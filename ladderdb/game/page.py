"""The game's page, and the scripts and styles that it loads."""

import json
import re
from functools import cache
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, Template

from ladderdb.puzzles.wording import Wording
from ladderdb.reporting import Json

_TEMPLATE = Path(__file__).with_name("play.html")
STATIC_FOLDER = Path(__file__).with_name("static")
STATIC_FILES = sorted(
    path.name for path in STATIC_FOLDER.iterdir() if path.suffix in (".js", ".css", ".svg")
)


def render_page(
    title: object,
    wording: Wording,
    served: bool = False,
    notices: bool = False,
    version: str = "",
    data_version: str = "",
) -> str:
    """A ``served`` page links to the solver, and one with ``notices`` to the data's terms.

    The versions are those of an exported site's scripts and of its data.
    """
    return _template().render(
        title=wording.title(title),
        say=wording.say,
        phrases=phrases_for_scripts(wording),
        served=served,
        notices=notices,
        version=f"?v={version}" if version else "",
        data_version=data_version,
    )


def site_pages(title: object, wording: Wording, data: Json, notices: bytes) -> dict[str, bytes]:
    """Every file of a site. The page asks for each by its version, so that none goes stale."""
    contents = {}
    for name, value in data.items():
        text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
        contents[f"game/{name}.json"] = text.encode(errors="replace")
    data_version = sha256(b"".join(contents.values())).hexdigest()[:10]

    static = {f"static/{name}": (STATIC_FOLDER / name).read_bytes() for name in STATIC_FILES}
    version = sha256(b"".join(static.values())).hexdigest()[:10]
    for name, content in static.items():
        contents[name] = re.sub(rb'(from "\./\w+\.js)"', rb'\1?v=%s"' % version.encode(), content)

    page = render_page(
        title, wording, notices=bool(notices), version=version, data_version=data_version
    )
    contents["index.html"] = page.encode(errors="replace")
    if notices:
        contents["NOTICES.txt"] = notices
    return contents


def phrases_for_scripts(wording: Wording) -> Json:
    """A page carries these as JSON, so that its scripts have them at once."""
    phrases = wording.phrases.items()
    return {
        name: phrase for name, phrase in phrases if not name.startswith(("sheet.", "key.", "book."))
    }


@cache
def _template() -> Template:
    return Environment(autoescape=True).from_string(_TEMPLATE.read_text("utf-8"))
