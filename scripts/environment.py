"""Set up the checkout's own virtual environment, .venv, and run things in it."""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
NODE_TOOLS = ROOT / "scripts" / "js"
LOCK = ROOT / "requirements.lock"


def prepare(extra: str = "") -> None:
    """Install ladderdb, editable, with one of its extras, unless that is already done."""
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs before anything checks the version)
        sys.exit("ladderdb needs Python 3.11 or later.")
    recipe = (ROOT / "pyproject.toml").read_bytes() + LOCK.read_bytes() + bytes(ROOT)
    stamp = HOME / f"installed-{extra}-{hashlib.sha256(recipe).hexdigest()[:12]}"
    if stamp.exists() and PYTHON.exists():
        return
    print(f"Setting up {HOME} (once)...", file=sys.stderr)
    if not PYTHON.exists() or not any(HOME.glob("installed-*")):
        venv.create(HOME, with_pip=True, symlinks=os.name != "nt")
    install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    install += ["--constraint", LOCK.name, "--editable", f".[{extra}]" if extra else "."]
    if subprocess.run(install, cwd=ROOT, stdout=sys.stderr, check=False).returncode:
        sys.exit("The set-up failed: see pip's message above.")
    stamp.touch()


def prepare_node() -> bool:
    """Install the tools that check the web page, unless that is done or there is no npm."""
    if not (npm := shutil.which("npm")):
        return False
    digest = hashlib.sha256((NODE_TOOLS / "package-lock.json").read_bytes()).hexdigest()
    stamp = NODE_TOOLS / "node_modules" / f"installed-{digest[:12]}"
    if not stamp.exists():
        install = [npm, "ci", "--silent", "--no-audit", "--no-fund", "--ignore-scripts"]
        if subprocess.run(install, cwd=NODE_TOOLS, stdout=sys.stderr, check=False).returncode:
            return False
        stamp.touch()
    return True


def become_python(*arguments: str) -> NoReturn:
    """Hand over to the environment's Python, signals and exit code included."""
    command = [str(PYTHON), *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)
