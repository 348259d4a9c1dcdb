"""A set of puzzles as a sheet to print. ``sheets.make_worksheet`` runs these steps:

1. ``requests`` reads the options, and ``spelling`` the week's words.
2. ``composing`` picks the words to build ladders around, and ``walks`` grows a good ladder through
   each. ``neighbours`` says which words may follow one, by the index's moves or by ``keeping``.
   A teacher's own ladders come from ``given`` instead, and pairs from ``puzzles/``.
3. ``rows`` works out what each row shows, and ``printing`` lays out the page.

``book`` lays out a set of puzzles in the same way.
"""
