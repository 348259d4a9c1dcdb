"""Export the game as static files."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path
from shlex import quote
from typing import Any, cast

from ladderdb.arguments import StrPath, number, path_text
from ladderdb.errors import OutputFileError, QueryError
from ladderdb.game.calendars import calendar_json
from ladderdb.game.files import GameFiles
from ladderdb.game.published import CHOOSING, Published, options_json, read_published
from ladderdb.game.schedule import Schedule, days_changed
from ladderdb.game.site_files import compact, site_files
from ladderdb.game.site_folder import OPTIONS_FILE, write_site
from ladderdb.puzzles.making import make_puzzles
from ladderdb.puzzles.options import USUAL_DAYS, USUAL_TITLE, PuzzleOptions, SiteOptions
from ladderdb.puzzles.orders import checked_count, read_order
from ladderdb.puzzles.results import Puzzle
from ladderdb.puzzles.wording import read_wording
from ladderdb.reporting import Note, counted, ignore, listed, printable
from ladderdb.solve.lookup import spelt
from ladderdb.storage.reader import BUILTIN_SOURCE, Reader
from ladderdb.words import builtin

_MOST_DAYS_NAMED = 10
# An option for where the ends come from, and the remembered ones that cannot go with it.
_RULES_OUT = {
    "pairs": ("related", "start", "end", "difficulty"),
    "related": ("pairs",),
    "start": ("pairs", "length"),
    "end": ("pairs", "length"),
    "difficulty": ("pairs",),
}


@dataclass(frozen=True)
class SiteSummary:
    """After ``last_day`` the calendar starts again from its first puzzle.

    ``changed`` is how many days that were already published now have another puzzle, or none.
    """

    folder: str
    files: tuple[str, ...]
    first_day: date
    last_day: date
    puzzles: int
    seed: int
    changed: int = 0

    def to_json(self) -> dict[str, Any]:
        """The object that ``ladderdb site --json`` prints."""
        days = {"first_day": self.first_day.isoformat(), "last_day": self.last_day.isoformat()}
        return {**vars(self), "files": list(self.files), **days}


def export(reader: Reader, folder: StrPath, fresh: bool, given: SiteOptions) -> SiteSummary:
    """The arguments are those of ``export_site``."""
    folder, note = path_text(folder), given.get("note", ignore)
    if not folder.strip():
        raise OutputFileError("Name a folder for the site, or give . for this one.")
    published = None if fresh else read_published(Path(folder))
    options = _with_remembered(given, published)
    avoid = options["avoid"] = spelt(reader, options.get("avoid", ()))
    title = str(options.get("title", USUAL_TITLE))
    wording = read_wording(options.get("wording"))
    days = None if options.get("days") is None else checked_count(options["days"])

    own = _own_puzzles(reader, {**options, "words": given.get("words")})
    schedule = Schedule(_first_day(given, published, own))
    dealing: PuzzleOptions = {"first_day": schedule.first_day, "ladders": None}
    if own:
        dealing["allow"] = own[0].allow
    game = GameFiles(reader, cast(PuzzleOptions, {**options, **dealing}))
    if game.has_practice:
        # Practice uses the seed plus one. Refuse a seed that is not a number before any work.
        number("The seed", game.order.seed)
    record = options_json(game.order, days, title, avoid)

    if published:
        # A --first-day moves the calendar. Otherwise each published puzzle stays on its date.
        offset = 0 if given.get("first_day") else (published.first_day - schedule.first_day).days
        is_moved = given.get("first_day") not in (None, published.first_day)
        only_own = is_moved or _chooses_otherwise(record, published, given)
        schedule.keep_published(reader, game.order, published, offset, only_own)
    schedule.put_own(own)
    if schedule.own and "days" not in given:
        days = max(days or 0, max(schedule.own) + 1)
    puzzles = schedule.filled(game, checked_count(days or USUAL_DAYS))
    if not puzzles:
        raise QueryError(
            "There are no such puzzles, so nothing was written. See why with: ladderdb puzzle"
        )

    calendar = calendar_json(schedule.first_day, puzzles, schedule.own)
    contents = site_files(reader, game, title, wording, calendar, puzzles)
    record["days"] = days or USUAL_DAYS
    record["wording"] = wording.given
    write_site(Path(folder), {**contents, OPTIONS_FILE: compact(record)})

    changed = days_changed(published, schedule.first_day, puzzles) if published else 0
    if published and changed:
        note(f"This changed {changed:,} of the {counted(len(published.puzzles), 'published day')}.")
    _note_what_did_not_fit(game, schedule, own, len(puzzles), record["days"], note)
    if game.order.cluebook.english:
        _note_offensive_days(folder, schedule.first_day, puzzles, avoid, note)
    return SiteSummary(
        folder=folder,
        files=tuple(sorted(contents)),
        first_day=schedule.first_day,
        last_day=schedule.first_day + timedelta(days=len(puzzles) - 1),
        puzzles=len(puzzles),
        seed=game.order.seed,
        changed=changed,
    )


def _with_remembered(given: SiteOptions, published: Published | None) -> SiteOptions:
    remembered = dict(published.remembered()) if published else {}
    for name, others in _RULES_OUT.items():
        if given.get(name) and given.get(name) != remembered.get(name):
            for other in others:
                remembered.pop(other, None)
    # None is how a caller says that they have no choice to make.
    chosen = {name: value for name, value in given.items() if value is not None}
    return cast(SiteOptions, remembered | chosen)


def _own_puzzles(reader: Reader, options: SiteOptions) -> Sequence[Puzzle]:
    """The setter's ladders. The options that say how to set the other days do not apply to them."""
    if "ladders" not in options:
        return ()
    names = ("ladders", "words", "allow", "clues", "first_day", "avoid", "fair", "note")
    theirs = cast(PuzzleOptions, {name: value for name, value in options.items() if name in names})
    made = make_puzzles(reader, read_order(reader, 1, theirs))
    if made.shortfall:
        raise QueryError(
            f"Nothing was written, as a calendar must have every ladder.\n{made.shortfall}"
        )
    return made.puzzles


def _first_day(given: SiteOptions, published: Published | None, own: Sequence[Puzzle]) -> date:
    known = [puzzle.day for puzzle in own if puzzle.day]
    if published:
        known.append(published.first_day)
    return given.get("first_day") or min(known, default=date.today())


def _chooses_otherwise(record: dict[str, Any], published: Published, given: SiteOptions) -> bool:
    """Whether an option that chooses puzzles is not as it was."""
    before = published.options
    if "seed" not in before:  # a site of the first releases, which shows only some of them
        if any(given.get(name) not in (None, False) for name in ("pairs", "related")):
            return True
        if given.get("seed") is not None or given.get("length") not in (None, before.get("length")):
            return True
    return any(
        name in given and record[name] != before.get(name, record[name]) for name in CHOOSING
    )


def _note_what_did_not_fit(
    game: GameFiles, schedule: Schedule, own: Sequence[Puzzle], puzzles: int, days: int, note: Note
) -> None:
    pairs = game.order.pairs
    if pairs and len(pairs) > days:
        left_out = counted(len(pairs) - days, "pair")
        note(f"The calendar has no room for the last {left_out}. Give more --days.")
    if left := sum(place >= days for place in schedule.puzzles if schedule.puzzles[place] in own):
        note(f"The calendar has no room for the last {counted(left, 'ladder')}. Give more --days.")
    if puzzles < days and not pairs:
        note(f"Found only {counted(puzzles, 'such puzzle')}, for {days:,} days.")
    if schedule.own and (dealt := sum(at not in schedule.puzzles for at in range(puzzles))):
        note(f"Set new puzzles for the {counted(dealt, 'day')} that had no ladder of yours.")


def _note_offensive_days(
    folder: str, first_day: date, puzzles: Sequence[Puzzle], avoid: Sequence[str], note: Note
) -> None:
    offensive = builtin.offensive("strong") | builtin.offensive("mild")
    places = [at for at, puzzle in enumerate(puzzles) if offensive.intersection(puzzle.ladder)]
    if not places:
        return
    days = [str(first_day + timedelta(days=place)) for place in places[:_MOST_DAYS_NAMED]]
    if more := len(places) - len(days):
        days.append(f"{more:,} more")
    words = ",".join([*avoid, BUILTIN_SOURCE])
    note(
        f"Warning: a word on the built-in offensive list is in the puzzle for {listed(days)}. To "
        f"replace just those days, run: ladderdb site {printable(quote(folder))} --avoid {words}"
    )
