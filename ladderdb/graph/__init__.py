"""Searches. Nothing here does I/O: each is handed a graph. Start at ``search``.

bucket    a group of words that are all one step from each other
lexicon   words in memory, numbered, with their grades and buckets
network   a lexicon's buckets as NumPy arrays of word numbers, for bulk work
"""
