"""What a cell can be."""

OPEN, WALL = 0, 1
