"""Turn word lists into an index, and say how an index was built."""
