"""Export the game as static files."""

import json
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta
from hashlib import sha256
from pathlib import Path
from typing import Any

from ladderdb.arguments import seed_or_any
from ladderdb.errors import OutputFileError, QueryError
from ladderdb.game.files import GameFiles
from ladderdb.game.page import STATIC_FILES, STATIC_FOLDER, render_page
from ladderdb.inputs.source import StrPath
from ladderdb.outputs import writing
from ladderdb.puzzles.cluebook import Cluebook, OwnClues
from ladderdb.puzzles.orders import Order, PairsGiven, Steps
from ladderdb.reporting import Note, ignore, listed, printable, reason
from ladderdb.words import builtin
from ladderdb.words.moves import Allow, size
from ladderdb.words.vocabulary import Vocabulary

MANIFEST = ".ladderdb-site.json"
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


def export_site(
    index: Any,
    folder: StrPath,
    *,
    first_day: date | None = None,
    days: int = 365,
    seed: int | None = None,
    title: str = "Word ladders",
    length: int | None = None,
    steps: Steps | None = None,
    unique: bool = False,
    start: str | None = None,
    end: str | None = None,
    exclude: PairsGiven = (),
    words: Vocabulary | None = None,
    allow: Allow = (),
    related: bool = False,
    difficulty: str | None = None,
    pairs: PairsGiven | None = None,
    clues: OwnClues = None,
    note: Note = ignore,
) -> SiteSummary:
    """What ``ladderdb site`` does. The options that choose puzzles are those of ``Index.puzzles``.

    >>> export_site(index, "site", days=7, length=3, seed=1).puzzles
    7
    """
    reader, seed, first_day = index._reader, seed_or_any(seed), first_day or date.today()
    order = Order(days, length, steps, seed, unique, start, end, first_day, None, words)
    order = replace(order, related=related, difficulty=difficulty).read(
        reader, allow, pairs, exclude, note
    )
    order, cluebook = order.checked(), Cluebook(reader, clues, note)
    game = GameFiles(reader, order, cluebook)
    if not (puzzles := game.daily(first_day, order.count, seed)):
        raise QueryError(
            "There are no such puzzles, so nothing was written. See why with: ladderdb puzzle"
        )

    spanning = game.rules.moves.spans_lengths
    lengths = sorted({*game.practice_lengths, *(size(puzzle.start) for puzzle in puzzles)})
    data = {
        "settings": game.settings(list(reader.lengths) if spanning else lengths, spanning),
        "calendar": game.calendar(first_day, puzzles),
        **{f"words-{n or 'all'}": game.words(n) for n in ([None] if spanning else lengths)},
    }
    for n in data["settings"]["practice"]:
        data[f"practice-{n}"] = game.practice(n, _PRACTICE_PUZZLES, seed + 1, puzzles)
    contents = {
        f"game/{name}.json": json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
        for name, value in data.items()
    }
    contents |= _page(title, cluebook.english)
    _write(Path(folder), contents)
    last_day = first_day + timedelta(len(puzzles) - 1)
    return SiteSummary(
        os.fspath(folder), tuple(sorted(contents)), first_day, last_day, len(puzzles), seed
    )


def _page(title: str, english: bool) -> dict[str, bytes]:
    contents = {f"static/{name}": (STATIC_FOLDER / name).read_bytes() for name in STATIC_FILES}
    contents["index.html"] = render_page(title, notices=english).encode(errors="replace")
    if english:  # the terms of the data ask that they go wherever it does
        contents["NOTICES.txt"] = b"\n\n".join(map(builtin.read, _NOTICES))
    return contents


def _write(folder: Path, contents: Mapping[str, bytes]) -> None:
    """Replace only the files that an earlier export wrote, and that are still as it left them."""
    digests = {name: [sha256(data).hexdigest()] for name, data in contents.items()}
    try:
        earlier = _manifest(folder)
        ours = {
            name
            for name in {*earlier, *contents}
            if _digest(folder / name) in earlier.get(name, []) + digests.get(name, [])
        }
        if others := sorted(
            name for name in contents.keys() - ours if os.path.lexists(folder / name)
        ):
            raise OutputFileError(
                f"Nothing was written, as {printable(str(folder))} has files that ladderdb did not "
                f"write, or that were edited: {listed(others)}. Move them, or use another folder."
            )
        for name in contents:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
        # Until the last file is in place, the old ones and the new are both ours to replace.
        both = {name: earlier.get(name, []) + digests.get(name, []) for name in {*ours, *contents}}
        _save(folder / MANIFEST, json.dumps(both).encode())
        for name, data in contents.items():
            _save(folder / name, data)
        for name in ours - contents.keys():
            (folder / name).unlink()
        _save(folder / MANIFEST, json.dumps(digests, sort_keys=True).encode())
    except OSError as error:
        raise OutputFileError(
            f"Cannot write in {printable(str(folder))}: {reason(error)}."
        ) from None


def _manifest(folder: Path) -> dict[str, list[str]]:
    if not os.path.lexists(folder / MANIFEST):
        return {}
    with suppress(ValueError, AttributeError, TypeError):
        listing = json.loads((folder / MANIFEST).read_bytes())
        if all(re.fullmatch(r"((game|static)/)?\w[\w.-]*", name) for name in listing):
            return {name: list(digests) for name, digests in listing.items()}
    raise OutputFileError(
        f"{printable(str(folder / MANIFEST))} is not ladderdb's. Choose another folder."
    )


def _digest(path: Path) -> str | None:
    return (
        sha256(path.read_bytes()).hexdigest() if path.is_file() and not path.is_symlink() else None
    )


def _save(path: Path, data: bytes) -> None:
    with writing(str(path)) as file:
        file.write(data)
