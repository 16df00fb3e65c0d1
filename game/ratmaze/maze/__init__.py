"""The maze itself: its grid, its tiles, the rule of movement, and the level that holds it."""
