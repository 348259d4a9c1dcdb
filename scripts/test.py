"""Run the tests from a fresh checkout: python3 scripts/test.py [PYTEST OPTIONS]"""

import os
import sys

from environment import ROOT, become_python, prepare, prepare_node

prepare("test")
prepare_node()  # without it, the tests of accessibility are skipped
os.chdir(ROOT)
# Many containers set this, and then each of the tests' hundreds of processes compiles the package.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# One worker more than the cores, as the browser tests often wait. A file's tests stay in one
# worker, so that they share its fixtures.
workers = min((os.cpu_count() or 1) + 1, 4)
become_python("-m", "pytest", f"--numprocesses={workers}", "--dist=loadfile", *sys.argv[1:])
