"""Read users' files: word lists, pairs and ladders."""
