"""Make a set of puzzles. There is one generator, in ``generator.py``, and it has four stages:

1. **Pairs** of ends are dealt (``dealing``), or are the related ones, or the caller's own.
2. **Answers.** Each pair gets one of its shortest ladders, which the ``maker`` makes a puzzle.
3. **Filters.** The ``Order``, which is the caller's ``options`` once they are read, may object.
4. **Days.** Each place in the set takes a puzzle of the difficulty that it calls for.

A setter's finished ladders need only the last two: see ``own_ladders``. ``sets`` puts it together.
"""
