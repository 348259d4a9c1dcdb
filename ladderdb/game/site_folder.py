"""Write a site into a folder without harming anything else that is in it.

A manifest in the folder lists each file that an export wrote, with its digest. A file is ours to
replace or delete only if it still has that digest.
"""

import json
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from ladderdb.errors import OutputFileError
from ladderdb.outputs import writing
from ladderdb.reporting import listed, printable, reason

MANIFEST = ".ladderdb-site.json"
# The manifest's names get deleted, so none may lead out of the site's own folders.
_SITE_FILE = re.compile(r"((game|static)/)?\w[\w.-]*")

Manifest = dict[str, list[str]]
"""The digests that each file may have. It has two while it is being replaced."""


def write_site(folder: Path, contents: Mapping[str, bytes]) -> None:
    try:
        _write(folder, contents)
    except OSError as error:
        raise OutputFileError(
            f"Cannot write in {printable(str(folder))}: {reason(error)}."
        ) from None


def _write(folder: Path, contents: Mapping[str, bytes]) -> None:
    old = _read_manifest(folder)
    new = {name: [sha256(data).hexdigest()] for name, data in contents.items()}
    either = {name: old.get(name, []) + new.get(name, []) for name in old | new}
    ours = {name for name, digests in either.items() if _digest(folder / name) in digests}
    in_the_way = sorted(name for name in new.keys() - ours if os.path.lexists(folder / name))
    if in_the_way:
        raise OutputFileError(
            f"Nothing was written, as {printable(str(folder))} has files that ladderdb did not "
            f"write, or that were edited: {listed(in_the_way)}. Move them, or use another folder."
        )

    for name in contents:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
    # If this export is cut short, the next one must know both the old files and the new as ours.
    _write_manifest(folder, {name: either[name] for name in ours | new.keys()})
    for name, data in contents.items():
        _save(folder / name, data)
    for name in ours - new.keys():
        (folder / name).unlink()
    _write_manifest(folder, new)


def _read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    if not os.path.lexists(path):
        return {}
    with suppress(ValueError, AttributeError, TypeError):
        listing = json.loads(path.read_bytes())
        if all(_SITE_FILE.fullmatch(name) for name in listing):
            return {name: list(digests) for name, digests in listing.items()}
    raise OutputFileError(f"{printable(str(path))} is not ladderdb's. Choose another folder.")


def _write_manifest(folder: Path, manifest: Manifest) -> None:
    _save(folder / MANIFEST, json.dumps(manifest, sort_keys=True).encode())


def _digest(path: Path) -> str | None:
    if not path.is_file() or path.is_symlink():
        return None
    return sha256(path.read_bytes()).hexdigest()


def _save(path: Path, data: bytes) -> None:
    with writing(str(path)) as file:
        file.write(data)
