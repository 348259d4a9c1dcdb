"""Run the tests from a fresh checkout: python3 scripts/test.py [PYTEST OPTIONS]"""

import os
import sys

from environment import ROOT, become_python, prepare, prepare_node

prepare("test")
prepare_node()  # without it, the tests of accessibility are skipped
os.chdir(ROOT)
# Many containers set this, and then each of the tests' hundreds of processes compiles the package.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
become_python("-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", *sys.argv[1:])
