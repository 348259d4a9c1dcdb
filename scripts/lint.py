"""Run ruff on all the code and mypy on the source: python3 scripts/lint.py"""

import subprocess
import sys

from environment import PYTHON, ROOT, prepare

prepare("lint")
CHECKS = (["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"])
sys.exit(max(subprocess.call([str(PYTHON), "-m", *check], cwd=ROOT) != 0 for check in CHECKS))
