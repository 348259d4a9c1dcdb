"""Make a record for a site that version 1 exported.

Up to 1.1, a site had its calendar and a list of its files. 1.2 added the setter's own days, and a
file of options. Both of those files were hidden, so a copy of a site may lack them.
"""

import html
import json
import re
from hashlib import sha256
from pathlib import Path
from typing import Any

from ladderdb.reporting import Json
from ladderdb.storage.connection import LOCAL_INDEX
from ladderdb.words import builtin, clues

_MANIFEST, _OPTIONS = ".ladderdb-site.json", ".ladderdb-options.json"
_FEWEST_DAYS_TO_SHOW_AN_OPTION = 7


def older_record(folder: Path) -> Json:
    """Return the record, which has no days if the folder has no calendar."""

    def read(name: str) -> Any:
        path = folder / name
        return json.loads(path.read_bytes()) if path.exists() else {}

    manifest, calendar = read(_MANIFEST), read("game/calendar.json")
    adopted = [folder / _MANIFEST] if manifest else []
    if calendar and not manifest:
        adopted = [*folder.glob("game/*.json"), *folder.glob(_OPTIONS)]
    files = {**manifest}
    for path in adopted:
        files[path.relative_to(folder).as_posix()] = [sha256(path.read_bytes()).hexdigest()]
    if not calendar:
        return {"files": files, "options": {}, "index": None}

    words: set[str] = set()
    shown_clues: dict[str, str] = {}
    for path in folder.glob("game/words-*.json"):
        word_file = json.loads(path.read_bytes())
        words.update(word_file["words"].split())
        shown_clues |= word_file["clues"]
    options = read(_OPTIONS) or _options_shown(folder, calendar["puzzles"], shown_clues)
    options.pop("days", None)
    for own in calendar.setdefault("own", {}).values():  # which had every clue, not only its own
        for word in list(own):
            if own[word] == shown_clues.get(word, clues.clue(word)):
                del own[word]
    rules = [" ".join([options["words"], *options["allow"]])] * len(calendar["puzzles"])
    index = None if _are_builtin(words) else LOCAL_INDEX
    return {
        "rules": rules,
        "reruns": [],
        **calendar,
        "files": files,
        "options": options,
        "index": index,
    }


def _options_shown(folder: Path, puzzles: list[str], shown_clues: dict[str, str]) -> Json:
    """Return the options that can be told from a site's other files."""
    settings = json.loads((folder / "game/settings.json").read_bytes())
    own_clues = {word: clue for word, clue in shown_clues.items() if not clues.is_builtin(clue)}
    options = {"words": settings["words"], "allow": settings["allow"], "clues": own_clues}
    if len(settings["practice"]) == 1:
        options["length"] = settings["practice"][0]
    for page in folder.glob("index.html"):
        if title := re.search("<title>(.*?)</title>", page.read_text("utf-8"), re.DOTALL):
            options["title"] = html.unescape(title[1])
    for place, name in enumerate(("start", "end", "difficulty")):
        values = {puzzle.split()[place] for puzzle in puzzles}
        if len(values) == 1 and len(puzzles) >= _FEWEST_DAYS_TO_SHOW_AN_OPTION:
            options[name] = values.pop()
    return options


def _are_builtin(words: set[str]) -> bool:
    """Return whether these are the built-in words of their lengths, but for a few added since."""
    lengths = set(map(len, words))
    today = {word for word in builtin.levels() if len(word) in lengths}
    return words <= today and len(words) > 0.95 * len(today)
