"""What a site stores: its days, the options that choose new ones, and its index."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from ladderdb.errors import IndexFileError, InputFileError, OutputFileError
from ladderdb.game.site_folder import RECORD, Manifest, checked_manifest
from ladderdb.inputs.puzzle_files import GivenLadder, GivenSet
from ladderdb.migrate.sites import older_record
from ladderdb.puzzles.orders import days_from
from ladderdb.puzzles.results import Puzzle
from ladderdb.reporting import Json, printable
from ladderdb.words.moves import Ladder

FORMAT = 3


@dataclass(frozen=True)
class Day:
    """One day's puzzle, with the rules that it was set by. ``clues`` are for this day alone."""

    ladder: Ladder
    difficulty: str
    words: str
    allow: tuple[str, ...]
    is_own: bool = False  # the setter's, and not dealt
    clues: Mapping[str, str] = field(default_factory=dict)
    is_rerun: bool = False
    title: str | None = None

    @property
    def ends(self) -> tuple[str, str]:
        return self.ladder[0], self.ladder[-1]


Calendar = dict[date, Day]


@dataclass(frozen=True)
class Record:
    """What a site stores. ``index`` is the path to its index, or None for the built-in one."""

    calendar: Calendar = field(default_factory=dict)
    options: Json = field(default_factory=dict)
    index: str | None = None
    site_id: str = ""
    files: Manifest = field(default_factory=dict)

    def to_json(self) -> Json:
        calendar = calendar_json(min(self.calendar), self.calendar)
        about = {"format": FORMAT, "id": self.site_id, "index": self.index}
        return {**about, "options": self.options, **calendar}


def calendar_json(first_day: date, calendar: Calendar) -> Json:
    """Return the days as the game loads them. A puzzle is its start, end, difficulty and rungs."""
    keys: Json = {"puzzles": [], "rules": [], "own": {}, "reruns": [], "titles": {}}
    for place, when in enumerate(sorted(calendar)):
        day = calendar[when]
        start, *rungs, end = day.ladder
        keys["puzzles"].append(" ".join([start, end, day.difficulty, *rungs]))
        keys["rules"].append(" ".join([day.words, *day.allow]))
        if day.is_own:
            keys["own"][str(place)] = dict(day.clues)
        if day.is_rerun:
            keys["reruns"].append(place)
        if day.title:
            keys["titles"][str(place)] = day.title
    return {"first_day": first_day.isoformat(), **keys}


def _calendar_in(keys: Json) -> Calendar:
    calendar, reruns = {}, set(keys["reruns"])
    dates = days_from(date.fromisoformat(keys["first_day"]), len(keys["puzzles"]))
    for place, when in enumerate(dates):
        start, end, difficulty, *rungs = keys["puzzles"][place].split()
        words, *allow = keys["rules"][place].split()
        is_own, clues = str(place) in keys["own"], dict(keys["own"].get(str(place), {}))
        ladder, title = (start, *rungs, end), keys.get("titles", {}).get(str(place))
        calendar[when] = Day(
            ladder, difficulty, words, tuple(allow), is_own, clues, place in reruns, title
        )
    return calendar


def read_record(folder: str) -> Record:
    """Return the record in a folder. It is empty if no site is there."""
    path = Path(folder, RECORD)
    try:
        keys = json.loads(path.read_bytes()) if path.exists() else older_record(Path(folder))
        if keys.get("format", FORMAT) > FORMAT:
            raise OutputFileError(f"{printable(folder)} is a site of a newer ladderdb.")
        calendar = _calendar_in(keys) if "puzzles" in keys or path.exists() else {}
        files, site_id = checked_manifest(keys["files"]), str(keys.get("id", ""))
        return Record(calendar, dict(keys["options"]), keys["index"], site_id, files)
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        raise OutputFileError(
            f"The site in {printable(folder)} cannot be read, so nothing was written. Put back "
            f"{RECORD} and game/calendar.json from a copy, or choose another folder."
        ) from None


def ladders_of_site(folder: str) -> GivenSet:
    record, ladders = read_record(folder), []
    if not record.calendar:
        raise InputFileError(f"{printable(folder)} is a folder with no site in it (--ladders).")
    for when, day in record.calendar.items():
        own_clues = {**record.options.get("clues", {}), **day.clues}
        clued = Puzzle(
            day.ladder,
            count=0,
            clues=tuple(map(own_clues.get, day.ladder[1:-1])),
            end_clues=(day.clues.get(day.ladder[0]), day.clues.get(day.ladder[-1])),
        )
        ladder = GivenLadder(
            f"{when} of {printable(folder)}",
            list(day.ladder),
            when,
            clued.written_clues,
            clued.clued_for,
            day.words,
            day.allow,
            title=day.title or "",
            difficulty=day.difficulty,
            is_published=True,
        )
        ladders.append(ladder)
    return GivenSet(ladders, record.options.get("seed"))


def index_of_site(folder: str) -> str | None:
    """Return the path of the index that a site was made from, or None for the built-in one."""
    relative = read_record(folder).index
    if relative is None:
        return None
    for path in (Path(folder, relative), Path(Path(relative).name)):
        if path.is_file():
            return str(path)
    made_from = f"{printable(folder)} was made from an index of your own"
    raise IndexFileError(f"{made_from}, which is not at {printable(relative)}. Give it with --db.")
