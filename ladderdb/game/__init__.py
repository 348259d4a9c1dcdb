"""A set of puzzles as a game, whether it is served or exported as a site.

The game runs in the browser, from ``play.html`` and the scripts in ``static/`` (see ``page``). It
loads its words and puzzles as JSON, which ``files`` makes. ``served`` gives the server those files
one at a time, and ``site`` writes them all to a folder.
"""
