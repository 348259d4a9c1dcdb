"""Run the tests from a fresh checkout: python3 scripts/test.py [PYTEST OPTIONS]"""

import os
import sys

from environment import ROOT, become_python, prepare, prepare_node

prepare("test")
prepare_node()  # without it, the tests of accessibility are skipped
os.chdir(ROOT)
become_python("-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", *sys.argv[1:])
