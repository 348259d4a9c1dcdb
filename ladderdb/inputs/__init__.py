"""Read users' files: word lists, frequency lists, pairs, ladders and clues.

``source`` turns bytes into text, ``rows`` text into cells, and ``table`` sets aside the title and
header. Each kind of file then has only to say what its own data looks like.
"""
