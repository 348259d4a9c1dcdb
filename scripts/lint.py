"""Run ruff on all the Python, mypy on the source and ESLint on the page: python3 scripts/lint.py"""

import subprocess
import sys

from environment import NODE_TOOLS, PYTHON, ROOT, prepare, prepare_node

prepare("lint")
if not prepare_node():
    sys.exit("Cannot install ESLint, which needs Node.js and npm.")
ESLINT = NODE_TOOLS / "node_modules" / "eslint" / "bin" / "eslint.js"
CHECKS = (
    [PYTHON, "-m", "ruff", "check", "."],
    [PYTHON, "-m", "ruff", "format", "--check", "."],
    [PYTHON, "-m", "mypy"],
    ["node", ESLINT, "--config", NODE_TOOLS / "eslint.config.js", "--max-warnings=0", "ladderdb"],
)
sys.exit(max(subprocess.call(list(map(str, check)), cwd=ROOT) != 0 for check in CHECKS))
