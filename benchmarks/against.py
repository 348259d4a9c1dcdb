"""This checkout against an earlier commit, doing the same work in the same rounds."""

import compileall
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from measure import Command, race, table

ROOT = Path(__file__).resolve().parent.parent
# Both versions start this way, with the folder of their code as the first argument.
_ENTRY = "import sys; sys.path.insert(0, sys.argv.pop(1)); from ladderdb.cli import main; main()"


def export(commit: str, folder: Path) -> Path:
    archive = folder.with_suffix(".zip")
    if subprocess.call(["git", "-C", ROOT, "archive", "--output", archive, commit]):
        raise SystemExit(f"Cannot export the commit {commit}.")
    shutil.unpack_archive(archive, folder)
    compileall.compile_dir(folder / "ladderdb", quiet=1)
    return folder


def against(
    title: str, earlier: Path, jobs: Mapping[str, Command], folder: Path, runs: int
) -> None:
    """Run each job's arguments on both versions. The first job must build, each its own index."""
    rows: list[list[object]] = [["Work", "Now", "Then", "Now, as a multiple"]]
    for work, arguments in jobs.items():
        commands = {
            name: [sys.executable, "-c", _ENTRY, code, *arguments, "--db", folder / f"{name}.db"]
            for name, code in (("now", ROOT), ("then", earlier))
        }
        now, then = race(commands, runs).values()
        rows.append([work, now, then, f"{now.times(then):.2f}×"])
    table(title, rows)
