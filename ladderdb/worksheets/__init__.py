"""A set of puzzles as a sheet to print. ``sheets.make_worksheet`` runs these steps:

1. ``spelling`` reads the week's words, if there are any.
2. Related pairs and a teacher's own are set by ``puzzles/``, as any puzzle is. Otherwise
   ``composing`` picks words to build ladders around, the week's words first, and the Walker
   (``walks``) grows the best ladder that it can through each.
3. ``printing`` lays the puzzles out as a page, with a key.
"""
