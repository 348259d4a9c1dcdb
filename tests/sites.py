"""What an exported site holds, read as its page reads it."""

import json
from datetime import date, timedelta
from pathlib import Path


def contents(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def calendar(folder="site"):
    return json.loads(Path(folder, "game/calendar.json").read_bytes())


def ladders(folder="site"):
    """Each date's answer."""
    keys, found = calendar(folder), {}
    for place, row in enumerate(keys["puzzles"]):
        start, end, _, *rungs = row.split()
        found[date.fromisoformat(keys["first_day"]) + timedelta(place)] = (start, *rungs, end)
    return found


def played_on(today, folder="site"):
    """The same, with the reruns that players have had if the calendar has ended."""
    found, reruns = ladders(folder), calendar(folder)["reruns"]
    originals = [ladder for place, ladder in enumerate(found.values()) if place not in reruns]
    first_day = min(found)
    for place in range(len(found), (today - first_day).days + 1):
        found[first_day + timedelta(place)] = originals[place % len(originals)]
    return found
