"""The same as ``ladderdb build``: python build_index.py [WORDLIST...] [OPTIONS]"""

from ladderdb.cli import main

if __name__ == "__main__":
    main("build")
