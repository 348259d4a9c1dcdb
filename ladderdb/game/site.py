"""Export the game as static files."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from ladderdb.arguments import StrPath, number, path_text
from ladderdb.errors import QueryError
from ladderdb.game.files import GameFiles, calendar
from ladderdb.game.page import STATIC_FILES, STATIC_FOLDER, render_page
from ladderdb.game.site_folder import write_site
from ladderdb.puzzles.options import DEFAULTS, PuzzleOptions
from ladderdb.puzzles.orders import checked_count
from ladderdb.puzzles.results import Puzzle
from ladderdb.reporting import Json, counted
from ladderdb.storage.reader import Reader
from ladderdb.words import builtin
from ladderdb.words.moves import size

_NOTICES = ("SCOWL-COPYRIGHT", "WORDNET-COPYRIGHT", "SPACY-LOOKUPS-LICENSE")
_PRACTICE_PUZZLES = 60


@dataclass(frozen=True)
class SiteSummary:
    """After ``last_day`` the calendar starts again from its first puzzle."""

    folder: str
    files: tuple[str, ...]
    first_day: date
    last_day: date
    puzzles: int
    seed: int

    def to_json(self) -> dict[str, Any]:
        """The object that ``ladderdb site --json`` prints."""
        days = {"first_day": self.first_day.isoformat(), "last_day": self.last_day.isoformat()}
        return {**vars(self), "files": list(self.files), **days}


def export(
    reader: Reader, folder: StrPath, days: int, title: str, given: PuzzleOptions
) -> SiteSummary:
    """The arguments are those of ``export_site``."""
    options = DEFAULTS | given
    folder, days = path_text(folder), checked_count(days)
    first_day = options["first_day"] or date.today()
    game = GameFiles(reader, days, {**options, "first_day": first_day})
    if game.has_practice:
        # Practice uses the seed plus one. Refuse a seed that is not a number before any work.
        number("The seed", game.order.seed)
    puzzles = game.daily_puzzles()
    if not puzzles:
        raise QueryError(
            "There are no such puzzles, so nothing was written. See why with: ladderdb puzzle"
        )
    if game.order.pairs and len(game.order.pairs) > days:
        left_out = counted(len(game.order.pairs) - days, "pair")
        options["note"](f"The calendar has no room for the last {left_out}. Give more --days.")

    contents = _page_files(title, game.order.cluebook.english)
    for name, value in _data_files(reader, game, first_day, puzzles).items():
        compact = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
        contents[f"game/{name}.json"] = compact.encode()
    write_site(Path(folder), contents)
    return SiteSummary(
        folder=folder,
        files=tuple(sorted(contents)),
        first_day=first_day,
        last_day=first_day + timedelta(days=len(puzzles) - 1),
        puzzles=len(puzzles),
        seed=game.order.seed,
    )


def _data_files(
    reader: Reader, game: GameFiles, first_day: date, puzzles: Sequence[Puzzle]
) -> dict[str, Json]:
    files = {"calendar": calendar(first_day, puzzles)}
    if game.order.rules.moves.spans_lengths:
        files["settings"] = game.settings(list(reader.lengths), spanning=True)
        files["words-all"] = game.words(None)
    else:
        lengths = sorted({*game.practice_lengths(), *(size(puzzle.start) for puzzle in puzzles)})
        files["settings"] = game.settings(lengths, spanning=False)
        for length in lengths:
            files[f"words-{length}"] = game.words(length)
    if game.has_practice:
        # With the calendar's own seed, practice would give away the days that are added later.
        seed = game.order.seed + 1
        for length in game.practice_lengths():
            files[f"practice-{length}"] = game.practice(length, _PRACTICE_PUZZLES, seed, puzzles)
    return files


def _page_files(title: str, english: bool) -> dict[str, bytes]:
    contents = {f"static/{name}": (STATIC_FOLDER / name).read_bytes() for name in STATIC_FILES}
    contents["index.html"] = render_page(title, notices=english).encode(errors="replace")
    if english:  # the terms of the data ask that they go wherever it does
        contents["NOTICES.txt"] = b"\n\n".join(map(builtin.read, _NOTICES))
    return contents
