"""This checkout against an earlier commit, doing the same work in the same rounds."""

import compileall
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from statistics import median

from measure import Command, race, table
from serving import cpu_a_request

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
    title: str,
    earlier: Path,
    jobs: Mapping[str, Command],
    alike: Mapping[str, Command],
    pairs: Path | None,
    folder: Path,
    runs: int,
) -> None:
    """Run each job's arguments on both versions, and then ask their servers about the pairs.

    The first job must build, each version its own index. The jobs that must print ``alike`` both
    use the earlier one's, as the dictionary may have been corrected since.
    """

    def commands(*arguments: object, index: str | None = None) -> dict[str, Command]:
        return {
            name: [
                sys.executable,
                "-c",
                _ENTRY,
                code,
                *arguments,
                "--db",
                folder / f"{index or name}.db",
            ]
            for name, code in (("now", ROOT), ("then", earlier))
        }

    rows: list[list[object]] = [["Work", "Now", "Then", "Now, as a multiple"]]
    for work, arguments in jobs.items():
        now, then = race(commands(*arguments), runs).values()
        rows.append([work, now, then, f"{now.times(then):.2f}×"])
    for work, arguments in alike.items():
        now, then = race(commands(*arguments, index="then"), runs).values()
        if now.output != then.output:  # which a new tie rule may be the good reason for
            work += ", with other ladders"
        rows.append([work, now, then, f"{now.times(then):.2f}×"])
    if pairs:
        servers = commands("serve", "--port", 0).values()
        rounds = [[cpu_a_request(server, pairs) for server in servers] for _ in range(runs)]
        each = (f"{median(times) * 1000:.2f} ms" for times in zip(*rounds, strict=True))
        rows.append(["`/api/solve`", *each, f"{median(new / old for new, old in rounds):.2f}×"])
    table(title, rows)
