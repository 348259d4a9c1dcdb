"""Searches. Nothing here does I/O: each is handed a graph. Start at ``search``.

bucket    a group of words that are all one step from each other
lexicon   the words of one length in memory, numbered, with their levels, tiers and buckets
network   a lexicon's buckets as NumPy arrays of word numbers, for bulk work
"""
