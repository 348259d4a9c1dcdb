"""Write a site into a folder without harming anything else that is in it.

A manifest in the folder lists each file that an export wrote, with its digest. A file is ours to
replace or delete only if it still has that digest.
"""

import json
import os
import re
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from ladderdb.errors import OutputFileError
from ladderdb.reporting import listed, printable, reason

MANIFEST = ".ladderdb-site.json"
OPTIONS_FILE = ".ladderdb-options.json"
_FOLDERS = ("game", "static")
# The manifest's names get deleted, so none may lead out of the site's own folders.
_SITE_FILE = re.compile(rf"((game|static)/)?\w[\w.-]*|{re.escape(OPTIONS_FILE)}")

Manifest = dict[str, list[str]]
"""The digests that each file may have. It has two while it is being replaced."""


def own_files(folder: Path) -> dict[str, bytes]:
    """The files that an export wrote, and that have not been edited since."""
    with _explained(folder):
        return _unedited(folder, _read_manifest(folder))


def write_site(folder: Path, contents: Mapping[str, bytes]) -> None:
    """All of it, or on a failure, none of it."""
    with _explained(folder):
        old = _read_manifest(folder)
        new = {name: [sha256(data).hexdigest()] for name, data in contents.items()}
        either = {name: old.get(name, []) + new.get(name, []) for name in old | new}
        ours = _unedited(folder, either).keys()
        in_the_way = sorted(name for name in new.keys() - ours if os.path.lexists(folder / name))
        if in_the_way:
            raise OutputFileError(
                f"Nothing was written, as {printable(str(folder))} has files that ladderdb did "
                f"not write, or that were edited: {listed(in_the_way)}. Move them, or use another "
                "folder."
            )
        # If this export is killed, the next one must know both the old files and the new as ours.
        changes = [(MANIFEST, _as_bytes({name: either[name] for name in ours | new.keys()}))]
        changes += sorted(contents.items(), key=lambda item: _turn_of(item[0]))
        _replace_together(folder, [*changes, (MANIFEST, _as_bytes(new))])
        for name in ours - new.keys():
            (folder / name).unlink()


def _turn_of(name: str) -> int:
    """A file goes into place before any that refers to it."""
    last = ["game/settings.json", OPTIONS_FILE, "game/calendar.json", "index.html"]
    return last.index(name) if name in last else -1


def _replace_together(folder: Path, changes: list[tuple[str, bytes]]) -> None:
    """Everything is written aside first, so that only renaming is left, and that can be undone."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".ladderdb-", suffix=".tmp", dir=folder) as name:
        staged = [(folder / path, Path(name, str(n))) for n, (path, _) in enumerate(changes)]
        for (target, new), (_, data) in zip(staged, changes, strict=True):
            _save(new, data)
            if target.exists():
                shutil.copymode(target, new)
                shutil.copy2(target, new.with_suffix(".old"))
        done = []
        try:
            for target, new in staged:
                target.parent.mkdir(exist_ok=True)
                os.replace(new, target)
                done.append((target, new.with_suffix(".old")))
        except BaseException:
            for target, old in reversed(done):
                if old.exists():
                    old.replace(target)
                else:
                    target.unlink(missing_ok=True)
            raise


def _read_manifest(folder: Path) -> Manifest:
    for name in (*_FOLDERS, MANIFEST):
        if (folder / name).is_symlink():
            raise OutputFileError(
                f"Nothing was written, as {printable(str(folder / name))} is a link, which may "
                "lead out of the site. Remove it, or use another folder."
            )
    path = folder / MANIFEST
    if not path.exists():
        return {}
    with suppress(ValueError, AttributeError, TypeError):
        listing = json.loads(path.read_bytes())
        if all(_SITE_FILE.fullmatch(name) for name in listing):
            return {name: list(digests) for name, digests in listing.items()}
    raise OutputFileError(f"{printable(str(path))} is not ladderdb's. Choose another folder.")


def _unedited(folder: Path, manifest: Manifest) -> dict[str, bytes]:
    """A copy to which Git has given CRLF line ends has not been edited."""
    found = {}
    for name, digests in manifest.items():
        path = folder / name
        if path.is_file() and not path.is_symlink():
            content = path.read_bytes()
            for version in (content, content.replace(b"\r\n", b"\n")):
                if sha256(version).hexdigest() in digests:
                    found[name] = version
    return found


def _as_bytes(manifest: Manifest) -> bytes:
    return json.dumps(manifest, sort_keys=True).encode()


def _save(path: Path, data: bytes) -> None:
    with open(path, "wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def _explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        name = printable(str(folder))
        raise OutputFileError(f"Cannot write in {name}: {reason(error)}.") from None
