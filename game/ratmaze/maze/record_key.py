"""The key under which a best effort on a maze is kept."""

import hashlib

from ratmaze.maze.grid import Maze


def record_key(maze: Maze, rules: str) -> str:
    """Walls, ends and rules; never the name, so a renamed file keeps its record and an edit has none."""
    digest = hashlib.sha256(f"{maze.rows} {maze.cols} {maze.start} {maze.exit}".encode())
    digest.update(maze.tiles)
    return f"{rules}:{digest.hexdigest()}"
