"""What an earlier export left in a folder: its days, and the options that it was made with."""

import html
import json
import re
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, cast

from ladderdb.errors import OutputFileError
from ladderdb.game.calendars import OwnDays, read_calendar
from ladderdb.game.site_folder import OPTIONS_FILE, own_files
from ladderdb.puzzles.options import SiteOptions
from ladderdb.puzzles.orders import Order
from ladderdb.puzzles.results import Puzzle
from ladderdb.reporting import Json, printable
from ladderdb.words import clues

# These choose which puzzles are dealt. The other options at most rule out a day here and there.
CHOOSING = {"seed", "related", "pairs", "start", "end", "difficulty"}
CHOOSING |= {"length", "steps", "words", "allow", "unique"}
_FEWEST_DAYS_TO_SHOW_AN_OPTION = 7


@dataclass(frozen=True)
class Published:
    """``options`` are as ``options_json`` has them. An old site shows only some of them."""

    first_day: date
    puzzles: list[Puzzle]
    own: OwnDays
    options: Json

    def remembered(self) -> SiteOptions:
        options = dict(self.options)
        if options.get("steps"):
            options["steps"] = range(*options["steps"])
        return cast(SiteOptions, options)


def options_json(order: Order, days: int | None, title: str, avoid: Collection[str]) -> Json:
    """What files held is kept, and not their names, so that the site can be made again anywhere."""
    steps = order.steps
    return {
        "days": days,
        "title": title,
        "seed": order.seed,
        "related": order.related,
        "pairs": None if order.pairs is None else list(map(list, order.pairs)),
        "length": order.length,
        "steps": None if steps is None else [steps.start, steps.stop, steps.step],
        "words": order.rules.scope.name,
        "allow": list(order.rules.moves.extras),
        "difficulty": order.difficulty,
        "unique": order.unique,
        "start": order.start,
        "end": order.end,
        "exclude": sorted([min(ends), max(ends)] for ends in order.excluded),
        "avoid": sorted(avoid),
        "fair": order.fair,
        "clues": order.cluebook.own,
    }


def read_published(folder: Path) -> Published | None:
    files = own_files(folder)
    if "game/calendar.json" not in files:
        return None
    try:
        first_day, puzzles, own = read_calendar(json.loads(files["game/calendar.json"]))
        if OPTIONS_FILE in files:
            options = json.loads(files[OPTIONS_FILE])
        else:
            options = _options_shown_by(files, puzzles)
    except (ValueError, KeyError, TypeError, AttributeError):
        fault = f"The site in {printable(str(folder))} cannot be read"
        raise OutputFileError(f"{fault}. To replace it, add --fresh.") from None
    return Published(first_day, puzzles, own, options)


def _options_shown_by(files: dict[str, bytes], puzzles: list[Puzzle]) -> Json:
    """For a site of the first releases, which kept no record."""
    options: Json = {"days": len(puzzles), "clues": {}}
    if title := re.search("<title>(.*?)</title>", files.get("index.html", b"").decode(), re.DOTALL):
        options["title"] = html.unescape(title[1])
    if "game/settings.json" in files:
        settings = json.loads(files["game/settings.json"])
        options |= {"words": settings["words"], "allow": settings["allow"]}
        if len(settings["practice"]) == 1:
            options["length"] = settings["practice"][0]
    if len(puzzles) >= _FEWEST_DAYS_TO_SHOW_AN_OPTION:
        for name in ("start", "end", "difficulty"):
            values: set[Any] = {getattr(puzzle, name) for puzzle in puzzles}
            if len(values) == 1:
                options[name] = values.pop()
    for name, content in files.items():
        if name.startswith("game/words-"):
            shown = json.loads(content)["clues"].items()
            options["clues"] |= {word: clue for word, clue in shown if not clues.is_builtin(clue)}
    return options
