"""Every file of an exported site, as bytes."""

import json
import re
from collections.abc import Sequence
from hashlib import sha256

from ladderdb.game.files import GameFiles
from ladderdb.game.page import STATIC_FILES, STATIC_FOLDER, render_page
from ladderdb.puzzles.results import Puzzle
from ladderdb.puzzles.wording import Wording
from ladderdb.reporting import Json
from ladderdb.storage.reader import Reader
from ladderdb.words import builtin
from ladderdb.words.moves import size

_PRACTICE_PUZZLES = 60


def site_files(
    reader: Reader,
    game: GameFiles,
    title: str,
    wording: Wording,
    calendar: Json,
    puzzles: Sequence[Puzzle],
) -> dict[str, bytes]:
    """The page asks for every file with a version, so that no browser keeps an old one."""
    data = {"calendar": calendar, **_data_files(reader, game, puzzles)}
    contents = {f"game/{name}.json": compact(value) for name, value in data.items()}
    data_version = _version_of(contents)

    static = {f"static/{name}": (STATIC_FOLDER / name).read_bytes() for name in STATIC_FILES}
    version = _version_of(static)
    for name, content in static.items():
        contents[name] = re.sub(rb'(from "\./\w+\.js)"', rb'\1?v=%s"' % version.encode(), content)

    english = game.order.cluebook.english
    page = render_page(title, wording, notices=english, version=version, data_version=data_version)
    contents["index.html"] = page.encode(errors="replace")
    if english:
        contents["NOTICES.txt"] = builtin.notices()
    return contents


def compact(value: Json) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def _version_of(files: dict[str, bytes]) -> str:
    return sha256(b"".join(files.values())).hexdigest()[:10]


def _data_files(reader: Reader, game: GameFiles, puzzles: Sequence[Puzzle]) -> dict[str, Json]:
    files = {}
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
