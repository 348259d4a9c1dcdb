"""Run ladderdb from a fresh checkout: python3 scripts/run.py solve cold warm"""

import sys

from environment import become_python, prepare

prepare()
become_python("-P", "-m", "ladderdb", *sys.argv[1:])
