"""The game's page, and the scripts and styles that it loads."""

from functools import cache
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
    title: str,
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


def phrases_for_scripts(wording: Wording) -> Json:
    """A page carries these as JSON, so that its scripts have them at once."""
    phrases = wording.phrases.items()
    return {name: phrase for name, phrase in phrases if not name.startswith(("sheet.", "key."))}


@cache
def _template() -> Template:
    return Environment(autoescape=True).from_string(_TEMPLATE.read_text("utf-8"))
