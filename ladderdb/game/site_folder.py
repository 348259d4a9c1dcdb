"""Write a site into a folder without harming anything else that is in it.

The site's record lists each file that an export wrote, with its digest. A file is ours to replace
or delete only if it still has that digest.
"""

import json
import os
import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from filelock import FileLock

from ladderdb.errors import OutputFileError
from ladderdb.reporting import Json, listed, printable, reason

RECORD = "ladderdb-site.json"
_LOCK, _STAGING = ".ladderdb.lock", ".ladderdb-staging"
# The manifest's names get deleted, so none may lead out of the site's own folders.
_SITE_FILE = re.compile(r"((game|static)/)?\w[\w.-]*|\.ladderdb-\w+\.json")
# A file goes into place after any that it refers to.
_LAST = ["game/settings.json", "game/calendar.json", "index.html"]

Manifest = dict[str, list[str]]
"""The digests that each file may have. It has two while it is being replaced."""


def checked_manifest(files: Json) -> Manifest:
    if not all(_SITE_FILE.fullmatch(name) for name in files):
        raise ValueError("These are not the files of a site.")
    return {name: list(digests) for name, digests in files.items()}


def _digest_of(content: bytes) -> str:
    return sha256(content).hexdigest()


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Wait until no other export is at work in a folder, and keep others waiting."""
    for name in ("game", "static", RECORD):
        if (folder / name).is_symlink():
            raise OutputFileError(
                f"Nothing was written, as {printable(str(folder / name))} is a link, which may "
                "lead out of the site. Remove it, or use another folder."
            )
    is_new = not folder.exists()
    try:
        with FileLock(folder / _LOCK):
            try:
                yield
            finally:
                with suppress(OSError):  # an export that is waiting makes these again
                    (folder / _LOCK).unlink()
                    if is_new:
                        folder.rmdir()  # which goes only if nothing was written
    except OSError as error:
        name = printable(str(folder))
        raise OutputFileError(f"Cannot write in {name}: {reason(error)}.") from None


def write_site(folder: Path, contents: Mapping[str, bytes], record: Json, old: Manifest) -> None:
    """Write all of a site, or on a failure, none of it. ``old`` lists the files that are there."""
    new = {name: [_digest_of(data)] for name, data in contents.items()}
    either = {name: old.get(name, []) + new.get(name, []) for name in old | new}
    ours = {name for name in either if _is_unedited(folder / name, either[name])}
    if in_the_way := sorted(name for name in new.keys() - ours if os.path.lexists(folder / name)):
        raise OutputFileError(
            f"Nothing was written, as {printable(str(folder))} has files that ladderdb did not "
            f"write, or that were edited: {listed(in_the_way)}. Move them, or use another folder."
        )

    def record_with(files: Manifest) -> tuple[str, bytes]:
        return RECORD, json.dumps({**record, "files": files}, indent=1, sort_keys=True).encode()

    # If this export is killed, the next one must know both the old files and the new as ours.
    changes = [record_with({name: either[name] for name in ours | new.keys()})]
    changes += [(name, data) for name, data in contents.items() if name not in _LAST]
    changes += [(name, contents[name]) for name in _LAST]
    _replace_together(folder, [*changes, record_with(new)])
    for name in ours - new.keys():
        (folder / name).unlink()


def _is_unedited(path: Path, digests: list[str]) -> bool:
    """Return whether a file has one of these digests, even if Git has given it CRLF line ends."""
    if not path.is_file() or path.is_symlink():
        return False
    content = path.read_bytes()
    return _digest_of(content) in digests or _digest_of(content.replace(b"\r\n", b"\n")) in digests


def _replace_together(folder: Path, changes: list[tuple[str, bytes]]) -> None:
    """Write everything aside first, so that only renaming is left, and that can be undone."""
    # Not a temporary folder, whose private permissions Windows would pass on to the files.
    staging = folder / _STAGING
    shutil.rmtree(staging, ignore_errors=True)  # that a killed export left
    staging.mkdir()
    staged = [(folder / name, staging / str(number)) for number, (name, _) in enumerate(changes)]
    done = []
    try:
        for (target, new), (_, data) in zip(staged, changes, strict=True):
            _save(new, data)
            if target.exists():
                shutil.copymode(target, new)
                shutil.copy2(target, new.with_suffix(".old"))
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
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _save(path: Path, data: bytes) -> None:
    with open(path, "wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
