"""Read users' files. A file is a table, or it is prose.

``source`` opens any file as text.

**Tables** go through ``table``, which makes rows of cells with ``csv`` and sets aside the title and
the header. ``wordlist`` finds the words of a list, and ``scores`` their numbers. ``pairs``,
``clue_files`` and ``records`` take the columns that they need.

**Prose** is searched by whatever knows what is wanted: ``check`` for ladders, and ``worksheets``
for words to learn.

What is not read is counted or named. A file that two readings fit is refused, with what settles it.
"""
