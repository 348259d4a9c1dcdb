"""Words by themselves: their letters, the moves between them, and the built-in dictionary."""
