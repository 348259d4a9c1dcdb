"""Export the game as static files."""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path
from typing import Any, cast

from ladderdb.arguments import StrPath, path_text
from ladderdb.errors import OutputFileError, QueryError
from ladderdb.game import schedule
from ladderdb.game.files import notices_for, site_data
from ladderdb.game.page import Masthead, site_id_of, site_pages
from ladderdb.game.record import Calendar, Record, read_record
from ladderdb.game.saved_options import merge_saved_options
from ladderdb.game.site_folder import locked, write_site
from ladderdb.inputs.puzzle_files import GivenLadder
from ladderdb.puzzles.maker import PuzzleMaker
from ladderdb.puzzles.options import PuzzleOptions, SiteOptions
from ladderdb.puzzles.orders import Order, checked_count, days_from, read_order
from ladderdb.puzzles.own_ladders import read_given_ladders, settled
from ladderdb.puzzles.sets import make_puzzles
from ladderdb.puzzles.wording import read_wording
from ladderdb.reporting import Json, counted, dates_text, listed, printable
from ladderdb.storage.reader import Reader
from ladderdb.words import builtin
from ladderdb.words.moves import Pair

_USUAL_DAYS = 365


@dataclass(frozen=True)
class SiteSummary:
    """After ``last_day`` the calendar starts again from its first puzzle.

    ``changed_days`` are the published days that are not as they were, and ``changed`` counts them.
    """

    folder: str
    files: tuple[str, ...]
    first_day: date
    last_day: date
    puzzles: int
    seed: int
    changed: int
    changed_days: tuple[date, ...]
    added_days: tuple[date, ...]

    def to_json(self) -> dict[str, Any]:
        """Return the object that ``ladderdb site --json`` prints."""
        return dict(json.loads(json.dumps(vars(self), default=str)))


def export(reader: Reader, folder: StrPath, fresh: bool, given: SiteOptions) -> SiteSummary:
    """Write or extend the site in a folder. The arguments are those of ``export_site``."""
    folder, today = path_text(folder), date.today()
    if not folder.strip():
        raise OutputFileError("Name a folder for the site, or give . for this one.")
    with locked(Path(folder)):
        old = read_record(folder)
        if "game/calendar.json" in old.files and not old.calendar and not fresh:
            raise OutputFileError(
                f"Nothing was written, as the site in {printable(folder)} has lost "
                "game/calendar.json. Put it back from a copy, or start again with --fresh."
            )
        plan = _Plan(reader, Record() if fresh else old, given, today)
        calendar = plan.calendar()
        data = site_data(reader, plan.order, calendar)
        # Players' records are kept under the id, so it outlasts every export, even a fresh one.
        title, description = plan.options.get("title"), plan.options.get("description")
        identity = [plan.wording.title(title), str(min(calendar)), plan.order.seed]
        site_id = old.site_id or site_id_of(identity)
        masthead = Masthead(site_id, plan.wording, title, description)
        contents = site_pages(masthead, data, notices_for(reader))
        record = Record(calendar, plan.options, _relative_path_to_index(reader, folder), site_id)
        write_site(Path(folder), contents, record.to_json(), old.files)

    for remark in plan.remarks:
        plan.order.note(remark)
    before = schedule.with_reruns(old.calendar, today)
    after = schedule.with_reruns(calendar, today)
    changed = tuple(when for when in before if after.get(when) != before[when])
    return SiteSummary(
        folder=folder,
        files=tuple(sorted(contents)),
        first_day=min(calendar),
        last_day=max(calendar),
        puzzles=len(calendar),
        seed=plan.order.seed,
        changed=len(changed),
        changed_days=changed,
        added_days=tuple(sorted(calendar.keys() - before.keys())),
    )


class _Plan:
    """One export's options and days. Its ``remarks`` are for when the site has been written."""

    def __init__(self, reader: Reader, old: Record, given: SiteOptions, today: date) -> None:
        self.remarks: list[str] = []
        self._reader, self._published, self._given, self._today = reader, old.calendar, given, today
        self._days = checked_count(given["days"]) if "days" in given else None
        not_ladders = {name: value for name, value in given.items() if name != "ladders"}
        self._given_order = read_order(reader, 1, cast(PuzzleOptions, not_ladders))
        self._ladders = _own_ladders(reader, given, self._given_order)
        self.options = merge_saved_options(old.options, given, self._given_order, self._ladders)
        wording = given.get("wording", self.options.get("wording"))
        self.wording = read_wording(wording, reader.language)
        self.options["wording"] = self.wording.given

        merged: Json = {**self.options, "pairs": None, "note": self._given_order.note}
        if merged["steps"]:
            merged["steps"] = range(*merged["steps"])
        self.order = read_order(reader, 1, cast(PuzzleOptions, merged))
        self._maker = PuzzleMaker(reader, self.order.rules, self.order.cluebook)

    def calendar(self) -> Calendar:
        shown = schedule.with_reruns(self._published, self._today)
        coming = self._given_order.first_day or self._today
        if shown:
            coming = max(min(shown), self._today + timedelta(days=1))
        own = self._own_days(shown, coming)
        kept = shown | own
        pairs = self._new_pairs(kept)
        dates = self._dates(kept, min(kept, default=coming), len(pairs))
        day_filter = schedule.DayFilter(self._maker, self._given_order, own)
        for when in dates:
            is_replaceable = when > self._today and when in kept and not kept[when].is_own
            if is_replaceable and day_filter.rules_out(kept[when]):
                del kept[when]
        self._require_playable(kept)

        open_dates = [when for when in dates if when not in kept]
        waiting = self.options["pairs"]
        days = kept | schedule.dealt_days(self._reader, self.order, open_dates, kept, waiting)
        if not days:
            raise QueryError(
                "There are no such puzzles, so nothing was written. See why with: ladderdb puzzle"
            )
        for when in open_dates:
            if when not in days and when <= max(days | shown):
                raise QueryError(f"Nothing was written, as there is no puzzle left for {when}.")
        self._remark_on(days, own, len(dates), len(pairs) - len(open_dates))
        return self._published if days == shown else dict(sorted(days.items()))

    def _own_days(self, shown: Calendar, coming: date) -> Calendar:
        moves = (self._given_order if "allow" in self._given else self.order).rules.moves
        maker = self._maker.playing_by(self.order.rules.scope.name, moves.extras)
        return schedule.own_days(maker, self._ladders, self._given_order, shown, coming)

    def _new_pairs(self, days: Calendar) -> list[Pair]:
        """Return the pairs that are given and are not in the calendar. Each must make a puzzle."""
        new = []
        for start, end in self._given_order.pairs or ():
            if dates := self._dates_of(start, end, days):
                self.remarks.append(f"{start} to {end} is the puzzle for {dates[0]} already.")
            else:
                new.append((start, end))
        if new and (faults := make_puzzles(self._reader, self.order.with_pairs(new)).shortfall):
            raise QueryError(f"Nothing was written, as a calendar must have every pair.\n{faults}")
        return new

    def _dates_of(self, start: str, end: str, days: Calendar) -> list[date]:
        forms = self.order.forms_of(start, end)
        originals = {when: day for when, day in days.items() if not day.is_rerun}
        return [when for when, day in originals.items() if forms & self.order.forms_of(*day.ends)]

    def _dates(self, days: Calendar, first_day: date, pairs: int) -> Sequence[date]:
        """Return every date that the calendar is to have."""
        span = (max(days) - first_day).days + 1 if days else 0
        if span > (self._days or 0):
            schedule.require_no_long_gap(days)
        if self._days:
            return days_from(first_day, max(span, self._days))
        return days_from(first_day, max(span, len(days) + pairs) or _USUAL_DAYS)

    def _require_playable(self, days: Calendar) -> None:
        known = self._reader.entries({word for day in days.values() for word in day.ladder})
        for when, day in days.items():
            if missing := [word for word in day.ladder if word not in known]:
                raise QueryError(
                    f"Nothing was written, as {self._reader.name} cannot play the puzzle for "
                    f"{when}: it lacks {listed(missing)}. Give the site's own index with --db, or "
                    "another ladder for that day."
                )
            self._maker.playing_by(day.words, day.allow)  # which refuses rules that it lacks

    def _remark_on(self, days: Calendar, own: Calendar, wanted: int, pairs_left: int) -> None:
        remark, first_day = self.remarks.append, min(days)
        if (
            self._published
            and not self._ladders
            and self._given_order.first_day not in (None, first_day)
        ):
            remark(f"Ignored --first-day, as the calendar begins on {first_day}. See --fresh.")
        if len(days) < wanted:
            remark(f"Found only {counted(len(days), 'such puzzle')}, for {wanted:,} days.")
        if pairs_left > 0:
            remark(f"The calendar has no room for {counted(pairs_left, 'pair')}. Give more --days.")
        if max(days) <= self._today and days[max(days)].is_rerun:
            remark(
                f"The calendar has ended. To add days from tomorrow, give --days over {len(days)}."
            )
        for when, day in own.items():
            start, end = day.ends
            if others := [other for other in self._dates_of(start, end, days) if other != when]:
                remark(
                    f"{start} to {end}, for {when}, is also the puzzle for {dates_text(others)}."
                )
            puzzle = self._maker.playing_by(day.words, day.allow).finished(day.ladder)
            if puzzle.par < puzzle.steps:
                remark(
                    f"{start} to {end}, for {when}, takes {puzzle.steps} steps, but its par is "
                    f"{puzzle.par}."
                )

        words = {word for day in days.values() for word in day.ladder}
        unwanted = self.order.avoid.union(self._maker.blocked_among(words))
        if dates := [when for when, day in days.items() if unwanted.intersection(day.ladder)]:
            remark(
                f"Kept {dates_text(dates)}, with an avoided or blocked word. A day that is yours, "
                "or has begun, changes only if you give a ladder for its date."
            )
        reclued = self._given_order.cluebook.own.keys()
        if dates := [when for when, day in days.items() if reclued & day.clues.keys()]:
            remark(f"Kept the clues that came with your ladders for {dates_text(dates)}.")


def _own_ladders(reader: Reader, given: SiteOptions, order: Order) -> Sequence[GivenLadder]:
    if (ladders := given.get("ladders")) is None:
        return ()
    own = read_given_ladders(ladders, not order.first_day, order.note)
    return settled(reader, own.ladders, given.get("words"), order.rules.moves, order.first_day)


def _relative_path_to_index(reader: Reader, folder: str) -> str | None:
    """Return the index's path from the site.

    That is published, so it names one folder at the most.
    """
    if reader.name == builtin.NAME:
        return None
    path = Path(reader.database.path)
    if path.absolute().drive != Path(folder).absolute().drive:
        return path.name
    relative = Path(os.path.relpath(path.absolute(), os.path.realpath(folder)))
    return (
        relative.as_posix() if len(relative.parts) - relative.parts.count("..") <= 2 else path.name
    )
