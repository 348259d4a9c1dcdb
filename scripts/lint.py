"""Check the style and the types of all the code: python3 scripts/lint.py [--format]

With --format, it first lays out the Python and the JavaScript as the checks require.
"""

import subprocess
import sys

from environment import NODE_TOOLS, PYTHON, ROOT, prepare, prepare_node

MODULES = NODE_TOOLS / "node_modules"
RUFF = [PYTHON, "-m", "ruff"]
ESLINT = ["node", MODULES / "eslint/bin/eslint.js", "--config", NODE_TOOLS / "eslint.config.js"]
PRETTIER = ["node", MODULES / "prettier/bin/prettier.cjs"]
PRETTIER += ["--config", NODE_TOOLS / "prettier.config.js", "ladderdb/**/*.js", "scripts/js/*.js"]


def passes(*command: object) -> bool:
    return subprocess.call(list(map(str, command)), cwd=ROOT) == 0


prepare("lint")
if not prepare_node():
    sys.exit("Cannot install ESLint and Prettier, which need Node.js and npm.")
if "--format" in sys.argv[1:]:
    passes(*RUFF, "format", ".")
    passes(*PRETTIER, "--write", "--log-level=warn")
results = [
    passes(*RUFF, "check", "."),
    passes(*RUFF, "format", "--check", "."),
    passes(PYTHON, "-m", "mypy"),
    passes(*ESLINT, "--max-warnings=0", "ladderdb"),
    passes(*PRETTIER, "--check"),
]
sys.exit(0 if all(results) else 1)
