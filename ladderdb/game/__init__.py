"""A set of puzzles as a game, whether it is served or exported as a site.

The game runs in the browser, from ``play.html`` and the scripts in ``static/`` (see ``page``). It
loads its words and puzzles as JSON (``files``). A site keeps a ``record`` of its days, and
``schedule`` has the rule by which an export may change them.
"""
