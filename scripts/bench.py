"""Run the benchmarks from a fresh checkout: python3 scripts/bench.py [WORDLIST...] [OPTIONS]"""

import sys

from environment import ROOT, become_python, prepare

prepare("bench")
become_python(str(ROOT / "benchmarks" / "main.py"), *sys.argv[1:])
