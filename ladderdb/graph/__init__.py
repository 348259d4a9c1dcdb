"""Searches. Nothing here does I/O: each is handed a graph, or a way to expand a frontier."""
