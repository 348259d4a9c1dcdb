"""Make a set of puzzles. ``making.make_puzzles`` runs these steps:

1. ``orders`` checks the caller's ``options`` into an Order. ``policies`` settles what they leave
   open.
2. ``sources`` comes up with pairs of ends and their shortest ladders: pairs from the Dealer
   (``dealing``), the built-in related pairs, or the caller's own.
3. ``supply`` picks an answer for each pair, and prefers one that repeats no stretch of an earlier
   answer. The Setter (``setter``) makes it a Puzzle, with clues and a difficulty.
4. ``lineup`` gives each place in the set a puzzle of the difficulty that it calls for.
5. If the set is short, ``shortfall`` says why, and what would give more.

A setter's finished ladders skip steps 2 to 5: ``own_ladders`` judges them and makes each a Puzzle.
"""
