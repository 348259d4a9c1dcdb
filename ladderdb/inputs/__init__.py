"""Read users' files: word lists, frequency lists, clues, spelling lists, pairs and ladders.

Every file takes one path, and each guess about it is made in one place on that path:

1. ``source`` gives its text, or a workbook's cells. ``decoding`` chooses the encoding.
2. ``table`` makes rows of cells of that (with ``rows``), and sets aside the title and the header
   (with ``headings``). Pairs and ladders are read from here.
3. ``listing`` finds each row's words, for every kind of list. ``columns`` chooses where they are,
   and ``entries`` parts a word from what is said about it in the same cell.
4. ``wordlist``, ``scores``, ``clue_files`` and ``spelling_lists`` take what they need from that.

Two rules hold all the way. **Nothing vanishes:** a row that is not blank is read, or it goes in the
file's ``Account`` as a title, a comment, or skipped with a reason. **A choice is shown:** where a
file could be read in two ways, a note says which was taken, or the file is refused.
"""
