"""The puzzles in which a few walls lead the stack solver astray."""
