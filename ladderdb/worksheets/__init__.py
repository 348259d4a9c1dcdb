"""Puzzles to print. ``sheets.make_worksheet`` makes a classroom sheet in these steps:

1. ``requests`` reads the options, ``spelling_lists`` finds the teacher's words, ``capitals`` shows
   them as she meant them, and ``slips`` checks them.
2. ``composing`` picks the words to build ladders around, and ``walks`` grows a good ladder through
   each, by the index's moves or by ``keeping``. Pairs come from ``puzzles/`` instead.
3. ``rows`` works out what each row shows, and ``printing`` lays out the page.

``book`` lays out a set of puzzles in the same way.
"""
